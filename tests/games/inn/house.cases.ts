import { describe, expect, test } from 'vitest';
import { DOORS, PROPS } from '../../../src/games/inn/content/floorPlan';
import { SPOT_BY_ID } from '../../../src/games/inn/content/spots';
import {
  dateOf,
  doubleHourOf,
  minutesToMorning,
  periodOf,
  seasonOn,
} from '../../../src/games/inn/rules/calendar';
import { exteriorOf } from '../../../src/games/inn/rules/facilities';
import { profitOf } from '../../../src/games/inn/rules/ledger';
import { pathBetween } from '../../../src/games/inn/rules/paths';
import { reduce, refusalOf } from '../../../src/games/inn/rules/reducer';
import { Inn } from '../../../src/games/inn/state';
import {
  act,
  at,
  batch,
  booked,
  guest,
  heard,
  innWith,
  quiet,
  range,
  rises,
  staffer,
  strike,
  worker,
} from './inns';

const payday = (inn, month = 1) => strike(inn, 22, 30 * month - 1);
const upgrade = (facility) => ({ type: 'upgrade', facility });

describe('the calendar', () => {
  test('a day lasts 30 real minutes, and part of a minute is carried over', () => {
    const after = (...stretches) => act(innWith(), ...stretches.map((ms) => ({ type: 'elapse', ms }))).minute;
    expect([after(), after(1249), after(1249, 1), after(30 * 60_000)]).toEqual([480, 480, 481, 480 + 1440]);
  });

  test.each([
    [0, 1, 1, 1, 'spring'],
    [29, 1, 1, 30, 'spring'],
    [30, 1, 2, 1, 'spring'],
    [89, 1, 3, 30, 'spring'],
    [90, 1, 4, 1, 'summer'],
    [180, 1, 7, 1, 'autumn'],
    [270, 1, 10, 1, 'winter'],
    [359, 1, 12, 30, 'winter'],
    [360, 2, 1, 1, 'spring'],
  ])('day %i is year %i, month %i, day %i, in %s', (count, year, month, day, season) => {
    expect([dateOf(count), seasonOn(count)]).toEqual([{ year, month, day }, season]);
  });

  test('the double hours start with 子 at 23:00, and each has eight quarters', () => {
    const named = (hour) => {
      const { branch, quarter } = doubleHourOf({ minute: at(hour) });
      return '子丑寅卯辰巳午未申酉戌亥'[branch] + quarter;
    };
    expect([23, 0, 0.99, 1, 6, 11, 11.75, 22.9].map(named).join(' ')).toBe('子0 子4 子7 丑0 卯4 午0 午3 亥7');
  });

  test('the next morning is the next 06:00', () => {
    expect([5.5, 6, 22].map((hour) => minutesToMorning({ minute: at(hour) }))).toEqual([30, 1440, 480]);
  });

  test.each([
    [0, 6, 'none'],
    [6, 9, 'sparse'],
    [9, 12, 'medium'],
    [12, 14, 'peak'],
    [14, 18, 'sparse'],
    [18, 20, 'peak'],
    [20, 22, 'medium'],
    [22, 24, 'none'],
  ])('from %i to %i is one period, whose traffic is %s', (from, to, traffic) => {
    for (const minute of [at(from), at(to) - 1])
      expect(periodOf({ minute })).toMatchObject({ from, traffic });
  });
});

