import { frames, INK, Pixels, RAMPS, type Ramp, type Sprite } from '../../../../../artkit/pixels';
import { bough, crown, inked, rock } from '../plants';
import { LOOKS, SEASONS, type Season } from '../seasons';
import { strew, tone } from '../texture';

const { darkWood, earth, gold, jade, pink, plaster, red, snow, stone, tile, wood } = RAMPS;

const BOUGHS = [
  [
    [52, 58],
    [40, 50],
    [28, 48],
    [14, 38],
  ],
  [
    [54, 50],
    [68, 46],
    [78, 36],
    [92, 36],
  ],
  [
    [54, 44],
    [42, 32],
    [34, 18],
  ],
  [
    [54, 40],
    [64, 28],
    [72, 16],
  ],
  [
    [30, 48],
    [28, 36],
    [20, 26],
  ],
  [
    [70, 45],
    [80, 50],
    [90, 48],
  ],
] as const;
const CLUMPS = [
  [52, 13, 16, 8],
  [73, 20, 14, 8],
  [32, 21, 14, 8],
  [87, 34, 12, 7],
  [17, 36, 12, 7],
  [61, 30, 11, 6],
  [38, 37, 9, 5],
  [81, 48, 9, 4],
] as const;

function plumTree(season: Season): Pixels {
  const { blossom, grass } = LOOKS[season];
  const winter = season === 'winter';
  const picture = new Pixels(104, 100).ellipse(54, 87, 24, 9, grass[0]);
  inked(picture, (layer) => {
    for (const x of [42, 62])
      bough(
        layer,
        [
          [52, 82],
          [x, 88],
        ],
        4,
      );
    for (const points of BOUGHS) bough(layer, points, 3);
    bough(
      layer,
      [
        [52, 84],
        [47, 72],
        [54, 56],
        [55, 40],
        [50, 14],
      ],
      6,
    );
    layer.ellipse(49, 72, 1.5, 2.5, darkWood[0]);
    if (winter)
      for (const [x, y] of CLUMPS)
        for (const lean of [-7, 1, 8])
          bough(
            layer,
            [
              [x, y + 4],
              [x + lean, y - 2],
              [x + lean, y - 6],
            ],
            1,
          );
    else for (const [x, y, wide, tall] of CLUMPS) crown(layer, x, y, wide, tall, blossom);
  });
  if (winter) {
    picture.paste(
      picture.mapped((colour, x, y) =>
        colour !== null && y < 62 && picture.get(x, y - 2) === null && picture.get(x, y + 1) !== null
          ? snow[4]
          : null,
      ),
    );
  }
  const accent = {
    spring: [snow[4], pink[2]],
    summer: [gold[3], gold[1]],
    autumn: [gold[4], gold[2]],
    winter: [red[2], gold[3]],
  }[season];
  for (const [x, y, wide, tall] of CLUMPS) {
    strew(x, winter ? 7 : 4, [x - wide + 3, y - tall + 1, wide * 2 - 7, tall * 2 - 4], (atX, atY) =>
      picture.stamp(atX, atY, season === 'summer' ? ['pp', 'pc'] : ['.p.', 'pcp', '.p.'], {
        p: accent[0]!,
        c: accent[1]!,
      }),
    );
  }
  // A wish tied to a branch.
  picture.stamp(33, 51, ['r.', 'r.', 'rr', 'rl', 'rl', 'rr', '.r'], { r: red[2], l: gold[3] });
  rock(picture, 68, 90, 4);
  return picture;
}

/** The curved side of a tub or a well, from its rim at `top`. */
function drum(
  picture: Pixels,
  x: number,
  top: number,
  radius: number,
  height: number,
  ramp: Ramp,
  groove: (across: number, down: number) => number,
): void {
  for (let across = -radius; across < radius; across++) {
    const rim = Math.round(top + Math.sqrt(radius ** 2 - (across + 0.5) ** 2) / 2);
    picture.rect(x + across, top, 1, rim - top + height, (_, y) =>
      tone(ramp, 2.4 - (across / radius) * 1.1 + groove(across, y - rim)),
    );
  }
}

