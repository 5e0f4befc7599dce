import { DISHES } from '../../content/ids';
import type { Measure } from '../../content/night/feats';
import { stateOf } from '../parts';
import { enemyOf } from '../ruleSet';
import { wavesCompleted } from '../waves';
import { system } from './definitions';
import type { NightRun } from './run';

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
export function measuresOf(run: NightRun): Record<Exclude<Measure, 'dawnMasks'>, number> {
  const { tally, dawned, setup } = run.night;
  return {
    ...tally,
    waves: wavesCompleted(run),
    kills: run.kills,
    dishKinds: DISHES.filter((dish) => run.dishesUsed[dish] > 0).length,
    evolutions: run.rules.upgrades.filter(({ id, evolves }) => evolves && run.stacks[id]).length,

    dawnDifficulty: dawned ? setup.difficulty : 0,
    dawnUnharmed: Number(dawned && !stateOf<{ harmed: boolean }>(run, tallies.id)!.harmed),
    dawnDaily: Number(dawned && setup.day !== null),
  };
}
