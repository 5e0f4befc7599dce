import { BOX_FRONT, FIELD, MUZZLE_OFFSET } from '../../content/field';
import { FOODS, type FoodId } from '../../content/ids';
import { CRATES } from '../../content/streetLayout';
import { Vector } from '../../../../kernel/Vector';
import { stockOf, storeFood } from '../booths';
import { launchBullet } from '../bullets';
import { happens } from '../chance';
import { buffSecondsLeft, servingSeconds, startBuff } from '../combat';
import type { AboutEnemy, GameEvents } from '../events';
import type { NightRun } from '../run';
import { enemiesWithin, harm, ignite } from './harm';
import { throwFan } from './helpers';
import { ticksOf } from './time';

const SLIPPER_HALF = 30;

function scarcestFood(run: NightRun): FoodId {
  return FOODS.reduce((scarcest, food) => (stockOf(run, food) < stockOf(run, scarcest) ? food : scarcest));
}

export function growFood(run: NightRun): void {
  const { growSeconds } = run.stats;
  if (growSeconds > 0 && run.tick % ticksOf(growSeconds) === 0)
    storeFood(run, scarcestFood(run), run.player.position);
}

function blast(run: NightRun, burst: GameEvents['Blast'], afterMs = 0): void {
  if (burst.damage > 0) run.events.publish('Blast', burst, afterMs);
}

function onKill(run: NightRun, { enemyId, kind, position }: AboutEnemy): void {
  const enemy = run.enemies.findActive(enemyId);
  if (!enemy) return;
  const { stats, buff } = run;
  const { pop } = run.rules.night.kit;
  // The delay makes a chain of them ripple through a crowd.
  blast(run, { kind: 'pop', position, radius: pop.radius, damage: stats.popDamage }, pop.afterMs);
  if (enemy.status.burn > 0 && stats.burnSpread > 0) {
    for (const other of enemiesWithin(run, enemy, stats.burnSpread)) ignite(run, other, enemy.status.burn);
  }
  if (kind === 'ghost' && happens(run, stats.luckyChance)) storeFood(run, scarcestFood(run), position);
  if (buff && stats.helpingSeconds > 0) {
    const left = buffSecondsLeft(run);
    startBuff(run, buff, Math.max(left, Math.min(servingSeconds(run, buff), left + stats.helpingSeconds)));
  }
}

function onCook(run: NightRun, { recipeId }: GameEvents['SynthesisTriggered']): void {
  const { night, stats } = run;
  if (stats.banquetBonus > 0 && night.lastDish && night.lastDish !== recipeId) night.courses++;
  night.lastDish = recipeId;
  if (stats.freeRounds > 0) {
    night.freeRounds = stats.freeRounds;
    run.events.cancel('ReloadComplete');
    run.events.publish('ReloadComplete', {});
  }
  blast(run, {
    kind: 'wok',
    position: run.player.position,
    radius: run.rules.night.kit.wokRadius,
    damage: stats.wokDamage,
  });
}

function onReload(run: NightRun, { spent }: GameEvents['ReloadStart']): void {
  const { stats, player } = run;
  // By the share of the magazine that was used, or reloading after every shot would be best.
  throwFan(
    run,
    'rocket',
    Math.floor((stats.rockets * spent) / stats.magazine),
    run.rules.night.kit.rocketDamage,
  );
  if (stats.slipperDamage === 0) return;
  launchBullet(run, 'slipper', player.x + MUZZLE_OFFSET, player.y, 0, stats.slipperDamage).half =
    SLIPPER_HALF;
  run.events.publish('MissilesThrown', { kind: 'slipper' });
}

/** The cards that answer something that happens. */
export function connectReactions(run: NightRun): void {
  const { events, night } = run;
  events.subscribe('Blast', ({ position, radius, damage }) => {
    for (const enemy of enemiesWithin(run, position, radius)) harm(run, enemy, 'blast', damage);
  });
  events.subscribe('EnemyDeath', (death) => onKill(run, death));
  events.subscribe('SynthesisTriggered', (dish) => onCook(run, dish));
  events.subscribe('ReloadStart', (reload) => onReload(run, reload));
  events.subscribe('ReloadComplete', () => (night.fired = 0));

  const onBlock = ({ position }: AboutEnemy): void => {
    night.blocksThisWave++;
    const { oilRadius: radius } = run.rules.night.kit;
    // After the tick, so that the ghost that was stopped is gone and cannot die of it too.
    blast(
      run,
      { kind: 'oil', position: new Vector(BOX_FRONT, position.y), radius, damage: run.stats.oilDamage },
      1,
    );
  };
  events.subscribe('EnemyBlocked', onBlock);
  events.subscribe('BossBit', onBlock);
  for (const type of ['EnemyReachedEnd', 'BossBrokeIn'] as const) {
    events.subscribe(type, ({ position }) =>
      blast(run, { kind: 'wok', position, radius: FIELD.right, damage: run.stats.farewellDamage }, 1),
    );
  }
  events.subscribe('FoodSpilled', ({ foodType, from }) => {
    if (from && run.stats.scrapDamage > 0)
      launchBullet(run, 'scrap', ...CRATES[foodType], 0, run.stats.scrapDamage);
  });
  events.subscribe('MoveUsed', () => {
    const { encoreSeconds } = run.stats;
    if (encoreSeconds > 0) startBuff(run, run.buff ?? 'platter', buffSecondsLeft(run) + encoreSeconds);
  });
}
