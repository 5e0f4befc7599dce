import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playDays } from '../../../src/games/inn/bots/simulate';
import { GOALS } from '../../../src/games/inn/content/goals';
import * as ids from '../../../src/games/inn/content/ids';
import { apply, reduce, refusalOf } from '../../../src/games/inn/rules/reducer';
import { Inn } from '../../../src/games/inn/state';
import { act, at, batch, draftOf, elapse, innWith, MINUTE_MS, slotsUsed, sum, worker } from './inns';

const oneOf = (values) => fc.constantFrom(...values);
const command = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const [who, food, gear] = [ids.WORKER_IDS, ids.FOOD_IDS, ids.GEAR_IDS].map(oneOf);
/** Most dishes are beyond a new inn, so half the draws are of some that are not. */
const dish = fc.oneof(oneOf(ids.DISH_IDS), oneOf(['congee', 'noodles', 'whiskedTea']));
const on = fc.boolean();
const anyAssignment = command('assign', { who, station: oneOf([null, ...ids.STATION_IDS]) });
const anyHouseCommand = fc.oneof(
  { arbitrary: anyAssignment, weight: 3 },
  command('setHours', { open: fc.integer({ min: 5, max: 12 }), close: fc.integer({ min: 13, max: 23 }) }),
  command('rush', { guest: fc.nat(5) }),
  command('charge', { guest: fc.nat(5), as: oneOf(['server', 'cook']), who: fc.option(who) }),
  command('upgrade', { facility: oneOf(ids.FACILITY_IDS) }),
  command('callCarpenter'),
  command('sow', { plot: fc.nat(4), crop: oneOf(ids.CROP_IDS) }),
  command('answerBanquet', { accept: on }),
  command('payOwed'),
  command('setMenu', { dish, on }),
  command('research', { dish }),
  command('buyFood', { food }),
  command('sellFood', { food }),
  command('restock'),
  command('setStanding', { food, baskets: fc.integer({ min: -1, max: 41 }) }),
  command('setGrade', { food: fc.option(food, { nil: undefined }), grade: fc.nat(2) }),
  command('manageOrders', { on }),
  command('receiveSprouts', { harvests: fc.nat(3) }),
  command('hire', { who: oneOf(ids.EMPLOYEE_IDS) }),
  command('pushOn', { who, on }),
  command('train', { who, attribute: oneOf(ids.ATTRIBUTES) }),
  command('giveBonus', { who }),
  command('equip', { who, gear }),
  command('unequip', { who, slot: oneOf(ids.GEAR_SLOTS) }),
  command('sellGear', { gear }),
);
const [friend, place, goods] = [['manager', 'chef'], ids.PLACE_IDS.slice(0, 4), ids.GOODS_IDS].map(oneOf);
const anyAction = fc.record({
  kind: oneOf(['attack', 'skill', 'defend', 'item', 'flee']),
  target: fc.nat(3),
  move: fc.constant('heavyBlow'),
  item: oneOf(ids.SUPPLY_IDS),
});
const anyVenture = fc.oneof(
  ...['talk', 'hearRequest', 'grantRequest', 'refuseRequest', 'closeBook'].map((type) =>
    command(type, { who: friend }),
  ),
  command('giveGift', { who: friend, gift: oneOf(ids.GIFT_IDS) }),
  ...['beginStory', 'readAgain'].map((type) => command(type, { story: oneOf(['opening', 'main.1']) })),
  { arbitrary: command('readOn', { skip: fc.constant(true) }), weight: 3 },
  command('choose', { choice: fc.nat(4) }),
  {
    arbitrary: command('dispatch', {
      place,
      party: fc.array(oneOf(['player', 'manager', 'chef']), { maxLength: 2 }),
      auto: on,
    }),
    weight: 2,
  },
  command('meetAmbush', { place: fc.constant('ferry') }),
  command('act', { action: anyAction }),
  ...['autoResolve', 'leaveBattle', 'stopRereading'].map((type) => command(type)),
  command('buySupply', { item: oneOf(ids.SUPPLY_IDS) }),
  ...['buyGoods', 'sellGoods'].map((type) => command(type, { goods })),
  command('readBook', { who, skill: oneOf(ids.SKILLS) }),
  command('takeLesson', { who, master: oneOf(ids.MASTER_IDS) }),
  command('invent', { tech: oneOf(ids.TECH_IDS) }),
  command('prepare', { id: oneOf(ids.PREPARATION_IDS) }),
  command('hangPlaque', { feat: oneOf(['rich', 'known']), on }),
);
const anyCommand = fc.oneof(anyHouseCommand, anyVenture);
const anyStretch = command('elapse', { ms: fc.nat(240 * MINUTE_MS) });

/** A guest is drawn as a place among the guests, since their numbers only grow. */
const aimed = (inn, order) =>
  'guest' in order ? { ...order, guest: inn.guests[order.guest]?.id ?? 0 } : order;

