import { ticksIn } from '../../../../../kernel/FixedClock';
import type { Random } from '../../../../../kernel/Random';
import type { EnemyKind } from '../../../content/ids';
import type { Formation } from '../../../content/night/numbers';
import { ORDERS, type Order } from '../../../content/night/service';
import { bossesOfWave, formationsOpenIn } from '../formations';
import { streamOf } from '../setup';
import type { ServiceRuleSet, ServiceRun } from './run';

export interface Arrival {
  /** Since the wave began. */
  readonly ticks: number;
  readonly kind: EnemyKind;
  readonly y: number;
  /** The place in the plan of the table that it sits at, and of the one that it covers. */
  readonly seat?: number;
  readonly covers?: number;
}

export interface Plan {
  /** In the order in which they come. */
  readonly arrivals: Arrival[];
  readonly orders: Order[];
}

function hasTable({ service }: ServiceRuleSet, { shape }: Formation): boolean {
  return Object.keys(service.tables.seats).some((letter) => shape.includes(letter));
}

/** Like a deck, so that a wave repeats itself as little as it can. `first` is on top. */
function deckOf<Item>(random: Random, items: readonly Item[], first?: Item): () => Item {
  let left = items.filter((item) => item !== first);
  let top = first;
  return () => {
    if (left.length === 0) left = [...items];
    const item = top ?? random.take(left);
    top = undefined;
    return item;
  };
}

/** Whether each formation in the line has a table. */
function lineUp({ rules, stats }: ServiceRun, wave: number, random: Random): boolean[] {
  const { firstWaves, share, mostFormations } = rules.service.tables;
  const early = firstWaves[wave - 1];
  if (early) return Array.from({ length: early.formations }, (_, place) => early.tablesAt.includes(place));
  const { base, moreEvery } = rules.march.formations;
  const usual = Math.min(mostFormations, base + Math.floor(wave / moreEvery));
  const length = Math.round(usual * stats.formationRate);
  // The first is never a table, so that every order is shown in good time.
  const tables = Math.floor(length * share);
  return [false, ...random.shuffled(Array.from({ length: length - 1 }, (_, place) => place < tables))];
}

function drawFormations(run: ServiceRun, wave: number, random: Random): Formation[] {
  const open = formationsOpenIn(run.rules, wave);
  const [rabble, tables] = [false, true].map((seated) => {
    const some = open.filter((formation) => hasTable(run.rules, formation) === seated);
    const newcomer = some.find(({ waves }) => waves[0] === wave);
    return deckOf(random, some, newcomer);
  });
  return lineUp(run, wave, random).map((seated) => (seated ? tables! : rabble!)());
}

/** It depends on the seed and the crowds alone, so the counter can foretell it. */
export function planOfWave(run: ServiceRun, wave: number): Plan {
  const { rules, stats } = run;
  const { street } = rules;
  const { firstMs, columnMs, restMs, bossAfter, bossColumns } = rules.march;
  const { seats, covers, firstOrder } = rules.service.tables;
  const random = streamOf(run.seed, 'formations', wave);
  const nextOrder = deckOf<Order>(random, ORDERS, wave === 1 ? firstOrder : undefined);
  const rest = Math.max(restMs.least, restMs.base - wave * restMs.perWave);
  const bosses = [...bossesOfWave(rules, wave)];
  const plan: Plan = { arrivals: [], orders: [] };
  let atMs = firstMs;
  const arrive = (arrival: Omit<Arrival, 'ticks'>): number =>
    plan.arrivals.push({ ...arrival, ticks: ticksIn(atMs / stats.formationRate) });

  drawFormations(run, wave, random).forEach((formation, index) => {
    const rows = formation.shape.split(' ');
    if (random.next() < 0.5) rows.reverse();
    const top = random.between(0, street.rows.length - rows.length);
    const firstTable = plan.orders.length;
    for (let column = 0; column < rows[0]!.length; column++, atMs += columnMs) {
      rows.forEach((row, offset) => {
        const letter = row[column]!;
        const kinds = rules.letters[letter];
        if (!kinds) return;
        const seat = seats[letter] === undefined ? undefined : firstTable + seats[letter];
        while (seat !== undefined && plan.orders.length <= seat) plan.orders.push(nextOrder());
        const covering = covers.includes(letter) && hasTable(rules, formation);
        const y = street.rows[top + offset]!;
        arrive({ kind: random.pick(kinds), y, seat, covers: covering ? firstTable : undefined });
      });
    }
    if ((index + 1) % bossAfter === 0 && bosses.length > 0) {
      arrive({ kind: bosses.shift()!, y: street.start.y });
      atMs += bossColumns * columnMs;
    }
    atMs += rest;
  });
  return plan;
}

export function isCovered({ arrivals }: Plan, table: number): boolean {
  return arrivals.some(({ covers }) => covers === table);
}
