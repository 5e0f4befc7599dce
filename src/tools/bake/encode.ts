import sharp, { type Sharp } from 'sharp';

/** Flat inked art needs few colours, and dithering would double the file. */
export async function encodeAtlas(image: Sharp): Promise<Buffer> {
  // Only the PNG encoder picks a palette. Lossless WebP then holds the same pixels in a sixth less.
  const indexed = await image.png({ palette: true, dither: 0, effort: 7, compressionLevel: 1 }).toBuffer();
  return sharp(indexed).webp({ lossless: true, effort: 6 }).toBuffer();
}

/** Full-size chroma keeps colour out of the ink. Each further step of effort doubles the bake to save 3%. */
export function encodePicture(image: Sharp, quality = 50): Promise<Buffer> {
  return image.avif({ quality, effort: 4, chromaSubsampling: '4:4:4' }).toBuffer();
}
