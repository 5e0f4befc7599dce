import { RAMPS, type Pixels, type Ramp, type Sprite } from '../../../../../artkit/pixels';
import { CHIMNEYS } from '../../../content/chimneys';
import { lantern, lanternString, lightsOf } from '../lamps';
import { crown, inked } from '../plants';
import { roof, type Roofing } from './roof';
import { festiveGate, signpost } from './signs';
import { blankView, grown, site, type Block } from './site';
import { balcony, walls } from './walls';

const { darkWood, earth, gold, jade, leaf, pink, red, stone, tile, wood } = RAMPS;

interface Design {
  readonly block: Block;
  readonly storeys: number;
  readonly timber: Ramp;
  readonly roofing: Roofing;
}

const STRAW: Ramp = [earth[1], gold[0], gold[1], wood[3], wood[4]];
const plan = (half: number, depth: number): Block => ({ left: -half, right: half, front: 0, back: -depth });
const DESIGNS: readonly Design[] = [
  {
    block: plan(20, 28),
    storeys: 1,
    timber: darkWood,
    roofing: { ramp: STRAW, ridge: wood[3], lift: 0, thatch: true },
  },
  { block: plan(24, 32), storeys: 1, timber: wood, roofing: { ramp: tile, ridge: tile[4], lift: 2 } },
  { block: plan(26, 34), storeys: 2, timber: wood, roofing: { ramp: tile, ridge: tile[4], lift: 4 } },
  { block: plan(26, 36), storeys: 3, timber: red, roofing: { ramp: tile, ridge: stone[4], lift: 4 } },
  { block: plan(28, 40), storeys: 3, timber: red, roofing: { ramp: jade, ridge: gold[3], lift: 8 } },
];

function chimney(picture: Pixels, level: number): void {
  const [x, y] = CHIMNEYS[level - 1]!;
  inked(picture, (layer) => {
    layer.rect(x - 2, y + 2, 5, 8, (atX, atY) => stone[(atX > x ? 2 : 3) - (atY % 3 ? 0 : 1)]!);
    layer.stamp(x - 3, y, ['.lllll.', 'lldddlm', '.lllmm.'], { l: stone[4], m: stone[3], d: stone[0] });
  });
}

function clutter(picture: Pixels, level: number, { left, right }: Block): void {
  const jar = (along: number, out: number): void =>
    inked(picture, (layer) => {
      const [x, y] = site(along, out);
      layer.stamp(x - 2, y - 6, ['.rrr.', '..d..', 'lmmmd', 'lmpmd', 'mmmdd', '.ddd.'], {
        r: red[2],
        p: red[3],
        l: wood[3],
        m: wood[1],
        d: darkWood[1],
      });
    });
  jar(left + 4, 4);
  if (level > 1) jar(left + 10, 4);
  if (level > 2) jar(left + 8, 8);
  inked(picture, (layer) => {
    for (const [out, up] of [
      [-20, 0],
      [-17, 0],
      [-14, 0],
      [-11, 0],
      [-18, 3],
      [-15, 3],
      [-12, 3],
    ] as const) {
      const [x, y] = site(right + 4, out, up + 3);
      layer.stamp(x - 2, y - 1, ['ddd.', 'ddll', '.dlm'], { d: wood[1], l: wood[4], m: wood[3] });
    }
  });
  if (level < 3) return;
  inked(picture, (layer) => {
    const [x, y] = site(right + 3, -3);
    layer.rect(x - 2, y - 2, 5, 3, RAMPS.indigo[3]).rect(x + 1, y - 2, 2, 3, RAMPS.indigo[2]);
    crown(layer, x, y - 6, 3, 2, leaf);
    layer.stamp(x - 3, y - 8, ['..p..', 'p...p', '..p..'], { p: pink[3] });
  });
}

function inn(level: number, snowy: boolean): Pixels {
  const picture = blankView();
  const { block: ground, storeys, timber, roofing } = DESIGNS[level - 1]!;
  const shabby = level === 1;
  let base = 0;
  for (let floor = 0; floor < storeys; floor++) {
    const block = grown(ground, floor ? -2 - floor * 2 : 0);
    const storey = { block, base, height: floor ? 23 : shabby ? 25 : 29, timber, shabby };
    const eaves = grown(block, level === 5 && floor ? 6 : 4);
    walls(picture, storey);
    if (floor > 0 && (level > 3 || floor === 1)) balcony(picture, storey);
    base += storey.height;
    if (level === 5) {
      if (floor > 0)
        lanternString(
          picture,
          site(eaves.left + 2, eaves.front, base - 1),
          site(eaves.right, eaves.front, base - 1),
        );
      lanternString(
        picture,
        site(eaves.right, eaves.front, base - 1),
        site(eaves.right, eaves.back + 2, base - 1),
      );
    }
    const corners = [
      [eaves.right, eaves.front],
      [eaves.left + 2, eaves.front],
      [eaves.right, eaves.back + 2],
    ] as const;
    for (const [along, out] of corners.slice(0, level))
      lantern(picture, ...site(along, out, base - 4 + Math.floor(roofing.lift / 2)), 'medium');
    roof(picture, eaves, base, { ...roofing, snowy }, floor === storeys - 1 ? Infinity : 9);
    base += 3;
  }
  chimney(picture, level);
  clutter(picture, level, ground);
  if (level === 5) festiveGate(picture);
  signpost(picture, level);
  return picture;
}

export const innSprites: Sprite[] = DESIGNS.flatMap((_, index) => {
  const level = index + 1;
  const pixels = inn(level, false);
  const snow = inn(level, true).mapped((colour, x, y) => (colour === pixels.get(x, y) ? null : colour));
  return [
    { name: `outside/inn/${level}`, pixels },
    { name: `outside/lights/${level}`, pixels: lightsOf(pixels) },
    { name: `outside/snow/${level}`, pixels: snow },
  ];
});
