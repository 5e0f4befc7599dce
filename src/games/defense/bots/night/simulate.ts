import { SCHOOLS, type Difficulty, type MaskId, type School } from '../../content/night/ids';
import { createRun } from '../../rules/createRun';
import type { NightRuleSet } from '../../rules/night/run';
import { idsOf } from '../../rules/ruleSet';
import { scoreOf, type Score } from '../../rules/snapshot';
import type { Bot } from '../bot';
import { casualBot } from '../casual';
import { reportOn, type Report } from '../report';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { blindBot, masherBot } from './mashers';
import { ATTENTIVE, EXPERT } from './styles';
import { vendorBot } from './vendor';

/** Seeds go through the masks in turn, and then through the builds, so any 36 in a row hold every pair. */
export function maskOfSeed({ masks }: NightRuleSet, seed: number): MaskId {
  return masks[seed % masks.length]!.id;
}

export function buildOfSeed({ masks }: NightRuleSet, seed: number): School {
  return SCHOOLS[Math.floor(seed / masks.length) % SCHOOLS.length]!;
}

export const NIGHT_BOTS = {
  blind: blindBot,
  masher: masherBot,
  casual: casualBot,
  attentive: (seed: number): Bot => vendorBot(ATTENTIVE, seed),
  expert: (seed: number, rules: NightRuleSet): Bot =>
    vendorBot({ ...EXPERT, build: buildOfSeed(rules, seed) }, seed),
};
export type NightBotName = keyof typeof NIGHT_BOTS;

export function simulateNight(
  rules: NightRuleSet,
  bot: NightBotName,
  seed: number,
  difficulty: Difficulty = 1,
): Score {
  const run = createRun(rules, seed, 1, { mask: maskOfSeed(rules, seed), difficulty, day: null });
  playWithBot(run, NIGHT_BOTS[bot](seed, rules), LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  return scoreOf(run);
}

export interface DawnReport extends Report {
  /** The share of runs that saw dawn. */
  dawnRate: number;
}

export interface NightReport extends DawnReport {
  /** The median length of the runs that saw dawn. */
  dawnMinutes: number;
  byMask: Partial<Record<MaskId, DawnReport>>;
  /** Only the expert has a build in mind. */
  byBuild: Partial<Record<School, DawnReport>>;
}

export function reportOnNights(
  rules: NightRuleSet,
  bot: NightBotName,
  seeds: readonly number[],
  difficulty: Difficulty,
): NightReport {
  const scores = seeds.map((seed) => simulateNight(rules, bot, seed, difficulty));
  const dawns = (some: Score[]): Score[] => some.filter(({ night }) => night?.dawn);
  const reportOf = (some: Score[]): DawnReport => ({
    ...reportOn(some),
    dawnRate: dawns(some).length / some.length,
  });
  const grouped = (keys: readonly string[], keyOf: typeof maskOfSeed): Record<string, DawnReport> =>
    Object.fromEntries(
      keys.flatMap((key) => {
        const some = scores.filter((_, index) => keyOf(rules, seeds[index]!) === key);
        return some.length > 0 ? [[key, reportOf(some)]] : [];
      }),
    );
  return {
    ...reportOf(scores),
    dawnMinutes: reportOn(dawns(scores)).minutes.median,
    byMask: grouped(idsOf(rules.masks), maskOfSeed),
    byBuild: grouped(bot === 'expert' ? SCHOOLS : [], buildOfSeed),
  };
}
