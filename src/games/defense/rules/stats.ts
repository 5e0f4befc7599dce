import { clamp } from '../../../kernel/numbers';
import type { Effect } from '../content/effects';
import type { Stacks } from '../content/ids';
import type { Stats } from '../content/stats';
import { listHooks } from './parts';
import type { RuleSet } from './ruleSet';
import type { Run } from './run';

/** `conditions` apply after the upgrades. */
export function statsFrom(
  rules: RuleSet,
  stacks: Readonly<Stacks>,
  conditions: readonly Effect[] = [],
): Stats {
  const owned = rules.upgrades.flatMap(({ id, effects }) =>
    Array<readonly Effect[]>(stacks[id] ?? 0).fill(effects),
  );
  const stats: Record<string, number> = { ...rules.stats };
  for (const { stat, change, by } of [...owned.flat(), ...conditions]) {
    const type = rules.statTypes[stat];
    if (!type) throw new RangeError(`Rule set ${rules.id} has no stat "${stat}".`);
    const value = clamp(change === 'add' ? stats[stat]! + by : stats[stat]! * by, type.least, type.most);
    stats[stat] = type.whole ? Math.round(value) : value;
  }
  return { ...stats } as Stats;
}

/** Works out afresh the stats, and which parts are in play, as they are in `wave`. */
export function restat(run: Run, wave = run.wave): void {
  const { rules, stacks } = run;
  const conditions = rules.mode.conditions(run, wave);
  run.stats = statsFrom(
    rules,
    stacks,
    conditions.flatMap(({ effects }) => effects),
  );
  const held = [...rules.standing, ...conditions.map(({ id }) => id)];
  listHooks(run, ({ id, stats }) => held.includes(id) || (!stats && Boolean(stacks[id])));
}
