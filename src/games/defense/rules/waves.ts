import type { WaveTable } from '../content/enemies';
import type { EnemyKind } from '../content/ids';
import type { AboutEnemy } from './events';
import { hooksOf, renewWaveStates, type Part } from './parts';
import type { Run } from './run';

export function bossOfWave({ bossEvery, bosses }: WaveTable, wave: number): EnemyKind | null {
  return wave % bossEvery === 0 ? (bosses[(wave / bossEvery - 1) % bosses.length] ?? null) : null;
}

export function enemiesLeft(run: Run): number {
  return run.enemies.items.reduce((count, enemy) => count + Number(enemy.active), run.unspawned);
}

export function wavesCompleted(run: Run): number {
  return run.cleared ? run.wave : run.wave - 1;
}

function open(run: Run, wave: number): void {
  if (wave === run.wave) return;
  run.phase = 'playing';
  run.wave = wave;
  run.cleared = false;
  renewWaveStates(run);
  for (const hook of hooksOf(run, 'waveOpens')) hook();
}

export function closeWave(run: Run): void {
  for (const hook of hooksOf(run, 'streetEmpties')) hook();
  run.events.publish('WaveComplete', { waveNumber: run.wave }, run.rules.closingMs);
}

export const waves: Part = {
  id: 'waves',
  hooks: (run) => {
    const retire = ({ enemyId }: AboutEnemy): void => {
      const enemy = run.enemies.findActive(enemyId);
      if (!enemy) return;
      enemy.deactivate();
      const cleared = run.unspawned === 0 && !run.enemies.items.some(({ active }) => active);
      if (cleared && run.phase === 'playing') closeWave(run);
    };
    return {
      on: {
        WaveStart: ({ waveNumber }) => open(run, waveNumber),
        EnemyDeath: retire,
        EnemyBlocked: retire,
        EnemyReachedEnd: retire,
        EnemyEscaped: retire,
      },
    };
  },
};
