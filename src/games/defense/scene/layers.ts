import { Particle, Sprite, type Container, type ParticleContainer, type Texture } from 'pixi.js';

export const WHITE = 0xffffff;

/** Drawn afresh each frame from pooled objects: `put` everything, back to front, then `finish`. */
export interface Layer {
  put(
    texture: Texture,
    x: number,
    y: number,
    scaleX?: number,
    scaleY?: number,
    rotation?: number,
    alpha?: number,
    tint?: number,
  ): void;
  /** Ends the frame. A layer that is left alone for a frame keeps its last picture. */
  finish(): void;
}

/** Unused sprites beyond this many are destroyed. */
const SPARES_KEPT = 100;
const EMPTY_FRAMES_SHOWN = 120;

export class SpriteLayer implements Layer {
  private readonly sprites: Sprite[] = [];
  private readonly tints: number[] = [];
  private used = 0;
  private shown = 0;
  private emptyFrames = 0;

  constructor(private readonly container: Container) {}

  put(
    texture: Texture,
    x: number,
    y: number,
    scaleX = 1,
    scaleY = scaleX,
    rotation = 0,
    alpha = 1,
    tint = WHITE,
  ): void {
    const index = this.used++;
    const sprite = (this.sprites[index] ??= this.container.addChild(new Sprite()));
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      if (texture.defaultAnchor) sprite.anchor.copyFrom(texture.defaultAnchor);
    }
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    // Pixi parses a tint each time it is set.
    if (this.tints[index] !== tint) sprite.tint = this.tints[index] = tint;
  }

  finish(): void {
    // Shrunk, not hidden: hiding a sprite makes Pixi rebuild all its batches.
    for (let index = this.used; index < this.shown; index++) this.sprites[index]!.scale.set(0);
    if (this.sprites.length > this.used + SPARES_KEPT) {
      for (const sprite of this.sprites.splice(this.used + SPARES_KEPT / 2)) sprite.destroy();
      this.tints.length = this.sprites.length;
    }
    // A layer that stays empty is hidden after all, which saves its draw call.
    this.emptyFrames = this.used === 0 ? this.emptyFrames + 1 : 0;
    this.container.visible = this.emptyFrames < EMPTY_FRAMES_SHOWN;
    this.shown = this.used;
    this.used = 0;
  }
}

/** Cheaper than sprites, but every texture must come from one atlas. */
export class ParticleLayer implements Layer {
  private readonly particles: Particle[] = [];
  private used = 0;

  constructor(private readonly container: ParticleContainer) {}

  put(
    texture: Texture,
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
    particle.y = y;
    particle.scaleX = scaleX;
    particle.scaleY = scaleY;
    particle.rotation = rotation;
    // Packed as the shader wants it (alpha, blue, green, red), which skips Pixi's colour parser.
    particle.color = ((alpha * 255) << 24) | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    this.container.particleChildren[this.used++] = particle;
  }

  finish(): void {
    this.container.particleChildren.length = this.used;
    this.container.update();
    this.used = 0;
  }
}
