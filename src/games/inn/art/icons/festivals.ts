import { INK, Pixels, RAMPS, type Point, type Sprite } from '../../../../artkit/pixels';

const { red, gold, leaf, jade, indigo, snow, plaster, wood, pink, hair, violet } = RAMPS;
const SIZE = 32;

function sparkle(picture: Pixels, x: number, y: number): void {
  picture.stamp(x - 1, y - 1, ['.y.', 'ywy', '.y.'], { y: gold[3], w: snow[4] });
}

function firecrackers(picture: Pixels): void {
  picture.rect(15, 1, 2, 24, gold[1]);
  const cracker = ['.....gRR', '..RRRyrr', 'gRrrrymm', 'yrrmm...', 'om......'];
  const legend = { R: red[3], r: red[2], m: red[1], g: gold[4], y: gold[3], o: gold[1] };
  const left = new Pixels(SIZE, SIZE);
  for (const y of [7, 12, 17]) left.stamp(7, y, cracker, legend);
  picture.paste(left.outlined(red[0])).paste(left.mirrored().outlined(red[0]), 0, 1);
  picture.stamp(12, 1, ['...RR...', '..RyyR..', '.RyrryR.', '.ryrrym.', '..ryym..', '...mm...'], legend);
  const burst = (reach: number): Point[] =>
    Array.from({ length: 16 }, (_, index) => {
      const [radius, angle] = [index % 2 ? reach / 2 : reach, (index * Math.PI) / 8];
      return [16 + radius * 1.4 * Math.cos(angle), 25.5 + radius * Math.sin(angle)];
    });
  picture.polygon(burst(6), gold[2]).polygon(burst(4.4), gold[3]).ellipse(16, 25.5, 2.5, 1.6, snow[4]);
  for (const [x, y] of [
    [3, 24],
    [28, 27],
    [28, 6],
    [3, 5],
  ] as const)
    sparkle(picture, x, y);
}

function lantern(picture: Pixels): void {
  picture.rect(15, 1, 2, 3, gold[1]).ellipse(16, 14, 13, 9.5, red[1]);
  for (const [index, reach] of [12, 9.5, 8.5, 5, 4].entries())
    picture.ellipse(16, 13.6, reach, 9, [red[2], red[1], red[3], red[2], red[4]][index]!);
  picture.ellipse(16, 14, 2.4, 5.5, gold[4]);
  for (const y of [3, 22]) picture.rect(11, y, 10, 3, (x, row) => gold[row === y ? 4 : x > 17 ? 1 : 2]);
  picture.rect(15, 25, 2, 1, red[2]).rect(13, 26, 6, 5, (x, y) => (y === 26 ? red[2] : gold[x % 2 ? 3 : 1]));
}

function kite(picture: Pixels): void {
  picture.line([1, 3], [6, 1], wood[2]).line([6, 1], [13, 1], wood[2]);
  for (const [x, length] of [
    [2, 25],
    [7, 17],
    [12, 5],
  ] as const) {
    for (let y = 3; y < length; y += 4)
      picture.stamp(x - 1, y - 1, ['.d..', 'ld.l', 'ldgg', 'gd..'], { d: leaf[2], l: leaf[4], g: leaf[3] });
  }
  const tail: Point[] = [
    [22, 20],
    [23, 24],
    [19, 27],
    [14, 27],
    [10, 30],
  ];
  tail.slice(1).forEach((to, index) => picture.line(tail[index]!, to, plaster[4]));
  for (const [x, y] of [
    [21, 23],
    [13, 26],
  ] as const)
    picture.stamp(x, y, ['p...p', 'pprpp', 'p...p'], { p: pink[3], r: pink[1] });
  picture.rect(13, 2, 18, 20, (x, y) => {
    if (Math.abs(x - 22) > (y < 10 ? y - 2 : (21 - y) * 0.75)) return null;
    if (x === 22 || y === 10) return plaster[4];
    return x < 22 ? (y < 10 ? red[3] : gold[3]) : y < 10 ? gold[2] : red[2];
  });
}

function dragonBoat(picture: Pixels): void {
  picture.rect(20, 4, 1, 17, wood[1]).stamp(21, 4, ['yyy....', 'yyyyy..', 'yrryyyy', 'yyyyo..', 'ooo....'], {
    y: gold[3],
    o: gold[2],
    r: red[2],
  });
  picture.stamp(
    1,
    4,
    [
      '.......y..y...................',
      '......yy.yy...................',
      '.....GGGGGrr..................',
      '.G..GwwGGGGrr.................',
      'GGGGGwkGGGgr..................',
      'GGGGGGGGGggrr.................',
      '.wrwrrGGgggr................r.',
      '...rrrGGgggrr..............rr.',
      '.GGGGGyGgggr..............rGr.',
      '..y..yyGgggrr.............GGg.',
      '.....yyGggg..cccc.........Ggg.',
      '....yyGGggg..RRrr.........Ggg.',
      '....yyGGggg..RRrr........GGgg.',
      '....yyGGgggg.rrrr.......GGgg..',
    ],
    {
      G: jade[3],
      g: jade[2],
      y: gold[3],
      r: red[2],
      R: red[3],
      w: snow[4],
      k: INK,
      c: plaster[4],
    },
  );
  picture.ellipse(17, 18, 12.5, 9, (x, y) =>
    y < 18 ? null : y < 20 ? gold[y === 18 ? 3 : 1] : (x + y * 2) % 4 ? red[2] : red[3],
  );
  picture.rect(1, 24, 30, 6, (x, y) => {
    const depth = y - 24 - [1, 0, 0, 1, 2, 2][x % 6]!;
    if (depth < 0 || (y === 29 && (x < 3 || x > 28))) return null;
    return depth === 0 ? snow[4] : indigo[depth < 3 ? 3 : 2];
  });
  for (const x of [13, 18, 23]) picture.line([x, 19], [x + 2, 24], wood[4]);
}

