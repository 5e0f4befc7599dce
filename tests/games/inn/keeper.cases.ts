import { describe, expect, test } from 'vitest';
import { Innkeeper } from '../../../src/games/inn/Innkeeper';
import { innOutcomes } from '../../../src/games/inn/outcomes';
import { INN } from '../../../src/games/inn/saveSection';
import { openTab, shelfWith } from '../../platform/shelf';
import { at, innWith, portions } from './inns';

const SECOND = 1000;
const HOUR = 3600 * SECOND;
/** A game day takes 30 real minutes. */
const GAME_DAY = HOUR / 2;

/** A browser with a clock that the test sets, and an inn founded in its first tab. */
function browserWith(changes) {
  const shelf = shelfWith();
  const browser = {
    now: 1e12,
    newTab() {
      const keeper = new Innkeeper(openTab(shelf, { sections: [INN], migrations: [] }), () => browser.now);
      keeper.open();
      return keeper;
    },
    watch(keeper, seconds) {
      for (let second = 0; second < seconds; second++) {
        browser.now += SECOND;
        keeper.frame();
      }
    },
  };
  const keeper = browser.newTab();
  keeper.found(innWith(changes));
  return { browser, keeper, start: keeper.inn.minute };
}

test.each([
  [0, 0],
  [1, 8],
  [5, 40],
  [20, 160],
  [60, 480],
])('ten seconds at %i× are %i game minutes', (speed, minutes) => {
  const { browser, keeper, start } = browserWith();
  keeper.setSpeed(speed);
  browser.watch(keeper, 10);
  expect(keeper.inn.minute - start).toBe(minutes);
});

test('“next morning” stops at 06:00', () => {
  const { browser, keeper } = browserWith();
  browser.watch(keeper, 3);
  keeper.skipToMorning();
  expect(keeper.time).toBe(at(6, 1));
});

describe('time away', () => {
  test('runs at 1× whatever the speed, and is reported until the report is read', () => {
    const { browser, keeper, start } = browserWith();
    keeper.setSpeed(60);
    keeper.close();
    browser.now += GAME_DAY;
    browser.newTab().close();
    const back = browser.newTab();
    expect(back.inn.minute - start).toBe(1440);
    expect(back.store.getState().before.minute).toBe(start);
    back.dismissReport();
    expect(browser.newTab().store.getState().before).toBeNull();
  });

  test('is paid once when the inn is hidden, then closed', () => {
    const { browser, keeper, start } = browserWith();
    keeper.save();
    browser.now += GAME_DAY;
    keeper.close();
    browser.now += GAME_DAY;
    browser.newTab().close();
    expect(browser.newTab().inn.minute - start).toBe(2 * 1440);
  });

  test('is paid once when the inn is hidden, shown again, then closed', () => {
    const { browser, keeper, start } = browserWith();
    browser.now += GAME_DAY;
    keeper.frame();
    keeper.close();
    expect(browser.newTab().inn.minute - start).toBe(1440);
  });

  test('stops at 24 real hours', () => {
    const { browser, start } = browserWith();
    browser.now += 100 * HOUR;
    expect(browser.newTab().inn.minute - start).toBe(48 * 1440);
  });

  test('does not pass for a paused inn', () => {
    const { browser, keeper, start } = browserWith();
    keeper.setSpeed(0);
    browser.now += HOUR;
    const back = browser.newTab();
    back.setSpeed(1);
    expect(browser.newTab().inn.minute).toBe(start);
  });

  test('is not lost or paid again when the clock is set back, and play goes on meanwhile', () => {
    const { browser, keeper, start } = browserWith();
    const before = keeper.inn;
    browser.now -= 5 * HOUR;
    const back = browser.newTab();
    expect(back.inn).toEqual(before);
    browser.watch(back, 10);
    back.close();
    browser.now += 5 * HOUR - 10 * SECOND;
    expect(browser.newTab().inn.minute - start).toBe(8);
  });
});

test('a second tab takes the inn over, and the first can neither run it nor overwrite it', () => {
  const { browser, keeper } = browserWith();
  const second = browser.newTab();
  second.send({ type: 'hire', who: 'chef' });
  keeper.send({ type: 'upgrade', facility: 'lobby' });
  keeper.close();
  expect(keeper.store.getState().elsewhere).toBe(true);
  keeper.open();
  expect([keeper.inn.staff.length, keeper.inn.levels.lobby]).toEqual([3, 1]);
});

test('a closed month is reported once, and the sprout’s harvest is delivered once', () => {
  const { browser, keeper } = browserWith({ minute: at(21, 29) });
  const months = [];
  const leave = innOutcomes.subscribe('finished', ({ id }) => months.push(id));
  keeper.noteSprouts(1);
  keeper.skipToMorning();
  expect(portions(keeper.inn, 'sprouts')).toBeGreaterThan(0);
  browser.watch(keeper, 5);
  leave();
  expect([months, keeper.inn.sproutHarvests]).toEqual([['1:0'], 1]);
});

test('the clock stands while a scene is on the screen', () => {
  const { browser, keeper, start } = browserWith();
  keeper.held = true;
  browser.watch(keeper, 10);
  keeper.held = false;
  browser.watch(keeper, 10);
  expect(keeper.inn.minute - start).toBe(8);
});

test('an inn that was left in its opening scene has not begun to run', () => {
  const { browser, keeper, start } = browserWith();
  keeper.send({ type: 'beginStory', story: 'opening' });
  keeper.send({ type: 'readOn' });
  browser.now += HOUR;
  expect(browser.newTab().inn).toMatchObject({ minute: start, tales: { reading: { line: 1 } } });
});
