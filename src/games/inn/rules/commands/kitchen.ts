import { DISHES, SPECIAL, TIERS } from '../../content/dishes';
import { BASKET, SPROUTS_A_HARVEST } from '../../content/foods';
import { FOOD_IDS, type DishId, type FoodId } from '../../content/ids';
import { menuPlacesOf } from '../facilities';
import { book } from '../ledger';
import { isWholeIn } from '../numbers';
import { addStock, freeSlots, portionsOf, takeStock } from '../stock';
import { basketPrice, buyBasket, fillStandingOrders, isSold, manageOrders, resaleOf } from '../supplies';
import { lacks, rule } from './rule';

const MOST_BASKETS = 40;

export const KITCHEN_COMMANDS = {
  setMenu: rule<{ dish: DishId; on: boolean }>({
    refuse(inn, { dish, on }) {
      if (!inn.recipes.includes(dish)) return 'unknownDish';
      if (inn.menu.includes(dish) === on) return 'already';
      return on ? inn.menu.length >= menuPlacesOf(inn) && 'menuFull' : inn.menu.length === 1 && 'lastDish';
    },
    run(inn, { dish, on }) {
      inn.menu = on ? [...inn.menu, dish] : inn.menu.filter((other) => other !== dish);
      if (on) inn.tally.menuChanges++;
      manageOrders(inn);
    },
  }),
  research: rule<{ dish: DishId }>({
    refuse(inn, { dish }) {
      const { difficulty, fame } = DISHES[dish];
      if (inn.recipes.includes(dish) || dish === SPECIAL) return 'already';
      if (inn.reputation < fame) return 'fame';
      if (inn.levels.kitchen < TIERS[difficulty].kitchen) return 'kitchen';
      return inn.research ? 'researching' : lacks(inn, TIERS[difficulty].fee);
    },
    run(inn, { dish }) {
      book(inn, 'research', -TIERS[DISHES[dish].difficulty].fee);
      inn.research = { dish, done: 0 };
    },
  }),
  buyFood: rule<{ food: FoodId }>({
    refuse: (inn, { food }) =>
      !isSold(food)
        ? 'notSold'
        : freeSlots(inn) < 1
          ? 'storeFull'
          : lacks(inn, basketPrice(inn, food, inn.standing[food].grade)),
    run(inn, { food }) {
      buyBasket(inn, food, inn.standing[food].grade);
      inn.news.push({ what: 'bought' });
    },
  }),
  sellFood: rule<{ food: FoodId }>({
    refuse: (inn, { food }) => portionsOf(inn, food) === 0 && 'noneLeft',
    run(inn, { food }) {
      const portions = Math.min(BASKET, portionsOf(inn, food));
      takeStock(inn, food, portions);
      book(inn, 'sales', resaleOf(inn, food, portions));
    },
  }),
  restock: rule<object>({
    refuse: (inn) => freeSlots(inn) < 1 && 'storeFull',
    run(inn) {
      fillStandingOrders(inn);
      inn.news.push({ what: 'bought' });
    },
  }),
  /** Setting one by hand takes the orders over from the manager. */
  setStanding: rule<{ food: FoodId; baskets: number }>({
    refuse: (_, { food, baskets }) =>
      !isSold(food) ? 'notSold' : !isWholeIn(baskets, 0, MOST_BASKETS) && 'limit',
    run(inn, { food, baskets }) {
      inn.standing[food].baskets = baskets;
      inn.managedOrders = false;
    },
  }),
  /** For one food, or for all. */
  setGrade: rule<{ food?: FoodId; grade: 0 | 1 | 2 }>({
    run(inn, { food, grade }) {
      for (const each of food ? [food] : FOOD_IDS) inn.standing[each].grade = grade;
    },
  }),
  manageOrders: rule<{ on: boolean }>({
    run(inn, { on }) {
      inn.managedOrders = on;
      manageOrders(inn);
    },
  }),
  /** `harvests` is the sprout's count. They come one at a time, when the last is eaten and there is room. */
  receiveSprouts: rule<{ harvests: number }>({
    refuse: (inn, { harvests }) =>
      harvests <= inn.sproutHarvests || portionsOf(inn, 'sprouts') > 0
        ? 'already'
        : freeSlots(inn) < SPROUTS_A_HARVEST / BASKET && 'storeFull',
    run(inn) {
      inn.sproutHarvests++;
      addStock(inn, 'sprouts', SPROUTS_A_HARVEST, 2);
      inn.news.push({ what: 'sprouts' });
    },
  }),
};
