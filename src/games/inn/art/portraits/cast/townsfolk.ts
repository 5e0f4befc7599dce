import { RAMPS } from '../../../../../artkit/pixels';
import { arm, collar, fist, LEFT, restingHand, RIGHT, robe, sash, trunk, wideSleeve } from '../body';
import { EYES } from '../eyes';
import { BASE, GLEAM, LIGHT, SHADE, type Figure } from '../Figure';
import { bun, combedBack, crown, flower, head, nape, neck, parted, wrinkles } from '../head';
import {
  BLACK_HAIR,
  BLACK_SILK,
  BLUE_HAIR,
  CREAM,
  CRIMSON,
  FAIR,
  GREY_HAIR,
  LINEN,
  SALLOW,
  STEEL,
  WARM,
} from '../materials';
import { area, oval, placed, stroke, thread } from '../shapes';
import type { Sitter } from '../sitter';

const { stone, hair, tile, wood, darkWood, gold, leaf, jade, red, earth, indigo } = RAMPS;

function abacus(figure: Figure): void {
  figure
    .form(area('M28 120 L76 120 L76 147 L28 147'), darkWood, 2)
    .flat(area('M31 123 L73 123 L73 144 L31 144'), BLACK_SILK, SHADE);
  [1, 3, 0, 2, 3, 1, 2].forEach((counted, rod) => {
    const x = 32 + rod * 6;
    figure.line(`M${x + 2} 123 L${x + 2} 143`, wood, SHADE);
    const beads = [0, 1, 2].map((bead) => 131 + bead * 3 + (bead < counted ? 0 : 4));
    for (const y of [123 + (rod % 2) * 3, ...beads]) figure.stamp(x, y, ['.443', '33221'], wood);
  });
  figure.line('M30 129 L73 129', darkWood, GLEAM);
  for (const x of [28, 73]) for (const y of [120, 144]) figure.stamp(x, y, ['433', '322', '321'], gold);
}

export const accountant: Sitter = {
  skin: FAIR,
  eyes: EYES.neat,
  iris: stone,
  brow: [hair[1], 1.6],
  rows: [57, 79],
  moods: {
    normal: { mouth: 'small' },
    happy: { mouth: 'smile' },
    sad: { mouth: 'quiver', marks: ['gloom', 'welling'] },
    angry: { mouth: 'grit' },
    surprised: { marks: ['sweat', 'blush'] },
  },
  draw(figure, skin) {
    figure
      .form(stroke('M88 36 Q106 60 100 84 Q97 98 108 112', 3, 5, 4), tile, 1)
      .form(stroke('M86 38 Q96 66 92 104', 3, 5), tile, 1);
    nape(figure, BLACK_HAIR);
    robe(figure, stone, 0.8);
    neck(figure, skin, 6);
    collar(figure, skin, LINEN, 5, 0.8);
    sash(figure, tile, 0.8);
    head(figure, skin, 'heart', 'straight');
    parted(figure, BLACK_HAIR);
    figure.form(area('M39 40 Q38 26 44 12 Q62 4 82 11 Q94 22 91 45 Q64 31 39 40'), tile, 7);
    figure
      .folds('M50 14 Q46 24 47 34 M72 14 Q82 22 83 36', tile)
      .form(area('M44 12 Q62 4 82 11 L70 24 Q54 23 44 12'), tile);
    figure.band('M40 39 Q64 30 90 44', 4, BLACK_SILK).form(area('M55 32 L62 32 L62 38 L55 38'), LINEN, 1);
    figure
      .band('M84 62 L103 47', 2, wood)
      .locks('M103 47 L110 41', 3.6, LINEN)
      .line('M108 42 L111 40', BLACK_SILK);
    figure.stamp(77, 70, ['0'], skin);
    wideSleeve(figure, stone, LINEN, [34, 146], LEFT * 0.7);
    abacus(figure);
    fist(figure, skin, [28, 141], LEFT);
    wideSleeve(figure, stone, LINEN, [86, 141], RIGHT * 0.8);
    restingHand(figure, skin, [82, 140], RIGHT);
  },
};

function brocade(figure: Figure): void {
  for (let row = 0; row < 6; row++) {
    for (let x = 8 + (row % 2) * 10; x < 124; x += 20) {
      const coin = 'M0 -4 L4 0 L0 4 L-4 0 L0 -4 M-1 0 L1 0 M0 -1 L0 1';
      figure.weave(thread(placed(coin, [x, 110 + row * 15])), leaf, gold);
    }
  }
}

