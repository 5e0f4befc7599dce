import { describe, expect, test } from 'vitest';
import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { createGame } from '../../../src/games/cards/rules/createGame';
import { idOf } from '../../../src/games/cards/rules/game';
import { play } from '../../../src/games/cards/rules/reducer';
import { causeOf, entryThreat, threatAfterKill } from '../../../src/games/cards/rules/threats';
import { dungeon, village } from './table';

/** With five monsters to come, all are of tier 3. */
const afterKill = (rest) => dungeon('porter3 porter3 skyLantern', 'rat rat rat', rest).fight(1, 'porter3');

describe('the risk of an entering Earth Ox', () => {
  test('is told at a shield of 1, whether or not the Ox is next', () => {
    for (const monsterDeck of ['earthOx lich golem ogre*', 'lich golem ogre*'])
      expect(entryThreat(afterKill({ shield: 1, monsterDeck }).game)).toBe('earthOx');
  });

  test('is told before the kill', () => {
    const threats = [1, 2].map((shield) =>
      threatAfterKill(dungeon('porter3', 'rat rat rat', { shield }).game),
    );
    expect(threats).toEqual(['earthOx', null]);
  });

  test('at a shield of 2 takes two gaps and both Oxen', () => {
    const twoKills = (rest) => entryThreat(afterKill({ shield: 2, ...rest }).fight(2, 'porter3').game);
    expect(entryThreat(afterKill({ shield: 2 }).game)).toBeNull();
    expect([twoKills({}), twoKills({ escaped: 'earthOx' })]).toEqual(['earthOx', null]);
  });

  test('comes on top of an escape, unless that loses the game first', () => {
    const threats = [5, 4, 3].map((shield) =>
      entryThreat(village('', { hall: 'lich rat rat', shield }).game),
    );
    expect(threats).toEqual([null, 'earthOx', null]);
  });

  test('is gone when both have been seen, when nobody is to come, and until tier 3 is next', () => {
    const threatWith = (rest) => entryThreat(afterKill({ shield: 1, ...rest }).game);
    expect(threatWith({ trophies: 'earthOx', escaped: 'earthOx' })).toBeNull();
    expect(threatWith({ monsterDeck: '' })).toBeNull();
    expect([11, 10].map((left) => threatWith({ monsterDeck: 'wisp '.repeat(left) }))).toEqual([
      null,
      'earthOx',
    ]);
  });

  test('is told before every such defeat, on real deals', () => {
    let defeats = 0;
    for (let seed = 0; seed < 40; seed++) {
      const dealt = createGame(SET_1, seed, 'normal');
      const monsters = [...dealt.hall, ...dealt.monsterDeck];
      for (let gone = 15; gone < 27; gone++) {
        const game = {
          ...dealt,
          phase: 'dungeon',
          shield: 1 + (seed % 2),
          now: { ...dealt.now, kills: 2 },
          trophies: monsters.slice(0, gone + 2),
          hall: [null, null, monsters[gone + 2]],
          monsterDeck: monsters.slice(gone + 3),
        };
        if (play(game, { do: 'end' }).phase !== 'over') continue;
        defeats++;
        expect(entryThreat(game)).toBe('earthOx');
      }
    }
    expect(defeats).toBeGreaterThan(20);
  });
});

test.each([
  ['entered', 'earthOx', () => afterKill({ shield: 1, monsterDeck: 'earthOx ogre*' }).end()],
  ['entered', 'earthOx', () => village('', { shield: 2, monsterDeck: 'earthOx ogre*' }).end()],
  ['escaped', 'rat', () => village('', { shield: 1, monsterDeck: 'earthOx ogre*' }).end()],
  ['stoneLost', 'lich', () => village('', { shield: 1, hall: 'lich* rat rat' }).end()],
  ['victory', 'bat', () => dungeon('porter3 skyLantern', 'bat* rat rat').fight(1, 'porter3')],
])('the cause of the end is “%s”, by %s', (expected, monster, ended) => {
  const { how, piece } = causeOf(ended().game);
  expect([how, idOf(piece)]).toEqual([expected, monster]);
});
