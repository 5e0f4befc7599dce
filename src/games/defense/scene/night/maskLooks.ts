import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import type { Vector } from '../../../../kernel/Vector';
import { muzzleX } from '../../rules/combat';
import type { NightRun } from '../../rules/night/run';
import { stateOf } from '../../rules/parts';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, type Frame } from '../frame';
import { WHITE } from '../layers';
import { moteStyle, type Motes } from '../Motes';
import { MOTES } from '../moteStyles';
import type { BulletLook } from '../scenery';

interface MaskLook {
  readonly missiles?: Readonly<Record<string, BulletLook>>;
  showMove?(run: NightRun, motes: Motes, targets: readonly Vector[]): void;
  paint?(frame: Frame, run: NightRun): void;
}

const ROAR = moteStyle({ layer: 'effects', seconds: 0.5, size: [1, 2.6], fadeFrom: 0.6 });
const BEAM = moteStyle({ layer: 'effects', seconds: 0.45, fadeFrom: 0.4 });
const INGOT = moteStyle({
  layer: 'effects',
  seconds: 0.8,
  gravity: 1600,
  size: [1.8, 1.2],
  spin: 4,
  fadeFrom: 0.7,
});
/** Of the beam's drawing. */
const BEAM_LENGTH = 400;

export const MASK_LOOKS: Readonly<Partial<Record<string, MaskLook>>> = {
  prince: { missiles: { ring: { clip: 'move/prince', bulk: 1.5, upright: true } } },
  tiger: {
    showMove(run, motes) {
      const { x, y } = run.player;
      motes.add(ROAR, 'move/tiger', muzzleX(run) + 60, y, WHITE, 700);
      motes.add(MOTES.shockwave, 'fx/ring', x, y, COLOURS.gold);
    },
  },
  earthGod: {
    showMove(_, motes, targets) {
      for (const { x, y } of targets) motes.add(INGOT, 'move/earthGod', x, y - 70, WHITE, 60, -420);
    },
  },
  granny: {
    paint({ layers, time }, run) {
      const { x, untilTick } = stateOf<{ umbrellas: { x: number; untilTick: number } }>(
        run,
        'granny',
      )!.umbrellas;
      if (untilTick <= run.tick) return;
      const fading = Math.min(1, (untilTick - run.tick) / TICKS_PER_SECOND + 0.2);
      for (const row of run.rules.street.rows)
        layers.bullets.put(looped('move/granny', time * CHARACTER_FPS + row), x - 45, row, 1, 1, 0, fading);
    },
  },
  farSight: {
    showMove(run, motes) {
      for (let x = muzzleX(run); x < run.rules.street.right; x += BEAM_LENGTH)
        motes.add(BEAM, 'move/farSight', x, run.player.y).scale = 1.6;
    },
  },
  zhongKui: { missiles: { bat: { clip: 'move/zhongKui', bulk: 1 } } },
};
