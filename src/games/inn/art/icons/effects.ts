import { frames, INK, Pixels, RAMPS, type Sprite } from '../../../../artkit/pixels';
import { draw, framed } from './grid';

const COIN_TURNS = [
  '.LLY. LYYYy LYxYy YYYyu .yuu.',
  '.L. LYy Lxy YYu .u.',
  'L L Y y u',
  '.Y. yYL yxL uYY .u.',
];

/** Light has no outline. */
const SPARKLES = [
  '....... ....... ...Y... ..Y#Y.. ...Y... ....... .......',
  '....... ...Y... ...L... .YL#LY. ...L... ...Y... .......',
  '...Y... ...L... ..Y#Y.. YL###LY ..Y#Y.. ...L... ...Y...',
  '...Y... .L...L. ....... Y..L..Y ....... .L...L. ...Y...',
];

const STAR = '..L.. LLLYY .YYY. .YYy. Yy.yy';

const DIGITS = {
  0: 'LLL L.L Y.Y Y.Y yyy',
  1: '.L. LL. .Y. .Y. yyy',
  2: 'LLL ..L YYY Y.. yyy',
  3: 'LLL ..L .YY ..Y yyy',
  4: 'L.L L.L YYY ..Y ..y',
  5: 'LLL L.. YYY ..Y yyy',
  6: 'LLL L.. YYY Y.Y yyy',
  7: 'LLL ..L ..Y .Y. .y.',
  8: 'LLL L.L YYY Y.Y yyy',
  9: 'LLL L.L YYY ..Y yyy',
  plus: '... .L. YYY .y. ...',
  times: '... L.L .Y. y.y ...',
  point: '... ... ... ... .Y.',
};

/** Outlined at the corners too, as a thin figure needs a solid edge to stand out from the floor. */
function digit(grid: string): Pixels {
  const figure = draw(grid);
  const edge = figure.mapped((colour) => (colour === null ? null : INK));
  const pixels = new Pixels(5, 7);
  for (const y of [0, 1, 2]) for (const x of [0, 1, 2]) pixels.paste(edge, x, y);
  return pixels.paste(figure, 1, 1);
}

function bubble(): Pixels {
  const [, , shade, , white] = RAMPS.snow;
  return new Pixels(22, 25)
    .rect(3, 2, 16, 19, shade)
    .rect(2, 2, 18, 18, shade)
    .rect(3, 1, 16, 19, white)
    .rect(2, 2, 18, 17, white)
    .rect(1, 3, 20, 16, white)
    .paste(draw('I####I .I##I. ..#I.. ..I...'), 8, 20)
    .outlined(INK);
}

export const effects: Sprite[] = [
  { name: 'bubble', pixels: bubble(), anchor: [11, 25] },
  ...frames('fx/coin', 4, (frame) => framed(draw(COIN_TURNS[frame]!), 7), [3, 3]),
  ...frames('fx/sparkle', 4, (frame) => draw(SPARKLES[frame]!), [3, 3]),
  { name: 'fx/star', pixels: framed(draw(STAR), 7), anchor: [3, 3] },
  ...Object.entries(DIGITS).map(([id, grid]): Sprite => ({
    name: `fx/digit/${id}`,
    pixels: digit(grid),
    anchor: [0, 0],
  })),
  { name: 'fx/shadow', pixels: new Pixels(14, 6).ellipse(7, 3, 7, 3, INK), anchor: [7, 3] },
];
