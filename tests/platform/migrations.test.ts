import { expect, test } from 'vitest';
import { parseSave } from '../../src/platform/save/format';
import { CURRENT, openTab, PURSE, saveText, shelfWith } from './shelf';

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
  expect(parseSave(saveText(purse, version), THIRD)).toEqual({ purse: { coins: 40, owner } });
});

test('the version after the last is newer', () => {
  expect(() => parseSave(saveText({ coins: 1, owner: '' }, 4), THIRD)).toThrow('newer');
});

test('what a migration gives is validated', () => {
  expect(() => parseSave(saveText({ gold: 'lots' }), THIRD)).toThrow('invalid purse.coins');
});

test('an old stored save is rewritten as the current version at its first change', () => {
  const shelf = shelfWith({ [CURRENT]: saveText({ gold: 4 }) });
  openTab(shelf, THIRD).update(PURSE, 'name', (purse) => ({ ...purse, owner: 'Mei' }));
  expect(shelf.getItem(CURRENT)).toBe(saveText({ coins: 40, owner: 'Mei' }, 3));
});
