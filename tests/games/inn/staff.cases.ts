import { describe, expect, test } from 'vitest';
import { gainExp, grow, growthRate, practise } from '../../../src/games/inn/rules/growth';
import { cookingMinutes } from '../../../src/games/inn/rules/quality';
import { refusalOf } from '../../../src/games/inn/rules/reducer';
import { basketPrice } from '../../../src/games/inn/rules/supplies';
import { attributeOf, efficiencyOf } from '../../../src/games/inn/rules/workers';
import {
  act,
  at,
  booked,
  draftOf,
  guest,
  innWith,
  pass,
  portions,
  quiet,
  range,
  rises,
  staffer,
  strike,
  until,
  watch,
  worker,
} from './inns';

const ATTRIBUTES = ['physique', 'strength', 'intelligence', 'charisma', 'dexterity'];
/** The five attributes, and the least and most that a month's pay may be. */
const TABLE = [
  ['manager', [50, 60, 80, 85, 45], 100, 100],
  ['chef', [60, 50, 65, 40, 90], 80, 80],
  ['waiter', [55, 30, 50, 85, 60], 60, 60],
  ['guard', [80, 90, 45, 40, 50], 40, 80],
  ['runner', [70, 55, 45, 65, 55], 40, 80],
  ['herbalist', [50, 40, 85, 45, 80], 40, 80],
  ['storyteller', [45, 40, 80, 90, 50], 40, 80],
  ['musician', [50, 45, 60, 75, 85], 40, 80],
  ['accountant', [40, 30, 90, 60, 55], 40, 80],
  ['doorboy', [60, 50, 40, 70, 45], 40, 80],
];
const assign = (who, station) => ({ type: 'assign', who, station });
/** The manager alone. The training ground always has work for him. */
const managerAt = (station, changes, house) =>
  innWith({ minute: at(8), levels: { yard: 1 }, staff: [worker('manager', station, changes)], ...house });
const manager = (inn) => staffer(inn, 'manager');

describe('people', () => {
  test.each(TABLE)('the %s is hired with %j', (who, attributes, least, most) => {
    const inn = act(innWith({ gold: 1e6, reputation: 100, staff: [] }), { type: 'hire', who });
    const hired = staffer(inn, who);
    expect(ATTRIBUTES.map((attribute) => hired.attributes[attribute])).toEqual(attributes);
    expect(hired).toMatchObject({ fatigue: 0, health: 100, mood: 80, station: expect.any(String) });
    const pay = -booked(strike(inn, 22, 29), 'wages');
    expect(pay).toBeGreaterThanOrEqual(least);
    expect(pay).toBeLessThanOrEqual(most);
  });

  test('the owner starts with 10 in everything, and has the manager', () => {
    const { staff } = innWith();
    expect(staff.map(({ id }) => id)).toEqual(['player', 'manager']);
    expect(staff[0]).toMatchObject({ fatigue: 0, health: 100, mood: 50, level: 1 });
    expect(ATTRIBUTES.map((attribute) => staff[0].attributes[attribute])).toEqual([10, 10, 10, 10, 10]);
  });

  test('the chef comes on the first day for 500, and goes to the stove', () => {
    const inn = act(innWith(), { type: 'hire', who: 'chef' });
    expect(booked(inn, 'hiring')).toBe(-500);
    expect(staffer(pass(inn, 30), 'chef')).toMatchObject({ station: 'stove', walk: { to: 'stove.1' } });
  });
});

