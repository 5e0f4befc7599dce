import { simulateNight, type NightBotName } from '../bots/night/simulate';
import { BOTS, simulate } from '../bots/simulate';
import type { RuleSet } from '../content/ruleSets';
import type { Score } from '../rules/snapshot';

export interface TrialRequest {
  before: RuleSet;
  after: RuleSet;
  bot: NightBotName;
  runs: number;
}

/** One seed, played under both rule sets. */
export type TrialPair = Record<'before' | 'after', Score>;

addEventListener('message', ({ data: { before, after, bot, runs } }: MessageEvent<TrialRequest>) => {
  for (let seed = 1; seed <= runs; seed++) {
    const play = (rules: RuleSet): Score =>
      rules.night ? simulateNight(rules, bot, seed) : simulate(rules, BOTS[bot](seed), seed);
    postMessage({ before: play(before), after: play(after) } satisfies TrialPair);
  }
});
