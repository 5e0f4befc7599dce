import { Pixels, RAMPS, type Sprite } from '../../../../artkit/pixels';
import { Iso, paintOf } from './Iso';

const { red, gold, indigo } = RAMPS;
const WORDS = [
  '#####...#.#....###.',
  '..#....#####..#.#.#',
  '#####...#.#...#####',
  '.#.#...#.###....#..',
  '#...#..#.#.#..##.##',
];

/** A lacquered board for the right wall, thick enough to stand out from the beam. Anchored at its middle. */
function board(): Iso {
  const face = new Pixels(28, 11)
    .rect(0, 0, 28, 11, (_, y) => gold[y ? 2 : 4])
    .rect(1, 1, 26, 9, indigo[0])
    .stamp(4, 3, WORDS, { '#': gold[3] })
    .rect(24, 7, 2, 2, red[2]);
  return new Iso().box([-14, 0, -5], [28, 2, 11], gold[2]).front([-14, 2, -5], 28, 11, paintOf(face));
}

export const plaque: Sprite = board().sprite('prop/plaque');
