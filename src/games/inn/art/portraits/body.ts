import type { Point, Ramp } from '../../../../artkit/pixels';
import { LIGHT, LINE, SHADE, type Figure } from './Figure';
import { LINEN } from './materials';
import { area, joined, moved, placed, stroke, thread, WIDTH } from './shapes';

/** Which side of the picture an arm comes from. */
export const [LEFT, RIGHT] = [-1, 1];
const SPINE: Point = [65, 0];

/** The chest, with room for the neck. `build` is 1 for an average man. */
export function trunk(figure: Figure, cloth: Ramp, build: number): void {
  const fit = (paths: string): string => placed(paths, SPINE, build, 1);
  figure.form(
    area(
      fit('M-11 92 Q-18 101 -31 106 Q-33 135 -25 166 L-32 206 L32 206 L25 166 Q33 135 31 106 Q20 100 12 90'),
    ),
    cloth,
    7,
  );
  figure.tint(
    area(
      fit(
        'M30 118 Q22 142 2 147 Q14 148 20 144 L14 166 L30 166 M-28 132 Q-22 146 -12 149 L-21 148 L-20 166 L-28 166',
      ),
    ),
    cloth,
    SHADE,
  );
  figure.folds(
    fit(
      'M-25 124 Q-20 140 -12 148 M24 122 Q18 140 6 150 M-15 150 L-13 170 M0 152 L-1 170 M14 148 L11 170 M-14 178 L-18 200 M2 178 L2 200 M14 178 L18 200',
    ),
    cloth,
  );
}

/** A chest between two loose hanging sleeves. */
export function robe(figure: Figure, cloth: Ramp, build: number): void {
  trunk(figure, cloth, build);
  for (const side of [LEFT, RIGHT]) {
    const fit = (paths: string): string => placed(paths, SPINE, side * build, 1);
    figure.form(area(fit('M27 105 Q37 108 41 124 Q46 150 50 206 L25 206 Q29 150 25 124')), cloth, 5);
    figure.folds(fit('M30 112 Q35 124 34 142 M29 132 Q38 146 43 150 M34 152 Q38 175 37 200'), cloth);
  }
}

/** The left panel closes over the right, as it must on the living. */
export function collar(figure: Figure, skin: Ramp, trim: Ramp, width = 6, spread = 1): void {
  const fit = (paths: string): string => placed(paths, SPINE, spread, 1);
  figure.flat(area(fit('M-8 88 L9 88 L9 96 L-2 110 L-9 98')), skin);
  figure.tint(area('M40 84 L90 84 L90 92 Q68 100 50 93'), skin, SHADE);
  figure.band(fit('M-9 92 Q-8 102 0 109 M10 90 Q8 101 -5 111'), 3, LINEN);
  figure.form(stroke(fit('M-12 92 Q-11 106 -2 115'), width - 2, width, width), trim, 2);
  figure.form(
    stroke(fit('M13 90 Q12 106 -4 118 Q-15 127 -27 135'), width - 2, width, width, width, width - 2),
    trim,
    2,
  );
}

export function sash(figure: Figure, cloth: Ramp, build: number, y = 166): void {
  const fit = (paths: string): string => placed(paths, [65, y], build, 1);
  figure.form(area(fit('M-26 -2 Q0 3 26 -2 L26 9 Q0 14 -26 9')), cloth);
  figure.folds(fit('M-22 3 Q0 8 22 3'), cloth, 2);
  figure
    .form(stroke(fit('M-7 7 Q-12 18 -11 34'), 4, 7), cloth, 2)
    .form(stroke(fit('M-5 7 Q1 16 1 28'), 4, 6), cloth, 2);
  figure.band(fit('M-7 5 L-5 7'), 7, cloth);
}

/** A raised forearm in a wide sleeve that hangs from the wrist. */
export function wideSleeve(figure: Figure, cloth: Ramp, cuff: Ramp, wrist: Point, side: number): void {
  const fit = (paths: string): string => placed(paths, wrist, side, 1);
  figure.form(area(fit('M0 -7 Q12 -5 24 3 Q34 10 31 28 Q29 50 18 60 Q4 58 -2 40')), cloth, 5);
  figure.folds(fit('M6 0 Q18 8 25 24 M6 10 Q15 24 18 46 M5 26 Q7 42 12 54 M16 0 Q24 5 28 14'), cloth);
  figure.form(area(fit('M-2 -8 L4 -7 Q1 18 6 51 L-1 44 Q-7 18 -2 -8')), cuff, 2);
  figure.tint(stroke(fit('M-2 2 Q-3 20 -1 38'), 2, 3, 1), cuff, SHADE);
}

