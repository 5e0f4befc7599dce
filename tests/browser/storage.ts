import { readFileSync } from 'node:fs';
import { join } from '../../src/platform/save/records';

/** Where builds up to version 6 kept the save. One that is put there before the first visit is moved in. */
export const SAVE_KEY = 'night-market:save';
export const V1_FILE = 'tests/fixtures/saves/v1.json';

export const fixture = (version) => JSON.parse(readFileSync(`tests/fixtures/saves/v${version}.json`, 'utf8'));

/** Empties the site's storage, and fills it with these entries for the game to find. */
export async function store(page, url, entries) {
  await page.goto(`${url}404.html`);
  await page.evaluate(async (given) => {
    await new Promise((resolve) => (indexedDB.deleteDatabase('night-market').onsuccess = resolve));
    localStorage.clear();
    Object.assign(localStorage, given);
  }, entries);
}

/** The save that is in the database, or null. */
export async function storedSave(page) {
  const records = await page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('night-market'));
    const stored = database.transaction('records').objectStore('records');
    const [keys, texts] = await Promise.all([answer(stored.getAllKeys()), answer(stored.getAll())]);
    database.close();
    return keys.map(([name], index) => [name, texts[index]]);
  });
  const pieces = new Map(records.map(([name, text]) => [name, JSON.parse(text)]));
  const sections = [...pieces.keys()].filter((name) => !name.includes('/'));
  const save = Object.fromEntries(sections.map((name) => [name, join(name, pieces)]));
  return records.length > 0 ? { app: 'night-market-defense', ...save } : null;
}

export async function storedText(page) {
  const save = await storedSave(page);
  return save && JSON.stringify(save);
}

/** Stores one record as another tab would, and tells the page. */
export function storeRecord(page, name, value) {
  return page.evaluate(
    async ([record, text]) => {
      const answer = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('night-market'));
      const transaction = database.transaction('records', 'readwrite');
      transaction.objectStore('records').put(text, [record, Date.now(), 'test']);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      new BroadcastChannel('night-market').postMessage(null);
      database.close();
    },
    [name, JSON.stringify(value)],
  );
}

/** Runs in the page. */
export function refuseWrites() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
  };
}
