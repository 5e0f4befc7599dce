import { TICK_MS } from '../../../kernel/FixedClock';
import { moveBullets } from './bullets';
import { pullTrigger } from './combat';
import type { Command } from './command';
import { checkLines, moveEnemies } from './enemies';
import { resolveHits } from './hits';
import { movePlayer } from './player';
import type { Run } from './run';
import { cook } from './synthesis';
import { pickUpgrade } from './upgrades';
import { spawnWhenDue } from './waves';

/** Applies one command. Returns false when it had no place: the run is over, or a pick is awaited. */
export function step(run: Run, command: Command): boolean {
  if (run.phase === 'over') return false;
  // The clock stands still during the pick.
  if (run.phase === 'picking') return command.pick !== null && pickUpgrade(run, command.pick);

  // Reloads and buffs end first, so that their last tick is already free.
  run.events.advanceTo(++run.tick * TICK_MS);
  movePlayer(run, command);
  // Cooking comes before firing, so that a shot in the same tick carries the dish.
  if (command.dish) cook(run, command.dish);
  pullTrigger(run, command.fire);
  moveEnemies(run);
  spawnWhenDue(run);
  moveBullets(run);
  // Hits come before the lines, so that a last-moment kill counts.
  resolveHits(run);
  checkLines(run);

  run.enemies.sweep();
  run.bullets.sweep();
  run.food.sweep();
  return true;
}
