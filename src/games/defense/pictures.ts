import { bindPictures } from '../../platform/pictures';

export const { pictureUrl, prefetchPictures } = bindPictures(
  import.meta.glob<string>('./baked/art/*.avif', { eager: true, import: 'default' }),
);
