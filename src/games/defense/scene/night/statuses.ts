import { isWithin } from '../../rules/geometry';
import { isDisguised } from '../../rules/night/bosses';
import type { Ghost } from '../../rules/night/Ghost';
import { restlessSeconds } from '../../rules/night/service/restless';
import { isServiceRun } from '../../rules/night/service/run';
import { looped } from '../atlas';
import { COLOURS } from '../colours';
import { CHARACTER_FPS, type Frame } from '../frame';
import { ghostLook } from './ghostLooks';
import { paintBib } from './service/orders';
import { paintAway } from './tour/looks';

/** A ghost fades in over this many pixels at the edge of the light. */
const TWILIGHT = 70;
/** Half the side of the ghost that the ice and flames were drawn for. */
const DRAWN_HALF = 77;
const IN_MIST = 0.7;

/** In the dark a ghost is a pair of eyes. A boss is too big to hide. */
export function paintUnlit(frame: Frame, ghost: Ghost, x: number, y: number): number {
  const { run, layers, time } = frame;
  if (ghost.status.awayUntilTick > run.tick) {
    paintAway(frame, ghost, x, y);
    return 0;
  }
  const { sightRange = Infinity } = run.stats;
  if (ghost.isBoss) return 1;
  if (isWithin(ghost, run.player, sightRange)) return ghost.veiled ? IN_MIST : 1;
  const lit = Math.max(0, 1 + (sightRange - Math.sqrt(ghost.squaredDistanceTo(run.player))) / TWILIGHT);
  const blinking = (time + ghost.serial * 0.77) % 3 < 0.15;
  const bob = 4 * Math.sin(time * 5 + ghost.serial);
  layers.enemies.put(looped('fx/eyes', Number(blinking)), x - 15, y - 15 + bob, 1, 1, 0, 1 - lit);
  return lit;
}

export function poseOf(ghost: Ghost, tick: number): string | undefined {
  const { kind, status, isBoss } = ghost;
  if (!isBoss) return ghostLook(kind).pose?.(ghost, tick);
  if (tick < status.eatsUntilTick) return `${kind}/eat`;
  const masked = isDisguised(ghost);
  if (status.windup && !ghost.trick.isNodding?.(ghost))
    return `${kind}/${masked ? 'maskedWindup' : 'windup'}`;
  // Under constant fire, a hit pose would be all that is seen of it.
  return `${kind}/${masked ? 'masked' : 'walk'}`;
}

export function paintOn(frame: Frame, ghost: Ghost, x: number, y: number, wide: number, tall: number): void {
  const { run, layers, throng } = frame;
  const { status, half } = ghost;
  const beat = frame.time * CHARACTER_FPS + ghost.serial;
  const bulk = half / DRAWN_HALF;
  const top = Math.max(run.rules.street.top + 24, y - half);
  ghostLook(ghost.kind).paintOn?.(frame, ghost, { x, y, wide, tall });
  if (ghost.table && !ghost.isBoss && isServiceRun(run)) paintBib(frame, run, ghost, { x, y, wide, tall });
  if (status.frozenUntilTick > run.tick) layers.enemies.put(looped('fx/ice'), x, y, bulk, bulk, 0, 0.85);
  else if (
    status.heldUntilTick > run.tick &&
    status.eatsUntilTick <= run.tick &&
    (ghost.isBoss || !ghost.table?.rested)
  )
    layers.effects.put(looped('fx/dizzy', beat), x, top, 0.8 * bulk);
  if (status.burn > 0) layers.enemies.put(looped('fx/flame', beat), x + 25, y + half - 45 * bulk, 0.9 * bulk);
  if (status.raging) layers.ground.put(looped('glow'), x, y, 4.4, 4.4, 0, 0.9, COLOURS.danger);
  if (status.exposure < 1) layers.effects.put(looped('fx/ward'), x - 48, top + 22);
  if (!throng && (status.haste > 1 || (isServiceRun(run) && restlessSeconds(run, ghost) > 0)))
    layers.enemies.put(looped('fx/haste', beat), x + half + 10, y + 20);
}
