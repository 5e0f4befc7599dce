import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { parseSave } from '../../src/platform/save/format';
import { CURRENT, newBrowser, openTab, PURSE, saveText, storedRecords } from './shelf';

// Version 1 counted gold; version 2 counts coins, ten to the gold piece; version 3 names an owner.
const THIRD = {
  sections: [PURSE],
  migrations: [
    (save) => ({ ...save, purse: { coins: save.purse.gold * 10 } }),
    (save) => ({ ...save, purse: { ...save.purse, owner: `from version ${save.version}` } }),
  ],
};

test.each([
  [1, { gold: 4 }, 'from version 2'],
  [2, { coins: 40 }, 'from version 2'],
  [3, { coins: 40, owner: 'Mei' }, 'Mei'],
])('version %i takes only the steps after it, in order', (version, purse, owner) => {
  expect(parseSave(saveText(purse, version), THIRD).save).toEqual({ purse: { coins: 40, owner } });
});

test('the version after the last is newer', () => {
  expect(() => parseSave(saveText({ coins: 1, owner: '' }, 4), THIRD)).toThrow('newer');
});

test('what a migration gives is validated', () => {
  expect(parseSave(saveText({ gold: 'lots' }), THIRD).damaged).toEqual(['purse.coins']);
});

test('an old save is brought up to date once, from localStorage or from the database', async () => {
  newBrowser({ [CURRENT]: saveText({ gold: 4 }) });
  const second = {
    sections: [{ ...PURSE, schema: z.object({ coins: z.int() }) }],
    migrations: THIRD.migrations.slice(0, 1),
  };
  for (const format of [second, THIRD, THIRD])
    expect((await openTab(format)).store.getState().damaged).toEqual([]);
  expect(await storedRecords()).toEqual({ version: '3', purse: '{"coins":40,"owner":"from version 2"}' });
});
