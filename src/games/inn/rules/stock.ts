import { DISHES } from '../content/dishes';
import { BASKET, CELLAR_KEEPS, FOODS, ROTS_AT, SHELF_DAYS } from '../content/foods';
import { FOOD_IDS, type DishId, type FoodId } from '../content/ids';
import type { Batch, Inn } from '../state';
import { dayOf } from './calendar';
import { slotsOf } from './facilities';
import { entriesOf, recordOf, sumOf } from './numbers';

import { perkOf } from './perks';

const NEEDS = recordOf(Object.keys(DISHES) as DishId[], (dish) => entriesOf(DISHES[dish].needs));

export const needsOf = (dish: DishId): readonly [FoodId, number][] => NEEDS[dish];
export const portionsOf = (inn: Inn, food: FoodId): number =>
  sumOf(inn.stock[food], ({ portions }) => portions);
export const basketsOf = (inn: Inn, food: FoodId): number => Math.ceil(portionsOf(inn, food) / BASKET);

export function freeSlots(inn: Inn): number {
  return slotsOf(inn) - sumOf(FOOD_IDS, (food) => basketsOf(inn, food));
}

export function shelfLife(inn: Inn, food: FoodId): number {
  return SHELF_DAYS[FOODS[food].keeps] * (inn.levels.cellar > 0 ? CELLAR_KEEPS : 1) + perkOf(inn, 'keeping');
}

export function isStale(inn: Inn, food: FoodId, batch: Batch): boolean {
  return dayOf(inn) - batch.day >= shelfLife(inn, food);
}

export function gradeOf(inn: Inn, food: FoodId, batch: Batch): number {
  return batch.grade - (isStale(inn, food, batch) ? 1 : 0);
}

/** The caller has made sure of the room. */
export function addStock(inn: Inn, food: FoodId, portions: number, grade: number): void {
  const last = inn.stock[food].at(-1);
  const day = dayOf(inn);
  if (last?.day === day && last.grade === grade) last.portions += portions;
  else inn.stock[food].push({ portions, grade, day });
}

/** Takes the oldest first, and returns the sum of their grades. */
export function takeStock(inn: Inn, food: FoodId, portions: number): number {
  const batches = inn.stock[food];
  let grades = 0;
  for (let left = portions, batch = batches[0]; left > 0 && batch; batch = batches[0]) {
    const taken = Math.min(left, batch.portions);
    grades += taken * gradeOf(inn, food, batch);
    left -= taken;
    batch.portions -= taken;
    if (batch.portions === 0) batches.shift();
  }
  return grades;
}

export function isInStock(inn: Inn, dish: DishId): boolean {
  return NEEDS[dish].every(([food, portions]) => portionsOf(inn, food) >= portions);
}

/** Returns the mean grade of what was taken. */
export function takeIngredients(inn: Inn, dish: DishId): number {
  const needs = NEEDS[dish];
  return (
    sumOf(needs, ([food, portions]) => takeStock(inn, food, portions)) /
    sumOf(needs, ([, portions]) => portions)
  );
}

export function throwOutRotten(inn: Inn): void {
  for (const food of FOOD_IDS) {
    const had = portionsOf(inn, food);
    inn.stock[food] = inn.stock[food].filter(({ day }) => dayOf(inn) - day < ROTS_AT * shelfLife(inn, food));
    inn.tally.spoiled += had - portionsOf(inn, food);
  }
}
