import { Pixels, RAMPS, type Colour, type Paint } from '../../../../artkit/pixels';
import { timber } from './openings';
import { byLevel, chance, sample, SKY, tone, toned, type Level } from './tones';

const { plaster, gold, jade, indigo, snow } = RAMPS;

export const WALL_HEIGHT = 62;
const DADO = 46;

/** A wall seen square on, from left to right. The room skews it into place. */
export class Wall {
  readonly face: Pixels;
  /** Round things, which would look wrong skewed, and how far they stand out from the wall. */
  readonly things: { along: number; foot: number; out: number; picture: Pixels }[] = [];
  readonly shelves: { along: number; row: number; length: number }[] = [];

  constructor(
    readonly length: number,
    private readonly level: Level,
    dado: Paint,
    paper: Paint = byLevel(level, tone(plaster[2], 1), plaster[3], tone(plaster[3], 1)),
  ) {
    const beam = timber(level);
    this.face = new Pixels(length, WALL_HEIGHT).rect(0, 0, length, DADO, paper);
    if (level === 1) this.stain();
    this.face.rect(0, DADO, length, 16, (x, y) => sample(dado, x, y - DADO));
    this.shade(0, 6, length, 3, -1).shade(0, 6, length, 1, -1);
    this.rail(0, 6, beam)
      .rail(DADO - 1, 3, beam)
      .rail(WALL_HEIGHT - 2, 2, tone(beam, -3));
    if (level === 3) this.paintBeam();
  }

  private stain(): void {
    for (let x = 0; x < this.length; x += 5) {
      const height = Math.floor(chance(x, 2) * 3 + chance(Math.floor(x / 20), 5) * 5);
      this.shade(x, DADO - height - 1, 5, height, -1);
      if (chance(x, 7) < 0.4) this.shade(x, 12 + Math.floor(chance(x, 8) * 24), 3, 1, -1);
    }
  }

  private paintBeam(): void {
    this.face.rect(0, 1, this.length, 4, (x, y) => {
      const fromCentre = Math.abs((x % 24) - 11.5) + Math.abs(y - 2.5);
      if (fromCentre < 2.5 || Math.floor(fromCentre) === 8) return gold[3];
      return fromCentre < 8 ? indigo[2] : Math.floor(fromCentre) === 10 ? snow[3] : jade[2];
    });
  }

  private rail(top: number, height: number, colour: Colour): this {
    this.face.rect(0, top, this.length, height, (x, y) => {
      if (y === top) return tone(colour, 2);
      return tone(
        colour,
        y === top + height - 1 ? -3 : chance(Math.floor((x + y * 4) / 9), y) < 0.15 ? -1 : 0,
      );
    });
    return this;
  }

  private shade(left: number, top: number, width: number, height: number, steps: number): this {
    this.face.rect(
      left,
      top,
      width,
      height,
      toned((x, y) => this.face.get(x, y), steps),
    );
    return this;
  }

  /** Each has a bracket under the beam and a stone foot. */
  posts(...centres: number[]): this {
    const colour = timber(this.level);
    for (const centre of centres) {
      this.shade(centre + 3, 6, 2, 54, -1);
      for (const [row, reach] of [9, 8, 6, 5, 4].entries()) {
        this.face.rect(
          centre - reach,
          6 + row,
          reach * 2,
          1,
          this.level === 3 ? tone(gold[2], row % 2 ? -1 : 1) : tone(colour, row % 2 ? -2 : -1),
        );
      }
      this.face.rect(centre - 3, 6, 6, 56, (x, y) =>
        tone(y > 57 ? RAMPS.stone[3] : colour, [-2, 2, 0, 0, -1, -3][x - centre + 3]!),
      );
    }
    return this;
  }

  /** Lays a picture flush with the wall. Without a top, it stands on the floor, as a door does. */
  set(centre: number, picture: Pixels, top = WALL_HEIGHT - picture.height): this {
    this.face.paste(picture, centre - Math.floor(picture.width / 2), top);
    return this;
  }

  /** As `set`, with a shadow. */
  hang(centre: number, picture: Pixels, top: number): this {
    const left = centre - Math.floor(picture.width / 2) + 1;
    this.face.rect(left, top + 1, picture.width, picture.height, (x, y) => {
      const behind = this.face.get(x, y);
      return behind === null || behind === SKY || picture.get(x - left, y - top - 1) === null
        ? null
        : tone(behind, -2);
    });
    return this.set(centre, picture, top);
  }

  /** Hangs things in a row from a pole. */
  pegs(left: number, top: number, pictures: readonly Pixels[]): this {
    let along = left + 1;
    for (const picture of pictures) {
      this.things.push({
        along: along + Math.floor(picture.width / 2),
        foot: top + picture.height,
        out: 0,
        picture,
      });
      along += picture.width + 1;
    }
    return this.hang(
      (left + along) >> 1,
      new Pixels(along - left, 2).rect(0, 0, along - left, 2, (_, y) => RAMPS.wood[y ? 1 : 3]),
      top - 1,
    );
  }

  shelf(left: number, row: number, pictures: readonly Pixels[]): this {
    let along = left;
    for (const picture of pictures) {
      this.things.push({ along: along + Math.floor(picture.width / 2), foot: row, out: 2, picture });
      along += picture.width - 1;
    }
    this.shelves.push({ along: left, row, length: along - left + 2 });
    return this.shade(left, row + 2, along - left + 2, 7, -2);
  }
}
