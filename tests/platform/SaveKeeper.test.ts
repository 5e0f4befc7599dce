import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { parseSave } from '../../src/platform/save/format';
import {
  BAG,
  CURRENT,
  fillStorage,
  FORMAT,
  LAST_GOOD,
  newBrowser,
  openTab,
  PURSE,
  saveText,
  storedRecords,
  tamper,
} from './shelf';

const add = (tab, coins) => tab.update(PURSE, 'earn', (purse) => ({ ...purse, coins: purse.coins + coins }));
const earn = (tab, coins) => (add(tab, coins), tab.sync());
const pack = (tab, id, weight = 1) => {
  tab.update(BAG, 'pack', (bag) => ({
    ...bag,
    things: [{ id, weight }, ...bag.things.filter((thing) => thing.id !== id)],
  }));
  return tab.sync();
};
const coinsIn = (tab) => tab.read(PURSE).coins;
const stateOf = (tab) => tab.store.getState();
const storedCoins = async () => coinsIn(await openTab());
const arrivalOf = (coins) => parseSave(saveText({ coins, owner: '' }), FORMAT);
const keptCoins = async (tab) => (await tab.kept()).map(({ text }) => JSON.parse(text).purse.coins);

async function played(coins) {
  const tab = await openTab();
  await earn(tab, coins);
  return tab;
}

beforeEach(() => newBrowser());

test('a first visit starts fresh and stores nothing', async () => {
  const tab = await openTab();
  expect([coinsIn(tab), stateOf(tab).trouble, await storedRecords()]).toEqual([0, null, {}]);
});

test('a change shows at once, and is there after a reload', async () => {
  const tab = await openTab();
  add(tab, 5);
  expect(coinsIn(tab)).toBe(5);
  await tab.sync();
  expect(await storedCoins()).toBe(5);
});

test('a change to one item of a list reads nothing, and writes that item alone', async () => {
  const tab = await played(1);
  for (const id of ['a', 'b/c', 'd']) await pack(tab, id);
  const [get, put] = ['get', 'put'].map((call) => vi.spyOn(IDBObjectStore.prototype, call));
  await pack(tab, 'd', 2);
  expect([get.mock.calls, put.mock.calls.map(([text]) => text)]).toEqual([[], ['{"id":"d","weight":2}']]);
  expect((await openTab()).read(BAG).things.map(({ id }) => id)).toEqual(['d', 'b/c', 'a']);
});

test('a value that could not be read back is set aside, and is not stored', async () => {
  const tab = await played(5);
  for (let times = 0; times < 3; times++) {
    tab.update(PURSE, 'slip', () => ({ coins: NaN, owner: `Mei ${times}` }));
    await tab.sync();
  }
  const reopened = await openTab();
  expect([reopened.read(PURSE), stateOf(reopened).damaged]).toEqual([{ coins: 5, owner: 'Mei 2' }, []]);
  expect(await reopened.kept()).toMatchObject([{ kind: 'damaged', damaged: ['purse.coins'] }]);
});

describe('storage that is full, blocked or cleared', () => {
  const block = () =>
    vi.spyOn(indexedDB, 'open').mockImplementation(() => {
      throw new DOMException('Denied', 'SecurityError');
    });

  test('blocked: play goes on with a warning, exports, imports and goes back', async () => {
    block();
    const tab = await played(3);
    expect([stateOf(tab).trouble, JSON.parse(tab.exportText()).purse.coins]).toEqual(['unavailable', 3]);
    expect([await tab.replace(arrivalOf(9)), coinsIn(tab), await keptCoins(tab)]).toEqual([true, 9, [3]]);
  });

  test('blocked at first: what was played meanwhile joins the stored save', async () => {
    await played(100);
    const blocked = block();
    const tab = await played(3);
    blocked.mockRestore();
    await earn(tab, 1);
    expect([stateOf(tab).trouble, await storedCoins()]).toEqual([null, 104]);
  });

  test('full: the stored save stays, and catches up when there is room', async () => {
    const tab = await played(5);
    const makeRoom = fillStorage();
    await earn(tab, 1);
    expect([coinsIn(tab), stateOf(tab).trouble, await storedCoins()]).toEqual([6, 'unavailable', 5]);
    makeRoom();
    await earn(tab, 1);
    expect([stateOf(tab).trouble, await storedCoins()]).toEqual([null, 7]);
  });

  test('cleared under an open page: the save is stored again', async () => {
    const tab = await played(5);
    await pack(tab, 'a');
    await new Promise((resolve) => (indexedDB.deleteDatabase('night-market').onsuccess = resolve));
    await earn(tab, 1);
    const reopened = await openTab();
    expect([coinsIn(reopened), reopened.read(BAG).things.length]).toEqual([6, 1]);
  });
});

