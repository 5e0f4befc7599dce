import type { Danger, ServiceRun } from '../../../rules/night/service/run';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { EFFECT_FPS, type Frame } from '../../frame';
import { fill } from '../surroundings';

const LOB_HEIGHT = 260;
/** The share of a bowl's warning for which it is still in the ghost's hand. */
const HELD = 0.3;
const LANE = { edge: 6, chevronGap: 150 };

interface DangerLook {
  /** What is lobbed at it, if anything. */
  missile?: string;
  burst: string;
  size?: number;
  sound: string;
}

/** The round ones. */
export const DANGER_LOOKS: Readonly<Partial<Record<string, DangerLook>>> = {
  bowl: { missile: 'shot/bowl', burst: 'fx/smash', sound: 'night-smash' },
  bone: { missile: 'starved/bone', burst: 'fx/puff', sound: 'night-smash' },
  tear: { missile: 'baby/tear', burst: 'fx/splash', size: 3, sound: 'night-pop' },
  anchor: { missile: 'captain/anchor', burst: 'captain/splash', sound: 'night-clang' },
  stone: { missile: 'mosina/stone', burst: 'mosina/leaves', sound: 'night-smash' },
  pepper: { burst: 'pepperBun/cloud', size: 1.8, sound: 'night-sneeze' },
  splash: { burst: 'captain/splash', size: 1.8, sound: 'night-dive' },
};

function paintRing({ layers, time }: Frame, { kind, x, y, width, from }: Danger, due: number): void {
  const [target, glow] = [looped('fx/target'), looped('glow')];
  const [size, heat] = [width / target.width, (1.7 * width * (0.3 + 0.7 * due)) / glow.width];
  layers.ground.put(glow, x, y, heat, heat, 0, 1, COLOURS.danger);
  layers.front.put(target, x, y, size, size, 0, 0.95, COLOURS.danger);
  const flown = (due - HELD) / (1 - HELD);
  const { missile } = DANGER_LOOKS[kind]!;
  if (flown < 0 || !missile) return;
  const height = 4 * LOB_HEIGHT * flown * (1 - flown) + 70 * (1 - flown);
  const [bowlX, bowlY] = [from.x + (x - from.x) * flown, from.y + (y - from.y) * flown - height];
  layers.front.put(
    looped(missile, (time * EFFECT_FPS) / 2),
    bowlX,
    Math.max(90, bowlY),
    1,
    1,
    kind === 'bowl' ? 0 : -6 * flown,
  );
}

function paintLane({ layers }: Frame, { x, y, width, height }: Danger, due: number): void {
  const [left, right] = [x - width / 2, x + width / 2];
  fill(layers.ground, left, y, width, height, 0.3, COLOURS.danger);
  fill(layers.ground, right - width * due, y, width * due, height, 0.35, COLOURS.danger);
  for (const side of [-1, 1])
    fill(layers.front, left, y + (side * height) / 2, width, LANE.edge, 0.9, COLOURS.danger);
  for (let along = LANE.chevronGap; along < width; along += LANE.chevronGap)
    layers.front.put(looped('fx/chevron'), right - along, y, 0.6, 0.6, 0, 0.8, COLOURS.danger);
}

export function paintDangers(frame: Frame, run: ServiceRun): void {
  for (const danger of run.service.dangers) {
    const due = (run.tick + frame.blend - danger.fromTick) / (danger.dueTick + 1 - danger.fromTick);
    (danger.round ? paintRing : paintLane)(frame, danger, due);
  }
}
