import { card, type EquipmentFields } from './record';

const gear = (fields: Partial<EquipmentFields>): EquipmentFields => ({
  attack: 0,
  magicAttack: 0,
  weight: 0,
  ...fields,
});

export const BASIC_ITEMS = [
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

export const ATTACK_ITEMS = [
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

export const VILLAGE_ITEMS = [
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