describe('several tabs', () => {
  test('lose no write, in whatever order they write and sync', async () => {
    const turn = fc.record({ who: fc.nat(2), coins: fc.nat(99), waits: fc.boolean(), packs: fc.boolean() });
    const property = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 20 }), async (turns) => {
      newBrowser();
      const tabs = [await openTab(), await openTab(), await openTab()];
      for (const [index, { who, coins, waits, packs }] of turns.entries()) {
        add(tabs[who], coins);
        if (packs) void pack(tabs[who], `thing ${index}`);
        if (waits) await tabs[who].sync();
      }
      await Promise.all(tabs.map((tab) => tab.sync()));
      const reopened = await openTab();
      expect(coinsIn(reopened)).toBe(turns.reduce((sum, { coins }) => sum + coins, 0));
      expect(reopened.read(BAG).things).toHaveLength(turns.filter(({ packs }) => packs).length);
    });
    await fc.assert(property, { numRuns: 60 });
  });

  test('progress that found no room is added once to what the other tab stores', async () => {
    const [left, right] = [await played(1), await openTab()];
    const makeRoom = fillStorage();
    await earn(left, 10);
    makeRoom();
    await earn(right, 100);
    await earn(left, 1000);
    expect(await storedCoins()).toBe(1111);
  });
});

describe('a page that closes before its last write', () => {
  async function closeAfter(tab, coins) {
    const makeRoom = fillStorage();
    tab.leave();
    await earn(tab, coins);
    makeRoom();
  }

  test('leaves it for the next page, which stores it once', async () => {
    await closeAfter(await played(5), 1);
    await earn(await openTab(), 10);
    expect([await storedCoins(), Object.keys(localStorage)]).toEqual([16, []]);
  });

  test('does so on a first visit too', async () => {
    await closeAfter(await openTab(), 1);
    expect(await storedCoins()).toBe(1);
  });

  test('never rolls back what another tab has stored since', async () => {
    const [old, newer] = [await played(5), await openTab()];
    await earn(newer, 100);
    await closeAfter(old, 0);
    await earn(newer, 100);
    expect(await storedCoins()).toBe(205);
  });
});

describe('a damaged record', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 9), { coins: 5, owner: '' }, 'purse'],
    ['with one bad value', (text) => text.replace('6', '"six"'), { coins: 5, owner: 'Mei' }, 'purse.coins'],
  ])('%s is made good from its spare, named once and kept', async (_, damage, purse, path) => {
    const tab = await played(5);
    tab.update(PURSE, 'name', () => ({ coins: 6, owner: 'Mei' }));
    await pack(tab, 'a');
    await tamper('purse', damage);
    const damaged = (await storedRecords()).purse;

    const reopened = await openTab();
    expect(stateOf(reopened)).toMatchObject({
      save: { purse, bag: { things: [{ id: 'a' }] } },
      damaged: [path],
    });
    const later = await openTab();
    expect([later.read(PURSE), stateOf(later).damaged]).toEqual([purse, []]);
    expect((await later.kept()).map(({ text }) => JSON.parse(text).records)).toEqual([{ purse: damaged }]);
  });

  test.each([
    ['bag/things/b', 'c a'],
    ['bag/things', 'a b c'],
    ['bag', 'c b a'],
    ['version', 'c b a'],
  ])('%s, garbled with its spare, leaves %s', async (record, left) => {
    const tab = await played(5);
    for (const id of 'abc') await pack(tab, id);
    await tamper(record, () => '{oops', { spareToo: true });
    const reopened = await openTab();
    const ids = reopened.read(BAG).things.map(({ id }) => id);
    expect([coinsIn(reopened), ids.join(' ')]).toEqual([5, left]);
    expect(stateOf(reopened).damaged).toContain(record.replaceAll('/', '.'));
    expect(stateOf(await openTab()).damaged).toEqual([]);
  });

  test('is not overwritten while there is no room to keep it', async () => {
    await played(5);
    await tamper('purse', () => '{oops');
    fillStorage(2);
    await played(1);
    expect((await storedRecords()).purse).toBe('{oops');
  });
});

describe('a save from a newer version', () => {
  const NEWER = { ...FORMAT, migrations: [(save) => save] };

  test('is never overwritten, by play or import, in a new tab or an old one', async () => {
    const old = await played(5);
    await earn(await openTab(NEWER), 1);
    const stored = await storedRecords();
    for (const tab of [old, await openTab()]) {
      await earn(tab, 1);
      await tab.replace(arrivalOf(50));
      await earn(tab, 1);
      expect([coinsIn(tab), stateOf(tab).trouble]).toEqual([51, 'newer']);
    }
    expect(await storedRecords()).toEqual(stored);
  });
});

