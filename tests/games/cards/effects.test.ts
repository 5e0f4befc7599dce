import { expect, test } from 'vitest';
import { SET_1 } from '../../../src/games/cards/content/ruleSets/set1';
import { afterEntryOf, attack, dungeon, village } from './table';

const THREE = 'rat rat rat';
const each = (hero, loadouts) => loadouts.map((cards) => attack(`${hero} ${cards}`));
const byRank = (hand, hall, read) =>
  [1, 2, 3].map((rank) => read(dungeon(hand, hall).preview(rank, hand.split(' ')[0])));

const withOtherHeroes = (id) =>
  ['', 'regular', 'regular thief1'].map((ids) => attack(id, 'rat', `torch ${ids}`));
const aloneSpearAndSpell = (id) => each(id, ['', 'spear', 'cranes']);
const aloneFoodAndItem = (id) => each(id, ['', 'rations', 'torch']);
const atEachRank = (id) => byRank(`${id} skyLantern`, THREE, (battle) => battle.attack);
const lightAtEachRank = (hall) => byRank('regular', hall, ({ light }) => light.needs);
/** Against a Wraith, so that only magic shows. */
const magicAloneAndWithTorch = (id) => ['', 'torch'].map((held) => attack(id, 'wraith', held));
/** A Regular with this food, bare and then with a weapon of weight 3. */
const strengthFrom = (id) => each('regular', [id, `pole ${id}`]);
const drawnBy = (id) => dungeon(id, THREE, { deck: 'torch spear rations' }).use(id).now.hand;
/** The Rat itself gives 1 XP and 1 gold. */
const winWith = (ids) => dungeon(`${ids} torch`, THREE, { shield: 10, deck: 'soup soup' }).fight(1, ids).now;
const discardsFor = (id) => afterEntryOf(id).now.toDiscard;

/** For each card, and each of its rules: what is tried, and what comes of it. */
const RULES = {
  lion1: { onBattle: [withOtherHeroes, [3, 4, 5]] },
  lion2: { onBattle: [withOtherHeroes, [4, 6, 8]] },
  lion3: { onBattle: [withOtherHeroes, [5, 8, 11]] },
  porter2: { onBattle: [aloneSpearAndSpell, [6, 8, 8]] },
  porter3: { onBattle: [aloneSpearAndSpell, [8, 11, 10]] },
  taoist1: { onBattle: [aloneSpearAndSpell, [3, 4, 6]] },
  taoist2: { onBattle: [aloneSpearAndSpell, [6, 7, 10]] },
  taoist3: { onBattle: [aloneSpearAndSpell, [9, 10, 14]] },
  archer1: { onBattle: [atEachRank, [3, 4, 5]] },
  archer2: { onBattle: [atEachRank, [4, 6, 8]] },
  archer3: { onBattle: [atEachRank, [6, 9, 12]] },
  watch2: { onBattle: [magicAloneAndWithTorch, [1, 2]] },
  watch3: { onBattle: [magicAloneAndWithTorch, [2, 3]] },
  thief2: { onDungeon: [drawnBy, 'thief2 torch'] },
  thief3: { onDungeon: [drawnBy, 'thief3 torch spear'] },
  chef1: { onBattle: [aloneFoodAndItem, [3, 7, 3]] },
  chef2: { onBattle: [aloneFoodAndItem, [4, 8, 4]], onWin: [(id) => winWith(id).shield, 11] },
  chef3: { onBattle: [aloneFoodAndItem, [6, 11, 6]], onWin: [(id) => winWith(id).shield, 11] },

  rations: { onBattle: [strengthFrom, [3, 6]] },
  cleaver: { onBattle: [() => ['rat', 'wisp'].map((foe) => attack('regular cleaver', foe)), [5, 3]] },
  pole: { onWin: [() => winWith('porter1 pole').bank, 2] },
  bench: { onWin: [() => winWith('porter1 bench').hand, 'torch soup'] },
  peachSword: {
    onBattle: [() => ['rat', 'wisp', 'wraith'].map((foe) => attack('porter1 peachSword', foe)), [6, 9, 5]],
  },
  cranes: { onDungeon: [drawnBy, 'cranes torch'] },
  thunder: { minLevel: [() => each('thunder', ['regular', 'thief1', 'thief2', 'thief3']), [1, 4, 11, 14]] },
  dumpling: { onBattle: [strengthFrom, [5, 8]] },
  soup: { onBattle: [strengthFrom, [4, 7]], onWin: [() => winWith('regular soup').xp, 2] },
  mirror: {
    onBattle: [() => ['rat', 'wraith'].map((foe) => attack('regular mirror', foe)), [3, 2]],
    onDungeon: [
      () => {
        const turn = dungeon('porter1 mirror', 'wraith spider ogre', { deck: 'porter1' }).use('mirror');
        return [turn, turn.fight(1, 'porter1').end()].map(({ preview }) => {
          const { physical, hp } = preview(1, 'porter1');
          return [physical.map(({ amount }) => amount), hp];
        });
      },
      [
        [[4], 2],
        [[4, -1], 5],
      ],
    ],
  },
  firecrackers: {
    onBattle: [() => ['rat', 'wraith'].map((foe) => attack('regular firecrackers', foe)), [4, 0]],
    onDungeon: [(id) => dungeon(id, 'rat bat slime').use(id).now.hall, 'bat rat slime'],
  },
  fireflies: { onDungeon: [drawnBy, 'fireflies torch'] },
  keeper: { onVillage: [(id) => village(id, { shield: 10 }).use(id).now.shield, 12] },
  junkDealer: {
    onVillage: [
      (id) => village('junkDealer regular').use(id, 'regular').now,
      expect.objectContaining({ gold: 3, hand: 'junkDealer', destroyed: 'regular' }),
    ],
  },
  storyteller: {
    onVillage: [
      (id) => village('storyteller spear', { deck: 'torch rations regular torch' }).use(id).now,
      expect.objectContaining({ gold: 4, hand: 'storyteller spear torch rations regular' }),
    ],
    onDungeon: [drawnBy, 'storyteller torch spear'],
  },

  centipede: { onEntry: [discardsFor, 1] },
  slime: { onBattle: [(id) => ['porter1', 'taoist1', 'regular'].map((hero) => attack(hero, id)), [2, 1, 0]] },
  bat: { penalty: [() => lightAtEachRank('bat rat bat'), [2, 2, 4]] },
  toad: {
    aura: [
      () => {
        const visit = village('torch torch', { hall: 'rat rat toad' });
        return [visit.buy('spear').now.gold, visit.why.buy('lion1')];
      },
      [1, { why: 'gold', count: 1 }],
    ],
  },
  spider: { aura: [() => byRank('porter1 skyLantern', 'rat rat spider', (sum) => sum.attack), [3, 3, 3]] },
  shaman: { onEntry: [discardsFor, 2] },
  wraith: {
    aura: [() => [attack('taoist1 spear', 'wraith'), attack('taoist1 spear', 'rat wraith')], [2, 4]],
  },
  pangolin: {
    onBattle: [(id) => ['porter1', 'regular', 'taoist1'].map((ids) => attack(ids, id)), [1, 0, 2]],
  },
  trickster: { aura: [() => lightAtEachRank('rat trickster rat'), [2, 3, 4]] },
  lich: {
    onBattle: [
      (id) =>
        ['', 'regular', 'regular regular'].map((ids) =>
          dungeon(`porter3 ${ids}`, id).why.fight(1, 'porter3'),
        ),
      [{ why: 'heroes', count: 2 }, { why: 'heroes', count: 1 }, null],
    ],
  },
  tigerAunt: { onEntry: [discardsFor, 1] },
  golem: { onBattle: [(id) => attack('taoist2 cranes mirror', id), 2] },
  // The Rat that escapes takes 1 too.
  earthOx: { onEntry: [(id) => afterEntryOf(id).now.shield, 18] },
  floodDragon: { penalty: [() => lightAtEachRank('rat floodDragon rat'), [1, 3, 3]] },
  ogre: {
    aura: [
      () => ['rat ogre golem*', 'rat ogre ogre'].map((hall) => byRank('regular', hall, ({ hp }) => hp)),
      [
        [3, 7, 10],
        [4, 8, 8],
      ],
    ],
  },
};

