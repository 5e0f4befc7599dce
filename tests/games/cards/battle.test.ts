import { describe, expect, test } from 'vitest';
import { suggestion } from '../../../src/games/cards/rules/advice';
import { piecesIn } from '../../../src/games/cards/rules/battle';
import { attack, dungeon, idsOf } from './table';

describe('the sum', () => {
  test('strength, food and weapon add up, and cards left in hand add nothing', () => {
    expect(['regular', 'regular spear', 'regular spear rations'].map((ids) => attack(ids))).toEqual([
      1, 2, 4,
    ]);
    expect(attack('regular', 'rat', 'torch spear rations porter3 cranes')).toBe(1);
  });

  test.each([
    ['', [6, 4, 2]],
    ['torch', [8, 6, 4]],
    ['torch torch', [8, 8, 6]],
    ['torch watch1 fireCharm', [8, 8, 8]],
    ['skyLantern torch', [8, 8, 8]],
  ])('each missing light costs 2: with "%s", a strength of 8 makes %j by rank', (lights, attacks) => {
    const { preview } = dungeon(`porter3 ${lights}`);
    expect([1, 2, 3].map((rank) => preview(rank, 'porter3').attack)).toEqual(attacks);
  });

  test('darkness takes the physical attack to 0 and never touches magic', () => {
    expect(dungeon('taoist2').preview(3, 'taoist2')).toMatchObject({
      attack: 4,
      light: { has: 0, needs: 3, lost: 2 },
    });
  });

  test('a slotted light counts once, and is gone for the next fight', () => {
    const turn = dungeon('porter3 porter3 torch');
    expect(turn.preview(2, 'porter3 torch').attack).toBe(6);
    expect(turn.fight(1, 'porter3 torch').preview(2, 'porter3').attack).toBe(4);
    expect(turn.fight(1, 'porter3').preview(2, 'porter3').attack).toBe(6);
  });

  test('a weapon that is too heavy adds nothing, and the preview says why', () => {
    const battle = dungeon('lion1 bench torch').preview(1, 'lion1 bench');
    expect(battle.attack).toBe(3);
    expect(battle.physical.at(-1)).toMatchObject({ reason: 'tooHeavy', amount: 0, needs: 4, has: 3 });
    expect(attack('porter1 bench')).toBe(8);
  });

  test('food and auras count before the weight is checked, and attack bonuses do not', () => {
    expect(attack('regular pole rations')).toBe(6);
    expect(attack('regular pole rations', 'rat spider')).toBe(2);
    expect(attack('regular pole firecrackers')).toBe(4);
  });

  test('a weapon that is too heavy has no magic, no abilities, and sets off none of the hero’s', () => {
    expect(attack('regular peachSword', 'wisp')).toBe(1);
    expect(attack('porter2 glaive', 'rat spider')).toBe(5);
    expect(
      dungeon('regular pole rations torch', 'rat spider').fight(1, 'regular pole rations').now,
    ).toMatchObject({ trophies: 'rat', bank: 1 });
  });

  test('a spell above the hero’s level adds nothing, and the preview says why', () => {
    const battle = dungeon('taoist1 thunder torch').preview(1, 'taoist1 thunder');
    expect(battle.attack).toBe(3);
    expect(battle.magic.at(-1)).toMatchObject({ reason: 'tooJunior', amount: 0, needs: 2, has: 1 });
  });

  test('auras add up, but strength does not go below 0', () => {
    expect(attack('porter1', 'rat spider spider')).toBe(2);
    expect(attack('regular firecrackers', 'rat spider spider')).toBe(3);
    expect(attack('regular rations', 'rat spider spider')).toBe(1);
    expect(attack('porter1', 'rat trickster trickster', 'torch torch')).toBe(2);
  });

  test('an aura ends with its monster, and one still in the deck does nothing', () => {
    const turn = dungeon('porter3 porter1 skyLantern', 'rat spider rat', { monsterDeck: 'spider ogre*' });
    expect(turn.preview(1, 'porter1')).toMatchObject({ attack: 3, hp: 2 });
    expect(turn.fight(2, 'porter3').preview(1, 'porter1').attack).toBe(4);
  });

  test('a battle effect belongs to the fight with its own monster', () => {
    expect(['slime', 'pangolin', 'golem'].map((id) => attack('taoist2', `rat ${id}`))).toEqual([6, 6, 6]);
    expect(dungeon('porter1', 'rat lich').preview(1, 'porter1').wins).toBe(true);
  });

  test('halving comes after darkness', () => {
    expect(attack('porter3', 'slime', '')).toBe(3);
  });

  test('the carrier has 3 more HP, and its twin does not', () => {
    const { preview } = dungeon('regular', 'golem golem*');
    expect([1, 2].map((rank) => preview(rank, 'regular').hp)).toEqual([6, 9]);
  });
});

