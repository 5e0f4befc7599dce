import { RAMPS, type Colour, type Pixels } from '../../../../../artkit/pixels';
import { FAR_BLUE, MID_GREEN, pagoda, peak, type Tones } from '../peaks';
import { bough, crown, inked, rock, willow } from '../plants';
import { LOOKS, sprinkle, tuft, turf, type Season } from '../seasons';
import { chance, flagstone, strew, swell, wrap } from '../texture';
import { blankView, site, siteAt } from './site';

const { earth, indigo, jade, leaf, pink, plaster, red, snow, stone, tile, wood } = RAMPS;
const WATER = [0x3c7ca4, 0x54a0bc, 0x84c8d0] as const;
const ROAD = { from: 13, to: 29 };

function distance(picture: Pixels, season: Season): void {
  const { grass, foliage, blossom } = LOOKS[season];
  const winter = season === 'winter';
  picture.rect(0, 70, 150, 8, winter ? snow[1] : FAR_BLUE[0]);
  const far: Tones = winter ? [snow[1], snow[2], snow[4]] : FAR_BLUE;
  const near: Tones = winter ? [snow[0], snow[1], snow[3]] : MID_GREEN;
  for (const [x, top, wide] of [
    [44, 34, 30],
    [100, 44, 32],
    [134, 28, 28],
    [72, 48, 26],
    [4, 42, 24],
  ] as const)
    peak(picture, x, top, wide, 79, far);
  for (const [x, top, wide] of [
    [16, 56, 44],
    [76, 62, 44],
    [146, 52, 42],
  ] as const)
    peak(picture, x, top, wide, 82, near);
  pagoda(picture, 16, 59, 5, winter ? snow[4] : tile[3]);
  picture.rect(0, 78, 150, 97, (x, y) => turf(grass, x, y));
  // Fields, narrowed by distance.
  picture.rect(0, 78, 150, 16, (x, y) => {
    const [row, column] = [(y - 78 + Math.sin(x / 19) * 2) / 5, (x + y * 2) / 34];
    if (row > 2.2) return null;
    return wrap(row, 1) < 0.2 || wrap(column, 1) < 0.05 ? grass[0] : grass[chance(column, row) < 0.5 ? 4 : 3];
  });
  strew(5, 22, [0, 74, 150, 5], (x, y, index) => crown(picture, x, y, 4, 2, index % 5 ? foliage : blossom));
}

function groundAt(season: Season, x: number, y: number): Colour | null {
  const [along, out] = siteAt(x, y);
  const winter = season === 'winter';
  const bank = out - 36 - swell(along / 9, 1) * 4;
  if (bank > 2) {
    if (wrap(y, 3) === 0 && swell(x / 4, y) > 0.72) return snow[3];
    const depth = bank < 4 ? 0 : swell(x / 12, y / 2) > 0.6 ? 2 : 1;
    return winter ? [indigo[3], indigo[4], snow[2]][depth]! : WATER[depth];
  }
  if (bank > 0) return earth[bank > 1 ? 1 : 2];
  const onRoad = out >= ROAD.from && out < ROAD.to;
  const onPath = out >= 0 && out < ROAD.from && along >= -5 && along < 7;
  if (onRoad || onPath) {
    if (winter && Math.abs(out - 21) + swell(x / 5, y / 3) * 6 > 9 && !onPath) return snow[4];
    return flagstone(along / 8, (out - ROAD.from) / 5.34, 0.18);
  }
  if (out >= ROAD.to && out < ROAD.to + 1) return stone[2];
  const trodden = Math.max(Math.abs(along - 2) - 22, -out - 28, out - 9) + swell(x / 4, y / 2) * 5;
  if (trodden < 6 && out < ROAD.from) return winter ? snow[2] : trodden > 5 ? earth[3] : earth[4];
  return null;
}

