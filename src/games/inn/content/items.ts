import type { Phrase } from '../../../kernel/text';
import type { GoodsId, ItemId } from './ids';
import { phrase } from './phrase';
import type { Season } from './time';

/** What has no price is not for sale. */
export const ITEMS: Record<ItemId, { name: Phrase; price?: number; about?: Phrase }> = {
  pastry: { name: phrase('Pastries', '糕點'), price: 60 },
  wine: { name: phrase('Yellow Wine', '黃酒'), price: 120 },
  fineTea: { name: phrase('Fine Tea', '好茶'), price: 160 },
  hairpin: { name: phrase('Hairpin', '髮簪'), price: 180 },
  bracelet: { name: phrase('Bracelet', '手鐲'), price: 300 },
  pendant: { name: phrase('Jade Pendant', '玉佩'), price: 400 },
  poems: { name: phrase('Poems', '詩集'), price: 100 },
  medicalBook: { name: phrase('Medical Book', '醫書'), price: 240 },
  warBook: { name: phrase('Art of War', '兵法'), price: 220 },
  antiqueVase: { name: phrase('Antique Vase', '古董花瓶'), price: 600 },
  rareSpice: { name: phrase('Rare Spice', '珍稀香料'), price: 260 },
  cheapTrinket: { name: phrase('Cheap Trinket', '廉價首飾'), price: 20 },
  salve: {
    name: phrase('Salve', '金創藥'),
    price: 60,
    about: phrase('Restores half the life of whoever is worst hurt.', '替傷得最重的人恢復一半氣血。'),
  },
  elixir: {
    name: phrase('Elixir', '提神丹'),
    price: 90,
    about: phrase('Fills the user’s energy.', '補滿使用者的內力。'),
  },
  smokeBomb: {
    name: phrase('Smoke Bomb', '煙霧彈'),
    price: 120,
    about: phrase('Every foe loses a turn.', '讓所有敵人停一回合。'),
  },
  token: { name: phrase('Granary Tally', '常平倉銅符') },
  letter: { name: phrase('Auntie’s Letter', '姑姑的信') },
  oldLedger: { name: phrase('The Old Ledger', '舊帳本') },
};

/** `price` is for one lot. It is highest in the middle of the `dear` season, and lowest half a year on. */
export const GOODS: Record<GoodsId, { name: Phrase; price: number; dear: Season }> = {
  paper: { name: phrase('Paper', '竹紙'), price: 60, dear: 'spring' },
  teaBrick: { name: phrase('Tea Cakes', '團茶'), price: 100, dear: 'autumn' },
  incense: { name: phrase('Incense', '香藥'), price: 150, dear: 'summer' },
  furs: { name: phrase('Furs', '皮貨'), price: 220, dear: 'winter' },
  porcelain: { name: phrase('Celadon', '青瓷'), price: 300, dear: 'autumn' },
  silk: { name: phrase('Silk', '絲綢'), price: 420, dear: 'spring' },
};

export const MARKET = {
  swing: 0.22,
  /** Prices also wander this far, to a new mark every so many days. */
  wander: 0.12,
  wanderDays: 12,
  /** The broker's cut, each way. */
  spread: 0.07,
  /** Each lot bought or sold moves the price this much, and each day undoes this share of it. */
  push: 0.015,
  settles: 0.1,
  lotsEachLevel: 10,
  /** What a town that wants the goods pays, against the price at home. */
  abroad: 1.45,
};