describe('a fight', () => {
  test('an attack equal to the HP wins XP and banked gold, and only the slotted cards are discarded', () => {
    const turn = dungeon('regular porter1 spear rations torch', 'toad bat rat', { xp: 1, bank: 1 });
    expect(turn.fight(1, 'regular spear rations').now).toMatchObject({
      phase: 'dungeon',
      hall: '- bat rat',
      trophies: 'toad',
      xp: 2,
      bank: 5,
      hand: 'porter1 torch',
      discards: 'regular spear rations',
    });
  });

  test('a loss discards the slotted cards, earns nothing, and leaves no wound', () => {
    const lost = dungeon('regular porter1 soup spear torch', 'jiangshi rat rat').fight(
      1,
      'regular spear soup',
    );
    expect(lost.now).toMatchObject({ xp: 0, bank: 0, shield: 20, discards: 'regular spear soup' });
    expect(lost.game.log.at(-1)).toMatchObject({ what: 'missed', count: 5, hp: 6 });
    expect(lost.fight(1, 'porter1').now).toMatchObject({ hall: 'jiangshi rat rat', trophies: '' });
  });

  test('the rest of the hand fights on, and the turn ends only when the player says', () => {
    const cleared = dungeon('porter3 porter3 porter3')
      .fight(1, 'porter3')
      .fight(3, 'porter3')
      .fight(2, 'porter3');
    expect(cleared.now).toMatchObject({ phase: 'dungeon', turn: 1, hand: '', hall: '- - -', xp: 3 });
  });

  test('every slotted card’s Win ability happens, and none from the hand', () => {
    const turn = dungeon('chef2 pole soup bench', 'rat rat rat', { shield: 10 });
    expect(turn.fight(1, 'chef2 pole soup').now).toMatchObject({ shield: 11, bank: 2, xp: 2, hand: 'bench' });
  });
});

describe('the suggestion', () => {
  function suggested(hand, hall, chosen = 0) {
    const best = suggestion(dungeon(hand, hall).game, chosen || 1, chosen === 0);
    return best && [best.rank, idsOf(piecesIn(best.loadout))];
  }

  test('it wins with the fewest cards', () => {
    expect(suggested('regular spear rations torch', 'wisp', 1)).toEqual([1, 'regular rations']);
    expect(suggested('regular porter1 spear rations torch', 'wisp', 1)).toEqual([1, 'porter1']);
  });

  test('it adds a card whose Win ability pays', () => {
    expect(suggested('porter1 soup torch', 'wisp', 1)).toEqual([1, 'porter1 soup']);
  });

  test('it keeps back the hero that a second win needs', () => {
    const hand = 'porter2 regular spear torch torch';
    expect(suggested(hand, 'rat golem', 1)).toEqual([1, 'regular spear']);
    expect(suggested(hand, 'rat earthOx', 1)).toEqual([1, 'porter2']);
  });

  test('it keeps back a light that a second win needs', () => {
    expect(suggested('watch1 regular spear torch', 'rat earthOx', 1)).toEqual([1, 'watch1']);
    expect(suggested('watch1 regular spear torch', 'rat rat', 1)).toEqual([1, 'regular spear']);
  });

  test('it keeps to the chosen monster if that can be beaten, and else aims at the best win', () => {
    const hand = 'porter2 skyLantern';
    expect(suggested(hand, 'earthOx rat jiangshi', 2)).toEqual([2, 'porter2']);
    expect(suggested(hand, 'earthOx rat jiangshi', 1)).toEqual([3, 'porter2']);
    expect(suggested(hand, 'rat jiangshi rat')).toEqual([2, 'porter2']);
  });

  test('points and XP both count toward the best win', () => {
    expect(suggested('porter1 skyLantern', 'rat wisp')).toEqual([2, 'porter1']);
    expect(suggested('porter1 regular spear skyLantern', 'bat wisp shaman')).toEqual([3, 'porter1 spear']);
  });

  test('among equals it takes the nearest', () => {
    expect(suggested('porter2 skyLantern', '- rat rat')).toEqual([2, 'porter2']);
  });

  test('the carrier is worth more than any other', () => {
    expect(suggested('porter2 skyLantern', 'golem rat*')).toEqual([2, 'porter2']);
  });

  test('it kills an aura first when that opens a second win', () => {
    expect(suggested('porter2 taoist2 skyLantern', 'golem spider')).toEqual([2, 'taoist2']);
  });

  test('it does not count on a Lich that the hand has too few heroes for', () => {
    expect(suggested('porter3 skyLantern', 'lich rat', 1)).toEqual([2, 'porter3']);
  });

  test('with no win it gives the strongest attack, and nothing without a hero or a monster', () => {
    expect(suggested('regular spear rations torch', 'earthOx', 1)).toEqual([1, 'regular spear rations']);
    expect(suggested('spear rations torch', 'rat', 1)).toBeNull();
    expect(suggested('regular', '- earthOx', 1)).toBeNull();
  });
});
