// The parts of a building that stands beyond a room's wall. Each is centred on the origin.
import { Pixels, RAMPS, type Colour, type Paint, type Ramp } from '../../../../artkit/pixels';
import { Iso, type Place } from '../indoors/Iso';
import { tone } from '../indoors/tones';

const { red, gold, darkWood } = RAMPS;

export function plot(): Iso {
  return new Iso(new Pixels(128, 160), [64, 128]);
}

export function storey(iso: Iso, z: number, half: number, height: number, paint: Paint, lid?: Paint): Iso {
  return iso.box([-half, -half, z], [2 * half, 2 * half, height], paint, lid);
}

/** Red pillars, with a lit lattice between each two. */
export function lattice(bay: number): Paint {
  return (x, y) => (x % bay < 2 ? red[x % bay ? 1 : 2] : x % 2 && y % 3 ? gold[4] : gold[1]);
}

/** Studded double doors, in the middle of the front. */
export function doorway(iso: Iso, half: number, height: number): Iso {
  return iso.front([-8, half, 0], 16, height, (x, y) => {
    if (y < 2 || x === 0 || x === 15) return gold[y ? 1 : 3];
    return x === 8 ? red[0] : x % 3 === 2 && y % 4 === 0 ? gold[3] : red[2];
  });
}

export function balcony(iso: Iso, z: number, half: number): Iso {
  const rail = (x: number, y: number): Colour | null =>
    y === 0 ? red[3] : x % 3 === 0 || y > 3 ? red[1] : null;
  return iso.front([-half, half, z], 2 * half, 6, rail).side([half, -half, z], 2 * half, 6, rail);
}

/** A hipped roof, whose slopes sag and whose corners turn up. It narrows from `half` to `top`. */
export function roof(iso: Iso, z: number, [half, top, height]: Place, tiles: Ramp): Iso {
  const slopes: [light: number, place: (out: number, along: number) => [number, number]][] = [
    [-1, (out, along) => [-out, along]],
    [-2, (out, along) => [along, -out]],
    [-2, (out, along) => [out, along]],
    [1, (out, along) => [along, out]],
  ];
  for (const [light, place] of slopes) {
    for (let out = top; out <= half; out += 0.25) {
      for (let along = -out; along <= out; along += 0.5) {
        const rise = height * ((half - out) / (half - top)) ** 1.5 + 5 * (Math.abs(along) / half) ** 4;
        const [x, y] = iso.at([...place(out, along), z + rise]);
        const rib = Math.floor(along + half) % 3 === 0;
        const colour = out - Math.abs(along) < 1 ? tiles[4] : tiles[rib ? 1 : out > half - 1 ? 3 : 2];
        iso.pixels.dot(x, y + 1, darkWood[0]).dot(x, y, tone(colour, light));
      }
    }
  }
  return iso;
}

const stamped = (rows: string): Pixels =>
  new Pixels(5, 8).stamp(0, 0, rows.split(' '), { y: gold[3], o: gold[1], L: gold[4], R: red[3], r: red[2] });

export const LANTERN = stamped('..o.. .yyo. RRRrr RLRrr RRRrr .yyo. ..r.. ..r..');
export const FINIAL = stamped('..L.. ..y.. .Lyo. ..y.. .Lyo. Lyyoo .yyo. yyyoo');