describe('the house', () => {
  test('a new inn has 1000 gold, no name yet, and one guest room', () => {
    expect(innWith()).toMatchObject({
      gold: 1000,
      reputation: 0,
      satisfaction: 50,
      weather: 'sunny',
      levels: { lobby: 1, kitchen: 1, storage: 1, roomA: 1, roomB: 0, yard: 0 },
    });
  });

  test.each([
    ['lobby', 500],
    ['kitchen', 400],
    ['storage', 300],
    ['roomA', 600],
    ['roomB', 600],
  ])('the first step of the %s costs %i', (facility, price) => {
    const inn = innWith({ gold: price });
    const after = act(inn, upgrade(facility));
    expect(booked(after, 'building')).toBe(-price);
    expect(after.levels).toEqual({ ...inn.levels, [facility]: inn.levels[facility] + 1 });
    expect(refusalOf({ ...inn, gold: price - 1 }, upgrade(facility))).toBe('gold');
  });

  test.each(Object.entries({ lobby: 3, kitchen: 3, storage: 3, cellar: 1, roomA: 3, roomB: 3, yard: 2 }))(
    'the %s rises to level %i, and each step is dearer',
    (facility, top) => {
      let inn = innWith({ gold: 1e6 });
      const prices = range(top - inn.levels[facility]).map(() => {
        const before = booked(inn, 'building');
        inn = act(inn, upgrade(facility));
        return before - booked(inn, 'building');
      });
      expect([0, ...prices]).toSatisfy(rises);
      expect([inn.levels[facility], refusalOf(inn, upgrade(facility))]).toEqual([top, 'topLevel']);
    },
  );

  test('the building changes at three, five, seven and ten employees', () => {
    const looks = range(10).map((more) =>
      exteriorOf(innWith({ staff: Array(1 + more).fill(worker('chef')) })),
    );
    expect(looks).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 4, 5]);
  });

  test('the carpenter mends everything, and charges by the damage', () => {
    const [light, heavy] = [80, 20].map((repair) => act(innWith({ repair }), { type: 'callCarpenter' }));
    expect([light.repair, heavy.repair]).toEqual([100, 100]);
    expect([booked(heavy, 'upkeep'), booked(light, 'upkeep'), 0]).toSatisfy(rises);
  });

  test('every spot can be walked to and from, a tile or a door at a time, and round the furniture', () => {
    const name = ({ room, x, y }) => `${room} ${x} ${y}`;
    const doors = new Set(DOORS.flatMap(([a, b]) => [name(a) + name(b), name(b) + name(a)]));
    const isStep = (a, b) =>
      a.room === b.room ? Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1 : doors.has(name(a) + name(b));
    const isClear = ({ room, x, y }) =>
      !PROPS[room].some(
        (prop) => x >= prop.x && x < prop.x + prop.width && y >= prop.y && y < prop.y + prop.depth,
      );
    const isWalkable = (from, to) => {
      const path = pathBetween(from, to);
      return (
        path &&
        name(path[0]) === name(SPOT_BY_ID.get(from)) &&
        name(path.at(-1)) === name(SPOT_BY_ID.get(to)) &&
        path.every((tile, index) => isClear(tile) && (!index || isStep(path[index - 1], tile)))
      );
    };
    const spots = [...SPOT_BY_ID.keys()];
    expect(spots.filter((spot) => !isWalkable('street.0', spot) || !isWalkable(spot, 'street.0'))).toEqual(
      [],
    );
    expect(spots.filter((from) => spots.some((to) => !pathBetween(from, to)))).toEqual([]);
  });
});

describe('the books', () => {
  test('the day is settled at 22:00', () => {
    const inn = act(quiet(), { type: 'buyFood', food: 'rice' });
    const { ledger } = strike(inn, 22);
    expect(strike(inn, 21).ledger.days).toEqual([]);
    expect(ledger.days).toMatchObject([{ sums: { food: booked(inn, 'food') } }]);
    expect([ledger.day.sums.food, ledger.month.sums.food]).toEqual([undefined, booked(inn, 'food')]);
  });

  test('profit is income less running costs, and what is invested is no loss', () => {
    const income = { dishes: 400, lodging: 50, tips: 7, special: 500, sales: 3, missions: 300 };
    const costs = { food: -100, wages: -180, upkeep: -50 };
    const invested = { building: -500, hiring: -500, research: -60, equipment: -120 };
    expect(profitOf({ ...income, ...costs, ...invested })).toBe(930);
  });

  test('wages and upkeep are paid on day 30, and on no other', () => {
    const inn = quiet({ staff: ['manager', 'chef', 'waiter'].map((id) => worker(id)) });
    const bills = range(31)
      .map((day) => strike(inn, 22, day))
      .map((after) => [booked(after, 'wages'), booked(after, 'upkeep')]);
    expect(bills).toEqual(range(31).map((day) => (day === 29 ? [-240, -50] : [0, 0])));
    expect(payday(inn).ledger.months).toMatchObject([{ sums: { wages: -240, upkeep: -50 } }]);
    expect(payday(inn).ledger.month.sums.wages).toBeUndefined();
  });

  test('someone who joins in mid-month is paid for their days', () => {
    const inn = quiet({ staff: [worker('chef', null, { joined: 15 })] });
    expect([1, 2].map((month) => booked(payday(inn, month), 'wages'))).toEqual([-40, -80]);
  });

  test.each([
    [{ lobby: 2 }, 70],
    [{ kitchen: 3 }, 90],
    [{ storage: 2, roomA: 3, roomB: 1, yard: 1 }, 150],
  ])('upkeep for %o is %i: 20 more for each level', (levels, upkeep) => {
    expect(booked(payday(quiet({ levels })), 'upkeep')).toBe(-upkeep);
  });

  test('a goal is rewarded once', () => {
    const first = act(quiet({ guests: [guest(), guest()] }), { type: 'rush', guest: 0 });
    expect(booked(first, 'rewards')).toBeGreaterThan(0);
    expect(booked(act(first, { type: 'rush', guest: 1 }), 'rewards')).toBe(booked(first, 'rewards'));
  });
});

