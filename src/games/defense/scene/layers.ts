import { Particle, type ParticleContainer } from 'pixi.js';
import type { Cut } from './atlas';

export const WHITE = 0xffffff;

/** Drawn afresh each frame: `put` everything, back to front, then `finish`. */
export interface Layer {
  /** Everything is drawn this much lower than it is put. */
  drop: number;
  put(
    cut: Cut,
    x: number,
    y: number,
    scaleX?: number,
    scaleY?: number,
    rotation?: number,
    alpha?: number,
    tint?: number,
  ): void;
  /** Sprites in its last finished picture. */
  readonly quads: number;
  /** Ends the frame. A layer that is left alone for a frame keeps its last picture. */
  finish(): void;
}

/** Sparks and splinters. Every one must come from the opening atlas. */
export class ParticleLayer implements Layer {
  drop = 0;
  private readonly particles: Particle[] = [];
  private used = 0;

  constructor(private readonly container: ParticleContainer) {}

  get quads(): number {
    return this.container.particleChildren.length;
  }

  put(
    { texture }: Cut,
    x: number,
    y: number,
    scaleX = 1,
    scaleY = scaleX,
    rotation = 0,
    alpha = 1,
    tint = WHITE,
  ): void {
    const particle = (this.particles[this.used] ??= new Particle(texture));
    particle.texture = texture;
    particle.anchorX = texture.defaultAnchor?.x ?? 0;
    particle.anchorY = texture.defaultAnchor?.y ?? 0;
    particle.x = x;
    particle.y = y + this.drop;
    particle.scaleX = scaleX;
    particle.scaleY = scaleY;
    particle.rotation = rotation;
    // Packed as the shader wants it (alpha, blue, green, red), which skips Pixi's colour parser.
    particle.color = ((alpha * 255) << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    this.container.particleChildren[this.used++] = particle;
  }

  finish(): void {
    if (this.used === 0 && this.quads === 0) return;
    this.container.particleChildren.length = this.used;
    this.container.update();
    this.used = 0;
  }
}
