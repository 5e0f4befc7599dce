import type { PackedSetup } from '../rules/ruleSet';
import type { Run } from '../rules/run';
import type { CommandLog } from './CommandLog';

/** The most help that a run had at any moment. */
export interface Assists {
  autoFire: boolean;
  speedPercent: number;
}

export const NO_ASSISTS: Assists = { autoFire: false, speedPercent: 100 };
export const SLOWEST_PERCENT = 50;

export interface Replay {
  ruleSetId: number;
  seed: number;
  assists: Assists;
  commands: CommandLog;
  setup?: PackedSetup;
}

export function replayOf(run: Run, commands: CommandLog, assists = NO_ASSISTS): Replay {
  return { ruleSetId: run.rules.id, seed: run.seed, assists, commands, setup: run.rules.mode.packSetup(run) };
}

export type ReplayProblem = 'empty' | 'notReplay' | 'damaged' | 'tooLarge' | 'newer';

export class ReplayError extends Error {
  constructor(readonly problem: ReplayProblem) {
    super(`The replay cannot be read: ${problem}.`);
  }
}

export function isAssisted({ autoFire, speedPercent }: Assists): boolean {
  return autoFire || speedPercent < 100;
}