/** Random play would take months to come to a pay day, a banquet or a full staff, so most inns start near them. */
const STARTS = [
  () => ({}),
  () => ({
    minute: at(8, 29),
    gold: 60,
    owed: 40,
    stock: { rice: [batch(9, 0, 0)], pork: [batch(9, 1, 24)] },
  }),
  () => ({
    minute: at(8, 28),
    gold: 20_000,
    reputation: 70,
    banquet: { day: null, pleased: 0 },
    staff: [
      worker('player', 'stove'),
      worker('manager', 'management', { affection: 50 }),
      worker('guard', 'security', { away: true }),
    ],
    missions: [
      {
        place: 'ferry',
        party: ['guard'],
        travelled: 1440,
        ambush: 'sprung',
        heldOut: 0,
        auto: false,
        cargo: {},
      },
    ],
  }),
  () => ({
    minute: at(5, 359),
    gold: 50_000,
    reputation: 95,
    levels: { lobby: 3, kitchen: 3, storage: 2, roomB: 2, yard: 2 },
    plots: ids.CROP_IDS.slice(0, 4).map((crop) => ({ crop, grown: 2 })),
    recipes: ids.DISH_IDS.filter((id) => id !== 'sproutSalad'),
    menu: ['congee', 'noodles', 'wonton', 'braisedPork', 'fishSoup'],
    spareGear: [...ids.GEAR_IDS],
    banquet: { day: 359, pleased: 0 },
    staff: Object.entries({
      manager: 'management',
      chef: 'stove',
      waiter: 'lobby',
      guard: 'security',
      herbalist: 'garden',
      musician: 'stage',
      accountant: 'buying',
      doorboy: 'cleaning',
    }).map(([id, station]) => worker(id, station)),
  }),
];

const anyGame = fc.tuple(
  fc.nat(0xffff_ffff),
  fc.array(fc.oneof(anyCommand, anyCommand, anyCommand, anyStretch), { minLength: 120, maxLength: 120 }),
);

/** Every state that the games pass through, with the gold that its game began with. */
const MOMENTS = fc.sample(anyGame, { numRuns: 16, unbiased: true }).flatMap(([innSeed, steps], game) => {
  let inn = innWith({ seed: innSeed, ...STARTS[game % STARTS.length]() });
  const { gold } = inn;
  return steps.flatMap((order, step) => {
    const before = inn;
    inn = reduce(inn, aimed(inn, order)).inn;
    return inn === before ? [] : [{ inn, gold, name: `game ${game}, step ${step}: ${order.type}` }];
  });
});
const INNS = MOMENTS.map(({ inn }) => inn);
const failing = (holds) =>
  MOMENTS.filter((moment) => !holds(moment.inn, moment.gold)).map(({ name }) => name);
/** Drawn by number, so that a failure does not print whole inns. */
const anyMoment = fc.nat(INNS.length - 1);

