import { Pixels, RAMPS } from '../../../../artkit/pixels';
import { drawEye } from './eyes';
import type { Figure } from './Figure';
import { MOUTHS } from './mouths';
import { HEIGHT, placed, pointsOf, stroke, thread, WIDTH } from './shapes';
import type { Emotion, Expression, Mark, Sitter } from './sitter';

const { pink, red, snow, indigo, violet } = RAMPS;

const USUAL: Record<Emotion, Expression> = {
  normal: { gaze: 'open', brows: 'level', mouth: 'smile', marks: [] },
  happy: { gaze: 'smiling', brows: 'raised', mouth: 'laugh', marks: ['blush'] },
  sad: { gaze: 'downcast', brows: 'worried', mouth: 'frown', marks: ['welling'] },
  angry: { gaze: 'glaring', brows: 'knit', mouth: 'shout', marks: ['vein'] },
  surprised: { gaze: 'wide', brows: 'high', mouth: 'gasp', marks: ['sweat'] },
};

/** From the nose outwards, measured from the inner top corner of the eye. */
const BROWS = {
  level: 'M0 -4 Q7 -7 13 -4',
  raised: 'M0 -5 Q6 -9 13 -4',
  worried: 'M-1 -7 Q4 -3 13 -2',
  knit: 'M-2 0 Q5 -3 13 -7',
  high: 'M0 -7 Q6 -11 13 -6',
};

const WATER = { o: indigo[3], b: 0xa8e0f8, w: snow[4] };
const DROP = [
  '...o...',
  '..obo..',
  '..obo..',
  '.obbbo.',
  'obwbbbo',
  'obwbbbo',
  'obbbbbo',
  '.obbbo.',
  '..ooo..',
];
const TEARS = [
  'bwwbb',
  '.bwb',
  '.bwb',
  '.bbo',
  '.wbo',
  '.wb',
  '.bb',
  '..b',
  '..o',
  '',
  '..b',
  '.wbo',
  '.bbo',
];
/** The upper half of the anger mark. */
const VEIN = ['...or...ro...', '...or...ro...', '...or...ro...', 'ooorr...rrooo', 'rrrr.....rrrr', '', ''];
const BLUSH = ['..pppppp..', 'pprpprpprp', 'prpprpprpp', '..pppppp..'];

/** `onSkin` is hidden by hair and beards; `above` is not. */
function drawMark(onSkin: Pixels, above: Pixels, mark: Mark, { rows: [top], eyes }: Sitter): void {
  const cheek = top + parseInt(eyes.lower[5]!, 16) + 1;
  switch (mark) {
    case 'blush':
      for (const x of [44, 69]) onSkin.stamp(x, top + 12, BLUSH, { p: 0xf89c94, r: pink[2] });
      break;
    case 'tears':
      for (const x of [46, 72]) {
        above.stamp(x, cheek - 1, TEARS, WATER);
      }
      break;
    case 'welling':
      above.stamp(71, cheek - 1, ['bwwbbo', '..obwbo', '..obbbo', '...ooo'], WATER);
      above.stamp(45, cheek - 1, ['obwbb', 'obo'], WATER);
      break;
    case 'sweat':
      above.stamp(82, top - 10, DROP, WATER);
      break;
    case 'vein':
      above.stamp(78, top - 23, [...VEIN, ...VEIN.slice(0, -1).reverse()], { r: red[4], o: red[2] });
      break;
    case 'gloom':
      for (let line = 0; line < 3; line++)
        onSkin.rect(57 + line * 3, top - 3, 1, 8 - (line % 2) * 2, violet[3]);
  }
}

function drawBrows(
  face: Pixels,
  { brow: [colour, thickness], rows: [top] }: Sitter,
  pose: Expression['brows'],
): void {
  const [near, far] = pose === 'cocked' ? [BROWS.high, 'M0 -2 Q7 -4 13 -4'] : [BROWS[pose], BROWS[pose]];
  const paths = placed(near, [66, top]) + placed(far, [55, top], -0.82, 1);
  const shape = thickness > 1 ? stroke(paths, thickness * 0.9, thickness, thickness * 0.45) : thread(paths);
  // White brows vanish on skin without a line under them.
  if (colour === snow[4]) for (const [x, y] of pointsOf(shape)) face.rect(x, y - 1, 1, 3, RAMPS.stone[2]);
  for (const [x, y] of pointsOf(shape)) face.dot(x, y, colour);
}

/** The features for one feeling, on a clear sheet that goes over the figure. */
export function face(sitter: Sitter, figure: Figure, emotion: Emotion): Pixels {
  const { gaze, farGaze, brows, mouth, marks } = { ...USUAL[emotion], ...sitter.moods[emotion] };
  const { skin, iris, eyes, lips, rows } = sitter;
  const [onSkin, above] = [new Pixels(WIDTH, HEIGHT), new Pixels(WIDTH, HEIGHT)];
  const eye = { shape: eyes, iris, skin, top: rows[0] };
  drawEye(onSkin, { ...eye, gaze, side: 1 });
  drawEye(onSkin, { ...eye, gaze: farGaze ?? gaze, side: -1 });
  drawBrows(above, sitter, brows);
  const legend = {
    o: lips ? red[1] : RAMPS.wood[0],
    d: red[0],
    t: pink[2],
    w: snow[4],
    s: snow[1],
    l: lips ?? skin[1],
  };
  above.stamp(60 - Math.floor(MOUTHS[mouth][0].length / 2), rows[1] - 1, MOUTHS[mouth], legend);
  for (const mark of marks) drawMark(onSkin, above, mark, sitter);
  return onSkin.mapped((colour, x, y) => above.get(x, y) ?? (figure.rampAt(x, y) === skin ? colour : null));
}
