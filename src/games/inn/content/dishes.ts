import type { Phrase } from '../../../kernel/text';
import type { DishId, FoodId } from './ids';
import { phrase } from './phrase';

export type Course = 'staple' | 'soup' | 'vegetable' | 'meat' | 'river' | 'sweet';

export interface Dish {
  name: Phrase;
  course: Course;
  difficulty: 1 | 2 | 3 | 4 | 5;
  minutes: number;
  /** Portions. Water comes from the well, and is free. */
  needs: Partial<Record<FoodId, number>>;
  price: number;
  /** The inn's reputation at which it can be researched. */
  fame: number;
}

/** What each difficulty asks of the cook and the kitchen, what it earns in goodwill, and what research takes. */
export const TIERS = {
  1: { skill: 1, kitchen: 1, reputation: 1, satisfaction: 10, fee: 60, study: 100 },
  2: { skill: 3, kitchen: 1, reputation: 3, satisfaction: 20, fee: 2500, study: 250 },
  3: { skill: 5, kitchen: 2, reputation: 5, satisfaction: 30, fee: 8500, study: 600 },
  4: { skill: 7, kitchen: 3, reputation: 7, satisfaction: 40, fee: 19_000, study: 1200 },
  5: { skill: 9, kitchen: 3, reputation: 10, satisfaction: 50, fee: 25_000, study: 2000 },
} as const;

function dish(
  name: Phrase,
  course: Course,
  [difficulty, minutes, price, fame]: [Dish['difficulty'], number, number, number],
  needs: Dish['needs'],
): Dish {
  return { name, course, difficulty, minutes, price, fame, needs };
}

/** The four numbers are difficulty, minutes, price and fame. */
export const DISHES: Record<DishId, Dish> = {
  congee: dish(phrase('Plain Congee', '白粥'), 'staple', [1, 10, 5, 0], { rice: 2 }),
  flatbread: dish(phrase('Steamed Bread', '炊餅'), 'staple', [1, 6, 4, 0], { flour: 2 }),
  greensSoup: dish(phrase('Dongpo’s Soup', '東坡羹'), 'soup', [1, 10, 5, 0], { greens: 2, salt: 1 }),
  whiskedTea: dish(phrase('Whisked Tea', '點茶'), 'sweet', [1, 6, 4, 0], { tea: 1 }),
  sproutSalad: dish(phrase('Gosling Sprouts', '鵝黃豆生'), 'vegetable', [1, 6, 8, 0], { sprouts: 1 }),
  noodles: dish(phrase('Torn Noodles', '麵片湯'), 'staple', [2, 12, 7, 0], { flour: 2, egg: 1, soy: 1 }),
  wonton: dish(phrase('Wontons', '餛飩'), 'soup', [2, 14, 8, 3], { flour: 1, pork: 1, greens: 1, salt: 1 }),
  dongpoTofu: dish(phrase('Dongpo’s Tofu', '東坡豆腐'), 'vegetable', [2, 14, 8, 6], { tofu: 3, soy: 2 }),
  scholarBun: dish(phrase('Academy Buns', '太學饅頭'), 'meat', [2, 16, 10, 10], { flour: 2, pork: 2 }),
  roastShoots: dish(phrase('Grove-side Shoots', '傍林鮮'), 'vegetable', [2, 15, 9, 14], {
    bamboo: 3,
    salt: 1,
  }),
  osmanthusCake: dish(phrase('Moon Palace Cake', '廣寒糕'), 'sweet', [2, 16, 10, 18], { rice: 3, sugar: 2 }),
  icedBalls: dish(phrase('Snow Dumplings', '冰雪冷元子'), 'sweet', [2, 10, 11, 24], {
    rice: 1,
    fruit: 2,
    sugar: 2,
  }),
  braisedPork: dish(phrase('Red-braised Pork', '紅燒肉'), 'meat', [3, 30, 20, 20], {
    pork: 5,
    soy: 2,
    sugar: 1,
  }),
  threeCrisps: dish(phrase('Three Crisps', '山家三脆'), 'vegetable', [3, 18, 13, 28], {
    bamboo: 2,
    mushroom: 2,
    greens: 1,
  }),
  fishSoup: dish(phrase('Mrs Song’s Fish Soup', '宋嫂魚羹'), 'river', [3, 22, 18, 34], {
    fish: 3,
    egg: 1,
    vinegar: 2,
  }),
  herbPorridge: dish(phrase('Seven-treasure Congee', '七寶五味粥'), 'soup', [3, 20, 13, 40], {
    rice: 2,
    herbs: 1,
    fruit: 1,
    sugar: 1,
  }),
  goldenChicken: dish(phrase('Golden Chicken', '黃金雞'), 'meat', [3, 24, 19, 46], {
    chicken: 4,
    salt: 1,
    vinegar: 1,
  }),
  plumNoodles: dish(phrase('Plum Blossom Noodles', '梅花湯餅'), 'staple', [3, 18, 12, 52], {
    flour: 2,
    chicken: 1,
    fruit: 1,
  }),
  roastLamb: dish(phrase('Pit-roast Lamb', '炙羊肉'), 'meat', [4, 30, 26, 55], { mutton: 5, salt: 2 }),
  lotusFish: dish(phrase('Fish in a Lotus Pod', '蓮房魚包'), 'river', [4, 26, 22, 58], {
    fish: 4,
    mushroom: 1,
    soy: 1,
  }),
  hotpot: dish(phrase('Sunset Hotpot', '撥霞供'), 'soup', [4, 20, 22, 60], {
    mutton: 3,
    tofu: 2,
    greens: 1,
    soy: 1,
  }),
  quickCrab: dish(phrase('Wash-hands Crab', '洗手蟹'), 'river', [4, 12, 28, 63], {
    crab: 3,
    vinegar: 2,
    salt: 1,
  }),
  lambRolls: dish(phrase('Lamb’s Cheek Rolls', '羊頭籤'), 'meat', [5, 36, 36, 66], {
    mutton: 6,
    egg: 2,
    salt: 1,
  }),
  orangeCrab: dish(phrase('Crab in an Orange', '蟹釀橙'), 'river', [5, 36, 40, 82], {
    crab: 4,
    fruit: 2,
    vinegar: 1,
  }),
};

export const FIRST_DISHES: DishId[] = ['congee', 'flatbread', 'greensSoup', 'noodles'];
export const FIRST_MENU: DishId[] = ['congee', 'flatbread', 'greensSoup'];
/** It needs no research and no place on the menu: it is served while the sprout's harvest lasts. */
export const SPECIAL: DishId = 'sproutSalad';

export const QUALITY_WEIGHTS = { skill: 0.6, ingredients: 0.25, kitchen: 0.1, luck: 0.05 };
/** A failed dish is sent back. */
export const QUALITIES = [
  { id: 'failed', from: 0, price: 0, stars: -5 },
  { id: 'plain', from: 0.3, price: 1, stars: 0 },
  { id: 'good', from: 0.6, price: 1.2, stars: 0.5 },
  { id: 'fine', from: 0.8, price: 1.5, stars: 1 },
  { id: 'masterpiece', from: 0.95, price: 2, stars: 2 },
] as const;
