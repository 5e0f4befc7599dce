// @vitest-environment happy-dom
import { renderHook } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { connectRewards } from '../../../src/app/rewards';
import { SAVE_FORMAT } from '../../../src/app/saveFormat';
import { suggestion } from '../../../src/games/cards/rules/advice';
import { CARD_TABLE } from '../../../src/games/cards/saveSection';
import * as store from '../../../src/games/cards/store';
import { SPROUT, waterOf } from '../../../src/games/sprout';
import { saves } from '../../../src/platform/save';
import VICTORY from '../../fixtures/cards/victory.json';
import { openPage, storedRecords } from '../../platform/shelf';

const [REST, VILLAGE, END] = [{ do: 'go', to: 'rest' }, { do: 'go', to: 'village' }, { do: 'end' }];

connectRewards();

let keepers;
beforeEach(async () => {
  keepers = [saves];
  await openPage(SAVE_FORMAT);
});

function tabOn({ useSitting, act, undo }) {
  function sitting() {
    const { result, unmount } = renderHook(useSitting);
    unmount();
    return result.current;
  }
  return {
    sitting,
    play: (...actions) => actions.forEach((action) => act(sitting(), action)),
    undo: () => undo(sitting()),
  };
}
const tab = tabOn(store);

/** Shares nothing with the first tab but storage, and is never told of its changes. */
async function openTab() {
  await saves.sync();
  vi.resetModules();
  keepers.push((await import('../../../src/platform/save')).saves);
  await keepers.at(-1).open(SAVE_FORMAT);
  return tabOn(await import('../../../src/games/cards/store'));
}

async function stored() {
  await Promise.all(keepers.map((keeper) => keeper.sync()));
  return JSON.parse((await storedRecords()).cards);
}

const water = () => waterOf(saves.read(SPROUT));

function deal(difficulty = VICTORY.difficulty) {
  history.replaceState(null, '', `?seed=${VICTORY.seed}`);
  store.deal(difficulty);
  history.replaceState(null, '', '?');
}

const plant = (actions) =>
  saves.update(CARD_TABLE, 'test', (save) => ({ ...save, game: { ...save.game, actions } }));

function win() {
  plant(VICTORY.actions.slice(0, -1));
  tab.play(VICTORY.actions.at(-1));
}

function restToDefeat() {
  for (let { game } = tab.sitting(); game.phase !== 'over'; { game } = tab.sitting())
    tab.play({ discard: { do: 'discard', piece: game.hand[0] }, choose: REST, rest: END }[game.phase]);
}

describe('saving', () => {
  test('there is no game until one is dealt, and then each action is stored as it is taken', async () => {
    expect(tab.sitting()).toBeNull();
    deal('hard');
    expect((await stored()).game).toMatchObject({ seed: VICTORY.seed, difficulty: 'hard', actions: [] });
    tab.play(REST);
    expect((await stored()).game.actions).toEqual([REST]);
    tab.play(VILLAGE, END);
    expect((await stored()).game.actions).toEqual([REST, END]);
  });

  test('reopening gives the same game, and the same draws after it', async () => {
    deal();
    tab.play(...VICTORY.actions.slice(0, 20));
    const reopened = await openTab();
    expect(reopened.sitting().game).toEqual(tab.sitting().game);
    reopened.play(...VICTORY.actions.slice(20));
    expect(reopened.sitting().game).toMatchObject({ ending: 'victory', hand: VICTORY.end.hand });
  });

  test('the same seed on another difficulty is another game', async () => {
    const shields = ['easy', 'hard'].map((difficulty) => {
      deal(difficulty);
      return tab.sitting().game.shield;
    });
    expect(shields).toEqual([30, 14]);
  });

  test('the news is what the last action did', async () => {
    deal();
    tab.play(REST);
    expect(tab.sitting().news).toEqual([{ what: 'rest' }]);
  });

  test('playback stops at a saved action that the rules refuse, and play goes on from there', async () => {
    deal();
    plant([REST, { do: 'destroy', piece: 'nothing#1' }, END]);
    const reopened = await openTab();
    expect(reopened.sitting().game).toMatchObject({ turn: 1, phase: 'rest' });
    reopened.play(END);
    expect((await stored()).game.actions).toEqual([REST, END]);
  });

  test('a stale tab’s action is dropped, and the tab catches up', async () => {
    deal();
    const stale = await openTab();
    tab.play(REST);
    stale.play(VILLAGE);
    expect([(await stored()).game.actions, stale.sitting().game.phase]).toEqual([[REST], 'rest']);
  });

  test('a fight with an empty slot does not make its own tab stale', async () => {
    deal();
    tab.play({ do: 'go', to: 'dungeon' });
    const hero = tab.sitting().game.hand.find((piece) => piece.startsWith('regular'));
    tab.play({ do: 'fight', rank: 1, hero, arms: undefined });
    await openTab();
    keepers[1].update(CARD_TABLE, 'test', (save) => ({ ...save, game: { ...save.game, lessons: [] } }));
    await stored();
    await saves.sync();
    tab.play(END);
    expect((await stored()).game.actions).toHaveLength(3);
  });

  test('a stale tab’s deal does not end a game that has gone on', async () => {
    deal();
    await openTab();
    tab.play(REST);
    (await import('../../../src/games/cards/store')).deal('hard');
    expect((await stored()).game.actions).toEqual([REST]);
  });

  test('a stale tab cannot undo, or play into a new deal', async () => {
    deal();
    const before = await openTab();
    tab.play(REST);
    const after = await openTab();
    tab.play(END);
    after.undo();
    expect((await stored()).game.actions).toEqual([REST, END]);
    deal();
    before.play(REST);
    expect((await stored()).game.actions).toEqual([]);
  });
});

