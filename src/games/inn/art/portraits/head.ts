import type { Ramp } from '../../../../artkit/pixels';
import { BASE, LIGHT, LINE, SHADE, type Figure } from './Figure';
import { area, oval, stroke, thread } from './shapes';

/** Heads are turned a little to the left: the middle of the face is x 60. */
const JAWS = {
  oval: 'L85 66 Q83 79 68 85 Q61 89 57 86 Q44 79 42 69 Q41 64 42 59',
  heart: 'L85 65 Q82 77 67 84 L60 87 Q46 79 42 68 L42 59',
  round: 'L86 67 Q84 83 62 88 Q45 86 41 73 Q40 67 42 62',
  child: 'L86 70 Q84 87 62 90 Q42 88 40 76 Q39 70 42 64',
  strong: 'L86 70 Q84 82 70 87 Q61 90 54 87 Q43 81 41 70 L42 58',
  youth: 'L85 66 L81 77 Q72 86 62 89 L57 88 Q46 80 42 68 L42 58',
  lean: 'L84 66 L80 77 L64 90 L58 91 Q47 79 43 68 L42 58',
  square: 'L89 56 L89 76 Q85 90 62 91 Q43 90 39 78 L39 56',
  plump: 'L88 62 Q97 89 62 91 Q31 90 37 71 Q39 63 42 58',
  gaunt: 'L84 66 Q79 73 78 81 L65 91 L56 91 L48 81 Q47 72 42 66 L43 57',
};

const NOSES = {
  dainty: ['..1', '.11', '.0.', '..1'],
  straight: ['...1', '...1', '..31', '..31', '.3.11', '0..11', '.011.'],
  long: ['...1', '...1', '...1', '..31', '..31', '..311', '.3.11', '.3.11', '0...11', '0..110', '.0011.'],
  broad: ['....1', '...31', '...311', '..3.11', '.33..11', '0....110', '0.1111.0', '.00110'],
};

export function neck(figure: Figure, skin: Ramp, half = 8): void {
  figure.form(area(`M${66 - half} 76 L${66 + half} 76 L${67 + half} 98 L64 110 L${64 - half} 98`), skin);
  figure.tint(area('M40 76 L90 76 L90 90 Q70 99 50 93'), skin, SHADE);
}

export function head(
  figure: Figure,
  skin: Ramp,
  jaw: keyof typeof JAWS,
  nose: keyof typeof NOSES,
  noseTip = 73,
): void {
  figure.form(area(`M42 48 C42 22 86 22 86 48 ${JAWS[jaw]}`), skin, 4);
  const ear = jaw === 'square' || jaw === 'plump' ? 89 : 86;
  figure.form(oval(ear, 66, 3, 6), skin, 1).line(`M${ear} 63 Q${ear - 2} 65 ${ear - 1} 68`, skin, SHADE);
  figure.stamp(57, noseTip + 1 - NOSES[nose].length, NOSES[nose], skin);
}

/** Bags, crow's feet and laugh lines. */
export function wrinkles(figure: Figure, skin: Ramp, eyeTop: number): void {
  const y = eyeTop + 10;
  figure.tint(
    thread(`M68 ${y} Q73 ${y + 2} 78 ${y - 1} M47 ${y} L52 ${y + 1} M80 ${y - 4} L82 ${y - 3}`),
    skin,
    SHADE,
  );
  figure.tint(
    thread(`M66 ${y + 5} Q70 ${y + 8} 70 ${y + 13} M54 ${y + 6} Q51 ${y + 8} 51 ${y + 12}`),
    skin,
    SHADE,
  );
}

/** The mass of hair behind the head. */
export function nape(figure: Figure, hair: Ramp): void {
  figure.form(area('M39 58 C32 12 96 10 91 58 Q90 72 76 84 L48 76'), hair, 8);
}

/** Hair combed up from a bare forehead. */
export function combedBack(figure: Figure, hair: Ramp): void {
  figure.form(
    area(
      'M40 58 C32 12 97 10 90 58 L85 59 L82 67 L81 52 Q76 47 77 41 Q66 37 59 41 Q52 37 46 41 Q43 48 42 58',
    ),
    hair,
  );
  figure.tint(
    thread(
      'M46 39 Q48 28 60 22 M53 37 Q55 28 63 22 M62 38 L66 22 M71 37 Q73 28 68 22 M79 42 Q81 30 72 23 M85 53 Q88 36 77 25',
    ),
    hair,
    SHADE,
  );
  figure.shine('M42 37 Q60 24 86 37', hair);
}

/** The top of the head, for a fringe to hang from. */
export function crown(figure: Figure, hair: Ramp): void {
  figure.form(area('M38 56 C31 11 97 9 91 58 L84 60 Q80 38 58 37 Q44 38 41 58'), hair, 4);
}

/** Two wings of hair from a centre parting. */
export function parted(figure: Figure, hair: Ramp): void {
  crown(figure, hair);
  figure.locks(
    'M57 25 Q38 30 38 58 M58 29 Q45 36 41 60 M60 24 Q88 26 90 60 M59 27 Q81 32 87 62 M59 31 Q70 46 84 57',
    8,
    hair,
  );
  figure.shine('M39 42 Q58 26 88 43', hair);
}

export function bun(figure: Figure, hair: Ramp, x: number, y: number, radius: number): void {
  const [left, right, top, half] = [x - radius, x + radius, y - radius, radius / 2];
  figure.form(oval(x, y, radius), hair);
  figure.tint(
    stroke(`M${left + 3} ${y - 1} Q${left + 4} ${top + 3} ${x + 2} ${top + 3}`, 1, 3, 1),
    hair,
    LIGHT,
  );
  figure.tint(
    thread(`M${x - half} ${y + half} Q${x - half} ${y - half} ${right - 3} ${y - half}`),
    hair,
    LINE,
  );
  figure.tint(thread(`M${x} ${y + half + 1} Q${x} ${y} ${right - 2} ${y}`), hair, SHADE);
}

export function flower(figure: Figure, petal: Ramp, heart: Ramp, x: number, y: number, size: number): void {
  for (const [right, down] of [
    [0, -1],
    [1, -0.3],
    [-1, -0.3],
    [0.6, 0.85],
    [-0.6, 0.85],
  ] as const) {
    figure.form(oval(x + right * size, y + down * size, size * 0.75), petal, 1);
  }
  figure.flat(oval(x, y, size * 0.8), petal, SHADE).flat(oval(x, y, size * 0.45), heart, BASE);
}
