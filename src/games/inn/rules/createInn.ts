import { FIRST_DISHES, FIRST_MENU } from '../content/dishes';
import { FACILITIES, FIRST_GOLD } from '../content/facilities';
import { BASKET } from '../content/foods';
import {
  AXES,
  FACILITY_IDS,
  FOOD_IDS,
  GOODS_IDS,
  TALLIES,
  type StationId,
  type WorkerId,
} from '../content/ids';
import { spotId } from '../content/spots';
import { CLOSING, HOUR, HOURS, OPENING } from '../content/time';
import type { Inn, Worker } from '../state';
import { blankPage } from './ledger';
import { entriesOf, recordOf } from './numbers';
import { standingAt } from './paths';
import { addStock } from './stock';
import { manageOrders } from './supplies';
import { offerStories } from './triggers';
import { newWorker } from './workers';

const FIRST_BASKETS = { rice: 10, flour: 10, greens: 8, egg: 4, salt: 4, soy: 4 };

function atWork(id: WorkerId, station: StationId): Worker {
  return { ...newWorker(id, 0), station, walk: standingAt(spotId(station)) };
}

export function createInn(seed: number, owner: Inn['owner']): Inn {
  const inn: Inn = {
    seed,
    dice: seed,
    owner,
    minute: HOURS.first * HOUR,
    spareMs: 0,
    weather: 'sunny',
    hours: { open: OPENING.earliest, close: CLOSING.latest },
    gold: FIRST_GOLD,
    owed: 0,
    reputation: 0,
    satisfaction: 50,
    cleanliness: 100,
    repair: 80,
    levels: recordOf(FACILITY_IDS, (id) => FACILITIES[id].first),
    staff: [atWork('player', 'stove'), atWork('manager', 'management')],
    spareGear: [],
    guests: [],
    arrivals: 0,
    stock: recordOf(FOOD_IDS, () => []),
    standing: recordOf(FOOD_IDS, () => ({ baskets: 0, grade: 0 })),
    managedOrders: true,
    sproutHarvests: 0,
    recipes: [...FIRST_DISHES],
    menu: [...FIRST_MENU],
    research: null,
    plots: [],
    banquet: null,
    ledger: { total: {}, day: blankPage(0), month: blankPage(0), days: [], months: [] },
    tally: recordOf(TALLIES, () => 0),
    goals: [],
    personality: recordOf(AXES, () => 0),
    tales: { waiting: [], played: {}, read: [], flags: [], reading: null },
    items: {},
    introduced: [],
    boons: [],
    books: [],
    techs: [],
    project: null,
    preparation: null,
    goods: recordOf(GOODS_IDS, () => ({ held: 0, paid: 0, pressure: 0 })),
    missions: [],
    visited: {},
    battle: null,
    feats: [],
    plaques: [],
    chronicle: [],
  };
  for (const [food, baskets] of entriesOf(FIRST_BASKETS)) addStock(inn, food, baskets * BASKET, 0);
  manageOrders(inn);
  offerStories(inn);
  return inn;
}
