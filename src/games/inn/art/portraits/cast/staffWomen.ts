import { RAMPS } from '../../../../../artkit/pixels';
import {
  arm,
  collar,
  cuppedHand,
  fist,
  LEFT,
  raisedHand,
  restingHand,
  RIGHT,
  robe,
  sash,
  trunk,
  wideSleeve,
} from '../body';
import { EYES } from '../eyes';
import { BASE, GLEAM, LIGHT, SHADE, type Figure } from '../Figure';
import { bun, crown, flower, head, nape, neck, parted } from '../head';
import {
  BLACK_HAIR,
  BLUE_HAIR,
  BROWN_HAIR,
  CREAM,
  CRIMSON,
  FAIR,
  LINEN,
  PALE_TEAL,
  ROSE,
  RUSSET,
  STEEL,
  WARM,
  YELLOW,
} from '../materials';
import { area, joined, oval, stroke } from '../shapes';
import type { Sitter } from '../sitter';

const { red, jade, gold, wood, darkWood, pink, violet, hair, leaf, indigo } = RAMPS;

export const chef: Sitter = {
  skin: WARM,
  eyes: EYES.fierce,
  iris: wood,
  brow: [hair[1], 2.4],
  rows: [57, 79],
  lips: red[3],
  moods: {
    normal: { mouth: 'smirk' },
    happy: { mouth: 'roar' },
    sad: { mouth: 'quiver' },
    angry: { marks: ['vein', 'blush'] },
  },
  draw(figure, skin) {
    bun(figure, BLACK_HAIR, 88, 77, 10);
    nape(figure, BLACK_HAIR);
    trunk(figure, RUSSET, 1.05);
    neck(figure, skin, 9);
    collar(figure, skin, CRIMSON);
    figure.band('M46 103 L48 126 M85 102 L81 126', 4, LINEN);
    figure.form(
      area('M44 124 Q64 128 85 124 Q92 140 86 166 L92 206 L38 206 L43 166 Q36 140 44 124'),
      LINEN,
      6,
    );
    figure.folds('M46 128 Q48 146 55 164 M83 128 Q80 148 72 164 M63 150 L63 166 M78 178 L82 200', LINEN);
    figure.flat(joined(oval(72, 136, 2.5, 1.5), oval(77, 140, 1)), CREAM, SHADE);
    sash(figure, red, 1);
    figure.form(stroke('M108 138 L115 150 L97 169', 16, 15, 10), skin);
    arm(
      figure,
      RUSSET,
      [
        [97, 114],
        [108, 135],
      ],
      18,
    );
    figure.band('M101 143 Q111 142 118 134', 7, CREAM);
    fist(figure, skin, [90, 170], RIGHT);
    arm(
      figure,
      RUSSET,
      [
        [33, 115],
        [25, 141],
      ],
      18,
    );
    figure.band('M15 143 Q24 150 35 147', 7, CREAM).form(stroke('M25 156 Q17 148 17 128', 16, 15, 10), skin);
    figure.band('M22 140 L17 84', 3, STEEL).band('M22 140 L20 108', 4, wood);
    figure
      .form(oval(16, 75, 11, 12), STEEL)
      .flat(oval(16, 75, 8, 9), STEEL, SHADE)
      .flat(oval(18, 77, 6, 6.5), STEEL);
    figure.line('M16 82 Q21 81 22 76', STEEL, GLEAM);
    fist(figure, skin, [21, 123], LEFT);
    head(figure, skin, 'strong', 'straight');
    crown(figure, BLACK_HAIR);
    figure
      .locks('M54 34 Q42 40 40 66 M55 35 Q72 46 86 52 M84 44 Q80 62 83 76 M54 36 Q50 44 53 50', 6, BLACK_HAIR)
      .shine('M42 44 Q60 38 84 48', BLACK_HAIR);
    figure.form(area('M37 45 C32 10 96 6 93 54 Q80 36 56 35 Q44 36 37 45'), red, 6);
    figure.folds('M82 28 Q58 20 42 35 M86 36 Q72 28 56 30', red);
    for (const [x, y] of [
      [47, 27],
      [58, 22],
      [69, 27],
      [76, 22],
      [86, 40],
      [52, 32],
    ] as const)
      figure.stamp(x, y, ['.2.', '2.2', '.2.'], CREAM);
    figure
      .form(stroke('M87 26 Q88 14 98 9', 4, 9, 1), red, 2)
      .form(stroke('M88 28 Q98 24 107 31', 4, 9, 1), red, 2)
      .form(oval(87, 27, 4.5), red, 2);
    figure.form(oval(87, 75, 2, 2.5), gold, 1);
  },
};

