import { DISHES } from '../../content/ids';
import type { Measure } from '../../content/night/feats';
import { EVOLUTION_IDS } from '../../content/night/ids';
import type { NightRun } from '../run';
import { wavesCompleted } from '../waves';

export function connectTally(run: NightRun): void {
  const { events, night } = run;
  const { tally } = night;
  events.subscribe('SynthesisTriggered', () => tally.dishes++);
  events.subscribe('EnemyDeath', ({ kind }) => run.rules.enemies[kind].rank === 'boss' && tally.bosses++);
  events.subscribe('EnemyBlocked', () => tally.blocks++);
  events.subscribe('FoodStored', () => (tally.stock = Math.max(tally.stock, run.boxDurability)));
  for (const type of ['EnemyBlocked', 'FoodSnatched', 'BossBit'] as const)
    events.subscribe(type, () => (night.leaked = true));
  for (const type of ['EnemyReachedEnd', 'BossBrokeIn'] as const)
    events.subscribe(type, () => {
      night.leaked = true;
      night.harmed ||= !night.dawned;
    });
  events.subscribe('WaveComplete', () => {
    if (!night.leaked) tally.cleanWaves++;
    if (night.twist) tally.twists++;
  });
}

/** All that feats ask of one night. */
export function measuresOf(run: NightRun): Record<Exclude<Measure, 'dawnMasks'>, number> {
  const { tally, dawned, harmed, setup } = run.night;
  return {
    ...tally,
    waves: wavesCompleted(run),
    kills: run.kills,
    dishKinds: DISHES.filter((dish) => run.dishesUsed[dish] > 0).length,
    evolutions: EVOLUTION_IDS.filter((id) => run.stacks[id]).length,

    dawnDifficulty: dawned ? setup.difficulty : 0,
    dawnUnharmed: Number(dawned && !harmed),
    dawnDaily: Number(dawned && setup.day !== null),
  };
}
