import { TICK_MS } from '../../../kernel/FixedClock';
import { moveBullets } from './bullets';
import { pullTrigger } from './combat';
import type { Command } from './command';
import { checkLines, moveEnemies } from './enemies';
import { resolveHits } from './hits';
import { choose } from './night/dealing';
import { playNight } from './night/playNight';
import { movePlayer } from './player';
import { isNight, type Run } from './run';
import { strike } from './strikes';
import { cook } from './synthesis';
import { pickUpgrade } from './upgrades';
import { spawnWhenDue } from './waves';

function playClassic(run: Run, command: Command): void {
  movePlayer(run, command);
  // Cooking comes before firing, so that a shot in the same tick carries the dish.
  if (command.dish) cook(run, command.dish);
  pullTrigger(run, command.fire);
  moveEnemies(run);
  spawnWhenDue(run);
  moveBullets(run);
  // Hits come before the lines, so that a last-moment kill counts.
  resolveHits(run, strike);
  checkLines(run);
}

/** Applies one command. Returns false when it had no place: the run is over, or a pick is awaited. */
export function step(run: Run, command: Command): boolean {
  if (run.phase === 'over') return false;
  // The clock stands still during the pick.
  if (run.phase !== 'playing') {
    return (
      command.pick !== null && (isNight(run) ? choose(run, command.pick) : pickUpgrade(run, command.pick))
    );
  }

  // Reloads and buffs end first, so that their last tick is already free.
  run.events.advanceTo(++run.tick * TICK_MS);
  if (isNight(run)) playNight(run, command);
  else playClassic(run, command);

  run.enemies.sweep();
  run.bullets.sweep();
  run.food.sweep();
  return true;
}
