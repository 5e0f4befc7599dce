import { clamp } from '../../../kernel/numbers';
import { DISHES, QUALITIES, QUALITY_WEIGHTS, TIERS } from '../content/dishes';
import { KITCHEN_PACE } from '../content/facilities';
import { BANQUET } from '../content/guests';
import type { DishId } from '../content/ids';
import { RUSH, YIELDS } from '../content/stations';
import type { Guest, Inn, Worker } from '../state';
import { boostOf, perkOf } from './perks';
import { attributeOf, outputOf, paceOf } from './workers';

export interface Pot {
  cook: Worker;
  dish: DishId;
  /** From -1 for stale common food, to 2 for premium. */
  grade: number;
  /** From 0 to 1. */
  luck: number;
  rushed?: boolean;
}

export function canCook(worker: Worker, dish: DishId): boolean {
  return worker.skills.cooking.level >= TIERS[DISHES[dish].difficulty].skill;
}

/** From 0 to 1: the cook's dexterity and cooking skill against the dish's difficulty. */
function skillAgainst({ cook, dish, rushed }: Pot): number {
  const power = (attributeOf(cook, 'dexterity') + 10 * cook.skills.cooking.level) / 2;
  return clamp(0.45 + (power - 16 * DISHES[dish].difficulty) / 100 + (rushed ? RUSH.skill : 0), 0, 1);
}

/** Each grade above common adds 10 points to the dish. */
export function qualityOf(inn: Inn, pot: Pot): number {
  const { skill, ingredients, kitchen, luck } = QUALITY_WEIGHTS;
  return clamp(
    skill * skillAgainst(pot) +
      ingredients * Math.max(0, 0.2 + 0.4 * pot.grade) +
      (kitchen * inn.levels.kitchen) / 3 +
      luck * pot.luck +
      perkOf(inn, 'quality'),
    0,
    1,
  );
}

export function bandOf(quality: number): (typeof QUALITIES)[number] {
  return QUALITIES.findLast(({ from }) => quality >= from)!;
}

export function cookingMinutes(
  inn: Inn,
  cook: Worker,
  dish: DishId,
  guest: Pick<Guest, 'atBanquet'>,
): number {
  const prepared = 1 - YIELDS.prepSaving * Math.min(1, outputOf(inn, 'prep'));
  const batch = guest.atBanquet ? BANQUET.cooking : 1;
  return (
    DISHES[dish].minutes *
    paceOf(cook, 'stove') *
    KITCHEN_PACE[inn.levels.kitchen]! *
    prepared *
    batch *
    boostOf(inn, 'cookingTime')
  );
}