/** A magpie on the bridge, between the two lovers' stars. */
function magpies(picture: Pixels): void {
  picture.ellipse(16, 16, 15, 15, (_, y) => violet[y < 9 ? 2 : y < 18 ? 3 : 4]);
  picture.ellipse(16, 33, 18, 11, (x, y) => {
    if (picture.get(x, y) === null) return null;
    const reach = Math.hypot((x - 15.5) / 18, (y - 32.5) / 11);
    return reach < 0.6 ? indigo[2] : reach > 0.9 ? red[3] : red[x % 3 ? 2 : 1];
  });
  picture.stamp(
    4,
    8,
    [
      '...............kkkk....',
      '..............kkkkkk...',
      'bb............kkkwkkyy.',
      'bbbb..........kkkkkky..',
      '.bbbbb......kkkkkkk....',
      '...bbbbk..kkwwwkkkk....',
      '.....bbkkbbbbwwkkkk....',
      '.......kbbbbbbkkkkk....',
      '.......bbbbbbkwwwkk....',
      '........kkkkwwwwwk.....',
      '.........kwwwwwwk......',
      '..........kkkkkk.......',
      '...........k..k........',
      '...........kk.kk.......',
    ],
    { k: hair[0], w: snow[4], b: indigo[1], y: gold[3] },
  );
  sparkle(picture, 12, 6);
  sparkle(picture, 27, 17);
}

function mooncake(picture: Pixels): void {
  picture.ellipse(19, 13, 12, 12, gold[3]).ellipse(18, 12, 10.6, 10.6, gold[4]);
  picture
    .ellipse(23, 8, 2.5, 2, gold[3])
    .ellipse(15, 7, 1.5, 1.5, gold[3])
    .ellipse(25, 14, 1.5, 1.5, gold[3]);
  const cake = new Pixels(SIZE, SIZE);
  for (const y of [25, 23, 21]) cake.ellipse(12, y, 10, 5.4, (x) => (x % 3 ? wood[2] : wood[1]));
  cake.ellipse(12, 20, 10, 5.4, gold[2]).ellipse(12, 20, 7.5, 3.8, gold[1]).ellipse(12, 20, 6.4, 3, gold[2]);
  cake.stamp(8, 18, ['...##...', '.##..##.', '.##..##.', '...##...'], { '#': gold[0] });
  picture.paste(cake.outlined(INK));
  picture.ellipse(27, 22, 4, 2, snow[2]).ellipse(26, 20.5, 2.6, 2, snow[4]).rect(24, 21, 6, 1, snow[4]);
}

function wontons(picture: Pixels): void {
  picture.rect(11, 28, 10, 3, indigo[2]);
  picture.ellipse(16, 17, 15, 12, (x, y) => {
    if (y < 17) return null;
    return y > 23 && y < 26 && x % 4 ? indigo[2] : snow[x > 23 ? 2 : 3];
  });
  picture.ellipse(16, 17, 15, 6, snow[4]).ellipse(16, 17, 13, 4.6, gold[2]);
  const wonton = new Pixels(11, 8)
    .stamp(1, 1, ['..w.w.w..', '..wwcwc..', '.wwwwwwc.', 'wwppwwwcc', 'wwpppwccc', '.cccccc..'], {
      w: plaster[4],
      c: plaster[2],
      p: pink[4],
    })
    .outlined(gold[1]);
  picture.paste(wonton, 4, 10).paste(wonton, 17, 10).paste(wonton, 10, 14);
  picture.rect(7, 18, 2, 1, leaf[2]).rect(22, 19, 2, 1, leaf[2]).rect(15, 13, 2, 1, leaf[2]);
  for (const x of [8, 15, 22])
    picture.stamp(x, x === 15 ? 1 : 2, ['.##', '##.', '##.', '.##', '.##', '##.'], { '#': snow[3] });
}

/** In the order of `FESTIVALS`. */
export const festivals: Sprite[] = [firecrackers, lantern, kite, dragonBoat, magpies, mooncake, wontons].map(
  (draw, index) => {
    const picture = new Pixels(SIZE, SIZE);
    draw(picture);
    return { name: `festival/${index}`, pixels: picture.outlined(INK), anchor: [SIZE / 2, SIZE / 2] };
  },
);
