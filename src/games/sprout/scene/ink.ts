import { Container, Graphics } from 'pixi.js';
import type { Path } from './curves';
import { INK, type Part } from './parts';

const ROUND = { join: 'round', cap: 'round' } as const;
/** The wind turns a leaf 5° each way, in two to three seconds. */
const SWAY = { radians: (5 * Math.PI) / 180, quickest: 2, slowest: 3 };

export function trace(graphics: Graphics, [start, ...rest]: Path): Graphics {
  graphics.moveTo(...start!);
  for (let index = 0; index < rest.length; index += 3)
    graphics.bezierCurveTo(...rest[index]!, ...rest[index + 1]!, ...rest[index + 2]!);
  return graphics;
}

function inkRound(graphics: Graphics, { outline, weight }: Part, width: number): Graphics {
  return trace(graphics, outline)
    .closePath()
    .stroke({ color: INK.colour, width: 2 * width * weight, ...ROUND });
}

function paint(graphics: Graphics, part: Part): void {
  if (!part.bare) inkRound(graphics, part, INK.part);
  trace(graphics, part.outline).fill(part.fill);
  for (const { path, colour, width } of part.marks) {
    if (width === undefined) trace(graphics, path).fill(colour);
    else trace(graphics, path).stroke({ color: colour, width, ...ROUND });
  }
}

/** Parts inked twice: each by itself, over a heavier line round them all. */
export class Figure extends Container {
  private readonly under = this.addChild(new Container<Graphics>());
  private readonly over = this.addChild(new Container<Graphics>());
  private parts: readonly Part[] = [];

  draw(parts: readonly Part[]): this {
    this.parts = parts;
    for (const layer of [this.under, this.over]) {
      while (layer.children.length < parts.length) layer.addChild(new Graphics());
      for (const graphics of layer.children) graphics.clear();
    }
    parts.forEach((part, index) => {
      const [under, over] = [this.under.children[index]!, this.over.children[index]!];
      if (!part.bare) inkRound(under, part, INK.figure).position.set(part.at[0], part.at[1] + part.weight);
      paint(over, part);
      over.position.set(...part.at);
    });
    this.sway(0, 0);
    return this;
  }

  sway(seconds: number, strength: number): void {
    this.parts.forEach(({ turn, gust }, index) => {
      const period = SWAY.quickest + (((gust ?? 0) * 0.37) % 1) * (SWAY.slowest - SWAY.quickest);
      const wind = gust === undefined ? 0 : Math.sin((2 * Math.PI * seconds) / period + gust);
      this.under.children[index]!.rotation = this.over.children[index]!.rotation =
        turn + SWAY.radians * strength * wind;
    });
  }
}
