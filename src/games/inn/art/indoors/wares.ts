import { INK, Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import { STRAW, tone } from './tones';

const { red, gold, leaf, snow, plaster, wood, indigo, pink, stone, jade, violet, earth } = RAMPS;

const LEGEND = {
  k: INK,
  r: red[2],
  R: red[3],
  m: red[1],
  y: gold[3],
  o: gold[2],
  O: gold[1],
  g: leaf[2],
  G: leaf[3],
  f: leaf[1],
  w: snow[4],
  s: snow[2],
  c: plaster[4],
  C: plaster[2],
  e: plaster[1],
  b: wood[1],
  B: wood[2],
  t: wood[3],
  d: wood[0],
  i: indigo[2],
  p: pink[3],
  P: pink[2],
  n: stone[1],
  N: stone[3],
  j: jade[3],
  J: jade[2],
  v: violet[2],
};

/** Rows of letters, parted by spaces. */
function drawn(letters: string, edge: Colour = wood[0]): Pixels {
  const rows = letters.split(' ');
  return new Pixels(rows[0]!.length + 2, rows.length + 2).stamp(1, 1, rows, LEGEND).outlined(edge);
}

export const WARES = {
  bowls: drawn('wssssw iwwwsi .wwss. iwwwsi .wwss.'),
  cup: drawn('wbw wws'),
  teapot: drawn('...j... j.jjJ.J jjwjJJJ .jjjJJ. ..JJJ..'),
  flask: drawn('.r. .w. .w. wws wis wws'),
  gourd: drawn('.b.. .yo. .rr. yyoO yooO .oO.'),
  plate: drawn('.www. wiiiw wiwis wiiis .sss.'),
  cabbage: drawn('.GGg. GGcGg GccGf .cCg.'),
  radish: drawn('G.G. .gG. cccC ccC. .cC. .c..'),
  carrots: drawn('G.G.g .g.g. RRrRr Rr.Rr R..r.'),
  bun: drawn('.cc. cccC ccCC', plaster[0]),
  fish: drawn('.s.s. ..s.. ..sn. .wsn. .wsnn wwsn. .wsn. .wkn. ..s..'),
  ham: drawn('..c.. ..C.. ..Bb. .RBb. .Rrb. RRrmb Rprmb Rrrmb .rmb.'),
  garlic: drawn('..t.. .cct. cccC. .cCcc ..ccC .ccC. cccC. .cCcc ..ccC .ccC. .cCe.'),
  chillies: drawn('..g.. .Rgr. RrrRm r.Rm. .Rrrm Rrmrm r.Rm. .Rrr. .r.m. .r...'),
  corn: drawn('..C.. .C.C. yo.yo yo.oO oOCyO .Oyo. ..yo. ..oO.'),
  herbs: drawn('..t.. ..r.. .Ggf. GGgff Gggfg G.g.f ..g..'),
  sausages: drawn('c.c.c R.R.R r.r.r m.r.m c.m.c R.c.R r.R.r m.r.m ..m..'),
  ladle: drawn('.t.. .t.. .t.. .t.. .B.. .B.. NNNn Nnnn .nn.'),
  cleaver: drawn('..b ..b ..b wNn wNn wNn wNn'),
  pan: drawn('...b... ...b... ..OOO.. .OyooO. OyoooOO OooooOO .OooOO. ..OOO..'),
  hat: drawn('.....t..... ....yto.... ..yytttOO.. yyttttttOOO ...r...r... ....r.r.... .....r.....'),
  lute: drawn(
    '...b... ..ybo.. ...b... ...c... ...c... ..tcB.. .ttcBB. tttcBBb tdtcBdb tttcBBb tbbbbbb .tBBBb.',
  ),
  sword: drawn('.y. .b. .b. yyo .j. .J. .J. .y. .J. .J. .J. .J. .o.'),
  ingot: drawn('y.y.o yyyoO .ooO.'),
  cat: drawn('.o..o...... .oooo.oOo.. oyyyooyOyOo okyykoyyyoo .cpcoooooOO .cc.cOOOccO'),
};

interface Vessel {
  /** From the foot up, one for each pixel of height. */
  readonly radii: readonly number[];
  readonly glaze: Colour | ((x: number, height: number) => Colour);
  readonly inside: Colour;
  readonly rim?: Colour;
}

/** Anything round: a stack of discs lit from the upper left. */
export function vessel({ radii, glaze, inside, rim }: Vessel): Pixels {
  const reach = Math.ceil(Math.max(...radii));
  const mouth = radii.at(-1)!;
  const lid = Math.ceil(Math.max(...radii.map((radius, z) => radius / 2 - (radii.length - 1 - z)))) + 1;
  const foot = lid + radii.length - 1;
  const base = Math.ceil(Math.max(...radii.map((radius, z) => radius / 2 - z)));
  const picture = new Pixels(reach * 2 + 2, foot + base + 1);
  const colourAt = (x: number, z: number): Colour => (typeof glaze === 'number' ? glaze : glaze(x, z));
  radii.forEach((radius, z) => {
    const height = z / radii.length;
    picture.ellipse(reach + 1, foot - z, radius, radius / 2, (x) => {
      const across = (x + 0.5 - reach - 1) / radius;
      const isGlint = across > -0.65 && across < -0.3 && height > 0.45 && height < 0.8;
      const light = across > 0.62 ? -2 : across > 0.2 ? -1 : 0;
      return tone(colourAt(x, z), isGlint ? 2 : light - (height < 0.2 ? 1 : 0));
    });
  });
  picture.ellipse(reach + 1, lid, mouth, mouth / 2, rim ?? tone(colourAt(0, radii.length - 1), 2));
  picture.ellipse(reach + 1, lid, mouth - 1.2, mouth / 2 - 0.8, (_, y) =>
    tone(inside, y < lid - mouth / 4 ? -1 : 0),
  );
  return picture.outlined(wood[0]);
}

/** Sealed with red cloth, and labelled. */
export function wineJar(glaze: Colour, size: 'small' | 'large' = 'small'): Pixels {
  const radii =
    size === 'small' ? [2, 3, 3.4, 3.4, 3, 2, 2.4] : [3, 4, 5, 5.4, 5.8, 5.8, 5.4, 4.6, 3, 3, 3.4];
  const jar = vessel({ radii, glaze: (_, z) => (z >= radii.length - 2 ? red[2] : glaze), inside: red[3] });
  if (size === 'small') return jar.rect(jar.width / 2 - 1, 6, 2, 2, plaster[3]);
  return jar.stamp(4, 8, ['..r..', '.ryr.', 'ryyyr', '.ryr.', '..r..'], LEGEND);
}

export function crock(glaze: Colour, inside: Colour = earth[1]): Pixels {
  return vessel({ radii: [2.4, 3, 3.6, 3.6, 3, 3], glaze, inside });
}

export function vase(): Pixels {
  const radii = [2, 2, 3, 3.4, 3.4, 3, 2, 1.4, 1.4, 2];
  return vessel({
    radii,
    glaze: (x, z) => (z === 1 || (z > 2 && z < 6 && (x + z) % 3 === 0) ? indigo[2] : snow[3]),
    inside: indigo[1],
  });
}

export function basket(radius: number, height: number, inside: Colour = STRAW[1]): Pixels {
  const radii = Array.from({ length: height }, (_, z) => radius - Math.max(0, 2 - z * 0.6));
  return vessel({
    radii,
    glaze: (x, z) => tone(STRAW[2], ((x >> 1) + (z >> 1)) % 2 ? 0 : -2),
    inside,
    rim: STRAW[3],
  });
}

export function sack(cloth: Colour, grain: Colour): Pixels {
  return vessel({
    radii: [4, 5, 5.4, 5.4, 5, 5, 4.4, 4, 4.8],
    glaze: (_, z) => (z === 6 ? tone(cloth, -3) : cloth),
    inside: grain,
  });
}
