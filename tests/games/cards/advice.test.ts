import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { prospectOf, suggestion, wayToBeat } from '../../../src/games/cards/rules/advice';
import { piecesIn, slotFor } from '../../../src/games/cards/rules/battle';
import { cardOf } from '../../../src/games/cards/rules/game';
import { play } from '../../../src/games/cards/rules/reducer';
import { dungeon, idsOf, table } from './table';

function suggested({ game }, chosen = 0) {
  const { uses, rank, loadout } = suggestion(game, chosen || 1, chosen === 0);
  return [idsOf(uses), rank, idsOf(piecesIn(loadout))];
}
const ways = ({ game }) =>
  game.hall.map((monster) => wayToBeat(game, monster)).map((way) => way && idsOf(way));

describe('a win that needs something done first', () => {
  test('the Bagua Mirror lifts the Hill Trickster’s gloom: 2 + 1 + 2 against 4 HP', () => {
    const dealt = table({ hand: 'archer1 rations torch mirror', hall: 'trickster earthOx earthOx' });
    // Under the gloom, it is 5 − 2 with the rations and 3 − 2 + 2 with the mirror.
    expect(prospectOf(dealt.game)).toBe('winAfterUse');
    expect(ways(dealt)).toEqual(['mirror', null, null]);
    expect(suggested(dealt.go('dungeon'))).toEqual(['mirror', 1, 'archer1 rations']);
  });

  test('Firecrackers bring the chosen monster out of the dark', () => {
    const inside = dungeon('porter1 firecrackers torch', 'earthOx jiangshi earthOx');
    expect(ways(inside)).toEqual([null, 'firecrackers', null]);
    expect(suggested(inside, 2)).toEqual(['firecrackers', 1, 'porter1 firecrackers']);
  });

  test('an aura’s owner is slain to open the way to the chosen monster', () => {
    const inside = dungeon('taoist2 porter2 skyLantern', 'golem spider -');
    expect(ways(inside)).toEqual(['spider', '', null]);
    expect(suggested(inside, 1)).toEqual(['', 2, 'taoist2']);
  });

  test('no card is used for a win that does not need it', () => {
    expect(suggested(dungeon('porter2 mirror firecrackers torch', 'spider rat'))).toEqual(['', 1, 'porter2']);
  });

  test('a draw is a chance, whatever lies on the deck, until it has been used', () => {
    for (const deck of ['porter3 porter3', 'torch torch']) {
      const inside = dungeon('storyteller torch', 'rat rat rat', { deck });
      expect([prospectOf(inside.game), ways(inside)]).toEqual(['drawOnly', [null, null, null]]);
    }
    expect(
      prospectOf(dungeon('storyteller', 'rat', { deck: 'torch torch torch' }).use('storyteller').game),
    ).toBe('noWin');
  });

  test('cards that must be discarded are not counted on', () => {
    const owing = (toDiscard) =>
      ways(table({ hand: 'regular rations torch keeper', hall: 'wisp', phase: 'discard', toDiscard }));
    expect([owing(1), owing(2)]).toEqual([[''], [null]]);
  });
});

describe('Best loadout spends no card for nothing', () => {
  test('not a Carrying Pole that the Sun Archer cannot lift under the Face Spider', () => {
    expect(suggested(dungeon('archer3 pole torch', 'spider'))).toEqual(['', 1, 'archer3']);
    expect(suggested(dungeon('archer3 pole torch', 'rat'))).toEqual(['', 1, 'archer3 pole']);
  });

  test('not a Win ability against the carrier, whose fall ends the game', () => {
    expect(suggested(dungeon('porter3 soup pole torch', 'rat*'))).toEqual(['', 1, 'porter3']);
  });

  test('of two copies, the one that has drawn already', () => {
    const { game } = dungeon('thief2 thief2 torch', 'rat', { deck: 'keeper keeper' }).use('thief2');
    expect([suggestion(game, 1, true).loadout.hero]).toEqual(game.now.used);
  });
});

