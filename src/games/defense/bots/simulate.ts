import { TICKS_PER_SECOND } from '../../../kernel/FixedClock';
import type { RuleSet } from '../rules/ruleSet';
import type { CommandLog } from '../replay/CommandLog';
import { createScenario, type Scenario } from '../rules/scenario';
import type { Run } from '../rules/run';
import { scoreOf, type Score } from '../rules/snapshot';
import { step } from '../rules/step';
import { sightOf, type Bot, type Sight } from './bot';
import { casualBot } from './casual';
import { expertBot } from './expert';

export const BOTS = {
  casual: casualBot,
  expert: (): Bot => expertBot(),
  'expert-no-cooking': (): Bot => expertBot({ menu: [] }),
} satisfies Record<string, (seed: number) => Bot>;
export type BotName = keyof typeof BOTS;

export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
/** A lucky expert outgrows the waves and never loses, so a run is stopped after this long. */
export const LONGEST_RUN_MINUTES = 120;

export function playWithBot(run: Run, bot: Bot, lastTick: number, log?: CommandLog): void {
  const look = (): Sight => sightOf(run);
  while (run.phase !== 'over' && run.tick < lastTick) {
    const command = bot(look);
    if (step(run, command)) log?.push(command);
  }
}

export function simulate(rules: RuleSet, bot: Bot, seed: number, upgrades?: Scenario['upgrades']): Score {
  const run = createScenario(rules, seed, { upgrades, spawns: true });
  playWithBot(run, bot, LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  return scoreOf(run);
}
