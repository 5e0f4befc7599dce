import { RAMPS, type Paint, type Pixels, type Point } from '../../../../artkit/pixels';
import { deep, skinOf, type Look, type Tones } from './look';
import type { Pose } from './pose';

const SHOE = RAMPS.hair[2];
const SOCK = RAMPS.plaster[3];
const BELT_ROW = 4;

const halfWidth = (look: Look): number => 4 + (look.girth ?? 0);
const lowerOf = (look: Look): Tones => look.lower ?? (look.cut === 'coat' ? deep(RAMPS.tile) : look.cloth);

/** One row of cloth, lit from the left. */
function band(canvas: Pixels, centre: number, y: number, half: number, [, shade, base, light]: Tones): void {
  canvas.rect(centre - half, y, half * 2, 1, base);
  canvas.dot(centre - half, y, light).rect(centre + half - 2, y, 2, 1, shade);
}

function drawFoldedLegs(canvas: Pixels, look: Look, pose: Pose, [x, y]: Point): void {
  const [edge, shade, base, light] = lowerOf(look);
  const half = halfWidth(look);
  if (pose.seat === 'ground') {
    canvas.ellipse(x - 1, y - 1.5, half + 3.5, 2.5, (_, row) => (row < y - 1 ? base : shade));
    canvas.rect(x - half - 3, y - 3, 3, 1, light).line([x - 3, y - 2], [x + 1, y], edge);
    canvas.rect(x - 5, y - 1, 2, 1, SOCK).rect(x + 1, y - 1, 2, 1, SOCK);
    return;
  }
  canvas.rect(x - half - 2, y - 5, half * 2 + 2, 2, base).rect(x - half - 2, y - 5, 3, 1, light);
  canvas.rect(x - half - 2, y - 3, 3, 2, shade).rect(x - half - 3, y - 1, 3, 1, SHOE);
  canvas
    .rect(x - 2, y - 4, 3, 3, base)
    .rect(x - 2, y - 1, 2, 1, SOCK)
    .rect(x - 3, y, 3, 1, SHOE);
}

export function drawLegs(canvas: Pixels, look: Look, pose: Pose, [x, y]: Point): void {
  if (pose.seat) return drawFoldedLegs(canvas, look, pose, [x, y]);
  const [, shade, base] = lowerOf(look);
  const spread = Math.floor((look.girth ?? 0) / 2);
  const slope = pose.away ? -1 : 1;
  const stances: Record<number, readonly [Point, Point]> = {
    [-1]: [
      [-2, -1 - slope],
      [0, slope],
    ],
    0: [
      [-3, -1],
      [1, -1],
    ],
    1: [
      [-5, -1 + slope],
      [2, -1 - slope],
    ],
    2: [
      [-6, -1],
      [4, -1],
    ],
  };
  stances[pose.stride ?? 0]!.forEach(([across, down], leg) => {
    const side = leg === 0 ? -spread : spread;
    const [footX, footY] = [x + across + side, y + Math.min(0, down)];
    for (let column = 0; column < 3; column++) {
      const hip: Point = [x + side + (leg === 0 ? -4 : 1) + column, y - 7];
      canvas.line(hip, [footX + column - 1 + leg, footY - 2], column === 2 ? shade : base);
    }
    canvas.rect(footX, footY - 1, 2, 1, SOCK).rect(footX - 1, footY, 3, 1, SHOE);
  });
}

export function drawTorso(canvas: Pixels, look: Look, pose: Pose, [x, top]: Point, ground: Point): void {
  const half = halfWidth(look);
  const clearance = { coat: 4 + Math.max(0, (look.stature ?? 0) - 1), robe: 3, gown: 2 }[look.cut];
  const hem = ground[1] - (pose.seat === 'stool' ? 4 : pose.seat ? 3 : clearance);
  const lower = look.cut === 'coat' ? look.cloth : lowerOf(look);
  for (let y = top; y <= Math.max(hem, top + BELT_ROW + 1); y++) {
    const row = y - top;
    if (row <= BELT_ROW) {
      band(canvas, x, y, half, row === BELT_ROW ? look.accent : look.cloth);
      continue;
    }
    // The skirt trails the shoulders, and its hem swings with the step.
    const centre = Math.round((x + ground[0]) / 2) + (y >= hem - 1 ? (pose.sway ?? 0) : 0);
    const flare = look.cut === 'gown' && y >= hem - 1 ? 2 : 1;
    band(canvas, centre, y, half + flare, lower);
    canvas.dot(centre + (pose.away ? 1 : -1), y, lower[1]);
    if (look.cut === 'gown') canvas.dot(centre - 3, y, lower[3]);
  }
  const collar = look.collar ?? RAMPS.plaster[4];
  if (pose.away) canvas.rect(x - 2, top, 5, 1, collar);
  else {
    canvas.line([x + 1, top], [x - 2, top + 3], collar).line([x - 3, top], [x - 2, top + 1], collar);
    canvas.rect(x - 2, top, 3, 1, skinOf(look)[1]).line([x + 1, top + 1], [x - 1, top + 3], look.cloth[1]);
  }
}

export function shoulderOf(look: Look, [x, y]: Point, side: -1 | 1): Point {
  return [x + side * halfWidth(look), y + 1];
}

/** Points are the corners between pixels, so that both arms mirror exactly. */
export function drawSleeve(canvas: Pixels, look: Look, pose: Pose, from: Point, to: Point): void {
  const [, shade, base, light] = look.sleeve ?? look.cloth;
  const bare = pose.bareArms ?? look.bareArms;
  const isWide = look.cut !== 'coat' && !bare;
  const steps = 8;
  const stroke = (drop: number, paintAt: (step: number) => Paint): void => {
    for (let step = 0; step < steps - 1; step++) {
      const x = Math.round(from[0] + ((to[0] - from[0]) * step) / steps);
      const y = Math.round(from[1] + ((to[1] - from[1]) * step) / steps);
      const isThick = (isWide && step > 3) || (look.girth ?? 0) > 1;
      canvas.rect(x - 1, y - 1 + drop, isThick ? 3 : 2, 2, paintAt(step));
    }
  };
  if (isWide) stroke(1, () => shade);
  stroke(0, (step) => (bare && step > 3 ? skinOf(look)[2] : step < 2 ? light : base));
}

export function drawHand(canvas: Pixels, look: Look, [x, y]: Point): void {
  const [, shade, base] = skinOf(look);
  canvas.rect(x - 1, y - 1, 2, 2, base).dot(x, y, shade);
}
