import type { Phrase } from '../../../kernel/text';
import type { Attribute, GearId, GearSlot } from './ids';
import { phrase } from './phrase';

export interface Gear {
  name: Phrase;
  slot: GearSlot;
  price: number;
  adds: Partial<Record<Attribute, number>>;
}

export const MOST_SPARE_GEAR = 99;

export const GEAR: Record<GearId, Gear> = {
  staff: { name: phrase('Ash Staff', '白蠟棍'), slot: 'weapon', price: 120, adds: { strength: 8 } },
  cleaver: {
    name: phrase('Steel Cleaver', '精鋼菜刀'),
    slot: 'weapon',
    price: 600,
    adds: { dexterity: 8, strength: 4 },
  },
  sabre: { name: phrase('Ring Sabre', '環首刀'), slot: 'weapon', price: 1200, adds: { strength: 16 } },
  sword: {
    name: phrase('Longquan Sword', '龍泉劍'),
    slot: 'weapon',
    price: 4000,
    adds: { strength: 24, dexterity: 5 },
  },
  apron: {
    name: phrase('Indigo Apron', '藍染圍裙'),
    slot: 'armor',
    price: 200,
    adds: { dexterity: 4, charisma: 3 },
  },
  paddedCoat: { name: phrase('Padded Coat', '厚棉襖'), slot: 'armor', price: 150, adds: { physique: 8 } },
  leatherVest: { name: phrase('Leather Vest', '皮甲'), slot: 'armor', price: 1000, adds: { physique: 16 } },
  scaleArmour: { name: phrase('Scale Armour', '山文甲'), slot: 'armor', price: 3500, adds: { physique: 28 } },
  strawSandals: {
    name: phrase('Straw Sandals', '草鞋'),
    slot: 'accessory',
    price: 60,
    adds: { physique: 2, dexterity: 3 },
  },
  abacus: {
    name: phrase('Rosewood Abacus', '紫檀算盤'),
    slot: 'accessory',
    price: 700,
    adds: { intelligence: 10 },
  },
  foldingFan: {
    name: phrase('Painted Fan', '題詩摺扇'),
    slot: 'accessory',
    price: 700,
    adds: { charisma: 10 },
  },
  jadeCharm: {
    name: phrase('Jade Charm', '平安玉扣'),
    slot: 'accessory',
    price: 3000,
    adds: { physique: 6, strength: 6, intelligence: 6, charisma: 6, dexterity: 6 },
  },
};
