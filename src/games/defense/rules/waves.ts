import { ticksIn } from '../../../kernel/FixedClock';
import type { WaveTable } from '../content/enemies';
import { REACH, SPAWN_X } from '../content/field';
import type { EnemyKind } from '../content/ids';
import { spawnEnemy } from './enemies';
import type { Run } from './run';

export function bossOfWave({ bossEvery, bosses }: WaveTable, wave: number): EnemyKind | null {
  return wave % bossEvery === 0 ? (bosses[(wave / bossEvery - 1) % bosses.length] ?? null) : null;
}

export function enemiesLeft(run: Run): number {
  return run.enemies.items.reduce((count, enemy) => count + Number(enemy.active), run.unspawned);
}

export function wavesCompleted(run: Run): number {
  return run.phase === 'picking' || run.phase === 'dawn' || run.night?.closedUp ? run.wave : run.wave - 1;
}

export function spawnWhenDue(run: Run): void {
  if (run.unspawned === 0 || run.tick < run.nextSpawnTick) return;
  const { waves } = run.rules;
  const boss = --run.unspawned === 0 ? bossOfWave(waves, run.wave) : null;
  spawnEnemy(run, boss ?? run.random.pick(waves.draw), SPAWN_X, run.random.between(REACH.top, REACH.bottom));
  run.nextSpawnTick = run.tick + ticksIn(run.random.between(...waves.spawnGapMs));
}

function planWave(run: Run): void {
  const { waves } = run.rules;
  run.unspawned = run.wave * waves.enemiesPerWave + (bossOfWave(waves, run.wave) ? 1 : 0);
  run.nextSpawnTick = run.tick + ticksIn(waves.firstSpawnMs);
}

/** `plan` decides what a wave that is starting will send. */
export function connectWaves(run: Run, plan = (): void => planWave(run)): void {
  run.events.subscribe('WaveStart', ({ waveNumber }) => {
    if (waveNumber === run.wave) return;
    run.phase = 'playing';
    run.wave = waveNumber;
    plan();
  });

  const retire = ({ enemyId }: { enemyId: string }): void => {
    const enemy = run.enemies.findActive(enemyId);
    if (!enemy) return;
    enemy.deactivate();
    const cleared = run.unspawned === 0 && !run.enemies.items.some(({ active }) => active);
    if (cleared && run.phase === 'playing') run.events.publish('WaveComplete', { waveNumber: run.wave });
  };
  run.events.subscribe('EnemyDeath', retire);
  run.events.subscribe('EnemyBlocked', retire);
  run.events.subscribe('EnemyReachedEnd', retire);
  run.events.subscribe('EnemyEscaped', retire);
}
