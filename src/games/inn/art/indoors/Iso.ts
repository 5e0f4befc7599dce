import { INK, Pixels, type Paint, type Point, type Sprite } from '../../../../artkit/pixels';
import { sample, toned } from './tones';

/** Sixteenths of a tile along the floor's x and y, then pixels above it. */
export type Place = readonly [u: number, v: number, z: number];
type Size = readonly [width: number, depth: number, height: number];

/** Draws at the rooms' angle, back to front. A face's paint is asked in that face's own flat coordinates. */
export class Iso {
  private isInked = false;

  constructor(
    readonly pixels = new Pixels(128, 128),
    private readonly origin: Point = [60, 72],
  ) {}

  at([u, v, z]: Place): Point {
    return [this.origin[0] + u - v, this.origin[1] + (u + v) / 2 - z];
  }

  top(corner: Place, width: number, depth: number, paint: Paint): this {
    const [left, top] = this.at(corner);
    this.pixels.rect(left - depth, Math.floor(top), width + depth, (width + depth) / 2 + 1, (x, y) => {
      const [across, down] = [(x + 0.5 - left) / 2, y + 0.5 - top];
      const [u, v] = [Math.floor(down + across), Math.floor(down - across)];
      return u < 0 || v < 0 || u >= width || v >= depth ? null : sample(paint, u, v);
    });
    return this;
  }

  private upright(foot: Place, slope: number, length: number, height: number, paint: Paint): this {
    const [left, bottom] = this.at(foot);
    for (let along = 0; along < length; along++) {
      const top = Math.round(bottom + (along + 0.5) * slope) - height;
      this.pixels.rect(left + along, top, 1, height, (_, y) => sample(paint, along, y - top));
    }
    return this;
  }

  /** A face that looks to the lower left, into the light. */
  front(corner: Place, width: number, height: number, paint: Paint): this {
    return this.upright(corner, 0.5, width, height, paint);
  }

  /** A face that looks to the lower right. */
  side([u, v, z]: Place, depth: number, height: number, paint: Paint): this {
    return this.upright([u, v + depth, z], -0.5, depth, height, paint);
  }

  box([u, v, z]: Place, [width, depth, height]: Size, paint: Paint, lid = toned(paint, 2)): this {
    this.front([u, v + depth, z], width, height, paint);
    this.side([u + width, v, z], depth, height, toned(paint, -2));
    const rim = toned(lid, 1);
    return this.top([u, v, z + height], width, depth, (a, b) =>
      sample(a === width - 1 || b === depth - 1 ? rim : lid, a, b),
    );
  }

  /** Stands a picture, unskewed, with the middle of its foot at a place. */
  stand(place: Place, thing: Pixels): this {
    const [x, y] = this.at(place);
    this.pixels.paste(thing, Math.round(x - thing.width / 2), Math.round(y + thing.width / 5 - thing.height));
    return this;
  }

  /** Inks the edge early, so that what is drawn next has none. */
  ink(): this {
    this.pixels.paste(this.pixels.outlined(INK));
    this.isInked = true;
    return this;
  }

  /** Cropped, and anchored at the origin. */
  sprite(name: string, edge: 'inked' | 'bare' = 'inked'): Sprite {
    const whole = edge === 'inked' && !this.isInked ? this.pixels.outlined(INK) : this.pixels;
    let [left, top] = this.origin;
    let [right, bottom] = this.origin;
    for (let y = 0; y < whole.height; y++) {
      for (let x = 0; x < whole.width; x++) {
        if (whole.get(x, y) === null) continue;
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x),
          Math.max(bottom, y),
        ];
      }
    }
    const pixels = new Pixels(right - left + 1, bottom - top + 1).paste(whole, -left, -top);
    return { name, pixels, anchor: [this.origin[0] - left, this.origin[1] - top] };
  }
}

export function paintOf(picture: Pixels): Paint {
  return (x, y) => picture.get(x, y);
}
