import { keepPicture } from '../../platform/refetch';

const FILES = import.meta.glob<string>('./baked/art/*.avif', { eager: true, import: 'default' });

/** The address of a baked picture, by the name of its drawing. */
export function pictureUrl(name: string): string {
  const url = FILES[`./baked/art/${name}.avif`];
  if (!url) throw new Error(`There is no picture named "${name}". Run "npm run bake:art".`);
  return url;
}

/** Fetches ahead of need, so that a card never opens blank, even after a deploy has removed the files. */
export function prefetchPictures(): void {
  for (const src of Object.values(FILES)) keepPicture(src);
}