describe('when gold runs short', () => {
  const short = payday(quiet({ gold: 30 }));

  test('wages are owed, and mood falls', () => {
    expect([booked(short, 'wages'), booked(short, 'upkeep'), short.owed]).toEqual([-30, 0, 70]);
    expect(heard(short, 'unpaid')).toHaveLength(1);
    expect(staffer(short, 'manager').mood).toBeLessThan(80);
    expect(staffer(payday(quiet({ gold: 100 })), 'manager').mood).toBe(80);
  });

  test('the debt never passes one month’s wages, and nobody leaves or despairs', () => {
    let inn = short;
    for (const month of [2, 3, 4, 5, 6, 7]) {
      for (const day of range(6)) inn = strike({ ...inn, gold: 0 }, 6, 30 * (month - 1) + day);
      inn = payday({ ...inn, gold: 0 }, month);
      expect(inn.owed).toBe(100);
    }
    expect(staffer(inn, 'manager')).toMatchObject({ station: 'management' });
    expect(staffer(inn, 'manager').mood).toBeGreaterThan(20);
  });

  test('the debt is paid by hand, or with the next wages', () => {
    const richer = { ...short, gold: 500 };
    expect(act(richer, { type: 'payOwed' })).toMatchObject({ gold: 430, owed: 0 });
    expect(payday(richer, 2).owed).toBe(0);
    expect(booked(payday(richer, 2), 'wages')).toBe(-200);
  });

  test('a neighbour brings rice only if there is no gold and nothing to cook', () => {
    const morning = (changes) => strike(quiet({ gold: 0, stock: {}, menu: ['flatbread'], ...changes }), 6);
    expect(morning().stock.rice).not.toEqual([]);
    expect(morning().menu).toContain('congee');
    expect(heard(morning({ gold: 500 }), 'relief')).toEqual([]);
    expect(heard(morning({ stock: { flour: [batch(10)] } }), 'relief')).toEqual([]);
  });
});

