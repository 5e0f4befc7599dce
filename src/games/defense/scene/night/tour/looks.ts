import { TICKS_PER_SECOND } from '../../../../../kernel/FixedClock';
import { isDisguised } from '../../../rules/night/bosses';
import type { Ghost } from '../../../rules/night/Ghost';
import type { Sprint } from '../../../rules/night/tour/locals';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { CHARACTER_FPS, type Frame } from '../../frame';
import { death } from '../../moteStyles';
import type { Drawn, GhostLook } from '../ghostLooks';

/** Where Mosina's hand is, in the drawing. */
const HAND = { x: 124, y: -24 };
const FLIGHT = { height: 130, descentSeconds: 1, ropes: 52, size: 0.5 };

export const TOUR_LOOKS: Readonly<Record<string, GhostLook>> = {
  queueJumper: {
    colour: 0xffd08a,
    death: death({ gravity: 900, spin: -6 }, -160, -280),
    trickSound: 'night-dash',
    pose: ({ own }: Ghost<Sprint>, tick) =>
      tick < own.crouchesAtTick ? undefined : tick < own.fromTick ? 'queueJumper/crouch' : 'queueJumper/dash',
  },
  crab: { colour: 0xff8a6a, death: death({ gravity: 1000, spin: 7 }, 140, -320) },
  pepperBun: { colour: 0xf0c890, death: death({ size: [1, 1.4], seconds: 0.9, fadeFrom: 0.8 }, 0, 0) },
  sugarPuff: { colour: 0xf2b45a, death: death({ stretch: -0.5 }, 30, 50) },
  miner: { colour: 0xb9c6d8, death: death({ gravity: 1100, spin: 5 }, 220, -240) },
  captain: {
    colour: 0x6fe0d0,
    death: death({ seconds: 1.1, stretch: -0.5 }, 0, 90),
    trickSound: 'night-dive',
    trickClip: 'captain/splash',
  },
  mosina: {
    colour: 0xff8a5a,
    death: death({ seconds: 1.1, spin: 4, size: [1, 0.4] }, 160, -120),
    trickSound: 'night-decoy',
    trickClip: 'mosina/leaves',
    paintOn({ layers, time }, _, { x, y, wide }) {
      const [handX, handY] = [x + HAND.x * wide, y + HAND.y * wide];
      layers.effects.put(looped('glow'), handX, handY + 50, 2.4, 2.4, 0, 0.8, COLOURS.gold);
      layers.effects.put(looped('mosina/lantern'), handX, handY, wide, wide, 0.12 * Math.sin(3 * time));
    },
  },
  double: {
    colour: 0xff8a5a,
    death: death({}, 0, 0),
    trickSound: 'night-decoy',
    trickClip: 'mosina/leaves',
    pose: (copy) => (isDisguised(copy) ? 'mosina/masked' : 'mosina/walk'),
  },
};

/** A boss under water is a ring of bubbles. Any other hangs from a sky lantern, over its shadow. */
export function paintAway({ layers, time, run }: Frame, ghost: Ghost, x: number, y: number): void {
  const beat = time * CHARACTER_FPS + ghost.serial;
  if (ghost.isBoss) return layers.enemies.put(looped('captain/ripple', beat), x, y + 60, 1.3);
  const secondsLeft = (ghost.status.awayUntilTick - run.tick) / TICKS_PER_SECOND;
  const high = Math.min(1, secondsLeft / FLIGHT.descentSeconds);
  const top = Math.max(run.rules.street.top + 90, y - FLIGHT.height * high) + 6 * Math.sin(beat / 4);
  layers.ground.put(looped('glow'), x, y + 70, 1.3, 0.4, 0, 0.9, COLOURS.ink);
  layers.effects.put(
    looped('skyLantern/carrier', beat / 2),
    x,
    top - FLIGHT.ropes,
    0.8,
    0.8,
    0,
    0.4 + 0.6 * high,
  );
  layers.effects.put(
    looped(`${ghost.kind}/walk`),
    x,
    top,
    FLIGHT.size,
    FLIGHT.size,
    0.1 * Math.sin(beat / 5),
    0.85,
  );
}

/** A sign to hold fire while it nods off, and its snores once it has. */
export function paintNap({ layers, time, run }: Frame, baby: Ghost, { x, y }: Drawn): void {
  const { windup, dizzyUntilTick, push } = baby.status;
  const isNodding = baby.trick.isNodding?.(baby);
  if (isNodding === undefined || (!isNodding && (dizzyUntilTick <= run.tick || push !== 0))) return;
  const rise = (time * 0.8) % 1;
  layers.front.put(looped('baby/zzz'), x + 60 + 30 * rise, y - 130 - 50 * rise, 1, 1, 0, 1 - rise * rise);
  if (!isNodding) return;
  const left = (windup!.untilTick - run.tick) / (windup!.untilTick - windup!.fromTick);
  layers.front.put(looped('baby/hush'), x - baby.half - 50, y, 0.8 + 0.4 * left);
}
