import { ticksIn } from '../../../../kernel/FixedClock';
import type { ClassicNumbers } from '../../content/ruleSets/classic1';
import { spawnEnemy } from '../enemies';
import { stateOf, type Part } from '../parts';
import type { Run } from '../run';
import { bossOfWave } from '../waves';

interface ClassicRun extends Run {
  rules: Run['rules'] & ClassicNumbers;
}

interface Timer {
  nextTick: number;
}

export function spawnWhenDue(run: ClassicRun): void {
  const timer = stateOf<Timer>(run, spawning.id)!;
  if (run.unspawned === 0 || run.tick < timer.nextTick) return;
  const { random, rules } = run;
  const { spawnX, reach } = rules.street;
  const boss = --run.unspawned === 0 ? bossOfWave(rules.waves, run.wave) : null;
  spawnEnemy(run, boss ?? random.pick(rules.waves.draw), spawnX, random.between(reach.top, reach.bottom));
  timer.nextTick = run.tick + ticksIn(random.between(...rules.spawning.gapMs));
}

export const spawning: Part<ClassicRun, never, object, Timer> = {
  id: 'spawning',
  state: () => ({ nextTick: 0 }),
  hooks: (run, _, timer) => ({
    waveOpens() {
      const { rules, wave } = run;
      run.unspawned = wave * rules.spawning.enemiesPerWave + (bossOfWave(rules.waves, wave) ? 1 : 0);
      timer.nextTick = run.tick + ticksIn(rules.spawning.firstMs);
    },
  }),
};