/** A close-fitting sleeve from the shoulder, through the elbow, to the wrist. */
export function arm(
  figure: Figure,
  cloth: Ramp,
  [shoulder, elbow, wrist]: readonly [Point, Point, Point?],
  girth: number,
): void {
  const upper = stroke(
    `M${shoulder.join(' ')} L${elbow.join(' ')}`,
    girth - 1,
    girth + 1,
    girth + 3,
    girth + 2,
  );
  const lower = wrist && stroke(`M${elbow.join(' ')} L${wrist.join(' ')}`, girth + 2, girth + 1, girth - 4);
  figure.form(lower ? joined(upper, lower) : upper, cloth, 5);
  figure.folds(
    placed('M-3 2 Q3 10 2 22', shoulder) + placed('M-6 -12 Q0 -6 6 -7 M-5 -4 Q-1 2 4 3', elbow),
    cloth,
  );
  if (!lower || wrist[1] > elbow[1]) return;
  // A raised forearm stands in front of the upper arm, but has no seam at the elbow.
  const crease = [...moved(lower, 0, -1)].filter(
    (index) => !lower.has(index) && index < (elbow[1] - 5) * WIDTH,
  );
  figure.tint(moved(new Set(crease), 0, -2), cloth, SHADE).tint(new Set(crease), cloth, LINE);
}

const FIST = [
  '.....00000......',
  '...003333300....',
  '..03322222230...',
  '..000001122220..',
  '.03333300222220.',
  '032222222122220.',
  '0122222222222210',
  '.000000122222210',
  '0333222222222210',
  '0122222222222210',
  '.000000122222210',
  '.033222222222110',
  '.01222222222110.',
  '..0000012221110.',
  '..032222211110..',
  '...0111111100...',
  '....0000000.....',
];

/** A hand closed around whatever passes through the point. */
export function fist(figure: Figure, skin: Ramp, [x, y]: Point, side: number): void {
  figure.stamp(x - 6 * side, y - 8, FIST, skin, side);
}

function hand(figure: Figure, skin: Ramp, palm: string, fingers: string, gaps: string): void {
  figure.form(joined(area(palm), stroke(fingers, 4, 3.6, 3)), skin, 2);
  figure.tint(thread(fingers), skin, LIGHT).line(gaps, skin);
}

/** A hand laid flat, fingers pointing in across the body. */
export function restingHand(figure: Figure, skin: Ramp, wrist: Point, side: number): void {
  const fit = (paths: string): string => placed(paths, wrist, side, 1);
  hand(
    figure,
    skin,
    fit('M2 -4 L-9 -8 L-11 5 L-4 6 L2 4'),
    fit('M-3 -4 L-9 -11 M-8 -5 L-19 -7 M-9 -2 L-21 -3 M-9 1 L-20 1 M-8 4 L-16 5'),
    fit('M-13 -4 L-20 -5 M-13 -1 L-21 -1 M-12 3 L-18 3'),
  );
}

/** A hand held up, fingers spread. */
export function raisedHand(figure: Figure, skin: Ramp, wrist: Point, side: number): void {
  const fit = (paths: string): string => placed(paths, wrist, side, 1);
  hand(
    figure,
    skin,
    fit('M-4 2 L-7 -11 L7 -12 L7 -5 L4 2'),
    fit('M-4 -3 L-11 -9 M-4 -10 L-6 -20 M-1 -11 L-1 -23 M3 -11 L4 -21 M6 -9 L9 -16'),
    fit('M-3 -13 L-4 -19 M1 -13 L1 -20'),
  );
  figure.tint(thread(fit('M-3 -8 Q0 -6 0 -2')), skin, SHADE);
}

/** A palm turned up under something. */
export function cuppedHand(figure: Figure, skin: Ramp, wrist: Point, side: number): void {
  const fit = (paths: string): string => placed(paths, wrist, side, 1);
  hand(
    figure,
    skin,
    fit('M3 -4 L-14 -3 L-12 4 L-4 6 L3 4'),
    fit('M-2 -3 L-8 -6 M-10 -1 Q-17 0 -21 -4 M-8 3 Q-15 4 -20 1'),
    fit('M-11 1 Q-17 2 -21 -1'),
  );
}
