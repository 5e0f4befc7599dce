import { frameAt } from './atlas';
import type { Frame, LayerName } from './frame';
import { WHITE } from './layers';
import { paintNumber } from './numbers';

/** How a short-lived picture moves. Its clip plays once over its life. */
export interface MoteStyle {
  layer: LayerName;
  seconds: number;
  gravity: number;
  /** Its size at the start and at the end. */
  size: readonly [number, number];
  /** Stretches it this much more in height than in width by the end; below 0 squashes. */
  stretch: number;
  /** Radians a second. */
  spin: number;
  /** The share of its life after which it fades. */
  fadeFrom: number;
  opacity: number;
  /** Draws its name as a number. */
  number: boolean;
}

/** Fills in the defaults. Styles of one shape are also much quicker to read. */
export function moteStyle(given: Pick<MoteStyle, 'layer' | 'seconds'> & Partial<MoteStyle>): MoteStyle {
  const {
    layer,
    seconds,
    gravity = 0,
    size = [1, 1],
    stretch = 0,
    spin = 0,
    fadeFrom = 1,
    opacity = 1,
    number = false,
  } = given;
  return { layer, seconds, gravity, size, stretch, spin, fadeFrom, opacity, number };
}

export interface Mote {
  style: MoteStyle;
  name: string;
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  tint: number;
  bornAt: number;
  /** Multiplies the style's size. */
  scale: number;
}

/** More than this could not be told apart, and would only cost frames. */
const MOST_MOTES = { usual: 160, inThrong: 40 };

/** Impacts, puffs, sparks, corpses and damage numbers. */
export class Motes {
  private readonly motes: Mote[] = [];
  private now = 0;
  private most = MOST_MOTES.usual;

  constructor(private readonly scale: number) {}

  get isFull(): boolean {
    return this.motes.length >= this.most;
  }

  add(
    style: MoteStyle,
    name: string,
    x: number,
    y: number,
    tint = WHITE,
    velocityX = 0,
    velocityY = 0,
  ): Mote {
    const mote = { style, name, x, y, velocityX, velocityY, tint, bornAt: this.now, scale: this.scale };
    if (!this.isFull) this.motes.push(mote);
    return mote;
  }

  /** Throws `count` motes outward. */
  scatter(
    style: MoteStyle,
    name: string,
    x: number,
    y: number,
    count: number,
    speed: number,
    tint = WHITE,
  ): void {
    for (let index = 0; index < count; index++) {
      const [angle, pace] = [
        ((index + Math.random()) / count) * 2 * Math.PI,
        speed * (0.6 + Math.random() * 0.6),
      ];
      this.add(style, name, x, y, tint, Math.cos(angle) * pace, Math.sin(angle) * pace - speed / 3);
    }
  }

  paint({ layers, time, throng }: Frame): void {
    this.most = throng ? MOST_MOTES.inThrong : MOST_MOTES.usual;
    this.now = time;
    let kept = 0;
    for (const mote of this.motes) {
      const { style, name, tint } = mote;
      const seconds = time - mote.bornAt;
      const age = seconds / style.seconds;
      if (age >= 1) continue;
      this.motes[kept++] = mote;

      const { gravity, size, stretch, spin, fadeFrom, opacity } = style;
      const x = mote.x + mote.velocityX * seconds;
      const y = mote.y + (mote.velocityY + (gravity * seconds) / 2) * seconds;
      const eased = 1 - (1 - age) * (1 - age) * (1 - age);
      const scale = mote.scale * (size[0] + (size[1] - size[0]) * eased);
      const alpha = opacity * (age > fadeFrom ? (1 - age) / (1 - fadeFrom) : 1);
      const tall = 1 + stretch * eased;
      if (style.number) paintNumber(layers[style.layer], name, x, y, scale, alpha, tint);
      else
        layers[style.layer].put(
          frameAt(name, age),
          x,
          y,
          scale / tall,
          scale * tall,
          spin * seconds,
          alpha,
          tint,
        );
    }
    if (kept < this.motes.length) this.motes.length = kept;
  }
}
