import { ticksIn } from '../../../../../kernel/FixedClock';
import type { Random } from '../../../../../kernel/Random';
import type { EnemyKind } from '../../../content/ids';
import type { Formation } from '../../../content/night/numbers';
import { ORDERS, type Order } from '../../../content/night/service';
import { formationsOpenIn } from '../formations';
import { streamOf } from '../setup';
import { bossDueIn, marketOf } from '../tour/route';
import type { ServiceRuleSet, ServiceRun } from './run';

/** Each act of a wave waits until the one before has left the street. */
export type Act = 'formations' | 'boss' | 'banquet';

export interface Arrival {
  readonly act: Act;
  /** Since its act began. */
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

function hasTable({ service }: ServiceRuleSet, shape: string): boolean {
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
  const set = wave % rules.waves.bossEvery === 0 ? rules.service.tour.bosses.before : firstWaves[wave - 1];
  if (set) return Array.from({ length: set.formations }, (_, place) => set.tablesAt.includes(place));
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
    const some = open.filter(({ shape }) => hasTable(run.rules, shape) === seated);
    const newcomer = some.find(({ waves }) => waves[0] === wave);
    return deckOf(random, some, newcomer);
  });
  return lineUp(run, wave, random).map((seated) => (seated ? tables! : rabble!)());
}

/** It depends on the seed, the market and the crowds alone, so the counter can foretell it. */
export function planOfWave(run: ServiceRun, wave: number): Plan {
  const { rules, stats } = run;
  const { street } = rules;
  const { firstMs, columnMs, restMs, dawnWave } = rules.march;
  const { seats, covers, firstOrder } = rules.service.tables;
  const { locals, bosses, banquet } = rules.service.tour;
  const random = streamOf(run.seed, 'formations', wave);
  const nextOrder = deckOf<Order>(random, ORDERS, wave === 1 ? firstOrder : undefined);
  const plan: Plan = { arrivals: [], orders: [] };
  let [act, atMs, rabble]: [Act, number, number] = ['formations', firstMs, 0];
  const arrive = (arrival: Omit<Arrival, 'ticks' | 'act'>): number =>
    plan.arrivals.push({ ...arrival, act, ticks: ticksIn(atMs / stats.formationRate) });

  const march = (shape: string, rest: number): void => {
    const rows = shape.split(' ');
    if (random.next() < 0.5) rows.reverse();
    const top = random.between(0, street.rows.length - rows.length);
    const [firstTable, seated] = [plan.orders.length, hasTable(rules, shape)];
    let localIsDue = !seated && wave >= locals.fromWave && rabble++ % locals.every === 0;
    for (let column = 0; column < rows[0]!.length; column++, atMs += columnMs) {
      rows.forEach((row, offset) => {
        const letter = row[column]!;
        const kinds = rules.letters[letter];
        if (!kinds) return;
        const seat = seats[letter] === undefined ? undefined : firstTable + seats[letter];
        while (seat !== undefined && plan.orders.length <= seat) plan.orders.push(nextOrder());
        const isLocal = localIsDue && kinds[0] === 'ghost';
        localIsDue &&= !isLocal;
        const kind = isLocal ? marketOf(run).local : random.pick(kinds);
        const covering = covers.includes(letter) && seated;
        arrive({ kind, y: street.rows[top + offset]!, seat, covers: covering ? firstTable : undefined });
      });
    }
    atMs += rest;
  };

  const rest = Math.max(restMs.least, restMs.base - wave * restMs.perWave);
  for (const { shape } of drawFormations(run, wave, random)) march(shape, rest);
  const boss = bossDueIn(run, wave);
  if (boss) {
    [act, atMs] = ['boss', 1000 * bosses.hushSeconds];
    arrive({ kind: boss, y: street.start.y });
  }
  if (wave === dawnWave) {
    [act, atMs] = ['banquet', 1000 * (bosses.hushSeconds + banquet.betweenSeconds)];
    for (const shape of banquet.rush) march(shape, banquet.restMs);
  }
  return plan;
}

export function isCovered({ arrivals }: Plan, table: number): boolean {
  return arrivals.some(({ covers }) => covers === table);
}
