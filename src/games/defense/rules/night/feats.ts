import { DISHES } from '../../content/ids';
import { COUNTS_FROM_WAVE, type NightMeasure } from '../../content/night/feats';
import { stateOf } from '../parts';
import { enemyOf } from '../ruleSet';
import { wavesCompleted } from '../waves';
import { system } from './definitions';
import type { NightRun } from './run';
import { isServiceRun } from './service/run';

/** Counts what feats ask about. */
export const tallies = system({
  id: 'tallies',
  /** A life was lost before dawn. */
  state: () => ({ harmed: false }),
  /** A ghost got as far as the crates. */
  waveState: () => ({ leaked: false }),
  hooks: (run, _, state) => {
    const { night } = run;
    const { tally } = night;
    const leak = (): void => void (state.leaked = true);
    const breach = (): void => {
      leak();
      state.harmed ||= !night.dawned;
    };
    return {
      on: {
        SynthesisTriggered: () => tally.dishes++,
        EnemyDeath: ({ kind }) => enemyOf(run.rules, kind).rank === 'boss' && tally.bosses++,
        EnemyBlocked: () => {
          leak();
          tally.blocks++;
        },
        FoodStored: () => (tally.stock = Math.max(tally.stock, run.boxDurability)),
        FoodSnatched: leak,
        BossBit: leak,
        EnemyReachedEnd: breach,
        BossBrokeIn: breach,
        WaveComplete: () => {
          if (!state.leaked) tally.cleanWaves++;
          if (night.twist) tally.twists++;
        },
      },
    };
  },
});

/** All that feats ask of one night. */
export function measuresOf(run: NightRun): Record<NightMeasure, number> {
  const { tally, dawned, setup } = run.night;
  const waves = wavesCompleted(run);
  const { served = 0, earned = 0 } = isServiceRun(run) ? run.service : {};
  return {
    ...tally,
    waves,
    kills: run.kills,
    served,
    tips: earned,
    evolutions: run.rules.upgrades.filter(({ id, evolves }) => evolves && run.stacks[id]).length,

    nights: Number(waves >= COUNTS_FROM_WAVE.nights),
    lateNights: Number(waves >= COUNTS_FROM_WAVE.lateNights),
    fullMenus: Number(DISHES.every((dish) => run.dishesUsed[dish] > 0)),
    dawns: Number(dawned),
    dawnDifficulty: dawned ? setup.difficulty : 0,
    dawnUnharmed: Number(dawned && !stateOf<{ harmed: boolean }>(run, tallies.id)!.harmed),
    dawnDaily: Number(dawned && setup.day !== null),
  };
}