describe('stations', () => {
  test.each(Object.entries({ lobby: 2, stove: 2, prep: 1, security: 1, management: 1 }))(
    'the %s takes %i',
    (station, places) => {
      const inn = innWith({ staff: [worker('chef'), worker('waiter')] });
      const filled = act(inn, ...['chef', 'waiter'].slice(0, places).map((who) => assign(who, station)));
      expect(refusalOf(filled, assign('player', station))).toBe('stationFull');
      expect(refusalOf(act(filled, assign('chef', null)), assign('player', station))).toBeNull();
    },
  );

  test.each([
    ['waiter', 'lobby', 22],
    ['chef', 'stove', 22],
    ['manager', 'management', 22],
    ['guard', 'security', 24],
  ])('the %s works at the %s from 06:00 to %i:00, and sleeps from midnight', (who, station, end) => {
    const inn = innWith({ staff: [worker(who, station)] });
    const goesTo = (hour) => staffer(strike(inn, hour), who).walk.to.split('.')[0];
    expect([5.98, 6, end - 1 / 60].map(goesTo)).toEqual(['mat', station, station]);
    expect([end, 24].map(goesTo)).toEqual([end === 24 ? 'mat' : 'rest', 'mat']);
  });

  test('a dish that is dropped by one cook is taken up by another', () => {
    const staff = [worker('chef', 'stove'), worker('herbalist', 'stove', { place: 1 })];
    const cooking = pass(quiet({ staff, guests: [guest({ phase: 'waiting', seat: 0, dish: 'congee' })] }), 2);
    const jobs = (inn) => inn.staff.map(({ job }) => job?.kind);
    expect(jobs(cooking)).toEqual([undefined, 'cook', undefined]);
    expect(jobs(pass(act(cooking, assign('chef', null)), 1))).toEqual([undefined, undefined, 'cook']);
  });

  test.each([
    ['cleaning', 'cleanliness'],
    ['repairs', 'repair'],
  ])('%s raises %s', (station, measure) => {
    const after = (post) => pass(managerAt(post, {}, { [measure]: 40 }), 60)[measure];
    expect(after(null)).toBe(40);
    expect(after(station)).toBeGreaterThan(40);
  });

  test('a buyer pays less, and goes out to market during the day', () => {
    const inn = managerAt('buying', {}, { minute: at(12), stock: {} });
    expect(basketPrice(inn, 'crab', 2)).toBeLessThan(basketPrice(managerAt(null), 'crab', 2));
    const ordered = act(inn, { type: 'setStanding', food: 'tofu', baskets: 2 });
    const out = until(ordered, (now) => manager(now).state === 'mission');
    expect([portions(out, 'tofu'), portions(pass(out, 90), 'tofu')]).toEqual([0, 10]);
  });

  test('a fresh cook, a hand at the prep table and a better kitchen each cook sooner', () => {
    const minutes = (house, cook) =>
      cookingMinutes(innWith(house), worker('chef', 'stove', cook), 'congee', guest());
    expect(minutes({})).toBeLessThan(minutes({}, { fatigue: 70 }));
    expect(minutes({ staff: [worker('herbalist', 'prep')] })).toBeLessThan(minutes({}));
    expect(minutes({ levels: { kitchen: 2 } })).toBeLessThan(minutes({}));
  });
});

describe('efficiency', () => {
  // The waiter has no talent or skill for the stove, so her modifier there is 1.
  test.each([
    [0, 100, 60],
    [0, 80, 48],
    [50, 100, 30],
    [25, 50, 22.5],
    [79, 100, 12.6],
    [80, 100, 6],
    [100, 100, 0],
  ])('60 dexterity at fatigue %i and mood %i gives %d', (fatigue, mood, efficiency) => {
    expect(efficiencyOf(worker('waiter', null, { fatigue, mood }), 'stove')).toBeCloseTo(efficiency);
  });

  test('the prep table works at 0.8, a talent adds 30%, and skill adds more', () => {
    const managing = (management) =>
      efficiencyOf(worker('manager', null, { mood: 100, skills: { management } }), 'management');
    expect(efficiencyOf(worker('waiter', null, { mood: 100 }), 'prep')).toBeCloseTo(48);
    expect(managing(0)).toBeCloseTo(80 * 1.3);
    expect([0, 3, 10].map(managing)).toSatisfy(rises);
  });
});

