import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';
import * as z from 'zod/mini';
import { saves } from '../../src/platform/save';
import { SaveKeeper } from '../../src/platform/save/SaveKeeper';

export const CURRENT = 'night-market:save';
export const LAST_GOOD = 'night-market:save:last-good';

export const PURSE = {
  name: 'purse',
  schema: z.object({ coins: z.int(), owner: z.string() }),
  fresh: { coins: 0, owner: '' },
};
export const BAG = {
  name: 'bag',
  schema: z.object({ label: z.string(), things: z.array(z.object({ id: z.string(), weight: z.int() })) }),
  fresh: { label: '', things: [] },
  lists: ['things'],
};
export const FORMAT = { sections: [PURSE, BAG], migrations: [] };

export const saveText = (purse, version = 1) =>
  JSON.stringify({ app: 'night-market-defense', version, purse, bag: BAG.fresh });

/** A browser with an empty database, and these entries in its `localStorage`. */
export function newBrowser(entries = {}) {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  const notepad = Object.create({
    getItem: (key) => notepad[key] ?? null,
    setItem: (key, text) => (notepad[key] = text),
    removeItem: (key) => delete notepad[key],
  });
  vi.stubGlobal('localStorage', Object.assign(notepad, entries));
}

export async function openTab(format = FORMAT) {
  const tab = new SaveKeeper();
  await tab.open(format);
  return tab;
}

/** Starts the page's own keeper afresh, in a new browser that holds `text` as an old save. */
export async function openPage(format, text?) {
  await saves.sync();
  newBrowser(text ? { [CURRENT]: text } : {});
  saves.store.setState({ save: {}, trouble: null, damaged: [] });
  await saves.open(format);
}

/** Makes every write fail, after `spared` of them. Returns a function that makes room again. */
export function fillStorage(spared = 0) {
  const put = Reflect.get(IDBObjectStore.prototype, 'put');
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...given) {
    if (spared-- > 0) return put.apply(this, given);
    throw new DOMException('Full', 'QuotaExceededError');
  });
  return () => full.mockRestore();
}

/** The newest text of each stored record. */
export async function storedRecords() {
  const database = await openDB('night-market');
  const [keys, texts] = await Promise.all([database.getAllKeys('records'), database.getAll('records')]);
  database.close();
  return Object.fromEntries(keys.map((key, index) => [key[0], texts[index]]));
}

/** Changes a record's newest text behind the game's back, and its spare too if asked. */
export async function tamper(record, change, { spareToo = false } = {}) {
  const database = await openDB('night-market');
  const keys = (await database.getAllKeys('records')).filter((key) => key[0] === record);
  for (const key of spareToo ? keys : keys.slice(-1))
    await database.put('records', change(await database.get('records', key)), key);
  database.close();
}
