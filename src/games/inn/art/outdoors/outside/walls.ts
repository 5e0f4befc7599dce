import { Pixels, RAMPS, type Ramp } from '../../../../../artkit/pixels';
import { lattice, LIT } from '../lamps';
import { inked } from '../plants';
import { shear, swell, tone } from '../texture';
import { grown, site, type Block } from './site';

const { darkWood, earth, gold, indigo, plaster, stone, wood } = RAMPS;

export interface Storey {
  readonly block: Block;
  readonly base: number;
  readonly height: number;
  readonly timber: Ramp;
  readonly shabby?: boolean;
}

function facade({ base, height, timber, shabby }: Storey, width: number, shade: number): Pixels {
  const wall = new Pixels(width, height).rect(0, 0, width, height, (x, y) => {
    if (base === 0 && y >= height - 3) return tone(stone, ((x + y * 3) % 6 ? 3 : 2) - shade);
    if (shabby && y > 10 && swell(x / 4 + shade * 9, y / 3) > 0.68)
      return tone(earth, (y % 2 ? 3 : 2) - shade);
    return tone(plaster, (y < 11 + shade * 2 ? 2 : 3) - shade - (shabby ? 0.6 : 0));
  });
  const bays = base === 0 && !shade ? 3 : Math.max(2, Math.round(width / 15));
  const bay = (width - 2) / bays;
  const sill = height - (base === 0 ? 7 : 4);
  wall.rect(0, sill, width, 1, tone(timber, 2 - shade));
  for (let index = 0; index <= bays; index++) {
    const x = Math.round(index * bay);
    wall
      .rect(x, 0, 1, height - 1, tone(timber, 3 - shade))
      .rect(x + 1, 0, 1, height - 1, tone(timber, 2 - shade));
    const size = shabby ? 7 : 10;
    if (index < bays) lattice(wall, Math.round(x + 1 + (bay - size) / 2), sill - 9, size, 10, darkWood[2]);
  }
  return wall;
}

function door(wall: Pixels, middle: number, { timber, shabby }: Storey): void {
  const top = wall.height - 16;
  wall.rect(middle - 7, top - 1, 14, 17, timber[1]).rect(middle - 7, top - 1, 1, 17, timber[3]);
  wall.rect(middle - 5, top, 10, 16, LIT.hall).rect(middle - 5, top + 12, 10, 3, LIT.dimPaper);
  wall.rect(middle - 5, top, 2, 16, darkWood[1]).rect(middle - 5, top + 15, 10, 1, wood[2]);
  wall.stamp(middle, top + 8, ['.d...', 'ddddd', 'd...d', 'd...d'], { d: darkWood[2] });
  wall.stamp(
    middle - 5,
    top,
    ['bbbbbbbbbb', 'bbbbbbbbbb', 'bwbdbwbdbw', 'bbb.bbb.bb', shabby ? 'b....bb...' : 'bbb.bbb.bb'],
    { b: indigo[2], d: indigo[1], w: indigo[4] },
  );
  if (shabby) return;
  wall.rect(middle - 8, top - 6, 16, 5, gold[2]).rect(middle - 7, top - 5, 14, 3, darkWood[0]);
  wall.stamp(middle - 6, top - 5, ['gg.g..gg..g.', '.g.gg.g..ggg', 'gg.gg.gg.g.g'], { g: gold[3] });
}

function wrapRound(picture: Pixels, block: Block, base: number, front: Pixels, side: Pixels): void {
  shear(picture, front, ...site(block.left, block.front, base), 1);
  shear(picture, side, ...site(block.right, block.front, base + 1), -1);
}

export function walls(picture: Pixels, storey: Storey): void {
  const { block, base } = storey;
  const front = facade(storey, block.right - block.left, 0);
  if (base === 0) door(front, -block.left, storey);
  inked(picture, (layer) =>
    wrapRound(layer, block, base, front, facade(storey, block.front - block.back, 1)),
  );
}

export function balcony(picture: Pixels, { block, base, timber }: Storey): void {
  const edge = grown(block, 2);
  const railing = (width: number, shade: number): Pixels =>
    new Pixels(width, 7).rect(0, 0, width, 7, (x, y) => {
      if (y === 6) return darkWood[0];
      if (y === 0) return x % 8 === 0 ? gold[3] : null;
      if (y === 1 || y === 5 || x % 8 === 0) return tone(timber, 3 - shade);
      return x % 2 ? darkWood[1] : tone(timber, 2 - shade);
    });
  wrapRound(picture, edge, base - 1, railing(edge.right - edge.left, 0), railing(edge.front - edge.back, 1));
}