describe('fatigue', () => {
  /** The change in an hour, once he is in that state. */
  function hourOf(state, inn) {
    const there = until(inn, (now) => manager(now).state === state);
    return manager(pass(there, 60)).fatigue - manager(there).fatigue;
  }

  test('an hour adds 5 at work, and takes off 10 at rest and 20 asleep', () => {
    expect(hourOf('working', managerAt('training'))).toBeCloseTo(5);
    expect(hourOf('resting', managerAt(null, { fatigue: 60 }))).toBeCloseTo(-10);
    expect(hourOf('sleeping', managerAt(null, { fatigue: 60 }, { minute: at(1) }))).toBeCloseTo(-20);
  });

  test('a strong body recovers sooner', () => {
    expect(hourOf('resting', managerAt(null, { fatigue: 60, attributes: { physique: 90 } }))).toBeLessThan(
      -11,
    );
  });

  test('a bath takes off 30, once a day, and needs the better yard', () => {
    const drops = (yard) =>
      watch(managerAt(null, { fatigue: 90 }, { levels: { yard } }), 120, (inn) => manager(inn).fatigue)
        .map((fatigue, minute, all) => Math.round((all[minute - 1] ?? 90) - fatigue))
        .filter(Boolean);
    expect([drops(1), drops(2)]).toEqual([[], [30]]);
  });

  test('however busy the inn, staff take a break before 80 and then come back', () => {
    const posts = { chef: 'stove', waiter: 'lobby', accountant: 'buying', guard: 'training' };
    const staff = Object.entries(posts).map(([who, station]) => worker(who, station, { fatigue: 71 }));
    // Slow dishes for guests who will wait all day, so that there is never a lull.
    const guests = range(8).map((seat) =>
      guest({ phase: 'waiting', seat, dish: 'braisedPork', waited: -600 }),
    );
    const inn = innWith({ minute: at(13), reputation: 100, levels: { yard: 1 }, staff, guests });
    const day = watch(inn, 8 * 60, (now) => now.staff.map(({ fatigue, onBreak }) => ({ fatigue, onBreak })));
    for (const index of [1, 2, 3, 4]) {
      expect(Math.max(...day.map((minute) => minute[index].fatigue))).toBeLessThan(80);
      expect(day.map((minute) => (minute[index].onBreak ? 'b' : 'w')).join('')).toMatch(/bw/);
    }
  });

  test('told to push on, they work to 100 and no further, and pay in mood and health', () => {
    const inn = act(managerAt('training', { fatigue: 70 }), { type: 'pushOn', who: 'manager', on: true });
    const spent = until(inn, (now) => manager(now).onBreak);
    expect(manager(spent).fatigue).toBe(100);
    expect(manager(spent).mood).toBeLessThan(80);
    expect(manager(spent).health).toBeLessThan(100);
    expect(manager(pass(spent, 30)).state).toBe('resting');
  });

  test('the sick stay off work, and mend overnight, sooner with a herbalist', () => {
    const sick = worker('manager', 'training', { health: 10 });
    const mended = (...others) => manager(strike(innWith({ staff: [sick, ...others] }), 6)).health;
    expect(manager(pass(managerAt('training', { health: 10 }), 30)).state).toBe('resting');
    expect([10, mended(), mended(worker('herbalist'))]).toSatisfy(rises);
  });
});

describe('mood', () => {
  const morning = (mood, house) =>
    manager(strike(managerAt(null, { mood }, { levels: {}, ...house }), 6)).mood;

  test('it drifts back to 80 each morning', () => {
    expect([50, morning(50), 80, morning(100), 100]).toSatisfy(rises);
    expect(morning(80)).toBe(80);
  });

  test('a yard and shorter hours raise it, and owed wages lower it', () => {
    expect(morning(80, { levels: { yard: 1 } })).toBeGreaterThan(80);
    expect(morning(80, { hours: { open: 9, close: 20 } })).toBeGreaterThan(80);
    expect(morning(80, { owed: 10 })).toBeLessThan(80);
  });

  test('a red envelope raises it, once a month', () => {
    const bonus = { type: 'giveBonus', who: 'manager' };
    const inn = act(quiet(), bonus);
    expect(manager(inn).mood).toBeGreaterThan(80);
    expect(booked(inn, 'wages')).toBeLessThan(0);
    expect([28, 29].map((day) => refusalOf(strike(inn, 22, day), bonus))).toEqual(['bonusGiven', null]);
  });
});

