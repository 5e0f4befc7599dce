import { FOODS } from '../../content/ids';
import { stockOf } from '../booths';
import type { Enemy } from '../entities';
import type { NightRun } from '../run';
import { ticksOf } from './time';

/** What multiplies all the vendor's damage just now. */
export function boostOf(run: NightRun): number {
  const { stats, night } = run;
  const { stillAfterSeconds, soldOutBelow } = run.rules.night.kit;
  let percent =
    stats.pantryBonus * run.boxDurability +
    stats.banquetBonus * night.courses +
    stats.blockBonus * night.blocksThisWave;
  if (run.tick - night.movedAtTick >= ticksOf(stillAfterSeconds)) percent += stats.stillBonus;
  for (const food of FOODS) if (stockOf(run, food) < soldOutBelow) percent += stats.soldOutBonus;
  return stats.power * (1 + percent / 100);
}

/** The HP that `amount` of damage takes from this enemy. */
export function damageTaken(run: NightRun, enemy: Enemy, amount: number, boosted: boolean): number {
  const { status } = enemy;
  // A paper mask counts hits, whatever their strength.
  if (status.hiddenKind) return 1;
  const { tricks, bossFight } = run.rules.night;
  let taken = amount;
  if (boosted) {
    taken *= boostOf(run);
    if (status.frozenUntilTick > run.tick) taken *= 1 + run.stats.frozenBonus / 100;
    if (status.dizzyUntilTick > run.tick) taken *= bossFight.dizzy.damage;
    if (status.sheltered) taken *= tricks.potLid.shelteredShare;
  }
  const swallowed =
    (enemy.hp - taken) * 100 < enemy.maxHp * run.stats.swallowBelow &&
    run.rules.enemies[enemy.kind].rank !== 'boss';
  return swallowed ? Math.max(taken, enemy.hp) : taken;
}
