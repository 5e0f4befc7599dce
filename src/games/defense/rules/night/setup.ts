import { MAX_SEED, Random } from '../../../../kernel/Random';
import {
  DIFFICULTIES,
  MASK_IDS,
  TWIST_IDS,
  type Difficulty,
  type MaskId,
  type TwistId,
} from '../../content/night/ids';
import type { NightRules } from '../../content/night/nightRules';
import type { Effect } from '../../content/effects';

/** What is chosen before a night begins. */
export interface NightSetup {
  readonly mask: MaskId;
  readonly difficulty: Difficulty;
  /** For a daily night, its UTC date in days since 1970. */
  readonly day: number | null;
  /** Scenarios only: every wave has this twist or, if null, none. */
  readonly twist?: TwistId | null;
}

export const FIRST_NIGHT: NightSetup = { mask: 'prince', difficulty: 1, day: null };
export const DAY_MS = 86_400_000;
/** 31 December 9999. */
export const LAST_DAY = 2_932_896;

const STREAMS = { formations: 1, twists: 2, offers: 3, daily: 4 };

/** Numbers for one purpose and wave. Nothing a player does shifts them, so one seed is one night for everyone. */
export function streamOf(seed: number, purpose: keyof typeof STREAMS, index: number): Random {
  const mixer = new Random(seed ^ Math.imul(index * 8 + STREAMS[purpose], 0x9e3779b1));
  return new Random(mixer.between(0, MAX_SEED));
}

export interface Daily {
  seed: number;
  setup: NightSetup;
  twist: TwistId;
}

export function dailyOf(day: number): Daily {
  const random = streamOf(0, 'daily', day);
  // Masks go round in turn, so that no two days running are alike.
  const setup: NightSetup = { mask: MASK_IDS[day % MASK_IDS.length]!, difficulty: 1, day };
  return { seed: random.between(0, MAX_SEED), setup, twist: random.pick(TWIST_IDS) };
}

export function twistOfWave(
  rules: NightRules,
  seed: number,
  setup: NightSetup,
  wave: number,
): TwistId | null {
  if (setup.twist !== undefined) return setup.twist;
  const { every, among, notBefore } = rules.twistWaves;
  const block = Math.floor(wave / every);
  const random = streamOf(seed, 'twists', block);
  const waves = among.map((offset) => block * every + offset).filter((each) => each >= notBefore);
  const first = random.take(waves);
  if (setup.day !== null)
    return wave === first || wave === random.take(waves) ? dailyOf(setup.day).twist : null;
  const firstTwist = streamOf(seed, 'twists', -1).between(0, TWIST_IDS.length - 1);
  return wave === first ? TWIST_IDS[(firstTwist + block) % TWIST_IDS.length]! : null;
}

/** What the mask and the difficulty do all night. */
export function standingEffects(
  rules: NightRules,
  { mask, difficulty }: Pick<NightSetup, 'mask' | 'difficulty'>,
): Effect[] {
  const { rule, drawback } = rules.masks[mask];
  return [
    ...rule,
    ...drawback,
    ...DIFFICULTIES.slice(0, difficulty).flatMap((level) => rules.difficulties[level]),
  ];
}

export function conditionsOf(rules: NightRules, seed: number, setup: NightSetup, wave: number): Effect[] {
  const twist = twistOfWave(rules, seed, setup, wave);
  return [...standingEffects(rules, setup), ...(twist ? rules.twists[twist] : [])];
}
