import { TICK_MS } from '../../../kernel/FixedClock';
import type { Command } from './command';
import type { Run } from './run';

/** Applies one command. Returns false when it had no place: the run is over, or a pick is awaited. */
export function step(run: Run, given: Command): boolean {
  if (run.phase === 'over') return false;
  // The clock stands still during the pick.
  if (run.phase !== 'playing') return given.pick !== null && run.rules.mode.choose(run, given.pick);

  // Reloads and buffs end first, so that their last tick is already free.
  run.events.advanceTo(++run.tick * TICK_MS);
  let command = given;
  const { steps } = run.rules;
  // By index, since a frozen list is slow to iterate.
  for (let index = 0; index < steps.length; index++) command = steps[index]!(run, command) ?? command;

  run.enemies.sweep();
  run.bullets.sweep();
  run.food.sweep();
  return true;
}
