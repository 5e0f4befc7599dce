import { bindPictures } from '../../platform/pictures';

export const { pictureUrl, prefetchPictures } = bindPictures(
  import.meta.glob<string>('./baked/art/*.avif', { eager: true, import: 'default' }),
);

/** Shilin's street is also Classic's. */
export function marketBackdrop(market: string): string {
  return market === 'shilin' ? 'backdrop' : `backdrop-${market}`;
}