function frozen(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('the random games reach the corners that the properties are about', () => {
  const missed = (wanted, seen) => wanted.filter((each) => !INNS.some((inn) => seen(inn, each)));
  const accounts =
    'dishes lodging tips special sales food wages upkeep building hiring research equipment goods missions sundries';
  expect(missed(accounts.split(' '), ({ ledger }, account) => ledger.total[account])).toEqual([]);
  expect(missed(['lost', 'spoiled', 'harvests', 'months'], ({ tally }, count) => tally[count])).toEqual([]);
  expect(missed(['battle', 'project', 'preparation'], (inn, part) => inn[part])).toEqual([]);
  expect(INNS.some(({ gold, owed }) => gold === 0 && owed > 0)).toBe(true);
});

test('the ledger always sums to the gold, by day, by month and in all', () => {
  const total = (...pages) => sum(pages.flatMap(({ sums }) => Object.values(sums)));
  expect(failing(({ gold }) => Number.isInteger(gold) && gold >= 0)).toEqual([]);
  expect(failing(({ gold, ledger }, first) => gold === first + total({ sums: ledger.total }))).toEqual([]);
  expect(failing(({ gold, ledger }, first) => gold === first + total(ledger.day, ...ledger.days))).toEqual(
    [],
  );
  expect(
    failing(({ gold, ledger }, first) => gold === first + total(ledger.month, ...ledger.months)),
  ).toEqual([]);
});

test('stock is never negative, and never overflows the store', () => {
  const isWhole = ({ portions }) => Number.isInteger(portions) && portions > 0;
  expect(failing(({ stock }) => Object.values(stock).flat().every(isWhole))).toEqual([]);
  expect(failing((inn) => slotsUsed(inn) <= 50 * (inn.levels.storage + inn.levels.cellar))).toEqual([]);
});

test('no seat, bed or place of work is shared', () => {
  const unshared = (places) =>
    places.every((place, index) => place === null || places.indexOf(place) === index);
  expect(failing(({ guests }) => unshared(guests.map(({ seat }) => seat)))).toEqual([]);
  expect(failing(({ guests }) => unshared(guests.map(({ bed }) => bed)))).toEqual([]);
  expect(
    failing(({ staff }) => unshared(staff.map(({ station, place }) => station && station + place))),
  ).toEqual([]);
});

test('people are away exactly while they are on one mission or at one lesson', () => {
  const errands = ({ missions }, { id, lesson }) =>
    missions.filter(({ party }) => party.includes(id)).length + (lesson ? 1 : 0);
  expect(failing((inn) => inn.staff.every((each) => errands(inn, each) === Number(each.away)))).toEqual([]);
});

test('the inn always passes its schema whole, and survives JSON', () => {
  expect(failing((inn) => Inn.safeParse(inn).success)).toEqual([]);
  fc.assert(
    fc.property(anyMoment, (moment) => {
      expect(Inn.parse(JSON.parse(JSON.stringify(INNS[moment])))).toStrictEqual(INNS[moment]);
    }),
    { numRuns: 20, unbiased: true },
  );
});

test('no guest is stuck, however the staff are moved about: diners go in hours, and lodgers by morning', () => {
  const busy = INNS.filter(({ guests }) => guests.some(({ phase }) => phase !== 'lodging'));
  const anyMeddling = fc.array(fc.oneof(anyAssignment, anyCommand), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(fc.nat(busy.length - 1), anyMeddling, (moment, orders) => {
      const inn = draftOf(busy[moment]);
      const start = inn.minute;
      const due = new Map(inn.guests.map(({ id }) => [id, start + 6 * 60]));
      const nextNine = at(9, Math.floor((start - 9 * 60) / 1440) + 1);
      for (let step = 0; inn.guests.some(({ id }) => due.has(id)); step++) {
        for (const { id, phase } of inn.guests) if (due.has(id) && phase === 'lodging') due.set(id, nextNine);
        expect(inn.guests.find(({ id }) => inn.minute > due.get(id))).toBeUndefined();
        if (orders[step]) apply(inn, aimed(inn, orders[step]));
        apply(inn, elapse(step < orders.length ? 2 : 15));
      }
    }),
    { numRuns: 40, unbiased: true },
  );
});

test('one long step equals many short ones, even with a reload between them', () => {
  const anyMs = fc.oneof(fc.nat(2 * MINUTE_MS), fc.nat(200 * MINUTE_MS));
  fc.assert(
    fc.property(
      anyMoment,
      fc.array(anyMs, { minLength: 2, maxLength: 16, size: 'max' }),
      (moment, stretches) => {
        const news = [];
        const inn = stretches.reduce((before, ms) => {
          const after = reduce(JSON.parse(JSON.stringify(before)), { type: 'elapse', ms });
          news.push(...after.news);
          return after.inn;
        }, INNS[moment]);
        expect({ inn, news }).toEqual(reduce(INNS[moment], { type: 'elapse', ms: sum(stretches) }));
      },
    ),
    { numRuns: 20, unbiased: true },
  );
});

test('a command that is refused changes nothing, and none changes the inn that it is given', () => {
  fc.assert(
    fc.property(anyMoment, anyCommand, (moment, order) => {
      const inn = frozen(INNS[moment]);
      expect(reduce(inn, frozen(order)).inn === inn).toBe(refusalOf(inn, order) !== null);
    }),
    { numRuns: 150, unbiased: true },
  );
});

test('a seed always gives the same day, and another seed another', () => {
  const dayOf = (innSeed) => act(innWith({ seed: innSeed }), elapse(360)).ledger;
  expect(dayOf(7)).toEqual(dayOf(7));
  expect(dayOf(7)).not.toEqual(dayOf(8));
});

test('the idle bot serves guests every day, through a pay day', () => {
  const inn = playDays(innWith({ minute: at(8, 22) }), 'idle', 10);
  expect(inn.ledger.days.map(({ served }) => served > 0)).toEqual(Array(10).fill(true));
  expect(inn.owed).toBe(0);
});

test('the idle bot is not locked out by an empty purse, an empty store and a debt', () => {
  const ruin = { gold: 0, owed: 100, stock: {}, satisfaction: 0, cleanliness: 0, repair: 0 };
  // With every goal met, no reward comes to the rescue.
  const { ledger } = playDays(innWith({ minute: at(8, 27), goals: Object.keys(GOALS), ...ruin }), 'idle', 8);
  expect(ledger.days.slice(1).map(({ sums }) => sums.dishes > 0)).toEqual(Array(7).fill(true));
});

test('the sensible bot hires, and outsells the idle one', () => {
  const [idle, sensible] = ['idle', 'sensible'].map((bot) => playDays(innWith(), bot, 5));
  expect(sensible.staff.length).toBeGreaterThan(idle.staff.length);
  expect(sensible.ledger.total.dishes).toBeGreaterThan(idle.ledger.total.dishes);
});
