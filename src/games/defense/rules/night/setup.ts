import { MAX_SEED, Random } from '../../../../kernel/Random';
import type { Effect } from '../../content/effects';
import { DIFFICULTIES, type Difficulty, type MaskId, type TwistId } from '../../content/night/ids';
import { entryOf, type Condition } from '../ruleSet';
import type { Challenge } from './definitions';
import type { NightRuleSet } from './run';

/** What is chosen before a night begins. */
export interface NightSetup {
  readonly mask: MaskId;
  readonly difficulty: Difficulty;
  /** For a daily night, its UTC date in days since 1970. */
  readonly day: number | null;
  /** The id of a challenge night. */
  readonly challenge?: string;
  /** The ids of the cards, carts and charms that are left out. */
  readonly locked?: string[];
  /** Scenarios only: every wave has this twist or, if null, none. */
  readonly twist?: TwistId | null;
}

const STREAMS = { formations: 1, twists: 2, offers: 3, daily: 4, carts: 5, courses: 6, charms: 7 };

/** Numbers for one purpose and wave. Nothing a player does shifts them, so one seed is one night for everyone. */
export function streamOf(seed: number, purpose: keyof typeof STREAMS, index: number): Random {
  const mixer = new Random(seed ^ Math.imul(index * 8 + STREAMS[purpose], 0x9e3779b1));
  return new Random(mixer.between(0, MAX_SEED));
}

/** A night that is the same for everyone. */
export interface SetNight {
  seed: number;
  setup: NightSetup;
}

export interface Daily extends SetNight {
  twist: TwistId;
}

export function setNightOf({ id, seed, mask }: Challenge): SetNight {
  return { seed, setup: { mask, difficulty: 1, day: null, challenge: id } };
}

export function challengeOf(
  { challenges = [] }: NightRuleSet,
  { challenge }: Pick<NightSetup, 'challenge'>,
): Challenge | undefined {
  return challenge === undefined ? undefined : entryOf(challenges, challenge);
}

/** The night that this rule set deals on a day. Its lists are frozen, so that never changes. */
export function dailyUnder({ masks, twists }: NightRuleSet, day: number): Daily {
  const random = streamOf(0, 'daily', day);
  // Masks go round in turn, so that no two days running are alike.
  const setup: NightSetup = { mask: masks[day % masks.length]!.id, difficulty: 1, day };
  return { seed: random.between(0, MAX_SEED), setup, twist: random.pick(twists).id };
}

export function twistOfWave(
  rules: NightRuleSet,
  seed: number,
  setup: NightSetup,
  wave: number,
): TwistId | null {
  const standing = challengeOf(rules, setup)?.twist ?? setup.twist;
  if (standing !== undefined) return standing;
  const { every, among, notBefore } = rules.twistWaves;
  const block = Math.floor(wave / every);
  const random = streamOf(seed, 'twists', block);
  const waves = among.map((offset) => block * every + offset).filter((each) => each >= notBefore);
  const first = random.take(waves);
  if (setup.day !== null)
    return wave === first || wave === random.take(waves) ? dailyUnder(rules, setup.day).twist : null;
  const firstTwist = streamOf(seed, 'twists', -1).between(0, rules.twists.length - 1);
  return wave === first ? rules.twists[(firstTwist + block) % rules.twists.length]!.id : null;
}

/** What a level and those below it do. */
export function difficultyEffects(rules: NightRuleSet, difficulty: Difficulty): Effect[] {
  return DIFFICULTIES.slice(0, difficulty).flatMap((level) => rules.difficulties[level]);
}

/** What the mask, the difficulty and any challenge do all night. */
export function standingConditions(
  rules: NightRuleSet,
  setup: Pick<NightSetup, 'mask' | 'difficulty' | 'challenge'>,
): Condition[] {
  const { mask, difficulty } = setup;
  const challenge = challengeOf(rules, setup);
  const { gift, price } = entryOf(rules.masks, mask);
  return [
    { id: mask, effects: [...gift.effects, ...price.effects] },
    { id: 'difficulty', effects: difficultyEffects(rules, difficulty) },
    ...(challenge ? [challenge] : []),
  ];
}

export function conditionsOf(
  rules: NightRuleSet,
  seed: number,
  setup: NightSetup,
  wave: number,
): Condition[] {
  const twist = twistOfWave(rules, seed, setup, wave);
  return [...standingConditions(rules, setup), ...(twist ? [entryOf(rules.twists, twist)] : [])];
}
