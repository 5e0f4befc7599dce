import { RAMPS } from '../../../../../artkit/pixels';
import { arm, collar, cuppedHand, fist, LEFT, raisedHand, RIGHT, sash, trunk } from '../body';
import { EYES } from '../eyes';
import { BASE, GLEAM, LIGHT, SHADE } from '../Figure';
import { bun, combedBack, head, nape, neck } from '../head';
import {
  BLACK_HAIR,
  BROWN_HAIR,
  CREAM,
  LEATHER,
  LINEN,
  ORANGE,
  STEEL,
  TANNED,
  WARM,
  YELLOW,
} from '../materials';
import { area, joined, oval, placed, stroke, thread } from '../shapes';
import type { Sitter } from '../sitter';

const { earth, hair, indigo, wood, red, stone, gold, tile } = RAMPS;

export const guard: Sitter = {
  skin: TANNED,
  eyes: EYES.gentle,
  iris: earth,
  brow: [hair[0], 4.4],
  rows: [53, 78],
  moods: {
    sad: { mouth: 'quiver', marks: ['tears'] },
    angry: { mouth: 'grit' },
  },
  draw(figure, skin) {
    bun(figure, BLACK_HAIR, 66, 12, 9);
    nape(figure, BLACK_HAIR);
    figure.form(area('M44 80 L20 100 L24 206 L110 206 L112 100 L86 78'), stone, 6);
    figure.form(area('M42 84 L25 92 Q34 130 27 206 L106 206 Q98 130 107 92 L88 82 L64 120'), LEATHER, 8);
    neck(figure, skin, 14);
    figure.band('M43 86 Q48 108 62 118 M89 84 Q82 110 40 138', 7, earth);
    figure.line('M50 144 Q74 148 100 140 M32 156 Q66 162 100 154', LEATHER);
    for (let x = 42; x < 98; x += 9)
      for (const y of [138, 151]) figure.stamp(x, y - Math.round((x - 42) / 18), ['32', '21'], gold);
    sash(figure, red, 1.5, 170);
    arm(
      figure,
      stone,
      [
        [110, 108],
        [111, 154],
        [110, 200],
      ],
      24,
    );
    figure
      .form(area('M98 166 Q110 170 124 165 L121 206 L100 206'), LEATHER, 5)
      .line('M99 173 Q110 177 122 172 M100 183 Q110 187 121 182', gold, SHADE);
    arm(
      figure,
      stone,
      [
        [19, 108],
        [18, 160],
      ],
      27,
    );
    for (const side of [LEFT, RIGHT]) {
      const fit = (paths: string): string => placed(paths, [65, 0], side, 1);
      figure
        .form(area(fit('M35 104 L59 104 L61 124 Q46 126 35 116')), LEATHER)
        .form(area(fit('M31 89 Q56 88 60 112 Q42 114 32 103')), LEATHER, 4);
      figure.line(fit('M35 102 Q43 109 56 109'), gold, SHADE);
    }
    figure.band('M21 8 L24 206', 6, wood).band('M21 7 L21 18', 7, STEEL).line('M18 14 L24 14', STEEL);
    figure.folds('M84 112 Q88 124 98 130 M44 160 L42 168 M70 161 L70 169', LEATHER);
    figure.tint(thread('M21 30 L21 48 M22 62 L22 84'), wood, SHADE);
    figure
      .form(stroke('M16 164 L16 142', 24, 17), LEATHER)
      .line('M8 156 L25 158 M8 162 L25 164', gold, SHADE);
    figure.form(oval(19, 132, 12, 12), skin);
    figure.band(
      'M23 141 L30 140 M22 136 L32 135 M22 131 L32 130 M22 126 L31 125 M13 124 Q18 119 26 120',
      4,
      skin,
    );
    head(figure, skin, 'square', 'broad', 70);
    combedBack(figure, BLACK_HAIR);
    figure.band('M60 20 L73 20', 4, red);
    figure.form(
      area(
        'M38 58 L42 66 Q46 75 53 73 Q60 70 68 73 Q80 76 84 56 L86 58 L87 72 L91 74 Q92 100 62 106 Q34 98 38 58',
      ),
      BLACK_HAIR,
      5,
    );
    figure.locks(
      'M41 74 Q37 86 41 96 M86 76 Q90 88 85 99 M48 84 Q45 96 51 105 M78 84 Q80 96 73 107 M56 90 Q54 100 58 109 M67 90 Q68 100 64 110',
      8,
      BLACK_HAIR,
    );
    figure
      .shine('M41 84 Q60 102 84 86', BLACK_HAIR)
      .flat(area('M51 76 L70 76 Q68 85 60 85 Q53 85 51 76'), skin);
    figure
      .locks('M60 73 Q50 73 48 83 M61 73 Q71 73 74 83', 4, BLACK_HAIR)
      .locks('M60 85 L60 94', 4, BLACK_HAIR);
    figure.line('M82 62 L74 70', skin, GLEAM).line('M81 62 L73 70 M77 63 L80 66 M74 66 L77 69', skin);
  },
};

