import { INK, Pixels, RAMPS, type Sprite } from '../../../../artkit/pixels';
import { Iso, paintOf } from './Iso';
import { legs } from './joinery';
import { brocade, panels, slats, weave } from './textures';
import { byLevel, LEVELS, STRAW, tone, type Level } from './tones';
import { vessel, WARES } from './wares';

const { wood, darkWood, red, gold, jade, indigo, plaster, snow, pink } = RAMPS;

/** The drapes stay at the head, so that they never hide the sleeper. */
function canopy(iso: Iso): void {
  iso.front([0, 1, 6], 16, 24, (x, y) =>
    Math.abs(x - 7.5) > Math.min(4, (y - 6) / 3) ? tone(pink[2], x % 2 ? 0 : 2) : gold[3],
  );
  for (const u of [0, 14]) iso.box([u, 1, 0], [2, 2, 28], red[2]);
  iso.box(
    [-1, 0, 27],
    [18, 6, 4],
    (x, y) => (y === 3 ? (x % 2 ? gold[3] : null) : y === 0 ? gold[2] : red[2]),
    red[1],
  );
}

function bed(level: Level): Iso {
  const frame = byLevel(level, wood[2], darkWood[3], red[1]);
  const iso = legs(new Iso(), [0, 0], [16, 32], 3, frame);
  if (level === 3) canopy(iso);
  else
    iso.box(
      [0, 0, 2],
      [16, 2, level === 1 ? 9 : 14],
      level === 1 ? slats(frame, 4) : panels(frame, plaster[3], 8, 10, jade[2]),
    );
  iso
    .box([0, 2, 2], [16, 30, 2], level === 3 ? brocade(red[2]) : frame)
    .box(
      [1, 2, 4],
      [14, 29, 2],
      byLevel(level, STRAW[2], plaster[3], gold[3]),
      level === 1 ? weave(STRAW[3]) : plaster[4],
    );
  iso.box([3, 3, 6], [10, 5, 2], byLevel(level, plaster[2], indigo[3], jade[2]));
  const quilt = byLevel(level, indigo[2], jade[2], red[2]);
  iso.box(
    [0, 12, 3],
    [16, 18, 3],
    tone(quilt, -1),
    level === 1 ? weave(tone(quilt, 1), 6) : brocade(quilt, level === 2 ? jade[4] : gold[3]),
  );
  if (level === 1) iso.top([8, 21, 6], 5, 5, wood[3]);
  return iso.box([0, 11, 4], [16, 3, 3], level === 3 ? gold[3] : snow[2]);
}

/** Inked only above and below, so that pieces join without a seam. */
function screen(): Iso {
  const leafOfPaper = new Pixels(16, 22)
    .rect(0, 0, 16, 22, darkWood[3])
    .rect(2, 2, 13, 13, plaster[3])
    .rect(2, 17, 13, 3, darkWood[2])
    .rect(0, 0, 1, 22, darkWood[1]);
  leafOfPaper.stamp(
    4,
    3,
    [
      '......rr.',
      '......rr.',
      '..G......',
      '.GGg.....',
      '.GGg..G..',
      'GGggg.Gg.',
      'GGgggGGgg',
      'GgggGGggg',
      '.........',
      '.ww..www.',
    ],
    { g: jade[2], G: jade[3], r: red[3], w: indigo[4] },
  );
  const iso = new Iso()
    .side([9, 0, -1], 16, 1, INK)
    .top([6, 0, 22], 1, 16, INK)
    .front([6, 16, 0], 1, 22, INK);
  return iso.box([7, 0, 0], [2, 16, 22], darkWood[3], wood[2]).side([9, 0, 0], 16, 22, paintOf(leafOfPaper));
}

function teaTable(): Iso {
  const iso = legs(new Iso(), [3, 3], [10, 10], 7, darkWood[3]);
  iso.stand([8, 8, 5], vessel({ radii: [9, 10], glaze: darkWood[3], inside: wood[2], rim: wood[3] }));
  return iso.stand([6, 6, 8], WARES.teapot).stand([7, 13, 8], WARES.cup).stand([13, 8, 8], WARES.cup);
}

function mat(): Iso {
  const iso = new Iso()
    .top([1, 1, 0], 15, 15, STRAW[0])
    .top([1, 0, 0], 14, 15, (u, v) => (u % 13 === 0 ? indigo[2] : tone(STRAW[3], v % 3 ? 0 : -2)));
  return iso.box([4, 1, 0], [8, 3, 1], indigo[3]);
}

export const bedroomProps: Sprite[] = [
  ...LEVELS.map((level) => bed(level).sprite(`prop/bed/${level}`)),
  screen().sprite('prop/screen', 'bare'),
  teaTable().sprite('prop/teaTable'),
  mat().sprite('prop/mat', 'bare'),
];