describe('an import', () => {
  test('keeps the last five saves that were replaced, with their dates', async () => {
    const tab = await played(1);
    for (const coins of [2, 3, 4, 5, 6, 7]) {
      vi.spyOn(Date, 'now').mockReturnValue(coins * 1000);
      await tab.replace(arrivalOf(coins));
    }
    const reopened = await openTab();
    expect([coinsIn(reopened), await keptCoins(reopened)]).toEqual([7, [6, 5, 4, 3, 2]]);
    expect((await reopened.kept()).map(({ at }) => at)).toEqual([7000, 6000, 5000, 4000, 3000]);
  });

  test('of one file again and again, or going back and forth, pushes no save out', async () => {
    const tab = await played(1);
    for (const coins of [2, 2, 2, 2, 2, 2, 3, 2, 3, 2, 3, 2]) await tab.replace(arrivalOf(coins));
    expect(await keptCoins(tab)).toEqual([3, 1]);
  });

  test('keeps what another tab had stored, and that tab’s later changes do not undo it', async () => {
    const [importer, other] = [await played(1), await openTab()];
    await earn(other, 10);
    await importer.replace(arrivalOf(50));
    other.update(PURSE, 'stale', () => ({ coins: 12, owner: '' }));
    await other.sync();
    expect([coinsIn(other), await storedCoins(), await keptCoins(other)]).toEqual([50, 50, [11]]);
  });

  test.each([0, 1, 4])('with room for %i writes it is refused, and storage is as it was', async (spared) => {
    const tab = await played(5);
    const before = await storedRecords();
    fillStorage(spared);
    expect([await tab.replace(arrivalOf(50)), coinsIn(tab)]).toEqual([false, 5]);
    expect([await storedRecords(), await tab.kept()]).toEqual([before, []]);
  });
});

describe('a save in localStorage', () => {
  const five = saveText({ coins: 5, owner: 'Mei' });

  test('moves to the database with its previous and its damaged save, and old builds are told to stop', async () => {
    const previous = saveText({ coins: 4, owner: '' });
    newBrowser({
      [CURRENT]: five,
      [LAST_GOOD]: five,
      [`${CURRENT}:previous`]: previous,
      [`${CURRENT}:damaged`]: '{x',
    });
    await played(1);
    const tab = await openTab();
    expect([coinsIn(tab), (await tab.kept()).map(({ kind, text }) => [kind, text])]).toEqual([
      6,
      [
        ['earlier', previous],
        ['damaged', '{x'],
      ],
    ]);
    expect([Object.keys(localStorage), JSON.parse(localStorage[CURRENT]).version]).toEqual([[CURRENT], 7]);
  });

  test('that an old build stores again later is kept, and rolls nothing back', async () => {
    newBrowser({ [CURRENT]: five });
    await played(1);
    localStorage.setItem(CURRENT, five);
    const tab = await openTab();
    expect([coinsIn(tab), await keptCoins(tab)]).toEqual([6, [5]]);
  });

  test('stays where it is while the database has no room', async () => {
    newBrowser({ [CURRENT]: five });
    const makeRoom = fillStorage();
    const tab = await played(1);
    expect([coinsIn(tab), stateOf(tab).trouble, localStorage[CURRENT]]).toEqual([6, 'unavailable', five]);
    makeRoom();
    await earn(tab, 1);
    expect(await storedCoins()).toBe(5);
  });

  test.each([
    ['{"app":"night-mar', { coins: 5, owner: 'Mei' }],
    ['null', { coins: 5, owner: 'Mei' }],
    [saveText({ coins: 'many', owner: 'Lin' }), { coins: 5, owner: 'Lin' }],
  ])('that reads %s is made good from its last good copy, and kept', async (damaged, purse) => {
    newBrowser({ [CURRENT]: damaged, [LAST_GOOD]: five });
    expect(stateOf(await openTab()).damaged).toHaveLength(1);
    const tab = await openTab();
    expect([tab.read(PURSE), await tab.kept()]).toMatchObject([purse, [{ kind: 'damaged', text: damaged }]]);
  });

  test('with no good copy, play starts fresh and both texts are kept', async () => {
    newBrowser({ [CURRENT]: '{oops', [LAST_GOOD]: '{also' });
    await played(1);
    const tab = await openTab();
    expect([coinsIn(tab), (await tab.kept()).map(({ text }) => text)]).toEqual([1, ['{oops', '{also']]);
  });

  test('from a newer version is left alone', async () => {
    const newer = saveText({ gems: 9 }, 99);
    newBrowser({ [CURRENT]: newer });
    expect([stateOf(await played(1)).trouble, localStorage[CURRENT]]).toEqual(['newer', newer]);
  });
});
