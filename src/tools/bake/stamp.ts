import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { filesUnder } from '../filesUnder';

export const ART_FOLDER = 'src/games/defense/baked/art';
export const STAMP_FILE = `${ART_FOLDER}/sources.sha256`;

/** A digest of the drawing sources. A test compares it with the last bake's, so stale art is caught. */
export function artStamp(): string {
  const sources = [...filesUnder('src/games/defense/art'), ...filesUnder('src/tools/ink')]
    .filter((file) => !file.includes('/sound/'))
    .concat('src/games/defense/content/streetLayout.ts');
  const hash = createHash('sha256');
  // White space is left out, so that line endings and formatting do not count.
  for (const file of sources) hash.update(readFileSync(file, 'utf8').replace(/\s/g, ''));
  return hash.digest('hex');
}