export const rival: Sitter = {
  skin: WARM,
  eyes: EYES.beady,
  iris: earth,
  brow: [hair[1], 2],
  rows: [55, 79],
  moods: {
    normal: { gaze: 'narrowed', mouth: 'smirk', brows: 'cocked' },
    happy: { mouth: 'roar' },
    sad: { gaze: 'shut', mouth: 'wail', marks: ['tears'] },
    angry: { mouth: 'grit', marks: ['vein', 'blush'] },
  },
  draw(figure, skin) {
    nape(figure, BLACK_HAIR);
    robe(figure, leaf, 1.24);
    figure.form(area('M48 90 Q30 100 30 124 Q14 166 28 206 L100 206 Q112 160 98 122 Q98 98 82 88'), leaf, 9);
    figure
      .band('M26 174 Q62 190 103 174', 8, CRIMSON)
      .form(oval(58, 182, 8, 6), gold, 2)
      .form(oval(58, 182, 4, 3), jade, 1);
    collar(figure, skin, gold, 8, 1.55);
    wideSleeve(figure, leaf, gold, [88, 132], RIGHT);
    brocade(figure);
    figure.form(oval(63, 88, 19, 8), skin);
    head(figure, skin, 'plump', 'broad', 72);
    figure
      .tint(thread('M44 74 Q46 80 50 82 M78 73 Q77 80 72 83'), skin, SHADE)
      .tint(oval(46, 68, 3, 1.5), skin, GLEAM);
    combedBack(figure, BLACK_HAIR);
    // The cap must not match the robe: a green hat marks a cuckold.
    figure
      .form(area('M42 38 L37 16 Q62 2 93 17 L89 41 Q64 31 42 38'), BLACK_SILK, 7)
      .line('M50 12 L52 33 M78 12 L76 34 M38 17 Q62 4 92 18', gold, BASE);
    figure
      .band('M42 37 Q64 30 89 40', 5, gold)
      .form(oval(60, 30, 5.5, 6.5), gold, 1)
      .form(oval(60, 30, 3, 4), red, 1);
    figure.flat(
      stroke('M58 74 Q50 77 46 76 Q42 74 45 71 M63 74 Q72 77 77 76 Q81 74 78 71', 2.4, 1.8, 1),
      BLACK_HAIR,
      SHADE,
    );
    restingHand(figure, skin, [83, 131], RIGHT);
    for (const [x, y, gem] of [
      [69, 123, red],
      [66, 127, jade],
      [69, 132, indigo],
    ] as const) {
      figure.stamp(x, y - 1, ['.32', '3..2', '3..1', '.21'], gold).stamp(x + 1, y, ['42', '21'], gem);
    }
  },
};

export const commissioner: Sitter = {
  skin: SALLOW,
  eyes: EYES.cold,
  iris: stone,
  brow: [hair[0], 2],
  rows: [55, 81],
  moods: {
    normal: { mouth: 'stern' },
    happy: { gaze: 'smiling', mouth: 'smirk', marks: [] },
    sad: { gaze: 'shut', marks: ['gloom'] },
    angry: { mouth: 'grit' },
    surprised: { mouth: 'oh' },
  },
  draw(figure, skin) {
    figure.form(area('M2 30 L126 30 L126 34 L2 34'), BLACK_SILK, 1).line('M3 30 L124 30', BLACK_SILK, GLEAM);
    nape(figure, BLACK_HAIR);
    robe(figure, CRIMSON, 1);
    neck(figure, skin, 7);
    figure.band('M56 94 Q64 106 75 92', 5, LINEN).band('M52 97 Q63 118 79 95', 5, CRIMSON);
    figure.form(oval(48, 103, 2), gold, 1).band('M40 170 Q64 176 90 170', 7, BLACK_SILK);
    head(figure, skin, 'gaunt', 'long', 74);
    wrinkles(figure, skin, 55);
    figure.tint(area('M81 66 L71 73 L74 83 L80 78 M44 68 L50 73 L50 80'), skin, SHADE);
    combedBack(figure, BLACK_HAIR);
    figure.locks('M86 46 L83 65', 3, GREY_HAIR);
    figure
      .form(area('M50 26 L51 5 Q68 2 85 6 L88 30'), BLACK_SILK, 6)
      .form(area('M40 44 L42 22 Q62 17 88 24 L90 47 Q64 39 40 44'), BLACK_SILK, 7);
    figure
      .line('M44 23 Q56 20 68 21 M53 7 L53 17', BLACK_SILK, GLEAM)
      .line('M41 39 Q64 34 89 42', BLACK_SILK);
    figure
      .flat(stroke('M58 77 Q50 77 52 88 M62 77 Q71 77 70 91', 2.4, 2, 0), BLACK_HAIR, SHADE)
      .locks('M60 88 L60 103', 3, BLACK_HAIR);
    figure.form(area('M50 150 Q40 126 33 98 Q36 92 42 95 Q50 122 62 148'), CREAM, 2);
    wideSleeve(figure, CRIMSON, CRIMSON, [54, 146], LEFT * 1.2);
    wideSleeve(figure, CRIMSON, BLACK_SILK, [60, 146], RIGHT * 1.5);
  },
};

