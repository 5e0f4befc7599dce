// Plays as a careful owner might, looking in once each morning. It gives only the commands that a player can.
import { DISHES, TIERS } from '../content/dishes';
import { GEAR } from '../content/gear';
import { GUESTS } from '../content/guests';
import {
  DISH_IDS,
  EMPLOYEE_IDS,
  FACILITY_IDS,
  TECH_IDS,
  type DishId,
  type GearId,
  type StationId,
  type WorkerId,
} from '../content/ids';
import { PEOPLE } from '../content/staff';
import { payrollOf } from '../rules/accounts';
import { carpenterFee } from '../rules/commands/house';
import { tierOf } from '../rules/commands/progress';
import { menuPlacesOf, upgradePrice, upkeepOf } from '../rules/facilities';
import { hasCookFor } from '../rules/menu';
import type { Draft } from '../rules/news';
import { entriesOf, sumOf } from '../rules/numbers';
import { bandOf, canCook, qualityOf } from '../rules/quality';
import { apply, refusalOf, type Command } from '../rules/reducer';
import { costOf, expectedOrders } from '../rules/supplies';
import { crewOf, hasRoomAt } from '../rules/workers';
import type { Inn } from '../state';
import { beEnterprising } from './enterprising';
import { bePleasant } from './sociable';

const FOOD_FLOAT = 150;

/** Where each is most use, best first. Those listed first choose first. */
const POSTS: Record<WorkerId, StationId[]> = {
  chef: ['stove'],
  herbalist: ['stove'],
  manager: ['management'],
  waiter: ['lobby'],
  runner: ['lobby'],
  guard: ['security'],
  storyteller: ['stage'],
  musician: ['stage'],
  accountant: ['buying'],
  doorboy: ['cleaning'],
  player: ['stove', 'cleaning', 'prep'],
};
const KIT: Partial<Record<WorkerId, GearId[]>> = {
  chef: ['apron', 'cleaver', 'jadeCharm'],
  herbalist: ['apron', 'cleaver', 'jadeCharm'],
  waiter: ['foldingFan'],
  manager: ['abacus', 'staff'],
  guard: ['sabre', 'leatherVest'],
};

export interface Purchase {
  command: Command;
  price: number;
}

function postStaff(inn: Draft): void {
  const hasChef = inn.staff.some(({ id }) => id === 'chef');
  for (const [who, posts] of entriesOf(POSTS)) {
    const worker = inn.staff.find(({ id }) => id === who);
    // A poor cook beside a good one only spoils dishes.
    const choices =
      who === 'player' && hasChef ? (inn.staff.length < 3 ? (['lobby'] as const) : posts.slice(1)) : posts;
    const station = choices.find((post) => worker?.station === post || hasRoomAt(inn, post));
    if (worker && station) apply(inn, { type: 'assign', who, station });
  }
}

function marginOf(inn: Inn, dish: DishId, grade: number): number {
  const cooks = crewOf(inn, 'stove').filter((cook) => canCook(cook, dish));
  const takings = sumOf(cooks, (cook) =>
    sumOf([0.2, 0.8], (luck) => bandOf(qualityOf(inn, { cook, dish, grade, luck })).price / 2),
  );
  return (DISHES[dish].price * takings) / cooks.length - costOf(inn, dish);
}

function worthOf(inn: Inn, menu: DishId[], grade: number): number {
  return sumOf(
    [...expectedOrders({ ...inn, menu })],
    ([dish, orders]) => orders * marginOf(inn, dish, grade),
  );
}

/** Adds whichever dish earns most, while one does. It keeps two that the poorest guest can afford. */
function bestMenu(inn: Inn, grade: number): DishId[] {
  const known = inn.recipes.filter((dish) => hasCookFor(inn, dish));
  const menu = known
    .filter((dish) => DISHES[dish].price <= GUESTS.farmer.purse)
    .toSorted((a, b) => marginOf(inn, b, grade) - marginOf(inn, a, grade))
    .slice(0, 2);
  while (menu.length < menuPlacesOf(inn)) {
    const [best] = known
      .filter((dish) => !menu.includes(dish))
      .map((dish) => ({ dish, worth: worthOf(inn, [...menu, dish], grade) }))
      .toSorted((a, b) => b.worth - a.worth);
    if (!best || best.worth <= worthOf(inn, menu, grade)) break;
    menu.push(best.dish);
  }
  return menu;
}

function planMenu(inn: Draft): void {
  const plans = ([0, 1, 2] as const).map((grade) => {
    apply(inn, { type: 'setGrade', grade });
    const menu = bestMenu(inn, grade);
    return { grade, menu, worth: worthOf(inn, menu, grade) };
  });
  const { grade, menu } = plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
  apply(inn, { type: 'setGrade', grade });
  // Twice, since the last old dish cannot come off before a new one is on.
  for (const _ of [1, 2]) {
    for (const dish of inn.menu.filter((old) => !menu.includes(old)))
      apply(inn, { type: 'setMenu', dish, on: false });
    for (const dish of menu) apply(inn, { type: 'setMenu', dish, on: true });
  }
}

/** Everything that the bot still wants, whether or not it can be had yet. */
export function wishesOf(inn: Inn): Purchase[] {
  const all: Purchase[] = [
    ...EMPLOYEE_IDS.map((who): Purchase => ({ command: { type: 'hire', who }, price: PEOPLE[who].fee })),
    ...FACILITY_IDS.map((facility): Purchase => ({
      command: { type: 'upgrade', facility },
      price: upgradePrice(inn, facility) ?? 0,
    })),
    ...DISH_IDS.map((dish): Purchase => ({
      command: { type: 'research', dish },
      price: TIERS[DISHES[dish].difficulty].fee,
    })),
    ...TECH_IDS.map((tech): Purchase => ({ command: { type: 'invent', tech }, price: tierOf(tech).price })),
    ...entriesOf(KIT).flatMap(([who, kit]) =>
      kit.map((gear): Purchase => ({ command: { type: 'equip', who, gear }, price: GEAR[gear].price })),
    ),
  ];
  return all.filter(({ command }) => !['already', 'topLevel'].includes(refusalOf(inn, command) ?? ''));
}

/** It saves up for anyone who will come, and otherwise buys the cheapest thing that it wants. */
function invest(inn: Draft): boolean {
  const open = wishesOf(inn).filter(({ command }) => (refusalOf(inn, command) ?? 'gold') === 'gold');
  const next =
    open.find(({ command }) => command.type === 'hire') ?? open.toSorted((a, b) => a.price - b.price)[0];
  return (
    next !== undefined &&
    inn.gold - next.price >= FOOD_FLOAT + payrollOf(inn) + upkeepOf(inn) &&
    apply(inn, next.command)
  );
}

export function runSensibly(inn: Draft): void {
  bePleasant(inn);
  beEnterprising(inn);
  const changed = invest(inn);
  postStaff(inn);
  if (changed || inn.tally.days % 10 === 0) planMenu(inn);
  apply(inn, { type: 'answerBanquet', accept: true });
  if (inn.repair < 55 && inn.gold > carpenterFee(inn) + FOOD_FLOAT) apply(inn, { type: 'callCarpenter' });
  inn.plots.forEach((_, plot) => apply(inn, { type: 'sow', plot, crop: plot % 2 ? 'bamboo' : 'greens' }));
}
