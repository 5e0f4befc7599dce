import { INK, Pixels, type Colour, type Point } from '../../../../artkit/pixels';
import { drawHand, drawLegs, drawSleeve, drawTorso, shoulderOf } from './body';
import { EYES, MOUTHS, SKULL } from './faces';
import { legendOf, put, type Look, type Part } from './look';
import type { Pose } from './pose';

export const FEET: Point = [16, 29];
const NECK_HEIGHT = 10;

const moved = ([x, y]: Point, [byX, byY]: Point = [0, 0]): Point => [x + byX, y + byY];

/** Lays a part over the figure, with a line only where they overlap. */
function overlay(canvas: Pixels, edge: Colour, draw: (layer: Pixels) => void): void {
  const layer = new Pixels(canvas.width, canvas.height);
  draw(layer);
  const edged = layer.outlined(edge);
  canvas.paste(edged.mapped((colour, x, y) => (canvas.get(x, y) === null ? layer.get(x, y) : colour)));
}

function wear(canvas: Pixels, look: Look, pose: Pose, at: Point, parts: readonly Part[] = []): void {
  const legend = legendOf(look);
  for (const part of parts) {
    put(canvas, at, part.both, legend);
    put(canvas, at, pose.away ? part.back : part.front, legend);
  }
}

function drawTails(canvas: Pixels, look: Look, pose: Pose, at: Point): void {
  for (const { tail } of look.head) {
    if (!tail) continue;
    const loose = tail.rows.length / 2;
    const rows = tail.rows.map((row, index) => (pose.sway && index >= loose ? `.${row}` : row));
    put(canvas, moved(at, [pose.away ? -2 : 0, 0]), { ...tail, rows }, legendOf(look));
  }
}

function drawHead(canvas: Pixels, look: Look, pose: Pose, at: Point): void {
  wear(canvas, look, pose, at, [SKULL]);
  if (!pose.away) {
    put(canvas, at, pose.eyes ?? look.eyes, legendOf(look));
    put(canvas, at, pose.mouth ?? look.mouth ?? MOUTHS.smile, legendOf(look));
  }
  wear(canvas, look, pose, at, look.head);
}

function neckOf(look: Look, pose: Pose, feet: Point): Point {
  const stature = look.stature ?? 0;
  if (!pose.seat) return moved(moved(feet, [0, -NECK_HEIGHT - stature]), pose.lean);
  const height = pose.seat === 'ground' ? NECK_HEIGHT - 2 : NECK_HEIGHT;
  return moved(moved(feet, [0, -height - Math.max(0, stature - 1)]), pose.lean);
}

export function drawFigure(look: Look, pose: Pose, size = 32, feet = FEET): Pixels {
  const canvas = new Pixels(size, size);
  const neck = neckOf(look, pose, feet);
  const skull = moved(moved(neck, [-7, -12]), pose.nod);
  const [farShoulder, nearShoulder] = [shoulderOf(look, neck, -1), shoulderOf(look, neck, 1)];
  const swing = pose.stride === 2 ? 0 : (pose.stride ?? 0);
  const far = pose.far ? moved(neck, pose.far) : moved(farShoulder, [-1 + swing, swing < 0 ? 3 : 4]);
  const near = pose.near ? moved(neck, pose.near) : moved(nearShoulder, [1 - swing * 2, 5 - Math.abs(swing)]);
  const [seam] = look.sleeve ?? look.cloth;

  if (!pose.away) {
    for (const part of look.body ?? []) put(canvas, neck, part.behind, legendOf(look));
    for (const part of look.head) put(canvas, skull, part.behind, legendOf(look));
    drawTails(canvas, look, pose, skull);
  }
  drawSleeve(canvas, look, pose, farShoulder, far);
  drawLegs(canvas, look, pose, feet);
  drawTorso(canvas, look, pose, neck, feet);
  if (!pose.away) wear(canvas, look, pose, neck, look.body);
  overlay(canvas, seam, (layer) => drawSleeve(layer, look, pose, nearShoulder, near));
  drawHead(canvas, look, pose, skull);
  overlay(canvas, INK, (layer) => pose.held?.(layer, far, near));
  drawHand(canvas, look, far);
  drawHand(canvas, look, near);
  if (pose.away) {
    wear(canvas, look, pose, neck, look.body);
    drawTails(canvas, look, pose, skull);
  }
  const figure = canvas.outlined(INK);
  pose.effect?.(figure, far, near);
  return figure;
}

export function drawSleepingHead(look: Look): Pixels {
  const canvas = new Pixels(32, 32);
  drawHead(canvas, look, { eyes: EYES.shut, mouth: MOUTHS.small }, [9, 8]);
  return canvas.outlined(INK);
}