export const constable: Sitter = {
  skin: WARM,
  eyes: EYES.weary,
  iris: indigo,
  brow: [hair[0], 2],
  rows: [57, 79],
  moods: {
    normal: { mouth: 'flat' },
    happy: { mouth: 'chatty' },
    sad: { gaze: 'shut', mouth: 'oh', marks: ['gloom', 'sweat'] },
  },
  draw(figure, skin) {
    figure.locks('M86 70 Q102 84 98 112 M84 72 Q94 88 90 106', 8, BLUE_HAIR);
    bun(figure, BLUE_HAIR, 87, 73, 6);
    nape(figure, BLUE_HAIR);
    trunk(figure, BLACK_SILK, 0.9);
    neck(figure, skin, 7);
    collar(figure, skin, red, 6, 0.95);
    sash(figure, red, 0.9, 160);
    figure
      .line('M77 118 L77 127', red, BASE)
      .form(area('M72 129 L77 125 L83 129 L83 141 L72 141'), gold, 2)
      .line('M75 131 L80 131 M75 134 L80 134 M77 130 L77 138 M75 138 L80 138', gold);
    arm(
      figure,
      BLACK_SILK,
      [
        [93, 114],
        [102, 152],
        [104, 204],
      ],
      16,
    );
    arm(
      figure,
      BLACK_SILK,
      [
        [37, 114],
        [27, 152],
        [36, 143],
      ],
      16,
    );
    figure
      .band('M86 104 Q98 104 103 115 M44 104 Q32 104 27 115 M94 176 L111 176', 3, red)
      .band('M32 140 L40 148', 5, red);
    figure
      .band('M44 142 L40 128', 4, CRIMSON)
      .form(area('M37 126 L20 74 L25 72 L42 124'), STEEL, 1)
      .band('M29 119 Q32 129 40 126 Q48 123 45 114', 2, STEEL);
    figure.tint(thread('M25 83 L27 82 M28 92 L30 91 M31 101 L33 100 M34 110 L36 109'), STEEL, SHADE);
    fist(figure, skin, [43, 136], LEFT);
    head(figure, skin, 'oval', 'straight');
    figure.tint(stroke('M68 69 Q73 71 78 68 M46 69 L52 69', 1, 2, 1), skin, SHADE);
    crown(figure, BLUE_HAIR);
    figure
      .locks(
        'M50 36 Q38 50 41 76 M78 38 Q86 54 82 78 M56 36 Q48 42 46 52 M60 36 Q72 42 78 52 M58 37 Q62 46 59 58',
        5,
        BLUE_HAIR,
      )
      .shine('M40 47 Q60 40 88 50', BLUE_HAIR);
    figure
      .locks('M86 32 Q98 20 96 4', 6, red)
      .form(area('M40 38 Q42 11 64 11 Q88 12 90 42'), BLACK_SILK, 7)
      .folds('M62 14 Q52 20 50 30 M68 14 Q77 20 79 32', BLACK_SILK);
    figure
      .form(area('M37 33 Q62 25 92 37 L91 45 Q62 34 39 41'), red, 2)
      .tint(thread('M40 35 Q60 28 80 34'), red, LIGHT);
    flower(figure, gold, red, 58, 32, 2.5);
  },
};
