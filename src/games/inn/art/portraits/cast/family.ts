import { RAMPS } from '../../../../../artkit/pixels';
import { arm, collar, fist, LEFT, RIGHT, sash, trunk } from '../body';
import { EYES } from '../eyes';
import { BASE, LIGHT, SHADE, type Figure } from '../Figure';
import { bun, crown, head, nape, neck, parted, wrinkles } from '../head';
import {
  BLACK_HAIR,
  CREAM,
  CRIMSON,
  FAIR,
  GREY_HAIR,
  LEATHER,
  RUSSET,
  STRAW,
  TANNED,
  WARM,
} from '../materials';
import { area, oval, stroke, thread } from '../shapes';
import type { Sitter } from '../sitter';

const { red, hair, wood, indigo, gold, earth, tile, jade, pink } = RAMPS;

function bundle(figure: Figure): void {
  figure
    .form(area('M10 112 Q8 86 32 86 Q52 88 54 110 L30 134 Q12 130 10 112'), indigo, 5)
    .folds('M40 100 Q26 92 16 100 M36 106 Q22 106 14 116', indigo);
  for (const [x, y] of [
    [22, 91],
    [14, 105],
    [33, 92],
    [17, 119],
  ] as const)
    figure.stamp(x, y, ['.4.', '4.4', '.4.'], indigo);
}

function bundleKnot(figure: Figure): void {
  figure
    .form(stroke('M42 103 Q52 124 88 148', 9, 5, 7), indigo, 2)
    .folds('M42 104 Q48 116 56 124', indigo, 2);
  figure.locks('M64 130 Q58 138 59 148 M64 130 Q72 126 79 129', 5, indigo).form(oval(64, 130, 4), indigo, 2);
}

export const playerMale: Sitter = {
  skin: WARM,
  eyes: EYES.clear,
  iris: wood,
  brow: [hair[0], 2.4],
  rows: [57, 80],
  moods: {},
  draw(figure, skin) {
    figure.locks('M72 18 Q98 10 104 34 Q107 44 116 46 M72 19 Q96 22 99 60', 4, red);
    bun(figure, BLACK_HAIR, 68, 13, 9);
    nape(figure, BLACK_HAIR);
    figure.locks('M84 64 Q86 78 93 84 M80 70 L83 90', 6, BLACK_HAIR);
    bundle(figure);
    trunk(figure, CREAM, 0.95);
    arm(
      figure,
      CREAM,
      [
        [94, 114],
        [107, 146],
        [99, 162],
      ],
      17,
    );
    arm(
      figure,
      CREAM,
      [
        [36, 114],
        [26, 150],
        [38, 135],
      ],
      17,
    );
    figure
      .form(area('M78 96 L97 104 Q88 124 90 168 L76 168 M52 97 L33 104 Q42 124 40 168 L52 168'), CRIMSON, 4)
      .line('M94 105 Q86 124 87 164', gold, SHADE);
    neck(figure, skin);
    collar(figure, skin, CRIMSON);
    sash(figure, LEATHER, 0.95);
    bundleKnot(figure);
    figure.form(stroke('M102 159 L97 166', 14, 11), CRIMSON);
    fist(figure, skin, [87, 170], RIGHT);
    figure.form(stroke('M36 139 L42 129', 13, 11), CRIMSON).line('M32 135 L42 141', gold, BASE);
    fist(figure, skin, [50, 120], LEFT);
    head(figure, skin, 'youth', 'straight', 74);
    crown(figure, BLACK_HAIR);
    figure.locks(
      'M54 25 Q38 30 33 50 M50 28 Q37 46 41 70 M70 24 Q88 32 95 52 M74 28 Q86 46 82 72',
      7,
      BLACK_HAIR,
    );
    figure.locks(
      'M64 24 Q78 34 78 52 M60 24 Q46 34 45 53 M63 24 Q70 36 68 48 M61 24 Q54 38 59 57',
      8,
      BLACK_HAIR,
    );
    figure.shine('M38 40 Q60 27 90 41', BLACK_HAIR).band('M62 20 Q68 22 75 20', 4, red);
  },
};

