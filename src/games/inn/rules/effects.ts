import { clamp } from '../../../kernel/numbers';
import { BASKET } from '../content/foods';
import { MOST_SPARE_GEAR } from '../content/gear';
import type { Account, ItemId } from '../content/ids';
import type { Effects } from '../content/stories/script';
import type { Inn } from '../state';
import { changeAffection, employeesOf } from './affection';
import { dayOf } from './calendar';
import { gainExp } from './growth';
import { book, payUpTo } from './ledger';
import type { Draft } from './news';
import { addOnce, clampPercent, entriesOf } from './numbers';
import { addStock, freeSlots, takeStock } from './stock';

export function addItem(inn: Inn, item: ItemId, count = 1): void {
  inn.items[item] = (inn.items[item] ?? 0) + count;
}

function affectPeople(
  inn: Draft,
  { mood = 0, fatigue = 0, exp = 0, affection = {}, personality = {} }: Effects,
): void {
  for (const worker of inn.staff) {
    worker.mood = clampPercent(worker.mood + mood);
    worker.fatigue = clampPercent(worker.fatigue + fatigue);
    gainExp(inn, worker, exp);
  }
  for (const worker of employeesOf(inn)) changeAffection(inn, worker, affection[worker.id] ?? 0);
  for (const [axis, change] of entriesOf(personality))
    inn.personality[axis] = clamp(inn.personality[axis] + change, -100, 100);
}

/** A loss takes no more than there is, and food that the store has no room for is not taken in. */
export function applyEffects(inn: Draft, effects: Effects, income: Account = 'rewards'): void {
  const { gold = 0, items = [], food = {}, flags = [], gear, boon, recipe } = effects;
  if (gold > 0) book(inn, income, gold);
  else payUpTo(inn, 'sundries', -gold);
  for (const gauge of ['reputation', 'satisfaction', 'cleanliness', 'repair'] as const)
    inn[gauge] = clampPercent(inn[gauge] + (effects[gauge] ?? 0));
  affectPeople(inn, effects);
  for (const item of items) addItem(inn, item);
  for (const [id, baskets] of entriesOf(food)) {
    const taken = Math.min(baskets, freeSlots(inn));
    if (taken > 0) addStock(inn, id, taken * BASKET, 1);
    else if (baskets < 0) takeStock(inn, id, -baskets * BASKET);
  }
  if (gear && inn.spareGear.length < MOST_SPARE_GEAR) inn.spareGear.push(gear);
  if (boon) inn.boons.push({ kind: boon.kind, times: boon.times, until: dayOf(inn) + boon.days });
  addOnce(inn.recipes, recipe);
  addOnce(inn.introduced, effects.unlockEmployee);
  for (const flag of flags) addOnce(inn.tales.flags, flag);
}
