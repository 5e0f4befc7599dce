import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { filesUnder } from '../filesUnder';

/** Each has drawings in `art/`, which are baked into `baked/art/`. `alsoFrom` is what else they are drawn to. */
export const ART_OWNERS = {
  defense: { folder: 'src/games/defense', alsoFrom: ['src/games/defense/content/streetLayout.ts'] },
  cards: { folder: 'src/games/cards', alsoFrom: [] },
  street: { folder: 'src/app', alsoFrom: [] },
};
/** The inn's pixel art has a bake of its own. */
export const PIXEL_ART = {
  folder: 'src/games/inn',
  alsoFrom: ['src/games/inn/content/floorPlan.ts', 'src/games/inn/content/mapSites.ts'],
};
export type ArtOwner = (typeof ART_OWNERS)[keyof typeof ART_OWNERS];

export function stampFile({ folder }: ArtOwner): string {
  return `${folder}/baked/art/sources.sha256`;
}

/** A digest of the drawing sources. A test compares it with the last bake's, so stale art is caught. */
export function artStamp({ folder, alsoFrom }: ArtOwner): string {
  const sources = [...filesUnder(`${folder}/art`), ...filesUnder('src/tools/ink')]
    .filter((file) => !file.includes('/sound/'))
    .concat(alsoFrom);
  const hash = createHash('sha256');
  // White space is left out, so that line endings and formatting do not count.
  for (const file of sources) hash.update(readFileSync(file, 'utf8').replace(/\s/g, ''));
  return hash.digest('hex');
}
