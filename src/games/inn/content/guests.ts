import type { Phrase } from '../../../kernel/text';
import type { Course } from './dishes';
import type { GuestKind } from './ids';
import { phrase } from './phrase';

export interface GuestType {
  name: Phrase;
  /** The highest menu price that they will order. */
  purse: number;
  likes: Course;
  /** They start to come at this reputation. */
  fame: number;
  share: number;
}

export const GUESTS: Record<GuestKind, GuestType> = {
  farmer: { name: phrase('Farmer', '農家'), purse: 7, likes: 'staple', fame: 0, share: 30 },
  porter: { name: phrase('Porter', '腳夫'), purse: 8, likes: 'soup', fame: 0, share: 28 },
  monk: { name: phrase('Monk', '僧人'), purse: 9, likes: 'vegetable', fame: 0, share: 9 },
  scholar: { name: phrase('Scholar', '書生'), purse: 13, likes: 'sweet', fame: 0, share: 14 },
  swordsman: { name: phrase('Wanderer', '俠客'), purse: 20, likes: 'meat', fame: 12, share: 11 },
  lady: { name: phrase('Lady', '娘子'), purse: 22, likes: 'sweet', fame: 28, share: 9 },
  merchant: { name: phrase('Merchant', '商人'), purse: 28, likes: 'river', fame: 42, share: 9 },
  official: { name: phrase('Official', '官人'), purse: 40, likes: 'river', fame: 60, share: 7 },
  vip: { name: phrase('VIP', '貴客'), purse: 99, likes: 'meat', fame: 15, share: 0 },
};

export const CROWD = { base: 19, eachReputation: 0.18, openingDay: 2.5, inPairs: 0.25 };
/** Game minutes of waiting before a guest is annoyed. At twice this they walk out. */
export const PATIENCE = 48;
export const MEAL_MINUTES = 35;
/** The share of the bill left as a tip, from one star to five. */
export const TIPS = [0, 0, 0, 0.02, 0.04];
/** With no guard on duty, this share of diners slips out without paying. */
export const BILKERS = 0.04;
export const LODGING = { chance: 0.3, purses: 1.3 };

export const VIP = { gift: 200, stars: 4, dailyChance: 0.04 };
export const BANQUET = {
  fee: 500,
  fame: 8,
  dailyChance: 0.03,
  noticeDays: 2,
  guests: 8,
  pleased: 6,
  stars: 3,
  patience: 2,
  cooking: 0.4,
  reputation: 0.5,
};
