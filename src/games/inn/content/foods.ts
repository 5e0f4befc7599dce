import type { Phrase } from '../../../kernel/text';
import type { CropId, FoodId } from './ids';
import { phrase } from './phrase';
import type { Season } from './time';

/** Food is bought by the basket, and a basket fills one slot of the store. */
export const BASKET = 5;
export const SHELF_DAYS = { meat: 3, fresh: 5, dry: 30, seasoning: Infinity };
export const CELLAR_KEEPS = 2;
/** Past its shelf life food drops a grade, and at this many shelf lives it is thrown out. */
export const ROTS_AT = 2;
export const SEASON_SWING = 0.2;
export const RESALE = 0.5;
export const SPROUTS_A_HARVEST = 30;

export const GRADES = [
  { id: 'common', price: 1 },
  { id: 'fine', price: 1.4 },
  { id: 'premium', price: 2 },
] as const;

export interface Food {
  name: Phrase;
  keeps: keyof typeof SHELF_DAYS;
  /** For a common basket. */
  price: number;
  /** It is cheap then, and dear half a year later. */
  season?: Season;
}

const food = (en: string, zh: string, keeps: Food['keeps'], price: number, season?: Season): Food => ({
  name: phrase(en, zh),
  keeps,
  price,
  season,
});

export const FOODS: Record<FoodId, Food> = {
  rice: food('Rice', '米', 'dry', 9, 'autumn'),
  flour: food('Flour', '麵粉', 'dry', 7, 'summer'),
  pork: food('Pork', '豬肉', 'meat', 13),
  mutton: food('Mutton', '羊肉', 'meat', 20, 'winter'),
  chicken: food('Chicken', '雞肉', 'meat', 17),
  fish: food('Fish', '鮮魚', 'meat', 19, 'summer'),
  crab: food('Crab', '螃蟹', 'meat', 33, 'autumn'),
  greens: food('Greens', '青菜', 'fresh', 8, 'summer'),
  bamboo: food('Shoots', '竹筍', 'fresh', 11, 'spring'),
  mushroom: food('Mushrooms', '香菇', 'fresh', 11, 'autumn'),
  fruit: food('Fruit', '鮮果', 'fresh', 12, 'autumn'),
  egg: food('Eggs', '雞蛋', 'fresh', 7, 'spring'),
  tofu: food('Tofu', '豆腐', 'fresh', 8),
  sprouts: food('Sprouts', '豆芽', 'fresh', 5),
  herbs: food('Herbs', '藥材', 'dry', 19, 'summer'),
  tea: food('Tea', '茶葉', 'dry', 15, 'spring'),
  salt: food('Salt', '鹽', 'seasoning', 2),
  soy: food('Soy sauce', '醬油', 'seasoning', 3),
  vinegar: food('Vinegar', '醋', 'seasoning', 3),
  sugar: food('Sugar', '糖', 'seasoning', 6, 'winter'),
};

/** `seed` is paid at each sowing. */
export const CROPS: Record<CropId, { days: number; portions: number; seed: number }> = {
  greens: { days: 3, portions: 15, seed: 2 },
  bamboo: { days: 5, portions: 15, seed: 3 },
  mushroom: { days: 4, portions: 10, seed: 2 },
  fruit: { days: 6, portions: 15, seed: 3 },
  herbs: { days: 9, portions: 15, seed: 5 },
  tea: { days: 8, portions: 20, seed: 4 },
};
