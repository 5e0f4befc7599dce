import {
  mix,
  mixColours,
  oval,
  path,
  ribbon,
  shareOf,
  turned,
  type Curve,
  type Path,
  type Point,
} from './curves';
import type { Genes } from './genes';
import { part, type Part, type Tone } from './parts';

const WHITE = 0xffffff;
const HEART: Tone = { fill: 0xffd84d, shade: 0xe8902a };
export const TENDER: Tone = { fill: 0xc4f06a, shade: 0x74c450 };

export function stalk(curve: Curve, girth: number, { fill, shade }: Tone): Part {
  const half = girth / 2;
  const marks = [
    { path: ribbon(curve, half * 0.25, half, 0.5), colour: shade },
    { path: ribbon(curve, -half * 0.7, -half * 0.4, 0.5), colour: mixColours(fill, WHITE, 0.45) },
  ];
  return part(ribbon(curve, -half, half, 0.5), fill, marks, { weight: shareOf(girth, 0, 4) });
}

interface LeafShape {
  length: number;
  /** As a share of its length. */
  width: number;
  /** How far the tip bends aside, as a share of its length. Its sign is the side that is shaded. */
  curl: number;
}

/** It points up from its stalk at (0, 0). */
export function leaf(
  at: Point,
  turn: number,
  gust: number,
  { length, width, curl }: LeafShape,
  { fill, shade }: Tone,
): Part {
  const side = Math.sign(curl);
  // A new leaf is rolled up, and widens as it lengthens.
  const wide = width * mix(0.55, 1, shareOf(length, 6, 30)) * side;
  const bent = (numbers: number[]): Path =>
    path(numbers, wide, 1).map(([x, y]) => [(x + curl * y * y) * length, y * length]);
  const edge = [0, 0, 0.08, -0.06, 0.08, -0.1, 0.14, -0.14, 1.25, -0.2, 0.95, -0.78, 0, -1];
  const otherEdge = [-0.95, -0.78, -1.25, -0.2, -0.14, -0.14, -0.08, -0.1, -0.08, -0.06, 0, 0];
  const rib = [0, -0.7, 0, -0.3, 0, 0];
  const pale = mixColours(fill, WHITE, 0.5);
  const veins = [0.24, 0.42, 0.6].flatMap((up) =>
    [-1, 1].map((way) => ({
      path: bent([
        0,
        -up,
        way * 0.15,
        -up - 0.03,
        way * 0.35,
        -up - 0.08,
        way * (0.62 - up * 0.45),
        -up - 0.16,
      ]),
      colour: way < 0 ? shade : fill,
      width: length / 55,
    })),
  );
  const marks = [
    { path: bent([...edge, ...rib]), colour: shade },
    ...(length > 34 ? veins : []),
    { path: bent([0, -0.06, 0, -0.3, 0, -0.6, 0, -0.86]), colour: pale, width: Math.min(2, length / 24) },
  ];
  return part(bent([...edge, ...otherEdge]), fill, marks, { at, turn, gust, weight: shareOf(length, 0, 12) });
}

/** Right halves, from the base to the middle of the tip. */
const PETALS: Record<Genes['petalShape'], number[]> = {
  round: [0, 0, 0.4, -0.15, 1, -0.4, 1, -0.66, 1, -0.9, 0.5, -1, 0, -1],
  pointed: [0, 0, 0.4, -0.12, 1, -0.35, 0.95, -0.58, 0.9, -0.8, 0.3, -0.92, 0, -1.12],
  notched: [0, 0, 0.4, -0.15, 1.1, -0.5, 1, -0.8, 0.9, -1.08, 0.3, -1.08, 0, -0.88],
};

function petal({ petalShape }: Genes, wide: number, length: number): Path {
  const half = path(PETALS[petalShape], wide, length);
  return [
    ...half,
    ...half
      .toReversed()
      .slice(1)
      .map(([x, y]): Point => [-x, y]),
  ];
}

/** A bud's petals stand together, and fan out into a full circle as it opens. */
export function blossom(
  at: Point,
  turn: number,
  gust: number,
  radius: number,
  open: number,
  genes: Genes,
): Part[] {
  const { petals: count, flower } = genes;
  const [length, weight] = [radius * mix(0.85, 1, open), shareOf(radius, 0, 14)];
  const wide = length * mix(0.3, 2.1 / count, open);
  const places = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  const petals = places
    .toSorted((a, b) => Math.abs(b) - Math.abs(a))
    .map((place) => {
      const angle = ((place * 2 * Math.PI) / count) * mix(0.17, 1, open);
      const spread = (points: Path): Path => points.map((point) => turned(point, angle));
      const marks = [
        { path: spread(petal(genes, wide * 0.55, length * 0.6)), colour: flower.shade },
        {
          path: spread(oval(-wide * 0.4, -length * 0.72, wide * 0.14, length * 0.09)),
          colour: mixColours(flower.fill, WHITE, 0.7),
        },
      ];
      return part(spread(petal(genes, wide, length)), flower.fill, marks, { at, turn, gust, weight });
    });
  const size = radius * mix(0.16, 0.3, open);
  const tone = {
    fill: mixColours(genes.green.fill, HEART.fill, open),
    shade: mixColours(genes.green.shade, HEART.shade, open),
  };
  const dots = places.map((place) => ({
    path: oval(...turned([0, size * 0.5], (place * 2 * Math.PI) / count), size * 0.1 * open),
    colour: tone.shade,
  }));
  const face = { path: oval(-size * 0.1, -size * 0.12, size * 0.82), colour: tone.fill };
  return [...petals, part(oval(0, 0, size), tone.shade, [face, ...dots], { at, turn, gust, weight })];
}

const BEAN: Tone = { fill: 0xc07a40, shade: 0x8a4a2a };

/** Two halves that fall apart as `husk` goes from 0 to 1, and sink away by 2. */
export function bean(husk: number): Part[] {
  const [split, size] = [shareOf(husk, 0, 1), 1 - shareOf(husk, 1, 2) - 0.25 * shareOf(husk, 0, 1)];
  if (size <= 0) return [];
  const scaled = (numbers: number[], side: number): Path => path(numbers, side * size, size);
  return [-1, 1].map((side) => {
    const outline = scaled(
      [0, 8, 12, 8, 23, 0, 23, -13, 23, -27, 12, -38, 0, -38, 0, -24, 0, -8, 0, 8],
      side,
    );
    const marks =
      side > 0
        ? [
            {
              path: scaled(
                [0, 8, 12, 8, 23, 0, 23, -13, 23, -24, 17, -32, 10, -36, 19, -22, 16, -4, 0, 8],
                1,
              ),
              colour: BEAN.shade,
            },
          ]
        : [{ path: scaled([16, -17, 16, -23, 13, -28, 8, -31], -1), colour: 0xffe0b0, width: 3.5 * size }];
    return part(outline, BEAN.fill, marks, {
      at: [side * 3 * split, 0],
      turn: side * 0.75 * split,
      weight: shareOf(size, 0, 0.3),
    });
  });
}
