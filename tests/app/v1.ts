import { readFileSync } from 'node:fs';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { readSaveFile } from '../../src/platform/save/format';

/** Exported from the game: three past runs, both records, and a run in wave 3. */
export const V1 = readFileSync('tests/fixtures/saves/v1.json', 'utf8');

export const importFile = (content) => readSaveFile(new Blob([content]), SAVE_FORMAT);

export function edited(change) {
  const save = JSON.parse(V1);
  change(save);
  return JSON.stringify(save);
}
