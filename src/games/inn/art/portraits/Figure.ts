import { INK, Pixels, type Ramp } from '../../../../artkit/pixels';
import {
  covers,
  DEPTH,
  HEIGHT,
  moved,
  pointsOf,
  stroke,
  subpaths,
  thread,
  WIDTH,
  type Shape,
} from './shapes';

export const [LINE, SHADE, BASE, LIGHT, GLEAM] = [0, 1, 2, 3, 4];

const SIDES = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1],
] as const;
/** How far each strand of hair lifts the highlight band, so that its edge is toothed. */
const TEETH = [0, 0, -1, -1, 1, 1, 0, 0, -1, 1, 1];

/** A drawing that keeps each pixel's material and tone, so that later parts can shade earlier ones. */
export class Figure {
  private readonly ramps: (Ramp | undefined)[] = Array.from({ length: WIDTH * DEPTH });
  private readonly tones = new Uint8Array(WIDTH * DEPTH);

  rampAt(x: number, y: number): Ramp | undefined {
    return this.ramps[y * WIDTH + x];
  }

  private put(x: number, y: number, ramp: Ramp, tone: number): void {
    if (x < 0 || x >= WIDTH || y < 0 || y >= DEPTH) return;
    this.ramps[y * WIDTH + x] = ramp;
    this.tones[y * WIDTH + x] = tone;
  }

  flat(shape: Shape, ramp: Ramp, tone = BASE): this {
    for (const [x, y] of pointsOf(shape)) this.put(x, y, ramp, tone);
    return this;
  }

  line(paths: string, ramp: Ramp, tone = LINE): this {
    return this.flat(thread(paths), ramp, tone);
  }

  /** Changes the tone of one material only, and keeps its outlines. */
  tint(shape: Shape, ramp: Ramp, tone: number): this {
    for (const index of shape) {
      if (this.ramps[index] === ramp && this.tones[index] !== LINE) this.tones[index] = tone;
    }
    return this;
  }

  /** A pattern woven into a cloth: it follows the cloth's light and shade. */
  weave(shape: Shape, cloth: Ramp, yarn: Ramp): this {
    for (const index of shape) {
      if (this.ramps[index] === cloth && this.tones[index] !== LINE) this.ramps[index] = yarn;
    }
    return this;
  }

  private castShadow(shape: Shape, reach: number, spared?: Ramp): void {
    for (const index of moved(shape, 1, reach)) {
      if (this.tones[index]! > SHADE && this.ramps[index] !== spared) this.tones[index] = SHADE;
    }
  }

  private outline(shape: Shape, ramp: Ramp, soft: boolean): void {
    for (const [x, y] of pointsOf(shape)) {
      for (const [right, down] of SIDES) {
        if (covers(shape, x + right, y + down)) continue;
        const merges = soft && this.rampAt(x + right, y + down) === ramp;
        this.put(x + right, y + down, ramp, merges ? SHADE : LINE);
      }
    }
  }

  /** An outlined solid, lit from the upper left. `bulk` is the width of its shaded side. */
  form(shape: Shape, ramp: Ramp, bulk = 3): this {
    if (bulk > 1) this.castShadow(shape, 3);
    this.outline(shape, ramp, false);
    const rim = Math.ceil(bulk / 2);
    for (const [x, y] of pointsOf(shape)) {
      const shaded = !covers(shape, x + bulk, y + rim);
      const lit = !covers(shape, x - rim, y - rim);
      this.put(x, y, ramp, lit === shaded ? BASE : shaded ? SHADE : LIGHT);
    }
    return this;
  }

  /** A strap, hem or pole of even width. */
  band(paths: string, width: number, ramp: Ramp): this {
    for (const path of subpaths(paths)) this.form(stroke(path, width), ramp, width > 4 ? 2 : 1);
    return this;
  }

  /** Pointed locks of hair, drawn from root to tip. */
  locks(paths: string, width: number, ramp: Ramp): this {
    for (const path of subpaths(paths)) {
      const lock = stroke(path, width * 0.4, width, width, width * 0.65, 0);
      this.castShadow(lock, 3, ramp);
      this.outline(lock, ramp, true);
      for (const [x, y] of pointsOf(lock)) this.put(x, y, ramp, covers(lock, x + 1, y + 1) ? BASE : SHADE);
    }
    return this;
  }

  /** The highlight band across hair. */
  shine(path: string, ramp: Ramp): this {
    for (const [x, y] of pointsOf(thread(path))) {
      const lift = TEETH[x % TEETH.length]!;
      for (let down = -2; down <= (x % 3 ? 1 : 3); down++) {
        const index = (y + down + lift) * WIDTH + x;
        if (this.ramps[index] !== ramp || this.tones[index]! < BASE) continue;
        this.tones[index] = x < 70 && Math.abs(down + lift + 0.5) < 1 ? GLEAM : LIGHT;
      }
    }
    return this;
  }

  /** Creases in cloth: a tapered hollow with a lit ridge beside it. */
  folds(paths: string, ramp: Ramp, width = 3): this {
    const hollow = stroke(paths, 1, width, 0);
    return this.tint(moved(hollow, -1, -1), ramp, LIGHT).tint(hollow, ramp, SHADE);
  }

  /** Rows of tone digits; anything else is clear. `across` of -1 draws them leftwards. */
  stamp(left: number, top: number, rows: readonly string[], ramp: Ramp, across = 1): this {
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (/\d/.test(row[x]!)) this.put(left + x * across, top + y, ramp, Number(row[x]));
      }
    });
    return this;
  }

  pixels(): Pixels {
    return new Pixels(WIDTH, HEIGHT).mapped((_, x, y) => {
      const ramp = this.rampAt(x, y);
      if (!ramp) return null;
      const tone = this.tones[y * WIDTH + x]!;
      const onEdge = SIDES.some(([right, down]) => !this.rampAt(x + right, y + down));
      return onEdge && tone === LINE ? INK : ramp[tone]!;
    });
  }
}
