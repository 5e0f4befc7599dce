import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { SAVE_FORMAT } from '../../src/app/saveFormat';
import { readSaveFile } from '../../src/platform/save/format';

/** Exported from the game: three past runs, both records, and a run in wave 3. */
export const V1 = readFileSync('tests/fixtures/saves/v1.json', 'utf8');

/** Exported from the game: version 1's runs, a night that saw dawn, a daily night, and a night in wave 2. */
export const V2 = readFileSync('tests/fixtures/saves/v2.json', 'utf8');

/** An inn before it had stories. */
export const V5 = readFileSync('tests/fixtures/saves/v5.json', 'utf8');

export const FIXTURES = Object.fromEntries(
  readdirSync('tests/fixtures/saves').map((name) => [
    name,
    readFileSync(`tests/fixtures/saves/${name}`, 'utf8'),
  ]),
);

export const readFile = (content) => readSaveFile(new Blob([content]), SAVE_FORMAT);

/** The save in a file that has no damage. */
export async function importFile(content) {
  const { save, damaged } = await readFile(content);
  expect(damaged).toEqual([]);
  return save;
}

export function edited(change, text = V1) {
  const save = JSON.parse(text);
  change(save);
  return JSON.stringify(save);
}
