import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { frameOf } from '../sheets';
import { sources } from './sheetSources';

export interface Stroke {
  alpha?: number;
  /** The canvas renderer keeps a copy for each tint, so tints come from short lists. */
  tint?: number;
  blend?: 'normal' | 'multiply' | 'add';
  mirrored?: boolean;
}

const textures = new Map<string, Texture>();

function textureOf(name: string): Texture {
  let texture = textures.get(name);
  if (!texture) {
    const { url, x, y, width, height } = frameOf(name);
    texture = new Texture({ source: sources.get(url), frame: new Rectangle(x, y, width, height) });
    textures.set(name, texture);
  }
  return texture;
}

/** Paints each frame afresh, back to front, on whole pixels, with sprites from a pool. */
export class Brush extends Container {
  private used = 0;

  draw(name: string, x = 0, y = 0, stroke: Stroke = {}): void {
    if (stroke.alpha === 0) return;
    const { anchorX, anchorY } = frameOf(name);
    const side = stroke.mirrored ? -1 : 1;
    const sprite = this.next(textureOf(name), stroke);
    sprite.position.set(Math.round(x) - side * anchorX, Math.round(y) - anchorY);
    sprite.scale.set(side, 1);
  }

  fill(x: number, y: number, width: number, height: number, stroke: Stroke): void {
    if (stroke.alpha === 0) return;
    const sprite = this.next(Texture.WHITE, stroke);
    sprite.position.set(Math.round(x), Math.round(y));
    sprite.scale.set(Math.round(width), Math.round(height));
  }

  /** Hides what this frame did not use, and readies the next. */
  finish(): void {
    for (let index = this.used; index < this.children.length; index++) this.children[index]!.visible = false;
    this.used = 0;
  }

  private next(texture: Texture, { alpha = 1, tint = 0xffffff, blend = 'normal' }: Stroke): Sprite {
    const sprite = (this.children[this.used++] as Sprite | undefined) ?? this.addChild(new Sprite());
    return Object.assign(sprite, { texture, alpha, tint, blendMode: blend, visible: true });
  }
}