function tray(figure: Figure): void {
  figure.form(area('M3 116 L43 116 L40 120 L6 120'), CRIMSON, 1).line('M4 116 L42 116', gold, LIGHT);
  for (const [x, y] of [
    [18, 104],
    [12, 111],
    [24, 111],
  ] as const) {
    figure
      .form(oval(x, y, 6, 4.5), CREAM, 2)
      .line(`M${x - 2} ${y - 1} L${x} ${y - 4} L${x + 1} ${y - 1}`, CREAM, SHADE);
  }
  figure.form(area('M32 108 L41 108 L39 115 L34 115'), LINEN, 1).line('M33 110 L39 110', indigo, BASE);
  figure.line('M17 96 Q13 92 17 89 Q20 86 17 82', LINEN, LIGHT);
}

export const waiter: Sitter = {
  skin: FAIR,
  eyes: EYES.bright,
  iris: gold,
  brow: [darkWood[0], 1],
  rows: [58, 78],
  moods: {
    normal: { mouth: 'chatty', brows: 'raised' },
    sad: { mouth: 'wail', marks: ['tears'] },
    angry: { mouth: 'pout', marks: ['vein', 'blush'] },
  },
  draw(figure, skin) {
    figure.locks('M35 34 Q24 46 28 64 M93 34 Q105 46 101 66 M94 34 Q99 48 95 58', 3.5, red);
    bun(figure, BROWN_HAIR, 37, 25, 11);
    bun(figure, BROWN_HAIR, 90, 25, 12);
    nape(figure, BROWN_HAIR);
    trunk(figure, jade, 0.8);
    neck(figure, skin, 6);
    collar(figure, skin, CREAM, 5, 0.9);
    sash(figure, ROSE, 0.82, 156);
    flower(figure, CREAM, gold, 76, 128, 2.5);
    arm(
      figure,
      jade,
      [
        [41, 113],
        [35, 148],
        [28, 131],
      ],
      14,
    );
    cuppedHand(figure, skin, [27, 124], RIGHT);
    figure.band('M24 132 L33 127', 5, CREAM);
    tray(figure);
    arm(
      figure,
      jade,
      [
        [89, 113],
        [99, 145],
        [108, 121],
      ],
      14,
    );
    raisedHand(figure, skin, [110, 114], RIGHT);
    figure.band('M104 117 L114 120', 5, CREAM);
    head(figure, skin, 'round', 'dainty');
    figure.tint(joined(oval(47, 73, 3, 1.5), oval(74, 73, 4, 1.5)), skin, SHADE);
    crown(figure, BROWN_HAIR);
    figure.locks('M48 28 Q35 46 41 78 M78 28 Q89 48 83 80', 7, BROWN_HAIR);
    figure.locks(
      'M56 25 Q44 34 44 53 M66 24 Q80 34 80 54 M63 24 Q72 36 71 50 M58 24 Q51 36 52 50 M61 24 Q60 38 61 54',
      9,
      BROWN_HAIR,
    );
    figure.shine('M39 40 Q60 28 89 41', BROWN_HAIR).band('M35 36 Q39 27 47 23 M80 22 Q90 27 93 37', 3, red);
    flower(figure, YELLOW, red, 88, 32, 2.5);
  },
};

export const herbalist: Sitter = {
  skin: FAIR,
  eyes: EYES.level,
  iris: jade,
  brow: [hair[1], 1],
  rows: [57, 79],
  moods: {
    normal: { mouth: 'small' },
    happy: { gaze: 'shut', mouth: 'smile' },
    sad: { marks: ['gloom'] },
    angry: { mouth: 'stern' },
    surprised: { mouth: 'oh' },
  },
  draw(figure, skin) {
    figure.form(area('M39 46 Q30 100 28 150 L102 150 Q98 96 91 46'), BLUE_HAIR, 8);
    figure.locks('M88 50 Q98 96 106 142 M40 50 Q32 96 23 138', 9, BLUE_HAIR);
    figure.band('M58 20 L104 11', 2, wood).locks('M102 12 Q108 6 114 7 M102 12 Q108 13 111 18', 3.5, leaf);
    bun(figure, BLUE_HAIR, 78, 19, 9);
    nape(figure, BLUE_HAIR);
    robe(figure, LINEN, 0.8);
    neck(figure, skin, 6);
    collar(figure, skin, PALE_TEAL, 6, 0.9);
    sash(figure, PALE_TEAL, 0.8, 156);
    head(figure, skin, 'heart', 'dainty');
    crown(figure, BLUE_HAIR);
    figure.locks(
      'M84 40 Q92 80 91 128 M44 36 Q35 70 42 100 Q45 114 40 130 M80 34 Q88 60 84 90 Q82 116 86 146',
      8,
      BLUE_HAIR,
    );
    figure.locks(
      'M68 24 Q85 34 83 62 M62 23 Q41 30 40 66 M66 25 Q48 34 45 56 M68 26 Q58 38 53 52 M68 27 Q65 44 60 60',
      8,
      BLUE_HAIR,
    );
    figure.shine('M39 41 Q60 26 89 42 M36 104 L96 108', BLUE_HAIR);
    wideSleeve(figure, LINEN, PALE_TEAL, [43, 148], LEFT * 0.8);
    figure
      .band('M59 110 L59 115', 3, darkWood)
      .form(joined(oval(59, 121, 6.5), oval(59, 136, 10.5)), gold, 4);
    figure.tint(joined(oval(54, 133, 1.5, 2.5), oval(56, 119, 1, 1.5)), gold, GLEAM);
    figure.band('M54 126 L64 126', 2, red).locks('M65 126 Q73 129 72 144', 3, red);
    cuppedHand(figure, skin, [47, 148], LEFT);
  },
};

