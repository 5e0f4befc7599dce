import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { filesUnder } from '../filesUnder';
import { placesWith } from '../placeFolders';

/** Its drawings are in `art/`, and are baked into `baked/art/`. */
export interface ArtOwner {
  name: string;
  folder: string;
  /** The folder of `artkit/` that it is drawn with. Each has a bake of its own. */
  kit: 'ink' | 'pixels';
}

const read = (file: string): string => readFileSync(file, 'utf8');

function ownerOf(name: string, folder: string): ArtOwner {
  return { name, folder, kit: read(`${folder}/art/index.ts`).includes('artkit/pixels') ? 'pixels' : 'ink' };
}

export const ART_OWNERS = [
  ...placesWith('art/index.ts').map((place) => ownerOf(place, `src/games/${place}`)),
  ownerOf('street', 'src/app'),
];

export function stampFile({ folder }: ArtOwner): string {
  return `${folder}/baked/art/sources.sha256`;
}

/** A digest of the drawings, their kit and the tables they are drawn to. A test compares it with the last bake's. */
export function artStamp({ folder, kit }: ArtOwner): string {
  const drawings = filesUnder(`${folder}/art`)
    .filter((file) => !file.includes('/sound/'))
    .map(read);
  const tables = new Set(drawings.join('').match(/(?<=from '[./]+)content\/[^']+/g));
  const others = [
    ...filesUnder(`src/artkit/${kit}`),
    ...[...tables].toSorted().map((table) => `${folder}/${table}.ts`),
  ];
  const hash = createHash('sha256');
  // White space is left out, so that line endings and formatting do not count.
  for (const source of [...drawings, ...others.map(read)]) hash.update(source.replace(/\s/g, ''));
  return hash.digest('hex');
}