describe('undo', () => {
  test('it goes back an action at a time to the deal, and another choice can be made', async () => {
    deal();
    const dealt = tab.sitting().game;
    tab.play(REST, { do: 'destroy', piece: dealt.hand[0] });
    tab.undo();
    expect((await stored()).game.actions).toEqual([REST]);
    tab.undo();
    expect(tab.sitting()).toMatchObject({ game: dealt, undoable: false });
    tab.play(VILLAGE);
    expect(tab.sitting().game).toMatchObject({ phase: 'village', xp: 0 });
  });

  test('it stops at the last card that was turned over', async () => {
    deal();
    tab.play(REST, END);
    tab.undo();
    expect((await stored()).game.actions).toEqual([REST, END]);
  });

  test('a finished game stays finished', async () => {
    deal();
    win();
    tab.undo();
    expect(tab.sitting().game.ending).toBe('victory');
  });
});

describe('the guide', () => {
  test('its deal opens on a hand that can win a fight', async () => {
    store.deal('easy', true);
    const { rank, loadout } = suggestion(tab.sitting().game, 1, true);
    tab.play({ do: 'go', to: 'dungeon' }, { do: 'fight', rank, ...loadout });
    expect(tab.sitting().game.trophies).toHaveLength(1);
  });

  test('a lesson is learnt once, and none after the guide ends', async () => {
    store.deal('easy', true);
    ['fight', 'fight', 'buy'].forEach(store.learn);
    expect((await stored()).game.lessons).toEqual(['fight', 'buy']);
    [null, 'rest'].forEach(store.learn);
    expect((await stored()).game.lessons).toBeNull();
  });
});

describe('a finished game', () => {
  const { trophies, score } = VICTORY.end;

  test('records count games by difficulty, and only a victory sets the best score', async () => {
    deal('hard');
    restToDefeat();
    deal();
    win();
    deal();
    restToDefeat();
    expect((await stored()).records).toEqual({
      hard: { played: 1, won: 0, best: null },
      normal: { played: 2, won: 1, best: score.total },
    });
  });

  test.each([
    [999, 999],
    [-5, score.total],
  ])('a best score of %i becomes %i', async (before, best) => {
    const records = { normal: { played: 3, won: 2, best: before } };
    saves.update(CARD_TABLE, 'test', () => ({ game: null, records }));
    deal();
    win();
    expect((await stored()).records.normal).toEqual({ played: 4, won: 3, best });
  });

  test('a victory waters the sprout with 8, 1 a kill and 10 more, however often that game ends', async () => {
    deal();
    win();
    expect(water()).toBe(8 + trophies.length + 10);
    win();
    expect(water()).toBe(8 + trophies.length + 10);
  });

  test('each defeat without a kill waters it with 8', async () => {
    for (const total of [8, 16]) {
      deal('hard');
      restToDefeat();
      expect(water()).toBe(total);
    }
  });

  test('a last blow from a stale tab earns nothing', async () => {
    deal();
    plant(VICTORY.actions.slice(0, -1));
    const stale = tab.sitting();
    deal();
    store.act(stale, VICTORY.actions.at(-1));
    expect([water(), (await stored()).records]).toEqual([0, {}]);
  });

  test('a new deal over an unfinished game earns nothing, and is no record', async () => {
    deal();
    plant(VICTORY.actions.slice(0, -2));
    tab.play(VICTORY.actions.at(-2));
    deal();
    expect([water(), (await stored()).records, (await stored()).game.actions]).toEqual([0, {}, []]);
  });
});
