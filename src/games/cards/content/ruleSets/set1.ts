// Released, so never edited: a saved game is only a seed and actions, which mean this and nothing else.
import { deepFreeze } from '../../../../kernel/deepFreeze';
import type { Abilities } from '../abilities';
import {
  card,
  type Card,
  type CardId,
  type Details,
  type EquipmentFields,
  type MonsterFields,
  type SubType,
} from '../record';
import { byId, type RuleSet } from '../ruleSet';

const XP_TO_UPGRADE = [2, 3, 5, 0] as const;

const REGULAR = card('regular', 'Hero', {
  subTypes: ['Basic'],
  cost: 1,
  hero: {
    level: 0,
    series: 'regular',
    strength: 1,
    magicAttack: 0,
    xpToUpgrade: XP_TO_UPGRADE[0],
    upgradeToId: '',
  },
});

type SeriesOf<Id> = Id extends `${infer Series}1` ? Series : never;
type Level = Details & { strength: number; magicAttack?: number };

function line(
  series: SeriesOf<CardId>,
  subType: SubType,
  cost: number,
  levels: readonly [Level, Level, Level],
): Card[] {
  return ([1, 2, 3] as const).map((level) => {
    const { strength, magicAttack = 0, ...details } = levels[level - 1]!;
    const upgradeToId = level < 3 ? (`${series}${level + 1}` as CardId) : '';
    return card(`${series}${level}`, 'Hero', {
      subTypes: [subType],
      cost: level === 1 ? cost : 0,
      vp: level,
      hero: { level, series, strength, magicAttack, xpToUpgrade: XP_TO_UPGRADE[level], upgradeToId },
      ...details,
    });
  });
}

const HEROES = [
  line('lion', 'Fighter', 4, [
    { strength: 3, abilities: { onBattle: 'perHero 1' } },
    { strength: 4, abilities: { onBattle: 'perHero 2' } },
    { strength: 5, abilities: { onBattle: 'perHero 3' } },
  ]),
  line('porter', 'Fighter', 5, [
    { strength: 4 },
    { strength: 6, abilities: { onBattle: 'withWeapon 1' } },
    { strength: 8, abilities: { onBattle: 'withWeapon 2' } },
  ]),
  line('taoist', 'Wizard', 4, [
    { strength: 1, magicAttack: 2, abilities: { onBattle: 'withSpell 1' } },
    { strength: 2, magicAttack: 4, abilities: { onBattle: 'withSpell 2' } },
    { strength: 2, magicAttack: 7, abilities: { onBattle: 'withSpell 3' } },
  ]),
  line('archer', 'Scout', 5, [
    { strength: 2, abilities: { onBattle: 'perRank 1' } },
    { strength: 2, abilities: { onBattle: 'perRank 2' } },
    { strength: 3, abilities: { onBattle: 'perRank 3' } },
  ]),
  line('watch', 'Wizard', 4, [
    { strength: 2, light: 1 },
    { strength: 3, light: 1, abilities: { onBattle: 'perLight 1' } },
    { strength: 4, light: 2, abilities: { onBattle: 'perLight 1' } },
  ]),
  line('thief', 'Scout', 4, [
    { strength: 4, goldValue: 2 },
    { strength: 5, goldValue: 2, abilities: { onDungeon: 'draw 1' } },
    { strength: 8, goldValue: 3, abilities: { onDungeon: 'draw 2' } },
  ]),
  line('chef', 'Fighter', 5, [
    { strength: 3, abilities: { onBattle: 'withFood 2' } },
    { strength: 4, abilities: { onBattle: 'withFood 2', onWin: 'mend 1' } },
    { strength: 6, abilities: { onBattle: 'withFood 3', onWin: 'mend 1' } },
  ]),
].flat();

const gear = (fields: Partial<EquipmentFields>): EquipmentFields => ({
  attack: 0,
  magicAttack: 0,
  weight: 0,
  ...fields,
});

const BASIC_ITEMS = [
  card('torch', 'Item', { subTypes: ['Basic', 'Light'], cost: 3, goldValue: 2, light: 1 }),
  card('spear', 'Weapon', {
    subTypes: ['Basic'],
    cost: 2,
    goldValue: 1,
    equipment: gear({ attack: 1, weight: 1 }),
  }),
  card('rations', 'Food', {
    subTypes: ['Basic'],
    cost: 2,
    goldValue: 1,
    abilities: { onBattle: 'strength 2' },
  }),
];

const ATTACK_ITEMS = [
  card('cleaver', 'Weapon', {
    cost: 3,
    goldValue: 1,
    equipment: gear({ attack: 2, weight: 1 }),
    abilities: { onBattle: 'vsBeast 2' },
  }),
  card('pole', 'Weapon', {
    cost: 4,
    goldValue: 2,
    equipment: gear({ attack: 3, weight: 3 }),
    abilities: { onWin: 'bank 1' },
  }),
  card('bench', 'Weapon', {
    cost: 4,
    goldValue: 1,
    equipment: gear({ attack: 4, weight: 4 }),
    abilities: { onWin: 'draw 1' },
  }),
  card('glaive', 'Weapon', { cost: 6, vp: 1, goldValue: 2, equipment: gear({ attack: 7, weight: 6 }) }),
  card('peachSword', 'Weapon', {
    cost: 4,
    goldValue: 2,
    equipment: gear({ magicAttack: 2, weight: 2 }),
    abilities: { onBattle: 'vsUndead 3' },
  }),
  card('fireCharm', 'Spell', { cost: 4, goldValue: 1, light: 1, equipment: gear({ magicAttack: 2 }) }),
  card('cranes', 'Spell', {
    cost: 4,
    equipment: gear({ magicAttack: 2 }),
    abilities: { onDungeon: 'draw 1' },
  }),
  card('thunder', 'Spell', {
    cost: 6,
    vp: 1,
    equipment: gear({ magicAttack: 6 }),
    requirements: { minLevel: 2 },
  }),
];

