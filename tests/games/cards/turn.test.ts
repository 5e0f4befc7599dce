import { describe, expect, test } from 'vitest';
import { escapeOf } from '../../../src/games/cards/rules/endTurn';
import { scoreOf } from '../../../src/games/cards/rules/game';
import { canPromote } from '../../../src/games/cards/rules/refusals';
import { afterEntryOf, dungeon, table, village } from './table';

describe('the village', () => {
  test('the gold of the hand buys any number of cards, which go to the discards', () => {
    const visit = village('torch torch spear rations regular');
    expect(visit.now.gold).toBe(6);
    expect(visit.buy('torch').buy('spear').buy('regular').now).toMatchObject({
      gold: 0,
      phase: 'village',
      hand: 'torch torch spear rations regular',
      discards: 'torch spear regular',
      supply: { torch: 4, spear: 4, regular: 4, rations: 5 },
    });
  });

  test('gold that is not spent is lost, the bank’s too', () => {
    const visit = village('torch', { bank: 5 });
    expect(visit.now).toMatchObject({ gold: 7, bank: 0 });
    expect(visit.end().go('village').now.gold).toBe(0);
  });

  test('gold from a kill waits in the bank for the next visit, however late', () => {
    const later = dungeon('porter1 torch', 'toad rat rat').fight(1, 'porter1').end().go('rest').end();
    expect(later.go('village').now.gold).toBe(4);
  });

  test.each(['lion1', 'porter1', 'taoist1', 'thief1'])('a Regular becomes the market’s %s for 2 XP', (id) => {
    expect(village('regular spear', { xp: 2 }).levelUp('regular', id).now).toMatchObject({
      xp: 0,
      gold: 1,
      hand: `spear ${id}`,
      destroyed: 'regular',
      supply: { [id]: 4 },
    });
  });

  test('the next levels cost 3 and 5 XP, and the new card brings no gold that turn', () => {
    const second = village('thief1', { xp: 9 }).levelUp('thief1', 'thief2');
    expect(second.now).toMatchObject({ hand: 'thief2', xp: 6, gold: 2 });
    expect(second.levelUp('thief2', 'thief3').now).toMatchObject({ hand: 'thief3', xp: 1, gold: 2 });
  });

  test('a hero is offered a level only when there is the XP and a card for it', () => {
    const { game } = village('regular lion1 porter1 porter2 porter3 spear', { xp: 3, supply: { lion2: 0 } });
    expect(game.hand.map((piece) => canPromote(game, piece))).toEqual([
      true,
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  test('each copy of a card is used once a turn, stays in hand, and is ready again the next turn', () => {
    const visit = village('keeper keeper', { shield: 10, deck: '' });
    const both = visit.use('keeper').take({ do: 'use', piece: visit.game.hand[1] });
    expect(both.now).toMatchObject({ shield: 14, hand: 'keeper keeper' });
    expect(both.end().go('village').use('keeper').now.shield).toBe(15);
  });

  test.each([
    ['easy', 30],
    ['normal', 20],
    ['hard', 14],
  ])('on %s the shield is not mended past %i', (difficulty, most) => {
    expect(village('keeper', { difficulty, shield: most - 1 }).use('keeper').now.shield).toBe(most);
  });
});

describe('a rest', () => {
  test('it gives 1 XP at once, and no other place does', () => {
    expect(['rest', 'village', 'dungeon'].map((at) => table({ at }).now.xp)).toEqual([1, 0, 0]);
  });

  test('one card may be destroyed each time, and it never comes back', () => {
    const rested = table({ at: 'rest', hand: 'spear torch', deck: '' }).destroy('spear');
    expect(rested.now).toMatchObject({ phase: 'rest', hand: 'torch', destroyed: 'spear' });
    expect(rested.end().now.hand).toBe('torch');
    expect(rested.end().go('rest').destroy('torch').now.destroyed).toBe('spear torch');
  });
});

describe('the end of a turn', () => {
  test.each(['village', 'rest', 'dungeon'])('Rank 1 escapes after a %s turn without a kill', (at) => {
    const turn = table({ at, hall: 'rat bat slime' });
    expect(turn.now).toMatchObject({ hall: 'rat bat slime', shield: 20 });
    expect(turn.end().now).toMatchObject({ hall: 'bat slime wisp', escaped: 'rat', shield: 19, turn: 2 });
  });

  test('a lost fight does not hold Rank 1 back', () => {
    expect(dungeon('regular').fight(1, 'regular').end().now.escaped).toBe('rat');
  });

  test.each([
    ['rat', 1, 19],
    ['jiangshi', 2, 18],
    ['golem', 3, 17],
  ])('the escape of a %s costs its tier, %i, as foretold', (id, damage, shield) => {
    const turn = table({ at: 'rest', hall: `${id} rat rat` });
    expect(escapeOf(turn.game)).toMatchObject({ damage, ending: null });
    expect(turn.end().now.shield).toBe(shield);
  });

  test('a kill at any rank holds Rank 1 back, for that turn only', () => {
    const won = dungeon('porter3 skyLantern', 'rat bat slime').fight(3, 'porter3');
    expect(won.now.hall).toBe('rat bat -');
    expect(won.end().now).toMatchObject({ hall: 'rat bat wisp', escaped: '', shield: 20 });
    expect(won.end().go('rest').end().now.escaped).toBe('rat');
  });

  test('after two kills the survivor closes up, and both newcomers have their entry effects', () => {
    const turn = dungeon('porter3 porter3 skyLantern', 'rat rat bat', {
      monsterDeck: 'centipede shaman ogre*',
    });
    expect(turn.fight(1, 'porter3').fight(2, 'porter3').end().now).toMatchObject({
      hall: 'bat centipede shaman',
      toDiscard: 3,
    });
  });

  test('the hall empties from the back once the monster deck has run out', () => {
    expect(table({ at: 'rest', hall: 'rat bat ogre*', monsterDeck: '' }).end().now.hall).toBe('bat ogre -');
  });

  test('the hand is discarded, and six are drawn from the top', () => {
    const deck = 'torch spear rations lion1 soup pole keeper';
    expect(table({ at: 'rest', hand: 'regular glaive', deck }).end().now).toMatchObject({
      phase: 'choose',
      hand: 'torch spear rations lion1 soup pole',
      deck: 'keeper',
      discards: 'regular glaive',
    });
  });

  test('the discards are shuffled only when the deck runs out', () => {
    const drawn = (deck) => table({ at: 'rest', hand: 'spear spear', discards: 'spear', deck }).end().now;
    expect(drawn('torch '.repeat(6))).toMatchObject({ deck: '', discards: 'spear spear spear' });
    expect(drawn('torch '.repeat(4))).toMatchObject({
      hand: 'torch torch torch torch spear spear',
      deck: 'spear',
      discards: '',
    });
  });

  test('each shuffle gives a new order', () => {
    const first = table({ at: 'rest', hand: 'regular torch spear rations soup pole', deck: '' });
    const [second, again] = [first.end(), table({ at: 'rest', hand: first.now.hand, deck: '' })];
    const later = table({ at: 'rest', hand: first.now.hand, deck: '', luck: second.game.luck });
    expect(again.end().now.hand).toBe(second.now.hand);
    expect(new Set([first.now.hand, second.now.hand, later.end().now.hand]).size).toBe(3);
  });

  test('a discard effect hits the next hand once, and the player chooses the cards', () => {
    const hit = afterEntryOf('shaman', { deck: `torch spear rations soup pole ${'regular '.repeat(7)}` });
    expect(hit.discard('soup').now).toMatchObject({ phase: 'discard', toDiscard: 1 });
    const chosen = hit.discard('soup').discard('torch');
    expect(chosen.now).toMatchObject({
      phase: 'choose',
      hand: 'spear rations pole regular',
      discards: 'soup torch',
    });
    expect(chosen.go('rest').end().now).toMatchObject({ phase: 'choose', hall: 'rat shaman wisp' });
  });

  test('nobody has to discard more than they hold', () => {
    expect(afterEntryOf('shaman', { deck: 'spear' }).discard('spear').now.phase).toBe('choose');
    expect(afterEntryOf('shaman', { deck: '' }).now).toMatchObject({ phase: 'choose', toDiscard: 0 });
  });

  test('the carrier is announced when it enters', () => {
    const news = (monsterDeck) =>
      table({ at: 'rest', monsterDeck })
        .end()
        .game.log.map(({ what }) => what);
    expect(news('ogre* ogre')).toEqual(['turn', 'rest', 'escaped', 'carrier', 'turn']);
    expect(news('ogre ogre*')).toEqual(['turn', 'rest', 'escaped', 'entered', 'turn']);
  });
});

describe('the end of the game', () => {
  test('slaying the carrier wins at once, from any rank', () => {
    expect(dungeon('porter3 spear skyLantern', 'rat rat golem*').fight(3, 'porter3 spear').now).toMatchObject(
      {
        phase: 'over',
        ending: 'victory',
        trophies: 'golem',
      },
    );
  });

  test('slaying the carrier’s twin does not', () => {
    expect(dungeon('porter3 torch', 'golem golem* rat').fight(1, 'porter3').now.ending).toBeNull();
  });

  test.each([20, 1])('the stone is lost when the carrier escapes, with the shield at %i', (shield) => {
    const turn = table({ at: 'rest', hall: 'golem* rat rat', shield });
    expect(turn.end().now).toMatchObject({ phase: 'over', ending: 'stoneLost', escaped: 'golem' });
  });

  test('a kill elsewhere keeps the carrier at Rank 1', () => {
    expect(dungeon('porter3', 'golem* rat rat').fight(2, 'porter3').end().now).toMatchObject({
      ending: null,
      hall: 'golem rat wisp',
    });
  });

  test.each([
    [4, 1, null],
    [3, 0, 'villageFell'],
    [2, 0, 'villageFell'],
  ])('a tier 3 escape takes a shield of %i to %i, and the ending is %s', (before, shield, ending) => {
    const turn = table({ at: 'rest', hall: 'golem rat rat', shield: before });
    expect(escapeOf(turn.game).ending).toBe(ending);
    expect(turn.end().now).toMatchObject({ shield, ending });
  });

  test('an entry effect can fell the village too', () => {
    expect(afterEntryOf('earthOx', { shield: 2 }).now).toMatchObject({ shield: 0, ending: 'villageFell' });
  });

  test('two breaches at once take the shield no lower than 0', () => {
    const turn = dungeon('porter3 porter3', 'rat rat rat', { shield: 1, monsterDeck: 'earthOx earthOx*' });
    expect(turn.fight(1, 'porter3').fight(2, 'porter3').end().now).toMatchObject({
      shield: 0,
      ending: 'villageFell',
    });
  });

  test('the score is the points on cards owned and monsters slain, less those that escaped', () => {
    const { game } = table({
      hand: 'lion3 regular',
      deck: 'porter2',
      discards: 'glaive',
      destroyed: 'lion2',
      trophies: 'rat spider ogre',
      escaped: 'bat wraith',
    });
    expect(scoreOf(game)).toEqual({ cards: 6, trophies: 9, escaped: 4, total: 11 });
    expect(scoreOf(table({ escaped: 'ogre' }).game).total).toBe(-5);
  });
});

describe('undo', () => {
  test.each([
    ['choosing a place', () => table().go('rest')],
    ['buying', () => village('torch').buy('spear')],
    ['levelling up', () => village('regular', { xp: 2 }).levelUp('regular', 'lion1')],
    ['destroying', () => table({ at: 'rest', hand: 'spear' }).destroy('spear')],
    ['discarding', () => afterEntryOf('centipede').discard('regular')],
    ['a swap', () => dungeon('firecrackers').use('firecrackers')],
    ['a win', () => dungeon('porter1').fight(1, 'porter1')],
    ['a lost fight', () => dungeon('regular').fight(1, 'regular')],
  ])('%s shows nothing new, and can be undone', (_, move) => {
    expect(move().undoable).toBe(true);
  });

  test.each([
    ['drawing', () => dungeon('cranes').use('cranes')],
    ['a win that draws', () => dungeon('porter1 bench').fight(1, 'porter1 bench')],
    ['ending a turn', () => table({ at: 'rest' }).end()],
    ['ending a turn with no card left to turn', () => table({ at: 'rest', deck: '', monsterDeck: '' }).end()],
    ['the victory', () => dungeon('porter3', 'rat* rat rat').fight(1, 'porter3')],
    ['a defeat', () => table({ at: 'rest', shield: 1 }).end()],
  ])('%s cannot be undone', (_, move) => {
    expect(move().undoable).toBe(false);
  });
});
