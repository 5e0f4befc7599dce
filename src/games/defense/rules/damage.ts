import { announce, becomeKind } from './enemies';
import type { Enemy } from './entities';
import { damageTaken } from './night/damageTaken';
import { isNight, type Run } from './run';

/** HP keeps six decimals, so that 3.6 − 2 − 1.6 leaves nothing and not 4e-16. */
const HP_PRECISION = 1e6;

/** Takes HP and returns how much, overkill included. `settle` must follow. */
export function wound(run: Run, enemy: Enemy, amount: number, boosted = true): number {
  const taken = isNight(run) ? damageTaken(run, enemy, amount, boosted) : amount;
  enemy.hp = Math.max(0, Math.round((enemy.hp - taken) * HP_PRECISION) / HP_PRECISION);
  return taken;
}

/** An enemy with no HP left dies, unless it was only its mask that broke. */
export function settle(run: Run, enemy: Enemy): void {
  if (enemy.hp > 0) return;
  const { hiddenKind } = enemy.status;
  enemy.status.hiddenKind = null;
  if (hiddenKind) becomeKind(run, enemy, hiddenKind);
  announce(run, hiddenKind ? 'EnemyUnmasked' : 'EnemyDeath', enemy);
}
