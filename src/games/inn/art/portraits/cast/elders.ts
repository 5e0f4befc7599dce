import { RAMPS } from '../../../../../artkit/pixels';
import { collar, cuppedHand, fist, LEFT, RIGHT, robe, sash, wideSleeve } from '../body';
import { EYES } from '../eyes';
import { GLEAM, LIGHT, SHADE, type Figure } from '../Figure';
import { combedBack, head, nape, neck, wrinkles } from '../head';
import {
  BLACK_HAIR,
  BLACK_SILK,
  CREAM,
  GREY_HAIR,
  LEATHER,
  MUSTARD,
  RUSSET,
  STRAW,
  TANNED,
  WARM,
  WHITE_HAIR,
} from '../materials';
import { area, oval, stroke, thread } from '../shapes';
import type { Sitter } from '../sitter';

const { indigo, jade, gold, earth, snow, tile, red, wood, darkWood, stone, hair } = RAMPS;

function teapot(figure: Figure): void {
  figure.band('M62 122 C74 118 73 133 62 133', 2, RUSSET);
  figure.form(stroke('M44 131 Q36 130 34 120', 6, 3), RUSSET, 1);
  figure
    .form(oval(53, 128, 12, 9), RUSSET)
    .form(oval(53, 120, 6, 2), RUSSET, 1)
    .form(oval(53, 116, 2), RUSSET, 1);
  figure.tint(oval(47, 125, 2, 1.5), RUSSET, GLEAM).line('M44 129 Q53 133 62 129', gold, SHADE);
  figure.line('M32 116 Q28 113 30 110', snow, LIGHT);
}

export const manager: Sitter = {
  skin: WARM,
  eyes: EYES.dry,
  iris: earth,
  brow: [hair[2], 2.4],
  rows: [56, 80],
  moods: {
    normal: { mouth: 'flat', brows: 'cocked' },
    happy: { mouth: 'chatty' },
    sad: { gaze: 'shut', marks: ['gloom'] },
    angry: { mouth: 'stern' },
    surprised: { mouth: 'oh' },
  },
  draw(figure, skin) {
    figure.form(stroke('M86 40 Q103 50 99 76 Q97 86 102 94', 3, 8, 7, 2), BLACK_SILK);
    figure.form(stroke('M84 42 Q95 60 90 90', 3, 7, 3), BLACK_SILK);
    nape(figure, BLACK_HAIR);
    robe(figure, indigo, 1);
    neck(figure, skin);
    collar(figure, skin, BLACK_SILK, 7);
    figure.line('M79 95 Q75 108 61 118 Q50 127 43 141', gold, SHADE);
    sash(figure, earth, 1);
    head(figure, skin, 'lean', 'long', 74);
    wrinkles(figure, skin, 56);
    combedBack(figure, BLACK_HAIR);
    figure.locks('M87 46 Q84 55 83 68 M42 44 L41 60', 4, GREY_HAIR);
    figure.form(area('M52 26 C48 2 86 1 86 28'), BLACK_SILK, 5).folds('M68 9 Q70 16 68 24', BLACK_SILK);
    figure.form(area('M39 44 Q37 22 62 20 Q89 20 91 48 Q64 36 39 44'), BLACK_SILK, 6);
    figure
      .folds('M60 23 Q48 27 44 37 M66 23 Q78 27 83 38', BLACK_SILK)
      .band('M40 42 Q64 34 90 46', 4, BLACK_SILK);
    figure.form(oval(59, 38, 3.5, 3), jade, 1).tint(oval(58, 37, 1), jade, GLEAM);
    figure.locks('M57 86 Q56 94 59 101 M64 86 Q64 94 61 102 M60 86 Q59 96 60 107', 4, GREY_HAIR);
    figure.locks('M58 76 Q52 76 50 84 M62 76 Q69 76 71 85', 2.4, GREY_HAIR).shine('M55 92 L65 92', GREY_HAIR);
    wideSleeve(figure, indigo, BLACK_SILK, [73, 141], RIGHT);
    teapot(figure);
    cuppedHand(figure, skin, [68, 141], RIGHT);
  },
};

function foldingFan(figure: Figure): void {
  figure.form(area('M32 143 L3 116 Q24 90 55 110'), CREAM, 2);
  figure.tint(stroke('M11 110 L30 139 M22 104 L31 138 M34 103 L33 138 M46 106 L35 138', 4, 1), CREAM, SHADE);
  figure.flat(area('M12 121 L19 111 L24 117 L31 108 L38 117 L43 113 L46 119 Q28 116 12 121'), tile, LIGHT);
  figure.flat(oval(42, 108, 2), red).flat(area('M32 143 L20 131 Q30 123 42 128'), wood, LIGHT);
  figure
    .line('M24 129 L32 143 M30 126 L32 143 M36 127 L32 143', wood)
    .band('M3 116 L34 145 M55 110 L30 146', 2, darkWood);
}

