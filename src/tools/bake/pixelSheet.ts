import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs';
import sharp, { type Sharp } from 'sharp';
import { Pixels, type Sprite } from '../../artkit/pixels';

const LARGEST_SIDE = 2048;

export function imageOf(pixels: Pixels): Sharp {
  return sharp(pixels.rgba(), { raw: { width: pixels.width, height: pixels.height, channels: 4 } });
}

/** One lossless picture, and each sprite's `[x, y, width, height, anchorX, anchorY]` in it. */
export async function packPixels(
  sprites: Sprite[],
): Promise<{ webp: Buffer; frames: Record<string, number[]> }> {
  const boxes = sprites.map((sprite) => ({
    sprite,
    x: 0,
    y: 0,
    width: sprite.pixels.width,
    height: sprite.pixels.height,
  }));
  const packer = new MaxRectsPacker<(typeof boxes)[number]>(LARGEST_SIDE, LARGEST_SIDE, 1, {
    pot: false,
    border: 1,
  });
  packer.addArray([...boxes]);
  const [bin, overflow] = packer.bins;
  if (!bin || overflow) throw new Error(`The sprites do not fit one ${LARGEST_SIDE}×${LARGEST_SIDE} sheet.`);

  const sheet = new Pixels(bin.width, bin.height);
  const frames: Record<string, number[]> = {};
  for (const { sprite, x, y, width, height } of boxes) {
    sheet.paste(sprite.pixels, x, y);
    frames[sprite.name] = [x, y, width, height, ...(sprite.anchor ?? [0, 0])];
  }
  return { webp: await imageOf(sheet).webp({ lossless: true, effort: 6 }).toBuffer(), frames };
}
