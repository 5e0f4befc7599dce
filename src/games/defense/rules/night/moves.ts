import type { Command } from '../command';
import { plainGhostHp } from '../enemies';
import { entryOf } from '../ruleSet';
import type { Mask } from './definitions';
import { harm } from './harm';
import type { NightRun } from './run';
import { ticksOf } from './time';

function maskOf({ rules, night }: NightRun): Mask {
  return entryOf(rules.masks, night.setup.mask);
}

export function makeMove(run: NightRun, { dish, act }: Command): void {
  const { night } = run;
  if (dish || act !== 'special' || night.charge < 1) return;
  const { id, move } = maskOf(run);
  night.charge = 0;
  night.tally.moves++;
  const damage = move.might * plainGhostHp(run);
  const targets = run.parts.get(id)!.hooks.move!(damage);
  run.events.publish('MoveUsed', { mask: id, targets: targets.map(({ position }) => position) });
  for (const ghost of targets) harm(run, ghost, 'move', damage);
}

export function chargeMove(run: NightRun): void {
  const { night, stats } = run;
  if (night.charge === 1) return;
  night.charge += stats.moveRate / ticksOf(maskOf(run).move.everySeconds);
  // Sums of fractions fall a hair short.
  if (night.charge < 1 - 1e-9) return;
  night.charge = 1;
  run.events.publish('MoveReady', {});
}