const VILLAGE_ITEMS = [
  card('dumpling', 'Food', { cost: 4, goldValue: 2, abilities: { onBattle: 'strength 4' } }),
  card('soup', 'Food', { cost: 4, goldValue: 1, abilities: { onBattle: 'strength 3', onWin: 'xp 1' } }),
  card('mirror', 'Item', {
    subTypes: ['Tool'],
    cost: 4,
    goldValue: 1,
    abilities: { onDungeon: 'dispel', onBattle: 'magic 2' },
  }),
  card('firecrackers', 'Item', {
    subTypes: ['Tool'],
    cost: 3,
    goldValue: 1,
    abilities: { onDungeon: 'scare', onBattle: 'attack 3' },
  }),
  card('skyLantern', 'Item', { subTypes: ['Light'], cost: 5, vp: 1, goldValue: 2, light: 3 }),
  card('fireflies', 'Item', {
    subTypes: ['Light'],
    cost: 4,
    goldValue: 1,
    light: 1,
    abilities: { onDungeon: 'draw 1' },
  }),
  card('keeper', 'Villager', { cost: 4, vp: 1, goldValue: 2, abilities: { onVillage: 'mend 2' } }),
  card('junkDealer', 'Villager', { cost: 3, goldValue: 1, abilities: { onVillage: 'sell 2' } }),
  card('storyteller', 'Villager', {
    cost: 4,
    vp: 1,
    abilities: { onVillage: 'draw 3', onDungeon: 'draw 2' },
  }),
];

type Numbers = Pick<MonsterFields, 'tier' | 'hp'> & Partial<MonsterFields>;

/** Unless it says otherwise, a monster's tier gives its rewards. */
function monster(id: CardId, subType: SubType, numbers: Numbers, abilities: Abilities = {}): Card {
  const { tier } = numbers;
  return card(id, 'Monster', {
    subTypes: [subType],
    vp: 2 * tier - 1,
    abilities,
    monster: { xpGain: tier + 1, goldGain: tier, penalty: 0, ...numbers },
  });
}

const MONSTERS = [
  monster('rat', 'Beast', { tier: 1, hp: 2, xpGain: 1 }),
  monster('centipede', 'Beast', { tier: 1, hp: 3 }, { onEntry: 'discard 1' }),
  monster('slime', 'Spirit', { tier: 1, hp: 2 }, { onBattle: 'halve' }),
  monster('bat', 'Beast', { tier: 1, hp: 2, penalty: 1 }),
  monster('toad', 'Beast', { tier: 1, hp: 4, xpGain: 1, goldGain: 4 }, { aura: 'greed 1' }),
  monster('wisp', 'Undead', { tier: 1, hp: 3 }),

  monster('spider', 'Beast', { tier: 2, hp: 4 }, { aura: 'weaken 1' }),
  monster('shaman', 'Spirit', { tier: 2, hp: 5 }, { onEntry: 'discard 2' }),
  monster('wraith', 'Undead', { tier: 2, hp: 2 }, { aura: 'physicalImmune' }),
  monster('jiangshi', 'Undead', { tier: 2, hp: 6, goldGain: 3 }),
  monster('pangolin', 'Beast', { tier: 2, hp: 3 }, { onBattle: 'armour 3' }),
  monster('trickster', 'Spirit', { tier: 2, hp: 4 }, { aura: 'gloom 1' }),

  monster('lich', 'Undead', { tier: 3, hp: 6 }, { onBattle: 'needsHeroes 3' }),
  monster('tigerAunt', 'Beast', { tier: 3, hp: 7 }, { onEntry: 'discard 1' }),
  monster('golem', 'Spirit', { tier: 3, hp: 6 }, { onBattle: 'magicImmune' }),
  monster('earthOx', 'Beast', { tier: 3, hp: 8 }, { onEntry: 'breach 1' }),
  monster('floodDragon', 'Dragon', { tier: 3, hp: 7, penalty: 1 }),
  monster('ogre', 'Spirit', { tier: 3, hp: 7 }, { aura: 'toughen 1' }),
];

const idsOf = (cards: readonly Card[]): CardId[] => cards.map(({ id }) => id);

export const SET_1 = deepFreeze<RuleSet>({
  id: 1,
  cards: byId([REGULAR, ...BASIC_ITEMS, ...HEROES, ...ATTACK_ITEMS, ...VILLAGE_ITEMS, ...MONSTERS]),
  startingDeck: { regular: 6, torch: 2, spear: 2, rations: 2 },
  handSize: 6,
  market: {
    heroes: { piles: 4, from: idsOf(HEROES.filter(({ hero }) => hero!.level === 1)) },
    attackItems: { piles: 2, from: idsOf(ATTACK_ITEMS) },
    villageItems: { piles: 2, from: idsOf(VILLAGE_ITEMS) },
  },
  pileSizes: { basic: 8, item: 5, hero: [0, 8, 5, 3] },
  monsterDeck: { from: idsOf(MONSTERS), tiers: [1, 2, 3], eachTier: 10, copies: 2 },
  ranks: [1, 2, 3],
  stone: { amongLast: 10, extraHp: 3 },
  shields: { easy: 30, normal: 20, hard: 14 },
  darknessPerLight: 2,
  restXp: 1,
  guidedSeed: 20,
});
