import { DISHES, type DishId, type Stacks } from '../content/ids';
import type { Stats } from '../content/stats';
import { pickCommand, type Command, type Direction } from '../rules/command';
import { plainGhostHp } from '../rules/enemies';
import { isWithin } from '../rules/geometry';
import { hasService } from '../rules/night/service/run';
import { entryOf, type Choice, type RuleSet } from '../rules/ruleSet';
import type { Run } from '../rules/run';
import { snapshotOf, type Snapshot } from '../rules/snapshot';
import { dishState } from '../rules/synthesis';

/** What the screen and the almanac tell a player. It holds nothing of spawns or offers to come. */
export interface Sight extends Snapshot {
  ready: DishId[];
  stats: Stats;
  rules: RuleSet;
  stacks: Readonly<Stacks>;
  answers: Choice[];
  /** Where the gate's mist begins, if there is one. */
  mistX?: number;
}

/** Called once a tick. A bot looks when it wants to, and answers with an ordinary command. */
export type Bot = (look: () => Sight) => Command;

export function sightOf(run: Run): Sight {
  const ready = DISHES.filter((dish) => dishState(run, dish) === 'ready');
  const { stats, rules, stacks } = run;
  const answers = rules.mode.choices(run);
  const mistX = hasService(rules) ? rules.service.mist.x : undefined;
  const sight = Object.assign(snapshotOf(run), { ready, stats, rules, stacks, answers, mistX });
  const { sightRange } = stats;
  if (sightRange !== undefined && sightRange !== rules.stats.sightRange) {
    // In the dark, a ghost is only a pair of eyes.
    const hp = plainGhostHp(run);
    for (const enemy of sight.enemies)
      if (!isWithin(run.player, enemy, sightRange)) Object.assign(enemy, { kind: 'ghost', hp });
  }
  return sight;
}

export function answer({ answers }: Sight, id: string): Command {
  return pickCommand(entryOf(answers, id).pick);
}

export const isAtMap = ({ choices }: Pick<Snapshot, 'choices'>): boolean =>
  choices.some((id) => id.startsWith('market:'));

export function toward(from: number, to: number, closeEnough: number): Direction {
  return Math.abs(to - from) <= closeEnough ? 0 : to > from ? 1 : -1;
}
