import type { Colour, Pixels, Point } from '../../../../artkit/pixels';
import type { Iso } from './Iso';
import { slats } from './textures';
import { tone } from './tones';

export function legs(iso: Iso, [u, v]: Point, [width, depth]: Point, height: number, colour: Colour): Iso {
  for (const across of [u, u + width - 2]) {
    for (const down of [v, v + depth - 2]) iso.box([across, down, 0], [2, 2, height], colour);
  }
  return iso;
}

/** Open shelves against the right wall, three tiles long, with things spread along each board. */
export function shelving(
  iso: Iso,
  colour: Colour,
  top: number,
  boards: readonly (readonly [z: number, things: Pixels[]])[],
): Iso {
  const foot = boards[0]![0] - 2;
  iso
    .box([0, 0, foot], [48, 1, top - foot], slats(tone(colour, -2), 6))
    .box([0, 0, foot], [2, 7, top - foot], colour);
  for (const [z, things] of boards) {
    iso.box([0, 0, z - 2], [48, 7, 2], colour);
    things.forEach((thing, index) =>
      iso.stand([4 + Math.round(((index + 0.5) * 42) / things.length), 5, z], thing),
    );
  }
  return iso
    .box([46, 0, foot], [2, 2, top - foot], colour)
    .box([46, 5, foot], [2, 2, top - foot], colour)
    .box([0, 0, top], [48, 3, 2], colour)
    .box([46, 0, top], [2, 7, 2], colour);
}
