import { Pixels, RAMPS, type Colour } from '../../../../artkit/pixels';
import type { Iso, Place } from '../indoors/Iso';

const { snow } = RAMPS;

/** A roof that falls by `drop` towards the lower right. Its paint is asked down the slope, then along it. */
export function slope(
  iso: Iso,
  [u, v, z]: Place,
  [width, depth, drop]: Place,
  paint: (down: number, along: number) => Colour,
): Iso {
  for (let down = 0; down < width; down++) {
    const height = z - Math.round((down * drop) / width);
    iso.side([u + down + 1, v, height - 2], depth, 3, (x) => paint(down, depth - 1 - x));
  }
  return iso;
}

export function rod(iso: Iso, from: Place, to: Place, colour: Colour): Iso {
  iso.pixels.line(iso.at(from), iso.at(to), colour);
  return iso;
}

/** Inks the drawing and then adds wisps, since steam has no edge. */
export function steaming(iso: Iso, ...places: Place[]): Iso {
  const wisp = new Pixels(5, 10).stamp(
    0,
    0,
    ['..ww.', '.wwws', '.wss.', '..w..', '.....', '.ww..', 'wwws.', '.ws..', '..w..', '..s..'],
    { w: snow[4], s: snow[2] },
  );
  iso.ink();
  for (const place of places) iso.stand(place, wisp);
  return iso;
}

export function wheel(radius: number, rim: Colour, spoke: Colour, gap: Colour | null): Pixels {
  return new Pixels(radius * 2, radius * 2).ellipse(radius, radius, radius, radius, (x, y) => {
    const [across, down] = [Math.abs(x + 0.5 - radius), Math.abs(y + 0.5 - radius)];
    const reach = Math.hypot(across, down);
    if (reach > radius * 0.76 || reach < radius * 0.22) return rim;
    return across < 1 || down < 1 || Math.abs(across - down) < (radius > 8 ? 1.5 : 0) ? spoke : gap;
  });
}
