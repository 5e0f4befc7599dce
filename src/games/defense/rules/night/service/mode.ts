import { Pool } from '../../../../../kernel/Pool';
import type { Order } from '../../../content/night/service';
import type { MarketId } from '../../../content/night/tour';
import type { Condition, Mode } from '../../ruleSet';
import type { Ghost } from '../Ghost';
import { NIGHT_MODE } from '../mode';
import type { NightSetup } from '../setup';
import { chooseMarket, routeChoices } from '../tour/route';
import { tourHudOf, tourSnapshotOf } from '../tour/view';
import { answerCounter, counterChoices } from './counter';
import { Coin, type Service, type ServiceRun, type Table } from './run';
import { layTable, seat } from './tables';
import { serviceHudOf, serviceScoreOf, serviceSnapshotOf } from './view';

const COINS_KEPT = 40;

/** A scenario may also begin with these. */
type Setup = Partial<
  NightSetup & Pick<Service, 'tips' | 'streak' | 'carts' | 'charms'> & { market: MarketId }
>;

function overtimeIn({ rules }: ServiceRun, wave: number): Condition {
  const waves = Math.max(0, wave - rules.march.dawnWave);
  return { id: 'overtime', effects: Array.from({ length: waves }, () => rules.service.overtime).flat() };
}

function inPlay({ carts, charms, route }: Service): string[] {
  return [...carts.flatMap((placed) => placed?.id ?? []), ...charms, route.at(-1)!];
}

/** Mask Night, with customers. */
export const SERVICE_MODE: Mode<ServiceRun, Setup> = {
  ...NIGHT_MODE,
  begin(run, { tips = 0, streak = 1, carts = [], charms = [], market, ...setup } = {}) {
    NIGHT_MODE.begin(run, setup);
    run.night.tally.markets = 1;
    run.service = {
      tables: [],
      coins: new Pool(() => new Coin(run.ids), COINS_KEPT),
      dangers: [],
      tips,
      earned: 0,
      streak,
      bestStreak: streak,
      served: 0,
      carts: run.rules.service.counter.spots.map((_, spot) => carts[spot] ?? null),
      charms,
      deeds: {},
      route: [market ?? run.rules.service.tour.legs[0]![0]!],
      fork: null,
      waveFromTick: 0,
      visit: null,
    };
  },
  // Those who are given the same order share a table.
  stage(run, { enemies = [] }) {
    if (run.unspawned === 0) run.service.tables = [];
    const tables = new Map<Order, Table>();
    enemies.forEach(({ order, y, hp }, index) => {
      if (!order || run.enemies.items[index]!.isBoss) return;
      const table = tables.get(order) ?? { ...layTable(order, run.tick, y, 0), announced: true };
      const ghost: Ghost = run.enemies.items[index]!;
      tables.set(order, table);
      table.waiting++;
      seat(run, ghost, table);
      ghost.hp = hp ?? ghost.hp;
    });
    run.service.tables.unshift(...tables.values());
  },
  conditions: (run, wave) => [
    ...NIGHT_MODE.conditions(run, wave),
    ...inPlay(run.service).map((id) => ({ id, effects: [] })),
    overtimeIn(run, wave),
  ],
  choices(run) {
    const { fork, visit } = run.service;
    return fork ? routeChoices(run) : visit ? counterChoices(run) : NIGHT_MODE.choices(run);
  },
  choose(run, pick) {
    const { fork, visit } = run.service;
    return fork ? chooseMarket(run, pick) : visit ? answerCounter(run, pick) : NIGHT_MODE.choose(run, pick);
  },
  hud: (run, hud) => tourHudOf(run, serviceHudOf(run, NIGHT_MODE.hud(run, hud))),
  snapshot: (run, snapshot) =>
    tourSnapshotOf(run, serviceSnapshotOf(run, NIGHT_MODE.snapshot(run, snapshot))),
  score: (run, score) => ({ ...NIGHT_MODE.score(run, score), service: serviceScoreOf(run) }),
};
