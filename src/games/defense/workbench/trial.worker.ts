import { simulateNight } from '../bots/night/simulate';
import { BOTS, simulate } from '../bots/simulate';
import type { ModeId } from '../content/ids';
import type { RuleSet } from '../rules/ruleSet';
import { RULE_SETS } from '../rules/ruleSets';
import type { Score } from '../rules/snapshot';
import { tweaked, type Tweaks } from './tweaked';

/** Those that play both modes. */
export type TrialBot = 'casual' | 'expert';

export interface TrialRequest {
  ruleSet: number;
  tweaks: Tweaks;
  bot: TrialBot;
  runs: number;
}

/** One seed, played under both rule sets. */
export type TrialPair = Record<'before' | 'after', Score>;

interface Trial {
  play(rules: RuleSet, bot: TrialBot, seed: number): Score;
}

const TRIALS: Record<ModeId, Trial> = {
  classic: { play: (rules, bot, seed) => simulate(rules, BOTS[bot](seed), seed) },
  night: { play: simulateNight },
};

addEventListener('message', ({ data: { ruleSet, tweaks, bot, runs } }: MessageEvent<TrialRequest>) => {
  const before = RULE_SETS.find(({ id }) => id === ruleSet)!;
  const after = tweaked(before, tweaks);
  const trial = TRIALS[before.mode.id];
  for (let seed = 1; seed <= runs; seed++)
    postMessage({
      before: trial.play(before, bot, seed),
      after: trial.play(after, bot, seed),
    } satisfies TrialPair);
});
