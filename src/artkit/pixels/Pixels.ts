/** `0xRRGGBB`. */
export type Colour = number;
export type Point = readonly [x: number, y: number];
/** A flat colour, or one for each pixel. Null leaves the pixel as it is. */
export type Paint = Colour | ((x: number, y: number) => Colour | null);

const CLEAR = -1;

/** A small picture with no soft edges: a pixel is a colour or it is clear. */
export class Pixels {
  private readonly colours: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.colours = new Int32Array(width * height).fill(CLEAR);
  }

  private has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get(x: number, y: number): Colour | null {
    const colour = this.has(x, y) ? this.colours[y * this.width + x]! : CLEAR;
    return colour === CLEAR ? null : colour;
  }

  dot(atX: number, atY: number, paint: Paint): this {
    const [x, y] = [Math.round(atX), Math.round(atY)];
    const colour = typeof paint === 'number' ? paint : paint(x, y);
    if (colour !== null && this.has(x, y)) this.colours[y * this.width + x] = colour;
    return this;
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.dot(left + x, top + y, paint);
    return this;
  }

  line([fromX, fromY]: Point, [toX, toY]: Point, paint: Paint): this {
    const steps = Math.max(1, Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (let step = 0; step <= steps; step++) {
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, paint);
    }
    return this;
  }

  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        if (Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) <= 1)
          this.dot(x, y, paint);
      }
    }
    return this;
  }

  /** Fills the pixels whose centres are inside. */
  polygon(points: readonly Point[], paint: Paint): this {
    for (let y = 0; y < this.height; y++) {
      const crossings = points
        .flatMap(([fromX, fromY], index) => {
          const [toX, toY] = points[(index + 1) % points.length]!;
          const share = (y + 0.5 - fromY) / (toY - fromY);
          return fromY > y + 0.5 === toY > y + 0.5 ? [] : [fromX + (toX - fromX) * share];
        })
        .sort((a, b) => a - b);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        for (let x = Math.round(crossings[pair]!); x < Math.round(crossings[pair + 1]!); x++)
          this.dot(x, y, paint);
      }
    }
    return this;
  }

  /** Draws rows of letters. A letter that the legend lacks, such as `.`, is clear. */
  stamp(left: number, top: number, rows: readonly string[], legend: Readonly<Record<string, Colour>>): this {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) this.dot(left + x, top + y, () => legend[row[x]!] ?? null);
    });
    return this;
  }

  paste(other: Pixels, left = 0, top = 0): this {
    return this.rect(left, top, other.width, other.height, (x, y) => other.get(x - left, y - top));
  }

  /** A new picture, pixel by pixel. */
  mapped(paint: (colour: Colour | null, x: number, y: number) => Colour | null): Pixels {
    const copy = new Pixels(this.width, this.height);
    return copy.rect(0, 0, this.width, this.height, (x, y) => paint(this.get(x, y), x, y));
  }

  mirrored(): Pixels {
    return this.mapped((_, x, y) => this.get(this.width - 1 - x, y));
  }

  outlined(ink: Colour): Pixels {
    return this.mapped((colour, x, y) => {
      const beside = this.get(x - 1, y) ?? this.get(x + 1, y) ?? this.get(x, y - 1) ?? this.get(x, y + 1);
      return colour ?? (beside === null ? null : ink);
    });
  }

  rgba(): Uint8Array {
    const bytes = new Uint8Array(this.colours.length * 4);
    this.colours.forEach((colour, index) => {
      if (colour !== CLEAR) bytes.set([colour >> 16, (colour >> 8) & 255, colour & 255, 255], index * 4);
    });
    return bytes;
  }
}