export const runner: Sitter = {
  skin: WARM,
  eyes: EYES.fox,
  iris: gold,
  brow: [hair[0], 2],
  rows: [57, 80],
  moods: {
    normal: { mouth: 'smirk', brows: 'cocked' },
    happy: { gaze: 'open', farGaze: 'smiling', mouth: 'grin' },
    sad: { mouth: 'quiver', marks: ['gloom', 'sweat'] },
    angry: { mouth: 'grit' },
  },
  draw(figure, skin) {
    figure
      .locks(
        'M78 18 C104 2 104 50 116 66 M78 18 C102 8 96 56 106 88 M78 20 C96 18 94 56 96 76 M78 17 Q98 2 112 28',
        10,
        BLACK_HAIR,
      )
      .shine('M84 14 Q98 16 106 32', BLACK_HAIR);
    figure.locks('M88 48 Q102 54 112 50 M88 48 Q98 60 108 68', 4.5, indigo);
    nape(figure, BLACK_HAIR);
    trunk(figure, ORANGE, 0.84);
    neck(figure, skin, 7);
    figure
      .flat(area('M57 92 L74 92 L62 128'), skin)
      .tint(
        joined(thread('M58 104 L62 106 M66 106 L71 103'), area('M56 90 L76 90 L74 95 L58 98')),
        skin,
        SHADE,
      );
    figure.band('M54 96 Q55 114 62 128 M77 94 Q72 120 48 148', 5, LEATHER);
    sash(figure, indigo, 0.84, 160);
    arm(
      figure,
      ORANGE,
      [
        [91, 113],
        [105, 146],
        [96, 163],
      ],
      14,
    );
    figure.band('M91 159 L100 167', 5, CREAM);
    fist(figure, skin, [86, 168], RIGHT);
    figure
      .form(area('M79 98 Q88 96 96 103 L95 142 L80 144 Q83 120 79 98'), LINEN)
      .folds('M86 102 Q89 118 86 136', LINEN);
    figure.line('M81 137 L94 135 M81 140 L94 138', indigo, LIGHT);
    arm(
      figure,
      ORANGE,
      [
        [39, 113],
        [31, 149],
        [28, 144],
      ],
      14,
    );
    figure.form(stroke('M28 143 L26 124', 11, 11, 8), skin).band('M22 143 Q28 146 34 142', 6, CREAM);
    cuppedHand(figure, skin, [26, 122], RIGHT);
    figure
      .form(oval(16, 97, 5.5), gold, 1)
      .stamp(14, 95, ['0000', '0..0', '0..0', '0000'], gold)
      .stamp(22, 85, ['..4', '..4', '44444', '..4', '..4'], gold);
    figure.line('M14 106 L14 111 M18 106 L18 109', gold, GLEAM);
    head(figure, skin, 'lean', 'straight', 74);
    combedBack(figure, BLACK_HAIR);
    figure
      .band('M76 18 L82 23', 4, indigo)
      .form(area('M39 39 Q62 32 90 43 L90 50 Q62 39 39 46'), indigo, 2)
      .folds('M56 39 Q72 39 86 45', indigo, 2);
    figure
      .locks(
        'M58 27 Q36 26 35 58 M58 28 Q44 34 42 70 M59 28 Q52 36 53 48 M60 27 Q52 16 42 18',
        5.5,
        BLACK_HAIR,
      )
      .shine('M38 36 L58 30', BLACK_HAIR);
  },
};

