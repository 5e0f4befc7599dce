import { REACH } from '../../content/field';
import { ROW_HEIGHT } from '../../content/night/rows';
import { consumeFood, storeFood } from '../booths';
import { boothThatPays } from '../box';
import { announce, spawnEnemy } from '../enemies';
import type { Enemy, Spot } from '../entities';
import { clamp, isWithin } from '../geometry';
import type { NightRun } from '../run';
import { tickAfter } from './time';

function staysInStreet(y: number): boolean {
  return y >= REACH.top && y <= REACH.bottom;
}

/** It hops the way its arrow points, unless it is slowed or held, and then the arrow turns. */
export function dodge(run: NightRun, enemy: Enemy): void {
  const { status } = enemy;
  if (run.tick < status.nextTrickTick || enemy.pace < 1 || status.heldUntilTick > run.tick) return;
  status.nextTrickTick = tickAfter(run, run.rules.night.tricks.dodger.everySeconds);
  status.goalY = enemy.y + status.dodge * ROW_HEIGHT;
  status.dodge = -status.dodge;
  announce(run, 'EnemyDodged', enemy);
}

/** Imps burst out in a column, one to a row. */
export function releaseImps(run: NightRun, { x, y }: Spot, count: number): void {
  for (let imp = 0; imp < count; imp++) {
    const goalY = clamp(y + (imp - (count - 1) / 2) * ROW_HEIGHT, REACH.top, REACH.bottom);
    spawnEnemy(run, 'imp', x + (imp % 2) * 60, y).status.goalY = goalY;
  }
}

export function snatchFood(run: NightRun, thief: Enemy): void {
  const { loot } = thief.status;
  while (loot.length < run.rules.night.tricks.thief.takes && run.boxDurability > 0) {
    const food = boothThatPays(run, thief.y);
    consumeFood(run, food, 1, 'theft');
    loot.push(food);
  }
  announce(run, 'FoodSnatched', thief);
}

/** Marks those that a lid shelters, and those that a drum hurries. */
export function spreadAuras({ enemies: { items }, rules }: NightRun): void {
  const { potLid, drummer } = rules.night.tricks;
  const lids = items.filter(({ kind }) => kind === 'potLid');
  const drums = items.filter(({ kind }) => kind === 'drummer');
  for (const enemy of items) {
    const { x, y, status, kind } = enemy;
    const small = rules.enemies[kind].rank !== 'boss';
    status.sheltered =
      small &&
      kind !== 'potLid' &&
      lids.some((lid) => x > lid.x && x - lid.x <= potLid.sheltersFor && Math.abs(y - lid.y) <= ROW_HEIGHT);
    status.hastened = small && drums.some((drum) => isWithin(enemy, drum, drummer.range));
  }
}

export function connectTricks(run: NightRun): void {
  const { events, enemies, night } = run;
  events.subscribe('EnemySpawned', ({ enemyId, kind, position }) => {
    const status = enemies.findActive(enemyId)?.status;
    if (!status) return;
    if (kind === 'paperFace') status.hiddenKind = run.random.pick(run.rules.night.tricks.paperFace.hides);
    if (kind === 'dodger' && !staysInStreet(position.y + ROW_HEIGHT)) status.dodge = -1;
  });
  events.subscribe('EnemyUnmasked', () => night.tally.unmasked++);
  events.subscribe('EnemyDeath', ({ enemyId, kind, position }) => {
    const enemy = enemies.findActive(enemyId);
    if (!enemy) return;
    if (kind === 'stack') releaseImps(run, enemy, run.rules.night.tricks.stack.imps);
    night.tally.foodRecovered += enemy.status.loot.length;
    for (const food of enemy.status.loot) storeFood(run, food, position);
  });
}