const CASES = Object.entries(RULES).flatMap(([id, rules]) =>
  Object.entries(rules).map(([rule, [trial, expected]]) => [id, rule, trial, expected]),
);

test.each(CASES)('%s: %s', (id, _, trial, expected) => {
  expect(trial(id)).toEqual(expected);
});

test('the table above has every ability, penalty and requirement of every card', () => {
  const printed = Object.values(SET_1.cards).flatMap(({ id, abilities, requirements, monster }) =>
    Object.keys({ ...abilities, ...requirements, ...(monster?.penalty && { penalty: true }) }).map(
      (rule) => `${id} ${rule}`,
    ),
  );
  expect(new Set(CASES.map((row) => row.slice(0, 2).join(' ')))).toEqual(new Set(printed));
});

test.each([
  ['lion1 spear', 0],
  ['porter2 spear', 0],
  ['archer1', 0],
  ['chef1 rations', 0],
  ['regular cleaver', 0],
  ['taoist1 cranes', 5],
])('of the bonuses of %s, the magic that hurts a Wraith is %i', (slotted, magic) => {
  expect(attack(slotted, 'wraith', 'torch regular')).toBe(magic);
});

test('the Mirror leaves battle effects and a monster’s own need for light alone', () => {
  const { preview } = dungeon('porter3 mirror skyLantern', 'slime bat trickster').use('mirror');
  expect([preview(1, 'porter3').attack, preview(2, 'porter3').light.needs]).toEqual([4, 3]);
});

test('Firecrackers change who escapes, and repeat no entry effect', () => {
  expect(dungeon('firecrackers', 'centipede rat rat').use('firecrackers').end().now).toMatchObject({
    escaped: 'rat',
    hall: 'centipede rat wisp',
    toDiscard: 0,
  });
});

test('a draw shuffles the discards when it must, and stops when there are no more', () => {
  const visit = village('storyteller', { deck: 'torch', discards: 'spear' });
  expect(visit.use('storyteller').now).toMatchObject({ hand: 'storyteller torch spear', gold: 3 });
});

test('a card drawn in the dungeon can fight, and banks no gold', () => {
  const drawn = dungeon('cranes', THREE, { deck: 'thief1' }).use('cranes');
  expect(drawn.now).toMatchObject({ gold: 0, bank: 0 });
  expect(drawn.fight(1, 'thief1 cranes').now.trophies).toBe('rat');
});