describe('growth', () => {
  const gains = (before, after) =>
    ATTRIBUTES.filter((name) => after.attributes[name] > before.attributes[name]);

  test('the manager grows at his rates, and his talent adds 20% to intelligence', () => {
    const rates = ATTRIBUTES.map((attribute) => growthRate(worker('manager'), attribute));
    expect(rates).toEqual([1, 1.2, 1.5 * 1.2, 1.3, 0.8].map((rate) => expect.closeTo(rate)));
    const even = worker('manager', null, { attributes: { strength: 50 } });
    for (const attribute of ['physique', 'strength']) grow(even, attribute, 1);
    expect((even.attributes.strength - 50) / (even.attributes.physique - 50)).toBeCloseTo(1.2);
  });

  test('work builds the station’s attribute and skill, and training the chosen attribute', () => {
    const cleaned = manager(pass(managerAt('cleaning', {}, { cleanliness: 0 }), 90));
    const training = act(managerAt('training'), { type: 'train', who: 'manager', attribute: 'dexterity' });
    expect(gains(worker('manager'), cleaned)).toEqual(['physique']);
    expect(Math.min(cleaned.exp, cleaned.skills.handiwork.exp)).toBeGreaterThan(0);
    expect(gains(worker('manager'), manager(pass(training, 90)))).toEqual(['dexterity']);
    expect(gains(worker('manager'), manager(pass(managerAt(null), 90)))).toEqual([]);
  });

  test('the second level takes 100 experience, and raises every attribute', () => {
    const [inn, owner] = [draftOf(innWith()), worker('player')];
    gainExp(inn, owner, 99);
    expect(owner.level).toBe(1);
    gainExp(inn, owner, 1);
    expect(owner).toMatchObject({ level: 2, exp: 0 });
    expect(gains(worker('player'), owner)).toEqual(ATTRIBUTES);
  });

  test('attributes stop at 100, and skills at 10', () => {
    const chef = worker('chef');
    grow(chef, 'dexterity', 1000);
    practise(draftOf(innWith()), chef, 'cooking', 1e6);
    expect([chef.attributes.dexterity, chef.skills.cooking.level]).toEqual([100, 10]);
  });
});

describe('gear', () => {
  const equip = (gear, who = 'manager') => ({ type: 'equip', who, gear });
  const armed = act(innWith({ gold: 1e5 }), equip('staff'));

  test('a weapon, armour and an accessory are worn together, and help at work', () => {
    const dressed = manager(act(armed, equip('paddedCoat'), equip('abacus')));
    expect(dressed.gear).toEqual({ weapon: 'staff', armor: 'paddedCoat', accessory: 'abacus' });
    expect(ATTRIBUTES.filter((name) => attributeOf(dressed, name) > dressed.attributes[name])).toEqual([
      'physique',
      'strength',
      'intelligence',
    ]);
    expect(efficiencyOf(dressed, 'management')).toBeGreaterThan(efficiencyOf(manager(armed), 'management'));
  });

  test('what is replaced is kept, and another can wear it for nothing', () => {
    const swapped = act(armed, equip('sabre'));
    const passed = act(swapped, equip('staff', 'player'));
    expect([swapped.spareGear, passed.spareGear, passed.staff[0].gear.weapon]).toEqual([
      ['staff'],
      [],
      'staff',
    ]);
    expect(passed.gold).toBe(swapped.gold);
  });

  test('it sells for less than it cost', () => {
    const sold = act(
      armed,
      { type: 'unequip', who: 'manager', slot: 'weapon' },
      { type: 'sellGear', gear: 'staff' },
    );
    expect([sold.spareGear, manager(sold).gear.weapon]).toEqual([[], null]);
    expect([0, booked(sold, 'sales'), -booked(sold, 'equipment')]).toSatisfy(rises);
  });
});
