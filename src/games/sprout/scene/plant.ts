import { headingOn, mixColours, path, pointOn, shareOf, type Curve, type Point } from './curves';
import type { Genes } from './genes';
import { SOIL } from './ground';
import { bean, blossom, leaf, stalk, TENDER } from './organs';
import { INK, part, type Part, type Tone } from './parts';
import { stemOf, type Pose } from './pose';

export const FLOWER_RADIUS = 50;

function branch(index: number, stem: Curve, pose: Pose, genes: Genes, green: Tone): Part[] {
  const { at, reach } = genes.branches[index]!;
  const [side, size, gust] = [index % 2 ? genes.hand : -genes.hand, pose.branches * reach, 10 + 4 * index];
  const [x, y] = pointOn(stem, at);
  const offset = (right: number, up: number): Point => [x + side * right * size, y - up * size];
  const curve: Curve = [[x, y], offset(38, 8), offset(80, 18), offset(98, 56)];
  const shape = (length: number): Parameters<typeof leaf>[3] => ({
    length: length * size,
    width: genes.leafWidth,
    curl: side * genes.leafCurl,
  });
  return [
    leaf(pointOn(curve, 0.62), side * 1.65, gust, shape(46), green),
    leaf(curve[3], side * 1.05, gust + 1, shape(42), green),
    leaf(curve[3], side * -0.2, gust + 2, shape(38), green),
    stalk(curve, 9 * pose.branches, green),
    ...(pose.bloom > 0 ? blossom(curve[3], side * 0.4, gust + 3, 21 * pose.bloom, pose.bloom, genes) : []),
  ];
}

/** Earth heaped round the foot, cracked where the bean pushes up. */
function mound({ husk }: Pose): Part {
  const cracked = 1 - shareOf(husk, 1, 2);
  const cracks = [
    [-14, -3, -22, 0, -24, 4, -36, 3],
    [-24, 2, -26, 4, -25, 6, -29, 8],
    [13, -3, 20, 2, 27, -1, 38, 4],
    [2, -2, 0, 2, 5, 4, 3, 8],
  ].map((numbers) => ({ path: path(numbers), colour: INK.colour, width: 1.8 * cracked }));
  const lip = { path: path([-26, -2, -12, -6.5, 12, -6.5, 26, -2]), colour: INK.colour, width: 2.2 };
  const outline = path([-40, 3, -20, -8, 20, -8, 40, 3, 30, 14, -30, 14, -40, 3]);
  return part(outline, SOIL.fill, [lip, ...(cracked > 0 ? cracks : [])], { bare: true });
}

/** The whole plant, back to front, with its foot at (0, 0). */
export function plantParts(genes: Genes, pose: Pose): Part[] {
  const stem = stemOf(pose);
  const age = shareOf(pose.girth, 8, 13);
  const green = {
    fill: mixColours(TENDER.fill, genes.green.fill, age),
    shade: mixColours(TENDER.shade, genes.green.shade, age),
  };
  const lean = headingOn(stem, 0.98);

  const leaves = pose.leaves.map((length, index) => {
    const { size, angle } = genes.leaves[index]!;
    const [side, node] = [index % 2 ? -genes.hand : genes.hand, pose.nodes[index]!];
    // It starts folded against the stem, and the lowest hang widest.
    const turn =
      (headingOn(stem, node) / 2) * node + side * (1.36 - 0.5 * node + angle) * shareOf(length, -10, 44);
    return leaf(
      pointOn(stem, node),
      turn,
      index,
      { length: length * size, width: genes.leafWidth, curl: side * genes.leafCurl },
      green,
    );
  });
  const seedLeaves = [-1, 1].map((side) => {
    const turn = lean / 2 + side * (0.3 + 0.75 * shareOf(pose.seedLeaves, 7, 30));
    return leaf(
      stem[3],
      turn,
      8.5 + side / 2,
      { length: pose.seedLeaves, width: 0.5, curl: side * 0.1 },
      TENDER,
    );
  });
  return [
    ...(pose.branches > 0
      ? genes.branches.flatMap((_, index) => branch(index, stem, pose, genes, green))
      : []),
    ...leaves,
    stalk(stem, pose.girth, green),
    ...seedLeaves,
    ...blossom(stem[3], lean / 2, 20, FLOWER_RADIUS * pose.bud, pose.bloom, genes),
    ...bean(pose.husk),
    mound(pose),
  ].filter(({ weight }) => weight > 0);
}
