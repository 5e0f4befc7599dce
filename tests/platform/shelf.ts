import * as z from 'zod/mini';
import { SaveKeeper } from '../../src/platform/save/SaveKeeper';

export const CURRENT = 'night-market:save';
export const LAST_GOOD = 'night-market:save:last-good';
export const DAMAGED = 'night-market:save:damaged';

export const PURSE = {
  name: 'purse',
  schema: z.object({ coins: z.int(), owner: z.string() }),
  fresh: { coins: 0, owner: '' },
};
export const FORMAT = { sections: [PURSE], migrations: [] };

export const saveText = (purse, version = 1) =>
  JSON.stringify({ app: 'night-market-defense', version, purse });

/** A browser's storage. `room` is its quota in characters of stored values. */
export function shelfWith(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    room: Infinity,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      const size = [...new Map(items).set(key, text).values()].join('').length;
      if (size > this.room) throw new DOMException('Full', 'QuotaExceededError');
      items.set(key, text);
    },
  };
}

export function openTab(shelf, format = FORMAT) {
  const tab = new SaveKeeper();
  tab.open(format, () => shelf);
  return tab;
}
