import type { Danger, ServiceRun } from '../../../rules/night/service/run';
import { looped } from '../../atlas';
import { COLOURS } from '../../colours';
import { EFFECT_FPS, type Frame } from '../../frame';
import { fill } from '../surroundings';

const LOB_HEIGHT = 260;
/** The share of a bowl's warning for which it is still in the ghost's hand. */
const HELD = 0.3;
const LANE = { edge: 6, chevronGap: 150 };

function paintBowl({ layers, time }: Frame, { x, y, width, from }: Danger, due: number): void {
  const [target, glow] = [looped('fx/target'), looped('glow')];
  const [size, heat] = [width / target.width, (1.7 * width * (0.3 + 0.7 * due)) / glow.width];
  layers.ground.put(glow, x, y, heat, heat, 0, 1, COLOURS.danger);
  layers.front.put(target, x, y, size, size, 0, 0.95, COLOURS.danger);
  const flown = (due - HELD) / (1 - HELD);
  if (flown < 0) return;
  const height = 4 * LOB_HEIGHT * flown * (1 - flown) + 70 * (1 - flown);
  const [bowlX, bowlY] = [from.x + (x - from.x) * flown, from.y + (y - from.y) * flown - height];
  layers.front.put(looped('shot/bowl', (time * EFFECT_FPS) / 2), bowlX, Math.max(90, bowlY));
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
    (danger.round ? paintBowl : paintLane)(frame, danger, due);
  }
}
