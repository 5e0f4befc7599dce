import { DISHES, type DishId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import type { Stats } from '../content/stats';
import type { Command, Direction } from '../rules/command';
import type { Run } from '../rules/run';
import { snapshotOf, type Snapshot } from '../rules/snapshot';
import { dishState } from '../rules/synthesis';

/** What the screen and the almanac tell a player. It holds nothing of spawns or offers to come. */
export interface Sight extends Snapshot {
  ready: DishId[];
  stats: Stats;
  rules: RuleSet;
}

/** Called once a tick. A bot looks when it wants to, and answers with an ordinary command. */
export type Bot = (look: () => Sight) => Command;

export function sightOf(run: Run): Sight {
  const ready = DISHES.filter((dish) => dishState(run, dish) === 'ready');
  return Object.assign(snapshotOf(run), { ready, stats: run.stats, rules: run.rules });
}

export function toward(from: number, to: number, closeEnough: number): Direction {
  return Math.abs(to - from) <= closeEnough ? 0 : to > from ? 1 : -1;
}