export const doorboy: Sitter = {
  skin: WARM,
  eyes: EYES.eager,
  iris: wood,
  brow: [hair[1], 2.6],
  rows: [61, 80],
  moods: {
    normal: { mouth: 'gap', brows: 'raised' },
    happy: { mouth: 'gapLaugh' },
    sad: { gaze: 'shut', mouth: 'wail', marks: ['tears', 'blush'] },
    angry: { mouth: 'pout', marks: ['vein', 'blush'] },
  },
  draw(figure, skin) {
    figure.form(area('M56 96 Q52 104 42 108 L44 206 L86 206 L88 108 Q78 104 74 95'), CREAM, 5);
    neck(figure, skin, 6);
    collar(figure, skin, CREAM, 4, 0.8);
    arm(
      figure,
      CREAM,
      [
        [88, 116],
        [97, 146],
        [85, 138],
      ],
      13,
    );
    arm(
      figure,
      CREAM,
      [
        [42, 115],
        [23, 125],
        [20, 104],
      ],
      13,
    );
    figure.form(
      area(
        'M53 99 L42 105 Q47 122 42 134 L41 172 L59 174 Q60 122 53 99 M77 98 L88 105 Q83 122 88 134 L89 172 L66 174 Q65 122 77 98',
      ),
      YELLOW,
      4,
    );
    figure.folds('M47 138 L49 168 M78 146 L80 168', YELLOW).band('M56 130 L69 130 M56 143 L69 143', 2, red);
    figure.form(area('M45 150 L54 149 L54 159 L45 160'), ORANGE, 1);
    sash(figure, tile, 0.85, 172);
    figure.form(stroke('M97 147 L88 136', 14, 10), CREAM).band('M91 133 L85 140', 4, tile);
    fist(figure, skin, [82, 130], RIGHT);
    raisedHand(figure, skin, [19, 97], LEFT);
    figure.band('M15 102 L25 100', 4, tile);
    figure.form(oval(39, 69, 4, 5.5), skin, 1);
    head(figure, skin, 'child', 'dainty', 75);
    figure.form(oval(88, 68, 4.5, 6), skin, 1).line('M89 65 Q86 66 87 70', skin, SHADE);
    figure.locks('M64 29 Q60 14 50 14 M65 29 Q72 14 81 16 M64 29 Q62 14 69 7', 6, BROWN_HAIR);
    figure.form(area('M39 62 C32 16 96 14 90 61 L84 63 L80 48 L46 46 L42 62'), BROWN_HAIR, 4);
    figure.locks(
      'M56 31 Q42 38 42 56 M70 31 Q84 40 83 62 M66 31 Q76 38 75 52 M59 31 Q50 38 50 51 M64 31 Q68 40 66 51 M61 31 Q58 42 59 54',
      8,
      BROWN_HAIR,
    );
    figure.shine('M40 44 Q60 32 88 45', BROWN_HAIR).band('M61 26 L68 26', 3, red);
    for (const x of [46, 72]) figure.stamp(x, 74, ['1...1', '..1'], TANNED);
    figure
      .tint(thread('M50 108 L53 124'), YELLOW, LIGHT)
      .flat(oval(62, 130, 2), red, BASE)
      .flat(oval(62, 143, 2), red, BASE);
  },
};