describe('refusals', () => {
  const poor = { gold: 0 };
  const full = { stock: { salt: [batch(250)] } };
  const yard = { levels: { yard: 1 }, plots: [{ crop: 'tea', grown: 0 }] };
  const five = ['congee', 'flatbread', 'greensSoup', 'whiskedTea', 'wonton'];

  test.each([
    ['gold', { type: 'hire', who: 'chef' }, { gold: 499 }],
    ['gold', { type: 'upgrade', facility: 'yard' }, poor],
    ['gold', { type: 'buyFood', food: 'rice' }, poor],
    ['gold', { type: 'research', dish: 'whiskedTea' }, poor],
    ['gold', { type: 'equip', who: 'player', gear: 'apron' }, poor],
    ['gold', { type: 'giveBonus', who: 'manager' }, poor],
    ['gold', { type: 'callCarpenter' }, poor],
    ['gold', { type: 'payOwed' }, { gold: 9, owed: 10 }],
    ['gold', { type: 'sow', plot: 0, crop: 'greens' }, { ...yard, ...poor }],
    ['fame', { type: 'hire', who: 'musician' }, { gold: 1e6 }],
    ['fame', { type: 'research', dish: 'orangeCrab' }, { gold: 1e6, levels: { kitchen: 3 } }],
    ['kitchen', { type: 'research', dish: 'orangeCrab' }, { gold: 1e6, reputation: 100 }],
    ['researching', { type: 'research', dish: 'whiskedTea' }, { research: { dish: 'wonton', done: 0 } }],
    ['limit', { type: 'elapse', ms: -1 }, {}],
    ['limit', { type: 'elapse', ms: 0.5 }, {}],
    ['limit', { type: 'elapse', ms: NaN }, {}],
    ['limit', { type: 'setHours', open: 5, close: 22 }, {}],
    ['limit', { type: 'setHours', open: 6, close: 23 }, {}],
    ['limit', { type: 'setHours', open: 14, close: 11 }, {}],
    ['limit', { type: 'setStanding', food: 'rice', baskets: -1 }, {}],
    ['limit', { type: 'setStanding', food: 'rice', baskets: 999 }, {}],
    ['already', { type: 'hire', who: 'manager' }, {}],
    ['already', { type: 'research', dish: 'congee' }, {}],
    ['already', { type: 'setMenu', dish: 'congee', on: true }, {}],
    ['already', { type: 'sow', plot: 0, crop: 'tea' }, yard],
    ['already', { type: 'payOwed' }, {}],
    ['notHired', { type: 'assign', who: 'chef', station: 'stove' }, {}],
    ['notWaiting', { type: 'rush', guest: 0 }, {}],
    ['notWaiting', { type: 'rush', guest: 0 }, { guests: [guest({ phase: 'eating' })] }],
    ['notWaiting', { type: 'rush', guest: 0 }, { guests: [guest({ rushed: true })] }],
    [
      'handsFull',
      { type: 'rush', guest: 2 },
      { guests: [true, true, false].map((rushed) => guest({ rushed })) },
    ],
    ['topLevel', { type: 'upgrade', facility: 'lobby' }, { levels: { lobby: 3 } }],
    ['nothingBroken', { type: 'callCarpenter' }, { repair: 100 }],
    ['noYard', { type: 'sow', plot: 0, crop: 'tea' }, {}],
    ['noYard', { type: 'assign', who: 'player', station: 'garden' }, {}],
    ['noYard', { type: 'assign', who: 'player', station: 'training' }, {}],
    ['noOffer', { type: 'answerBanquet', accept: true }, {}],
    ['noOffer', { type: 'answerBanquet', accept: false }, { banquet: { day: 3, pleased: 0 } }],
    ['unknownDish', { type: 'setMenu', dish: 'hotpot', on: true }, {}],
    ['menuFull', { type: 'setMenu', dish: 'noodles', on: true }, { menu: five }],
    ['lastDish', { type: 'setMenu', dish: 'congee', on: false }, { menu: ['congee'] }],
    ['notSold', { type: 'buyFood', food: 'sprouts' }, {}],
    ['notSold', { type: 'setStanding', food: 'sprouts', baskets: 1 }, {}],
    ['storeFull', { type: 'buyFood', food: 'rice' }, full],
    ['storeFull', { type: 'restock' }, full],
    ['storeFull', { type: 'receiveSprouts', harvests: 1 }, full],
    ['noneLeft', { type: 'sellFood', food: 'crab' }, {}],
    ['noneLeft', { type: 'sellGear', gear: 'sword' }, {}],
    ['stationFull', { type: 'assign', who: 'player', station: 'management' }, {}],
    ['bonusGiven', { type: 'giveBonus', who: 'player' }, {}],
  ])('%s refuses %o, and the inn is unchanged', (reason, command, changes) => {
    const inn = innWith(changes);
    const before = structuredClone(inn);
    expect(refusalOf(inn, command)).toBe(reason);
    expect(reduce(inn, command)).toEqual({ inn: before, news: [] });
  });

  test.each([
    { type: 'setHours', open: 6.5, close: 21.5 },
    { type: 'setStanding', food: 'rice', baskets: 1.5 },
    { type: 'setStanding', food: 'rice', baskets: NaN },
  ])('a number that is not whole cannot spoil the save: %o', (command) => {
    expect(Inn.safeParse(reduce(innWith(), command).inn).error?.issues).toBeUndefined();
  });
});