function pipa(figure: Figure): void {
  figure.band('M17 66 L32 62 M18 73 L34 68', 2, CREAM).form(stroke('M26 76 L23 58', 6, 7), darkWood, 2);
  flower(figure, jade, gold, 22, 54, 3);
  figure.form(
    area('M23 77 L30 75 Q40 116 62 138 C86 164 74 192 54 194 C30 196 20 176 25 148 Q30 116 23 77'),
    darkWood,
  );
  figure.form(
    area('M29 108 L38 106 Q46 126 59 140 C80 164 70 189 54 191 C33 192 24 174 28 148'),
    [wood[1], wood[2], wood[3], wood[4], gold[4]],
    4,
  );
  for (let fret = 0; fret < 9; fret++) {
    const [x, y] = [25 + fret * 1.2, 83 + fret * 6];
    figure.line(`M${x} ${y} L${x + 6 + fret * 0.9} ${y - 2}`, fret < 4 ? CREAM : wood, SHADE);
  }
  figure.line('M26 78 L49 176 M28 77 L55 175', CREAM, LIGHT).band('M44 178 L61 174', 3, darkWood);
}

export const musician: Sitter = {
  skin: FAIR,
  eyes: EYES.phoenix,
  iris: violet,
  brow: [hair[2], 1],
  rows: [57, 79],
  lips: pink[2],
  moods: {
    normal: { mouth: 'demure' },
    happy: { mouth: 'chatty' },
    sad: { gaze: 'shut', marks: ['tears'] },
    angry: { mouth: 'frown' },
    surprised: { mouth: 'oh', marks: ['blush'] },
  },
  draw(figure, skin) {
    figure.band('M70 20 L101 17', 2, gold).line('M101 19 L101 36 M97 19 L97 30', gold, LIGHT);
    figure.form(oval(101.5, 38, 2), ROSE, 1).form(oval(97.5, 32, 1.5), LINEN, 1);
    bun(figure, BLACK_HAIR, 76, 16, 10);
    bun(figure, BLACK_HAIR, 62, 14, 12);
    nape(figure, BLACK_HAIR);
    robe(figure, violet, 0.8);
    neck(figure, skin, 6);
    collar(figure, skin, gold, 3, 0.9);
    sash(figure, gold, 0.8, 150);
    figure.form(
      area('M48 100 Q30 104 27 126 L24 160 Q44 140 48 100 M82 99 Q102 104 104 128 L110 170 Q86 146 82 99'),
      ROSE,
      4,
    );
    figure.folds('M86 104 Q90 130 104 156 M94 108 Q98 124 103 134', ROSE);
    figure.form(stroke('M104 140 Q120 150 114 170 Q110 186 120 204', 7, 11, 8, 12), ROSE);
    head(figure, skin, 'oval', 'dainty');
    parted(figure, BLACK_HAIR);
    figure.locks('M83 54 Q79 76 84 94 M42 54 Q39 72 44 88', 2.5, BLACK_HAIR);
    figure.stamp(57, 45, ['..2..', '2.2.2', '.232.', '..2..'], red);
    figure.band('M55 23 Q64 19 74 23', 2, gold).locks('M84 30 Q94 32 97 42', 5, leaf);
    flower(figure, ROSE, YELLOW, 83, 27, 5);
    figure.line('M87 72 L87 77', gold, BASE).form(oval(87.5, 79, 1.5, 2), jade, 1);
    wideSleeve(figure, violet, ROSE, [25, 124], LEFT * 0.62);
    pipa(figure);
    fist(figure, skin, [30, 114], LEFT);
    wideSleeve(figure, violet, ROSE, [75, 150], RIGHT * 0.9);
    restingHand(figure, skin, [70, 149], RIGHT);
  },
};
