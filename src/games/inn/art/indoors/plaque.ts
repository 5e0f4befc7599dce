import { Pixels, RAMPS, type Sprite } from '../kit';

const { red, gold, darkWood } = RAMPS;
const FACE = [
  'gGGGGGGGGGGGGGGGGGGGGGGGGg',
  'GrrrrrrrrrrrrrrrrrrrrrrrrG',
  'GrrYYYYrrYrYYrrrYYrrYYYYrG',
  'GrrrYrrrrYYrYrrYYYYrYrrYrG',
  'GrrYYYYrrYrYYrrrYrYrYYYYrG',
  'GrrYrrYrrYYrYrrYrYrrrYYrrG',
  'GrrrrrrrrrrrrrrrrrrrrrrrrG',
  'gggggggggggggggggggggggggg',
];

/** A lacquered board, sheared to lie along the right wall. */
function board(): Pixels {
  const width = FACE[0]!.length;
  const flat = new Pixels(width, FACE.length).stamp(0, 0, FACE, {
    g: gold[1],
    G: gold[2],
    Y: gold[3],
    r: red[0],
  });
  return new Pixels(width + 2, FACE.length + width / 2 + 2)
    .mapped((_, x, y) => flat.get(x - 1, y - 1 - ((x - 1) >> 1)))
    .outlined(darkWood[0]);
}

export const plaque: Sprite = { name: 'prop/plaque', pixels: board(), anchor: [14, 11] };