function bath(frame: number): Pixels {
  const picture = new Pixels(64, 66);
  inked(picture, (layer) => {
    drum(layer, 32, 35, 22, 14, wood, (across, down) =>
      down === 3 || down === 10 ? -3 : across % 5 ? 0 : -1,
    );
    layer
      .ellipse(32, 35, 22, 11, wood[4])
      .ellipse(32, 35, 19, 9, wood[1])
      .ellipse(32, 37, 17, 7, jade[2])
      .ellipse(33, 38, 15, 5.5, jade[3]);
    for (const [x, y] of [
      [22, 37],
      [35, 35],
      [32, 41],
    ] as const)
      layer.rect(x + [0, 1, 2, 1][(frame + x) % 4]!, y, 5, 1, jade[4]);
    for (const [x, y] of [
      [27, 39],
      [41, 38],
      [30, 34],
    ] as const)
      layer.rect(x, y + (frame >> 1), 2, 1, pink[3]);
    layer.rect(43, 41, 6, 10, (x, y) => (y === 48 ? RAMPS.indigo[3] : snow[x === 48 ? 2 : 4]));
  });
  inked(picture, (layer) => {
    layer
      .polygon(
        [
          [12, 50],
          [26, 57],
          [26, 61],
          [8, 56],
          [8, 52],
        ],
        wood[1],
      )
      .polygon(
        [
          [12, 49],
          [27, 56],
          [22, 59],
          [8, 52],
        ],
        wood[3],
      );
  });
  for (const [x, offset] of [
    [22, 0],
    [32, 2],
    [42, 1],
  ] as const) {
    for (let rise = 0; rise < 24; rise++) {
      const phase = rise - (frame + offset) * 4 + 32;
      if (phase % 16 < 11)
        picture.rect(
          x + Math.sin((phase * Math.PI) / 8) * 2,
          33 - rise - offset,
          rise < 16 && phase % 16 > 1 ? 2 : 1,
          1,
          snow[rise < 14 ? 4 : 3],
        );
    }
  }
  return picture;
}

function well(): Pixels {
  const picture = new Pixels(36, 50);
  inked(picture, (layer) => {
    drum(layer, 18, 33, 11, 9, stone, (across, down) =>
      down % 4 === 0 || (across + 24 + (down >> 2) * 3) % 6 === 0 ? -1 : 0.4,
    );
    layer
      .ellipse(18, 33, 11, 5.5, stone[4])
      .ellipse(18, 33, 8, 3.6, stone[0])
      .ellipse(18, 35, 5, 1.5, RAMPS.indigo[2]);
    for (const x of [7, 27]) layer.rect(x, 12, 1, 22, wood[3]).rect(x + 1, 12, 1, 22, wood[1]);
    layer
      .rect(9, 18, 22, 2, wood[2])
      .rect(31, 18, 1, 5, wood[3])
      .rect(14, 17, 7, 4, (x) => earth[x % 2 ? 4 : 3])
      .rect(17, 21, 1, 4, earth[4]);
    layer.stamp(15, 25, ['wdddw', 'llwwd', 'ddddd', 'llwwd'], { l: wood[4], w: wood[3], d: wood[1] });
    layer.polygon(
      [
        [8, 4],
        [28, 4],
        [34, 13],
        [2, 13],
      ],
      (x, y) => (y === 4 || y === 12 ? tile[4] : tile[[3, 2, 1][x % 3]!]!),
    );
    layer.dot(1, 11, tile[4]).dot(34, 11, tile[4]).dot(7, 3, tile[4]).dot(28, 3, tile[4]);
  });
  return picture;
}

function post(): Pixels {
  const picture = new Pixels(28, 42);
  inked(
    picture,
    (layer) => {
      drum(layer, 14, 34, 7, 2, stone, () => 0);
      layer.ellipse(14, 34, 7, 3.5, stone[3]);
      drum(layer, 14, 6, 4, 28, wood, (_, down) => (down > 15 && down < 21 ? (down % 2 ? 2 : 0) : 0));
      layer
        .ellipse(14, 6, 4, 2, wood[4])
        .rect(10, 10, 8, 2, red[2])
        .stamp(18, 10, ['rr.', 'r.r', '..r'], { r: red[2] });
      for (const [from, to] of [
        [
          [10, 15],
          [3, 12],
        ],
        [
          [17, 16],
          [24, 13],
        ],
        [
          [12, 20],
          [5, 23],
        ],
        [
          [16, 28],
          [22, 31],
        ],
      ] as const) {
        layer.line(from, to, wood[4]).line([from[0], from[1] + 1], [to[0], to[1] + 1], wood[2]);
      }
      layer.dot(11, 7, plaster[4]);
    },
    INK,
  );
  return picture;
}

export const propSprites: Sprite[] = [
  ...SEASONS.map((season): Sprite => ({
    name: `prop/tree/${season}`,
    pixels: plumTree(season),
    anchor: [52, 69],
  })),
  ...frames('prop/bath', 4, bath, [32, 32]),
  { name: 'prop/well', pixels: well(), anchor: [18, 33] },
  { name: 'prop/post', pixels: post(), anchor: [14, 27] },
];
