import { frames, INK, Pixels, RAMPS, type Ramp, type Sprite } from '../../../../../artkit/pixels';

const { earth, gold, hair, indigo, jade, pink, plaster, red, skin, snow, stone, violet, wood } = RAMPS;

const TOWNSFOLK: readonly { robe: Ramp; head: readonly string[]; load?: readonly string[] }[] = [
  { robe: earth, head: ['....yy..', '..yyyyy.', '.yyyyyyy'], load: ['gg.', 'yyy', 'www', 'ww.'] },
  { robe: pink, head: ['..hhr...', '..hhhh..', '..hhhhh.'] },
  { robe: indigo, head: ['...hh...', '...hhh..', 'hhhhhhh.'] },
  { robe: gold, head: ['........', '...sss..', '..sssss.'] },
  { robe: jade, head: ['..rh....', '.r.hhh..', '..hhhhh.'], load: ['y..', 'w..', '.w.', '.w.'] },
  { robe: violet, head: ['...ee...', '...eee..', '..eeeee.'], load: ['.r.', 'rrr', 'rr.'] },
];

function walker({ robe, head, load }: (typeof TOWNSFOLK)[number], frame: number): Pixels {
  const back = head[2]![2]!;
  const legend = {
    h: hair[2],
    s: skin[3],
    k: INK,
    y: wood[4],
    w: wood[2],
    r: red[2],
    g: jade[3],
    e: stone[4],
    l: robe[3],
    m: robe[2],
    b: plaster[4],
  };
  const face = [`..${back}ssks.`, `..${back}ssss.`];
  const body = frame
    ? ['...lbl..', '..mlll..', '..mwsw..', '..mlll..', '..mlll..', '...hh...']
    : ['...lbl..', '..mllls.', '..mwww..', '..mlll..', '.hmlllh.'];
  const top = frame ? 1 : 2;
  return new Pixels(10, 13)
    .stamp(1, top, [...head, ...face, ...body], legend)
    .stamp(1, top + 4, load ?? [], legend)
    .outlined(INK);
}

const TAILS = [
  ['...', '...', '...', 'o..', '.oo'],
  ['...', '...', 'o..', 'o..', '.oo'],
  ['...', '.o.', 'o..', 'o..', '.oo'],
  ['o..', '.o.', '.o.', '.o.', '..o'],
];

function cat(frame: number): Pixels {
  const legend = { o: gold[2], d: gold[1], w: plaster[4], k: frame === 3 ? gold[1] : INK, p: pink[2] };
  return new Pixels(12, 9)
    .stamp(4, 1, ['..o...o', '..oodoo', '..okoko', '.dowpwo', 'oooww..', 'doowo..', 'oowow..'], legend)
    .stamp(1, 3, TAILS[frame]!, legend)
    .outlined(INK);
}

function smoke(frame: number): Pixels {
  const picture = new Pixels(16, 26);
  for (let puff = 2; puff >= 0; puff--) {
    const age = (puff + frame / 4) / 3;
    const [x, y, size] = [6 + age * 5 + Math.sin(age * 7), 24 - age * 23, 1.2 + Math.sin(age * 2.9) * 2];
    picture
      .ellipse(x, y, size + 0.4, size, snow[2])
      .ellipse(x - 0.5, y - 0.7, size - 0.2, size - 0.5, snow[4]);
  }
  return picture;
}

const CLOUDS = [
  [
    [8, 11, 7],
    [17, 8, 7],
    [26, 10, 6],
    [33, 12, 6],
  ],
  [
    [6, 12, 5],
    [13, 10, 6],
    [21, 12, 6],
  ],
  [
    [6, 13, 5],
    [13, 11, 5],
    [21, 10, 5],
    [29, 13, 7],
  ],
] as const;

function cloud(index: number): Pixels {
  const picture = new Pixels(40, 15);
  for (const [x, y, size] of CLOUDS[index]!)
    picture.ellipse(x, y, size, size * 0.8, snow[3]).ellipse(x - 1, y - 1, size - 1, size * 0.8 - 1, snow[4]);
  return picture.mapped((colour, _, y) => (colour !== null && y === 14 ? snow[2] : colour));
}

const sun = new Pixels(16, 16)
  .ellipse(8, 8, 8, 8, gold[2])
  .ellipse(8, 8, 7, 7, gold[3])
  .ellipse(7, 7, 5, 5, gold[4]);
const moon = new Pixels(14, 14)
  .ellipse(7, 7, 7, 7, plaster[2])
  .ellipse(6.5, 6.5, 6.2, 6.2, plaster[4])
  .stamp(3, 3, ['..r.r..', '..r.r..', '..rrr..', '.rrrrr.', '...rrrr', '..rrrr.'], { r: plaster[3] });

export const lifeSprites: Sprite[] = [
  ...TOWNSFOLK.flatMap((person, index) =>
    frames(`outside/walker/${index}`, 2, (frame) => walker(person, frame), [5, 12]),
  ),
  ...frames('outside/cat', 4, cat, [6, 8]),
  ...frames('outside/smoke', 4, smoke, [6, 25]),
  ...frames('outside/cloud', 3, cloud),
  { name: 'outside/sun', pixels: sun },
  { name: 'outside/moon', pixels: moon },
];