export const playerFemale: Sitter = {
  skin: FAIR,
  eyes: EYES.almond,
  iris: RUSSET,
  brow: [hair[1], 1.5],
  rows: [57, 78],
  moods: {
    sad: { mouth: 'quiver' },
  },
  draw(figure, skin) {
    figure
      .locks(
        'M80 18 C112 4 100 70 116 104 M80 18 C106 14 98 76 106 124 M80 20 C100 26 92 70 97 104',
        12,
        BLACK_HAIR,
      )
      .shine('M88 20 Q98 24 104 40 M94 76 L110 80', BLACK_HAIR);
    nape(figure, BLACK_HAIR);
    bundle(figure);
    trunk(figure, CREAM, 0.8);
    arm(
      figure,
      CREAM,
      [
        [40, 114],
        [32, 152],
        [28, 204],
      ],
      15,
    );
    arm(
      figure,
      CREAM,
      [
        [89, 114],
        [99, 150],
        [90, 144],
      ],
      15,
    );
    figure
      .form(area('M52 97 Q34 102 30 122 L44 125 M78 96 Q96 102 99 122 L85 125'), CRIMSON)
      .line('M32 120 L43 122 M86 122 L97 120', gold, BASE);
    neck(figure, skin, 6);
    collar(figure, skin, CRIMSON, 5, 0.9);
    figure
      .form(area('M44 156 L86 156 L94 206 L37 206'), CRIMSON, 6)
      .folds('M52 166 L47 200 M68 166 L69 200 M78 166 L84 200', CRIMSON);
    sash(figure, gold, 0.8, 154);
    bundleKnot(figure);
    figure.form(stroke('M92 145 L85 141', 13, 11), CRIMSON).line('M94 140 L89 150', gold, BASE);
    fist(figure, skin, [74, 138], RIGHT);
    head(figure, skin, 'oval', 'dainty');
    crown(figure, BLACK_HAIR);
    figure.locks('M48 28 Q34 52 43 94 M78 28 Q88 54 81 96', 6, BLACK_HAIR);
    figure.locks(
      'M54 24 Q44 34 44 54 M60 23 Q82 32 83 58 M57 24 Q72 34 74 52 M55 25 Q62 36 62 54 M55 26 Q50 36 52 47',
      8,
      BLACK_HAIR,
    );
    figure.shine('M39 40 Q60 27 89 41', BLACK_HAIR).locks('M83 22 Q96 34 94 56', 4, red);
    figure
      .form(area('M81 20 Q66 18 69 7 Q80 6 81 20 M82 21 Q88 8 98 14 Q98 26 82 21'), red, 2)
      .folds('M79 18 L73 11 M85 20 L94 17', red, 2)
      .form(oval(82, 20, 3), red, 1);
    figure.form(oval(87, 74, 1.5), jade, 1);
  },
};

export const aunt: Sitter = {
  skin: TANNED,
  eyes: { ...EYES.keen, irisWidth: 6, lashes: true, lower: '678888887764' },
  iris: gold,
  brow: [hair[1], 2],
  rows: [57, 79],
  lips: pink[1],
  moods: {
    normal: { mouth: 'grin' },
    happy: { mouth: 'roar' },
    angry: { mouth: 'grit' },
    surprised: { brows: 'cocked' },
  },
  draw(figure, skin) {
    figure
      .form(oval(90, 98, 34, 36), STRAW, 4)
      .tint(
        thread(
          'M92 68 Q120 72 119 104 M92 76 Q112 80 111 104 M92 84 Q104 88 103 104 M94 98 L110 70 M94 98 L122 88',
        ),
        STRAW,
        SHADE,
      );
    figure.band('M88 63 C134 62 134 128 96 133', 2, earth);
    figure.band('M58 15 L92 9', 2, wood);
    bun(figure, BLACK_HAIR, 73, 16, 10);
    figure.locks('M67 22 Q66 10 79 9', 3, GREY_HAIR);
    nape(figure, BLACK_HAIR);
    trunk(figure, tile, 0.9);
    neck(figure, skin, 7);
    collar(figure, skin, earth, 5);
    sash(figure, CRIMSON, 0.9, 162);
    figure.form(
      area(
        'M52 95 Q28 102 24 122 L12 206 L38 206 Q40 140 58 110 M78 93 Q102 102 106 122 L118 206 L90 206 Q88 140 68 110',
      ),
      RUSSET,
      6,
    );
    figure.folds('M42 110 Q30 140 26 196 M88 112 Q100 146 102 196 M96 112 Q104 130 108 160', RUSSET, 4);
    figure
      .form(area('M53 91 Q56 103 64 105 Q74 102 79 89 L90 100 Q82 116 63 117 Q46 114 42 101'), RUSSET)
      .folds('M47 101 Q62 118 85 99', RUSSET);
    figure.line('M62 114 Q82 108 92 98', STRAW, LIGHT).form(oval(61, 114, 3.5), gold, 1);
    figure
      .band('M42 206 L32 122', 7, LEATHER)
      .band('M31 118 L28 96', 4, CRIMSON)
      .band('M23 121 L39 118', 4, gold)
      .form(oval(28, 93, 3.5), gold, 1)
      .locks('M25 94 Q17 100 18 116', 3.5, jade);
    figure.form(stroke('M18 158 L26 140', 16, 11), tile).band('M21 139 L30 144', 4, LEATHER);
    fist(figure, skin, [34, 134], LEFT);
    head(figure, skin, 'strong', 'straight');
    wrinkles(figure, skin, 57);
    parted(figure, BLACK_HAIR);
    figure
      .locks('M60 28 Q78 34 87 56 M57 29 Q42 36 39 60 Q38 70 42 78', 3.5, GREY_HAIR)
      .shine('M39 42 Q58 28 88 43', GREY_HAIR);
    figure.locks('M83 54 Q80 68 84 82', 2.5, BLACK_HAIR);
  },
};