export const storyteller: Sitter = {
  skin: WARM,
  eyes: EYES.gentle,
  iris: wood,
  brow: [snow[4], 4],
  rows: [57, 80],
  moods: {
    normal: { farGaze: 'smiling', brows: 'raised', mouth: 'chatty' },
    happy: { mouth: 'roar' },
    sad: { gaze: 'shut', mouth: 'wail', marks: ['tears'] },
  },
  draw(figure, skin) {
    nape(figure, WHITE_HAIR);
    robe(figure, MUSTARD, 0.94);
    neck(figure, skin);
    collar(figure, skin, LEATHER, 8, 1.15);
    sash(figure, LEATHER, 0.94);
    head(figure, skin, 'round', 'broad', 74);
    wrinkles(figure, skin, 56);
    combedBack(figure, WHITE_HAIR);
    figure.tint(thread('M52 46 Q60 44 70 46'), skin, SHADE);
    figure
      .form(area('M46 40 L46 4 L62 2 L84 5 L84 40'), BLACK_SILK, 6)
      .line('M61 3 L60 20', BLACK_SILK, GLEAM);
    figure.form(area('M40 42 L37 14 L55 19 L59 39 Q48 39 40 42'), BLACK_SILK);
    figure.form(area('M60 39 L64 19 L93 15 L90 45 Q74 39 60 39'), BLACK_SILK, 6);
    figure.line('M38 15 L54 20 M65 20 L91 16', BLACK_SILK, GLEAM).band('M41 41 Q62 36 89 44', 2, MUSTARD);
    figure.form(area('M42 72 Q50 80 60 77 Q74 80 84 69 Q86 100 66 124 Q44 106 42 72'), WHITE_HAIR, 5);
    figure.locks(
      'M45 78 Q43 96 53 112 M81 76 Q84 96 73 114 M73 86 Q76 106 66 128 M53 88 Q51 108 60 126 M62 90 Q59 114 66 138',
      8,
      WHITE_HAIR,
    );
    figure
      .locks('M58 76 Q49 74 45 92 M62 76 Q73 74 77 93', 4.5, WHITE_HAIR)
      .shine('M46 98 Q60 108 78 98', WHITE_HAIR);
    figure.locks('M78 53 Q85 55 85 70 M45 53 Q38 55 38 69', 3, WHITE_HAIR);
    wideSleeve(figure, MUSTARD, LEATHER, [34, 154], LEFT * 0.85);
    foldingFan(figure);
    fist(figure, skin, [35, 149], LEFT);
  },
};

function bambooHat(figure: Figure): void {
  figure.form(area('M8 46 Q40 24 62 8 Q86 24 120 50 Q64 33 8 46'), STRAW, 4);
  figure.tint(area('M62 8 L124 50 L88 46'), STRAW, SHADE);
  figure.tint(
    thread('M62 9 L24 42 M62 9 L40 40 M62 9 L55 38 M62 9 L70 39 M45 22 Q62 18 80 23 M30 32 Q62 25 96 34'),
    STRAW,
    SHADE,
  );
  figure.line('M64 11 L86 41 M66 12 L102 44', earth).band('M8 46 Q64 32 120 50', 2, wood);
  figure.form(oval(62, 9, 4, 2.5), wood, 1).line('M33 34 L35 38 L33 41', STRAW);
}

export const swordsman: Sitter = {
  skin: TANNED,
  eyes: EYES.keen,
  iris: tile,
  brow: [snow[4], 3],
  rows: [57, 80],
  moods: {
    normal: { mouth: 'stern' },
    happy: { mouth: 'grin', marks: [] },
    sad: { gaze: 'shut', marks: ['welling'] },
    angry: { mouth: 'grit' },
    surprised: { mouth: 'oh' },
  },
  draw(figure, skin) {
    figure
      .band('M96 104 L112 68', 5, LEATHER)
      .line('M107 73 L112 76 M105 78 L110 81 M103 83 L108 86', STRAW, SHADE);
    figure.band('M94 88 Q102 88 108 95', 4, gold).form(oval(113, 66, 3.5), gold, 1);
    figure.locks('M115 68 Q122 76 119 98', 4, red);
    figure.form(area('M9 46 Q64 26 119 50 Q64 68 9 46'), earth, 9);
    nape(figure, WHITE_HAIR);
    figure.locks(
      'M42 52 Q34 80 26 100 M44 60 Q42 86 36 108 M88 52 Q94 78 96 102 M82 60 Q86 86 88 108',
      11,
      WHITE_HAIR,
    );
    robe(figure, tile, 1.06);
    figure
      .form(area('M25 124 L38 122 L39 136 L25 138'), earth, 1)
      .form(area('M77 136 L89 138 L88 150 L76 148'), stone, 1);
    figure.line(
      'M28 121 L28 125 M34 120 L34 124 M37 129 L41 129 M31 135 L31 139 M75 142 L78 142 M83 135 L83 139',
      CREAM,
      SHADE,
    );
    neck(figure, skin, 9);
    collar(figure, skin, stone, 7);
    figure
      .band('M91 105 Q70 134 41 158', 5, LEATHER)
      .form(oval(70, 130, 4), gold, 1)
      .flat(oval(70, 130, 2), LEATHER);
    sash(figure, STRAW, 1.06);
    head(figure, skin, 'youth', 'long', 74);
    wrinkles(figure, skin, 57);
    figure.tint(area('M40 30 L90 30 L90 53 Q62 46 40 52'), skin, SHADE);
    figure.locks('M46 38 Q37 60 42 90 M84 38 Q80 60 86 84 Q88 100 82 116', 6, WHITE_HAIR);
    figure.tint(area('M20 30 L110 30 L110 60 Q62 46 20 58'), WHITE_HAIR, SHADE);
    figure.tint(thread('M37 66 Q35 80 30 92 M91 64 Q94 78 94 92'), WHITE_HAIR, SHADE);
    figure.locks('M54 86 Q55 92 58 96 M67 86 Q66 92 63 97 M60 86 L60 101', 5, WHITE_HAIR);
    figure.locks('M58 76 Q53 76 51 83 M62 76 Q68 76 71 83', 2.4, WHITE_HAIR);
    bambooHat(figure);
    wideSleeve(figure, tile, stone, [48, 146], LEFT * 0.9);
    fist(figure, skin, [58, 143], LEFT);
  },
};