function blossomTree(picture: Pixels, season: Season): void {
  const { blossom, grass } = LOOKS[season];
  picture.ellipse(135, 169, 13, 4, grass[0]);
  inked(
    picture,
    (layer) => {
      bough(
        layer,
        [
          [135, 168],
          [133, 161],
          [136, 154],
          [135, 141],
        ],
        2.6,
      );
      bough(
        layer,
        [
          [134, 160],
          [128, 156],
          [123, 149],
        ],
        1.5,
      );
      bough(
        layer,
        [
          [135, 157],
          [141, 154],
          [145, 147],
        ],
        1.5,
      );
      for (const [x, y, wide] of [
        [136, 141, 9],
        [143, 149, 6],
        [125, 149, 7],
      ] as const)
        crown(layer, x, y, wide, season === 'winter' ? 2 : 5, blossom);
      if (season === 'winter')
        strew(2, 22, [120, 140, 28, 14], (x, y) =>
          layer.rect(x, y, 2, 1, () => (layer.get(x, y) === null ? null : red[2])),
        );
    },
    season === 'spring' ? pink[0] : RAMPS.darkWood[1],
  );
}

function streamside(picture: Pixels, season: Season): void {
  const { foliage } = LOOKS[season];
  for (const [x, y, size] of [
    [7, 151, 3],
    [12, 154, 2],
    [44, 170, 3],
  ] as const)
    rock(picture, x, y, size, snow[3]);
  for (const [x, y] of [
    [22, 152],
    [26, 155],
    [52, 167],
  ] as const) {
    picture.stamp(x, y, ['.b...', '.b.b.', '.g.b.', 'gg.g.', '.g.gg', '.ggg.'], {
      b: wood[1],
      g: foliage[1],
    });
  }
  if (season === 'winter') return;
  picture.stamp(17, 163, ['.ww....', 'owk....', '.ww...w', '.wwwwww', 'r.sssr.'], {
    w: plaster[4],
    k: stone[0],
    o: RAMPS.gold[2],
    s: stone[3],
    r: WATER[2],
  });
  for (const [x, y] of [
    [6, 167],
    [11, 172],
    [31, 172],
  ] as const)
    picture.ellipse(x, y, 3, 1.5, jade[2]).rect(x - 2, y - 1, 2, 1, leaf[3]);
  if (season === 'summer') picture.stamp(4, 163, ['l.l.l', 'plplp', '.ppp.'], { l: pink[4], p: pink[2] });
}

function kitchenGarden(picture: Pixels, season: Season): void {
  const { foliage } = LOOKS[season];
  picture.polygon(
    [site(36, 6), site(36, -14), site(50, -14), site(50, 6)],
    season === 'winter' ? snow[2] : earth[2],
  );
  for (const along of [40, 46]) {
    for (let out = -10; out < 6; out += 6) {
      const [x, y] = site(along, out);
      picture.stamp(x - 2, y - 2, ['.ll.', 'lmml', '.dd.'], { l: foliage[4], m: foliage[3], d: foliage[1] });
    }
  }
  for (const up of [2, 4])
    picture.line(site(34, 8, up), site(54, 8, up), wood[2]).line(site(54, 8, up), site(54, -12, up), wood[1]);
  for (let step = 0; step <= 20; step += 4) {
    for (const [x, y] of [site(34 + step, 8), site(54, 8 - step)])
      picture.rect(x, y - 5, 1, 6, wood[1]).dot(x, y - 6, wood[4]);
  }
}

export function land(season: Season): Pixels {
  const { grass, foliage, blossom } = LOOKS[season];
  const picture = blankView();
  distance(picture, season);
  strew(3, 70, [0, 96, 150, 79], (x, y) => tuft(picture, x, y, grass));
  strew(8, 44, [0, 98, 150, 77], (x, y, index) => sprinkle(picture, x, y, season, index));
  picture.rect(0, 96, 150, 79, (x, y) => groundAt(season, x, y));
  picture.ellipse(137, 115, 13, 4, grass[0]);
  inked(picture, (layer) => willow(layer, 137, 114, 15, foliage), foliage[0]);
  inked(
    picture,
    (layer) => {
      crown(layer, 33, 101, 8, 5, foliage);
      crown(layer, 41, 104, 5, 3, blossom);
      crown(layer, 146, 124, 5, 3, foliage);
    },
    foliage[0],
  );
  streamside(picture, season);
  kitchenGarden(picture, season);
  blossomTree(picture, season);
  return picture;
}
