import { frames, Pixels, RAMPS, type Colour, type Point, type Sprite } from '../../../../../artkit/pixels';
import { bamboo, bough, crown, inked, rock } from '../plants';
import { chance, strew, swell, wrap } from '../texture';

const { earth, gold, jade, leaf, pink, plaster, red, violet, wood } = RAMPS;
const ANCHOR: Point = [34, 26];

const blankBed = (): Pixels => new Pixels(68, 62);

/** Paints a bed by position in it, from 0 to 2 each way. */
function bed(paint: (x: number, y: number, edge: number) => Colour | null): Pixels {
  return blankBed().mapped((_, atX, atY) => {
    const [across, down] = [(atX + 0.5 - ANCHOR[0]) / 32, (atY + 0.5 - ANCHOR[1]) / 16];
    const [x, y] = [down + across, down - across];
    const edge = Math.min(x, y, 2 - x, 2 - y);
    return edge < 0 ? null : paint(x, y, edge);
  });
}

function plot(): Pixels {
  const soil = bed((x, y, edge) => {
    if (edge < 0.12) return wood[3];
    if (edge < 0.19) return earth[0];
    const furrow = wrap(y - 0.25 + swell(x * 5, y) * 0.06, 0.5);
    return furrow > 0.36 ? earth[1] : furrow < 0.13 && chance(x * 6, y * 2) < 0.7 ? earth[3] : earth[2];
  });
  return blankBed()
    .paste(
      bed(() => wood[0]),
      0,
      2,
    )
    .paste(
      bed(() => wood[1]),
      0,
      1,
    )
    .paste(soil);
}

function weeds(): Pixels {
  const picture = bed((x, y, edge) =>
    edge < swell(x * 4, y * 4) * 0.25 ? null : earth[swell(x * 3, y * 3) > 0.55 ? 2 : 3],
  );
  rock(picture, 24, 43, 4);
  rock(picture, 45, 46, 2);
  for (const [x, y] of [
    [30, 24],
    [39, 28],
    [18, 31],
    [48, 33],
    [32, 35],
    [9, 35],
    [28, 45],
    [37, 43],
  ] as const) {
    const ramp = x % 3 ? leaf : earth;
    picture.stamp(
      x,
      y,
      [
        '...y.....',
        'y..l...y.',
        'l..l..l..',
        '.l.m.lm..',
        '.m.m.m..l',
        'l.mmdm.m.',
        '.mdmddm..',
        '..dddd...',
      ],
      { y: plaster[3], l: ramp[x % 3 ? 3 : 4], m: ramp[x % 3 ? 2 : 1], d: ramp[0] },
    );
  }
  return picture;
}

const LEGEND = {
  l: leaf[4],
  g: leaf[3],
  m: leaf[2],
  w: plaster[4],
  p: plaster[2],
  b: wood[2],
  d: wood[1],
  y: wood[4],
  v: violet[3],
  u: violet[4],
  j: jade[3],
  k: jade[2],
};
type Plant = (picture: Pixels, x: number, y: number, stage: number) => void;

function stamped(...stages: readonly string[][]): Plant {
  return (picture, x, y, stage) => {
    const rows = stages[stage]!;
    picture.stamp(x - (rows[0]!.length >> 1), y - rows.length + 1, rows, LEGEND);
  };
}

const SPROUT = ['ll.gg', '.ggm.', '..m..'];
const shoots = stamped(
  ['.l.', '.y.', 'ybd'],
  ['..l..', '.gl..', '..y..', '.yyd.', '.bbd.', '.yyb.', 'ybbdd', 'yybbd'],
);

const PLANTS: Record<string, Plant> = {
  greens: stamped(
    SPROUT,
    ['..ll...', 'lglgmgg', 'gggwmgm', '.mwwpm.'],
    ['...llg...', '.lllgggm.', 'lgglgmggm', 'ggwgwgwmm', '.gmwwwpm.', '..wwwpp..', '...wpp...'],
  ),
  bamboo: (picture, x, y, stage) => {
    if (stage === 2) bamboo(picture, x, y, 22 + (x % 5), leaf);
    shoots(picture, x - (stage === 2 ? 4 : 0), y + 1, Math.min(stage, 1));
  },
  mushroom: stamped(
    ['.w..', 'wp.w'],
    ['.ybb.', 'bbbdd', '.wp..', '.wp..'],
    ['..yybb...', '.ywbbwbd.', 'bbbbbbddd', '.ppwppp..', '...wp.yb.', '...wpbbdd', '...wp.w..'],
  ),
  fruit: (picture, x, y, stage) => {
    bough(
      picture,
      [
        [x, y],
        [x + 1, y - 4 - stage * 4],
      ],
      1 + stage * 0.4,
    );
    if (stage === 0) picture.stamp(x - 2, y - 7, SPROUT, LEGEND);
    else crown(picture, x, y - 6 - stage * 4, 3 + stage * 2, 1 + stage * 2, leaf);
    for (const [across, up] of [
      [-5, 15],
      [2, 18],
      [1, 12],
    ] as const) {
      if (stage === 2)
        picture.stamp(x + across, y - up, ['.l.', 'lpp', 'ppr'], { l: gold[4], p: pink[2], r: red[2] });
      if (stage === 1) picture.dot(x + across / 2, y - up + 5, pink[4]);
    }
  },
  herbs: stamped(
    ['j.j', '.k.'],
    ['..j..', 'j.k.j', '.kkk.', 'jjkjj', '..k..'],
    ['...u...', '.u.v.u.', '.v.v.v.', '.v.k.v.', '.k.k.k.', 'j.kkk.j', '.jjkjj.', '...k...'],
  ),
  tea: (picture, x, y, stage) => {
    if (stage === 0) picture.stamp(x - 2, y - 3, ['..l..', 'kj.jk', '.kdk.', '..d..'], LEGEND);
    else crown(picture, x, y - 3, 1 + stage * 2, 1 + stage, [jade[0], jade[1], jade[2], leaf[3], leaf[4]]);
    if (stage === 2)
      strew(x, 3, [x - 4, y - 8, 7, 4], (atX, atY) => picture.stamp(atX, atY, ['l.l', '.l.'], LEGEND));
  },
};

function crop(kind: string, plant: Plant, stage: number): Pixels {
  const picture = blankBed();
  const places = kind === 'fruit' || kind === 'bamboo' ? [0.5, 1.5] : [0.45, 1, 1.55];
  for (const y of places) {
    for (const x of places)
      inked(
        picture,
        (layer) =>
          plant(layer, Math.round(ANCHOR[0] + (x - y) * 16), Math.round(ANCHOR[1] + (x + y) * 8), stage),
        kind === 'mushroom' ? earth[0] : leaf[0],
      );
  }
  return picture;
}

export const cropSprites: Sprite[] = [
  { name: 'prop/plot', pixels: plot(), anchor: ANCHOR },
  { name: 'prop/weeds', pixels: weeds(), anchor: ANCHOR },
  ...Object.entries(PLANTS).flatMap(([kind, plant]) =>
    frames(`crop/${kind}`, 3, (stage) => crop(kind, plant, stage), ANCHOR),
  ),
];
