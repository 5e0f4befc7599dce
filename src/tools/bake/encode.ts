import type { Sharp } from 'sharp';

/** Flat inked art needs few colours, and dithering would double the file. */
export function encodeAtlas(image: Sharp): Promise<Buffer> {
  return image.png({ palette: true, dither: 0, effort: 7, compressionLevel: 9 }).toBuffer();
}

export function encodePicture(image: Sharp): Promise<Buffer> {
  return image.webp({ quality: 82, alphaQuality: 80, effort: 5, smartSubsample: true }).toBuffer();
}