describe('against a search of every move, through the reducer', () => {
  const idsWhere = (wanted) => Object.keys(SET_1.cards).filter((id) => wanted(SET_1.cards[id]));
  const some = (ids, minLength, maxLength) => fc.array(fc.constantFrom(...ids), { minLength, maxLength });
  const anyTable = fc
    .tuple(
      some(
        idsWhere(({ hero }) => hero),
        1,
        2,
      ),
      some(['mirror', 'firecrackers', 'torch', 'pole'], 1, 2),
      some(
        idsWhere(({ hero, monster }) => !hero && !monster),
        1,
        2,
      ),
      some(['spider', 'trickster', 'wraith', 'ogre'], 1, 1),
      some(
        idsWhere(({ monster }) => monster),
        2,
        2,
      ),
      fc.nat(2),
      fc.nat(8),
    )
    .map(([heroes, tools, others, [aura], monsters, place, carrier]) => ({
      hand: [...heroes, ...tools, ...others].join(' '),
      hall: monsters
        .toSpliced(place, 0, aura)
        .map((id, index) => (index === carrier ? `${id}*` : id))
        .join(' '),
    }));
  const TABLES = fc.sample(anyTable, { seed: 19, numRuns: 60 });

  /** What is drawn could not have been counted on, so it is put aside. */
  function blindly(game, action) {
    const after = play(game, action);
    return after === game
      ? null
      : { ...after, hand: after.hand.filter((piece) => game.hand.includes(piece)) };
  }

  function movesOf(game) {
    const fitting = (slot) => game.hand.filter((piece) => slotFor(game, piece) === slot);
    const fights = [1, 2, 3].flatMap((rank) =>
      fitting('hero').flatMap((hero) =>
        [undefined, ...fitting('arms')].flatMap((arms) =>
          [undefined, ...fitting('support')].map((support) => ({ do: 'fight', rank, hero, arms, support })),
        ),
      ),
    );
    const uses = game.hand.filter((piece) => !cardOf(game, piece).abilities.onDungeon?.startsWith('draw'));
    return [...fights, ...uses.map((piece) => ({ do: 'use', piece }))];
  }

  function everyPosition(start) {
    const found = new Map([['', start]]);
    for (const game of found.values())
      for (const after of movesOf(game).map((move) => blindly(game, move)))
        if (after) found.set([after.hand, after.hall, after.now.used.toSorted()].join('|'), after);
    return [...found.values()];
  }

  const prizeOf = (game) =>
    game.trophies.reduce(
      (sum, piece) =>
        sum + (piece === game.carrier ? 100 : cardOf(game, piece).vp + cardOf(game, piece).monster.xpGain),
      0,
    );

  /** Presses Best loadout and Fight until it has no win to offer. */
  function follow(game) {
    if (!prospectOf(game).startsWith('win')) return game;
    const { uses, rank, loadout } = suggestion(game, 1, true);
    const ready = uses.reduce((state, piece) => blindly(state, { do: 'use', piece }), game);
    const after = blindly(ready, { do: 'fight', rank, ...loadout });
    expect(after.trophies).toHaveLength(game.trophies.length + 1);
    // Without its weapon or its support, the fight is lost or pays less.
    for (const slot of ['arms', 'support'].filter((name) => loadout[name])) {
      const without = blindly(ready, { do: 'fight', rank, ...loadout, [slot]: undefined });
      expect([without.trophies.length, without.log.length]).not.toEqual([
        after.trophies.length,
        after.log.length,
      ]);
    }
    return follow(after);
  }

  test('it marks just the monsters that can be slain, and following it wins the most', () => {
    const prospects = TABLES.map(({ hand, hall }) => {
      const { game } = dungeon(hand, hall);
      const positions = everyPosition(game);
      const slayable = (monster) => positions.some(({ trophies }) => trophies.includes(monster));
      const told = { marked: ways({ game }).map((way) => way !== null), prize: prizeOf(follow(game)) };
      expect(told, `${hand} against ${hall}`).toEqual({
        marked: game.hall.map(slayable),
        prize: Math.max(...positions.map(prizeOf)),
      });
      return prospectOf(game);
    });
    expect(prospects).toEqual(expect.arrayContaining(['win', 'winAfterUse', 'noWin']));
  });

  test('it is the same whatever is face down', () => {
    for (const { hand, hall } of TABLES) {
      const adviceWith = (deck, monsterDeck) => {
        const { game } = dungeon(`${hand} bench`, hall, { deck, monsterDeck });
        return [prospectOf(game), ways({ game }), suggestion(game, 1, true)];
      };
      expect(adviceWith('porter3 skyLantern keeper', 'rat* ogre')).toEqual(
        adviceWith('keeper skyLantern porter3', 'ogre rat*'),
      );
    }
  });
});
