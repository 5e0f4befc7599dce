import type { Ghost } from '../../rules/night/Ghost';
import type { Heckling } from '../../rules/night/service/hecklers';
import type { NightRun } from '../../rules/night/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { ENEMY_LOOKS } from '../enemyLooks';
import { EFFECT_FPS, type Frame } from '../frame';
import { death } from '../moteStyles';
import type { EnemyLook } from '../scenery';
import { stateOf } from '../../rules/parts';
import type { Spot } from '../../rules/entities';
import { paintNap, TOUR_LOOKS } from './tour/looks';

/** Where a ghost is drawn in this frame, and at what size. */
export interface Drawn {
  x: number;
  y: number;
  wide: number;
  tall: number;
}

/** The lane that a boss's move will strike. */
export interface Lane {
  left: number;
  height: number;
  /** It draws things toward the boss. */
  inhales?: boolean;
}

export interface GhostLook extends EnemyLook {
  readonly deathSound?: string;
  /** What is heard and seen as it plays its trick. */
  readonly trickSound?: string;
  readonly trickClip?: string;
  pose?(ghost: Ghost, tick: number): string | undefined;
  paintOn?(frame: Frame, ghost: Ghost, drawn: Drawn): void;
  /** What it has let loose in the street. It is painted in every frame. */
  paintLoose?(this: void, frame: Frame, run: NightRun): void;
  lane?(run: NightRun, boss: Ghost): Lane;
}

function numbersOf<Numbers>({ type }: Ghost): Numbers {
  return (type as { numbers?: Numbers }).numbers!;
}

const GHOST_LOOKS: Readonly<Record<string, GhostLook>> = {
  ...ENEMY_LOOKS,
  ...TOUR_LOOKS,
  starved: {
    ...ENEMY_LOOKS.starved,
    lane: ({ rules: { street } }) => ({ left: street.boxFront, height: street.rowHeight, inhales: true }),
  },
  frenzied: {
    ...ENEMY_LOOKS.frenzied,
    paintLoose({ layers, time }, run) {
      for (const { x, y } of stateOf<{ cleavers: Spot[] }>(run, 'frenzied')!.cleavers)
        layers.effects.put(looped('shot/cleaver', time * EFFECT_FPS), x, y);
    },
  },
  baby: {
    ...ENEMY_LOOKS.baby,
    trickSound: 'night-cry',
    paintOn: paintNap,
    lane: (_, boss) => ({
      left: boss.x - boss.half - numbersOf<{ distance: number }>(boss).distance,
      height: 2 * boss.half,
    }),
  },
  diner: { colour: 0xffe0b8, death: death({ seconds: 0.8 }, 380, 0) },
  tosser: {
    colour: 0xc9d8a0,
    death: death({ gravity: 900, spin: 4 }, 120, -260),
    pose: ({ own }: Ghost<Heckling>, tick) => (tick < own.strikesAt ? 'tosser/windup' : undefined),
  },
  longTongue: {
    colour: 0xff9ab8,
    death: death({ stretch: -0.4 }, 60, 40),
    pose: ({ own }: Ghost<Heckling>, tick) =>
      tick < own.strikesAt ? 'longTongue/windup' : tick < own.busyUntil ? 'longTongue/lash' : undefined,
  },
  paperFace: {
    colour: 0xfff3d6,
    death: death({ size: [1, 0.7] }, 40, -120),
    paintOn({ layers }, { hp, maxHp }, { x, y, wide, tall }) {
      if (hp < maxHp) layers.enemies.put(looped('paperFace/cracks', Number(hp <= 1)), x, y, wide, tall);
    },
  },
  stack: {
    colour: 0xffc98a,
    // Brief, or its tumbling imps would be taken for the real ones.
    death: death({ seconds: 0.25, size: [1, 1.3] }, 0, 0),
    deathSound: 'night-split',
  },
  imp: { colour: 0xffc98a, death: death({ gravity: 1200, spin: 9 }, 200, -380) },
  thief: {
    colour: 0xd8c8b8,
    death: death({ gravity: 900, spin: -5 }, -120, -300),
    pose: ({ retreating }) => (retreating ? 'thief/flee' : undefined),
  },
  potLid: { colour: 0xb9c6d8, death: death({ stretch: -0.25 }, 70, 30) },
  dodger: {
    colour: 0xffa8d8,
    death: death({ size: [1, 0.5], spin: 8 }, 90, -100),
    paintOn({ layers, run }, { own, pace }: Ghost<{ arrow: number; readyAt: number }>, { x, y }) {
      const alpha = run.tick >= own.readyAt && pace === 1 ? 1 : 0.3;
      const turn = (-own.arrow * Math.PI) / 2;
      layers.effects.put(
        looped('fx/chevron'),
        x - 70,
        y + own.arrow * 62,
        0.45,
        0.45,
        turn,
        alpha,
        COLOURS.gold,
      );
    },
  },
  drummer: {
    colour: 0xffb066,
    death: death({ gravity: 700, spin: 3 }, 160, -220),
    paintOn({ layers, time, throng }, drummer, { x, y }) {
      if (throng) return;
      const pulse = (time * 1.5) % 1;
      const ring = looped('fx/ring');
      const size = (pulse * 2 * numbersOf<{ range: number }>(drummer).range) / ring.width;
      layers.ground.put(ring, x, y, size, size, 0, 0.45 * (1 - pulse), COLOURS.danger);
    },
  },
};

export const LOOSE = Object.entries(GHOST_LOOKS).flatMap(([kind, { paintLoose }]) =>
  paintLoose ? { kind, paint: paintLoose } : [],
);

/** A kind with no entry is drawn plainly. */
export function ghostLook(kind: string): GhostLook {
  return GHOST_LOOKS[kind] ?? ENEMY_LOOKS.ghost;
}
