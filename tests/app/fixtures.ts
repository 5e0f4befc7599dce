import { readFileSync } from 'node:fs';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { readSaveFile } from '../../src/platform/save/format';

/** Exported from the game: three past runs, both records, and a run in wave 3. */
export const V1 = readFileSync('tests/fixtures/saves/v1.json', 'utf8');

/** Exported from the game: version 1's runs, a night that saw dawn, a daily night, and a night in wave 2. */
export const V2 = readFileSync('tests/fixtures/saves/v2.json', 'utf8');

/** An inn before it had stories, and one that is in mid-scene with a party on the road. */
export const [V5, V6] = [5, 6].map((version) =>
  readFileSync(`tests/fixtures/saves/v${version}.json`, 'utf8'),
);

export const importFile = (content) => readSaveFile(new Blob([content]), SAVE_FORMAT);

export function edited(change, text = V1) {
  const save = JSON.parse(text);
  change(save);
  return JSON.stringify(save);
}
