import { describe, expect, test } from 'vitest';
import { SaveKeeper } from '../../src/platform/save/SaveKeeper';
import { CURRENT, DAMAGED, FORMAT, LAST_GOOD, openTab, PURSE, saveText, shelfWith } from './shelf';

const earn = (tab, coins) => tab.update(PURSE, 'earn', (purse) => ({ ...purse, coins: purse.coins + coins }));
const coinsIn = (tab) => tab.read(PURSE).coins;
const troubleOf = (tab) => tab.store.getState().trouble;

function playedShelf(coins) {
  const shelf = shelfWith();
  earn(openTab(shelf), coins);
  return shelf;
}

test('a first visit starts fresh and stores nothing', () => {
  const shelf = shelfWith();
  const tab = openTab(shelf);
  expect([coinsIn(tab), troubleOf(tab), shelf.items.size]).toEqual([0, null, 0]);
});

test('progress is there after a reload', () => {
  expect(coinsIn(openTab(playedShelf(5)))).toBe(5);
});

describe('storage that is full or blocked', () => {
  test('blocked: play goes on with a warning, and exports', () => {
    const tab = new SaveKeeper();
    tab.open(FORMAT, () => {
      throw new DOMException('Denied', 'SecurityError');
    });
    earn(tab, 3);
    expect(troubleOf(tab)).toBe('unavailable');
    expect(JSON.parse(tab.exportText()).purse.coins).toBe(3);
  });

  test('full: the stored save stays, and catches up when there is room', () => {
    const shelf = playedShelf(5);
    const tab = openTab(shelf);
    shelf.room = 0;
    earn(tab, 1);
    expect([coinsIn(tab), troubleOf(tab), coinsIn(openTab(shelf))]).toEqual([6, 'unavailable', 5]);

    shelf.room = Infinity;
    earn(tab, 1);
    expect([troubleOf(tab), coinsIn(openTab(shelf))]).toEqual([null, 7]);
  });
});

describe('a second tab', () => {
  test('neither erases the other, even with no storage event', () => {
    const shelf = shelfWith();
    const [left, right] = [openTab(shelf), openTab(shelf)];
    earn(left, 1);
    earn(right, 10);
    earn(left, 100);
    expect(coinsIn(openTab(shelf))).toBe(111);
  });

  test('progress that found no room is added once to what the other tab stores', () => {
    const shelf = playedShelf(1);
    const [left, right] = [openTab(shelf), openTab(shelf)];
    shelf.room = 0;
    earn(left, 10);
    shelf.room = Infinity;
    earn(right, 100);
    left.refresh();
    earn(right, 1000);
    earn(left, 10_000);
    expect(coinsIn(openTab(shelf))).toBe(11_111);
  });
});

describe('a damaged stored save', () => {
  test.each(['{"app":"night-mar', 'null', saveText({ coins: 'many' })])(
    '%s gives way to the last good copy, and is kept for export',
    (damaged) => {
      const shelf = playedShelf(5);
      shelf.setItem(CURRENT, damaged);
      const tab = openTab(shelf);
      expect([coinsIn(tab), troubleOf(tab)]).toEqual([5, 'recovered']);

      earn(tab, 1);
      expect(openTab(shelf).store.getState()).toMatchObject({
        save: { purse: { coins: 6 } },
        trouble: null,
        unreadable: damaged,
      });
    },
  );

  test('one that has vanished gives way to the last good copy', () => {
    const shelf = playedShelf(5);
    shelf.removeItem(CURRENT);
    earn(openTab(shelf), 1);
    expect(coinsIn(openTab(shelf))).toBe(6);
  });

  test('with no good copy, play starts fresh and the text is kept', () => {
    const shelf = shelfWith({ [CURRENT]: '{oops', [LAST_GOOD]: '{also' });
    const tab = openTab(shelf);
    earn(tab, 1);
    expect([coinsIn(tab), troubleOf(tab), shelf.getItem(DAMAGED)]).toEqual([1, 'damaged', '{oops']);
  });

  test('it is not overwritten while there is no room to keep it', () => {
    const damaged = '{'.repeat(500);
    const shelf = Object.assign(shelfWith({ [CURRENT]: damaged }), { room: 900 });
    earn(openTab(shelf), 1);
    expect(shelf.getItem(CURRENT)).toBe(damaged);
  });

  test('an old one that breaks its migration is kept as well', () => {
    const damaged = saveText(null);
    const shelf = shelfWith({ [CURRENT]: damaged });
    const migrations = [({ purse }) => ({ purse: { coins: purse.gold, owner: '' } })];
    earn(openTab(shelf, { ...FORMAT, migrations }), 1);
    expect(shelf.getItem(DAMAGED)).toBe(damaged);
  });
});

describe('a save from a newer version', () => {
  const newer = saveText({ gems: 9 }, 2);

  test.each([
    { [CURRENT]: newer, [LAST_GOOD]: newer },
    { [CURRENT]: '{oops', [LAST_GOOD]: newer },
  ])('play and import never overwrite it (%#)', (entries) => {
    const shelf = shelfWith(entries);
    const tab = openTab(shelf);
    earn(tab, 1);
    tab.replace({ purse: { coins: 50, owner: '' } });
    expect([coinsIn(tab), troubleOf(tab)]).toEqual([50, 'newer']);
    expect(Object.fromEntries(shelf.items)).toEqual(entries);
  });

  test('an old tab stops writing once an updated tab has stored one', () => {
    const shelf = playedShelf(5);
    const tab = openTab(shelf);
    shelf.setItem(CURRENT, newer);
    earn(tab, 1);
    expect([coinsIn(tab), troubleOf(tab), shelf.getItem(CURRENT)]).toEqual([6, 'newer', newer]);
  });
});

describe('an import', () => {
  const rich = { purse: { coins: 50, owner: 'x'.repeat(1000) } };

  test('the replaced save can still be had after a reload', () => {
    const shelf = playedShelf(5);
    expect(openTab(shelf).replace(rich)).toBe(true);
    const { save, previous } = openTab(shelf).store.getState();
    expect([save, previous]).toEqual([rich, saveText({ coins: 5, owner: '' })]);
  });

  test.each([200, 500])('with room for %i characters it is refused, and storage is as it was', (room) => {
    const shelf = Object.assign(playedShelf(5), { room });
    const before = new Map(shelf.items);
    const tab = openTab(shelf);
    expect([tab.replace(rich), coinsIn(tab)]).toEqual([false, 5]);
    expect(shelf.items).toEqual(before);
  });

  test('going back loses neither save, however little room is left', () => {
    for (let room = 1200; room < 2500; room += 10) {
      const shelf = shelfWith({ [CURRENT]: saveText(rich.purse) });
      const tab = openTab(shelf);
      tab.replace({ purse: { coins: 5, owner: '' } });
      shelf.room = room;
      tab.replace(rich);
      const { save, previous } = openTab(shelf).store.getState();
      expect([save.purse.coins, JSON.parse(previous).purse.coins].toSorted((a, b) => a - b)).toEqual([5, 50]);
    }
  });
});
