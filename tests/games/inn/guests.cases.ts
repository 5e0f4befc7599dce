import { describe, expect, test } from 'vitest';
import { isOpen } from '../../../src/games/inn/rules/calendar';
import { chooseDish } from '../../../src/games/inn/rules/menu';
import { hearRating, patienceOf, starsFor } from '../../../src/games/inn/rules/rating';
import { anyKind, bringGuests, crowdOf } from '../../../src/games/inn/rules/traffic';
import {
  act,
  at,
  batch,
  booked,
  draftOf,
  guest,
  heard,
  innWith,
  pass,
  portions,
  quiet,
  range,
  rises,
  staffer,
  strike,
  sum,
  until,
  watch,
  worker,
} from './inns';

const CREW = [worker('chef', 'stove'), worker('waiter', 'lobby')];
const congeeHouse = (changes) =>
  quiet({ staff: CREW, menu: ['congee'], stock: { rice: [batch(40)] }, ...changes });
const emptied = (inn) => until(inn, ({ guests }) => guests.length === 0);
const payer = (changes) =>
  guest({ phase: 'paying', spot: 'till.0', dish: 'congee', quality: 0.5, stars: 3, ...changes });
/** The same minute, with the dice falling in many ways. */
const chances = (inn, count) => range(count).map((dice) => pass({ ...inn, dice }, 1));

/** Who would come in if one minute were lived many times. */
function comers(changes, times) {
  const inn = draftOf(innWith({ reputation: 100, ...changes }));
  return range(times).flatMap(() => {
    bringGuests(inn);
    return inn.guests.splice(0);
  });
}

describe('traffic', () => {
  test('guests come as the periods say', () => {
    const counts = (...hours) => hours.map((hour) => comers({ minute: at(hour) }, 4000).length);
    const [sparse, medium, peak] = [counts(7, 15), counts(10, 21), counts(13, 19)];
    expect(counts(3, 23)).toEqual([0, 0]);
    expect(Math.min(...sparse)).toBeGreaterThan(0);
    expect(Math.min(...medium)).toBeGreaterThan(Math.max(...sparse));
    expect(Math.min(...peak)).toBeGreaterThan(Math.max(...medium));
  });

  test('the inn opens from 06:00 to 22:00, and nobody comes outside the hours that are set', () => {
    const hoursOf = (inn) => range(24).filter((hour) => isOpen({ ...inn, minute: at(hour) }));
    const short = act(innWith(), { type: 'setHours', open: 11, close: 14 });
    expect(hoursOf(innWith())).toEqual(range(22).slice(6));
    expect(hoursOf(short)).toEqual([11, 12, 13]);
    expect(comers({ hours: short.hours, minute: at(19) }, 500)).toEqual([]);
  });

  test('each morning brings its weather, and snow only in winter', () => {
    const inn = innWith({ managedOrders: false });
    const skies = (day) => new Set(range(50).map((dice) => strike({ ...inn, dice }, 6, day).weather));
    for (const day of [5, 95, 185]) expect(skies(day)).toEqual(new Set(['sunny', 'cloudy', 'rain']));
    expect(skies(275)).toEqual(new Set(['sunny', 'cloudy', 'rain', 'snow']));
  });

  test.each([
    ['fairer weather', ['snow', 'rain', 'cloudy', 'sunny'].map((weather) => ({ weather }))],
    ['reputation', [0, 50, 100].map((reputation) => ({ reputation }))],
    ['satisfaction', [0, 50, 100].map((satisfaction) => ({ satisfaction }))],
    ['a better lobby', [1, 2, 3].map((lobby) => ({ levels: { lobby } }))],
    ['a manager', [null, 'management'].map((station) => ({ staff: [worker('manager', station)] }))],
  ])('%s draws a bigger crowd', (_, steps) => {
    expect(steps.map((changes) => crowdOf(quiet(changes)))).toSatisfy(rises);
  });

  test('richer guests come only to a well-known inn', () => {
    const kindsAt = (inn) => range(300).map(() => anyKind(inn));
    expect(kindsAt(innWith())).not.toContain('official');
    expect(kindsAt(innWith({ reputation: 100 }))).toContain('official');
  });
});

describe('a visit', () => {
  test('a guest queues, sits, orders, eats, rates, pays and leaves, with no command given', () => {
    const inn = congeeHouse({ minute: at(14.5, 0), guests: [guest()] });
    const phases = watch(inn, 90, ({ guests }) => guests[0]?.phase ?? 'gone');
    expect([...new Set(phases)].join(' ')).toBe('queuing choosing waiting ready eating paying leaving gone');
    const after = emptied(inn);
    expect(portions(after, 'rice')).toBe(38);
    expect(booked(after, 'dishes')).toBe(6);
    expect(after.tally).toMatchObject({ served: 1, lost: 0 });
    expect(after.reputation).toBeGreaterThan(0);
    expect(after.cleanliness).toBeLessThan(inn.cleanliness);
    expect(after.repair).toBeLessThan(inn.repair);
  });

  test('the owner and the manager can serve a guest by themselves', () => {
    expect(emptied(quiet({ guests: [guest()] })).tally.served).toBe(1);
  });

  test.each([
    [1, 8],
    [2, 10],
    [3, 12],
  ])('a lobby of level %i seats %i', (lobby, seats) => {
    const eating = range(7).map((seat) => guest({ phase: 'eating', seat, until: at(20) }));
    const inn = congeeHouse({ levels: { lobby }, guests: [...eating, ...range(6).map(() => guest())] });
    const taken = pass(inn, 60).guests.map(({ seat }) => seat);
    const most = watch(inn, 90, ({ guests }) => guests.filter(({ seat }) => seat !== null).length);
    expect(Math.max(...most)).toBe(seats);
    expect(taken.filter((seat, index) => seat !== null && taken.indexOf(seat) !== index)).toEqual([]);
  });

  test('guests order only what is on the menu, in stock, within the cook’s skill and their purse', () => {
    const stock = { rice: [batch(9)], tea: [batch(9)], pork: [batch(9)], soy: [batch(9)], sugar: [batch(9)] };
    const orders = (kind, staff) => {
      const inn = quiet({ stock, staff, menu: ['congee', 'flatbread', 'braisedPork'] });
      return new Set(range(400).map(() => chooseDish(inn, { kind })));
    };
    expect(orders('official', CREW)).toEqual(new Set(['congee', 'braisedPork']));
    expect(orders('farmer', CREW)).toEqual(new Set(['congee']));
    expect(orders('official', [worker('player', 'stove')])).toEqual(new Set(['congee']));
  });

  test('with nothing to order, a guest leaves without paying', () => {
    const after = emptied(congeeHouse({ stock: { rice: [batch(1)] }, guests: [guest()] }));
    expect(heard(after, 'left')).toMatchObject([{ why: 'nothing' }]);
    expect([after.tally.lost, booked(after, 'dishes'), portions(after, 'rice')]).toEqual([1, 0, 1]);
  });

  test('a failed dish is sent back, unpaid, with one star', () => {
    const served = (quality) =>
      emptied(congeeHouse({ guests: [guest({ phase: 'ready', seat: 0, dish: 'congee', quality })] }));
    expect(served(0.29).tally).toMatchObject({ served: 0, lost: 1 });
    expect(heard(served(0.29), 'rated')).toMatchObject([{ stars: 1 }]);
    expect(booked(served(0.29), 'dishes')).toBe(0);
    expect(served(0.3).tally).toMatchObject({ served: 1, lost: 0 });
  });

  test('some diners slip out without paying, unless a guard is on duty', () => {
    const guests = range(8).map((seat) => guest({ phase: 'eating', seat, dish: 'congee', stars: 3 }));
    const bilkers = (station) =>
      chances(quiet({ guests, staff: [worker('guard', station)] }), 30).flatMap((inn) => heard(inn, 'left'));
    expect(bilkers(null).length).toBeGreaterThan(0);
    expect(bilkers('security')).toEqual([]);
  });
});

describe('stars', () => {
  const stars = (changes, house) =>
    starsFor(quiet(house), guest({ kind: 'monk', quality: 0.5, ...changes }), 'congee', worker('player'));

  test('a guest minds waiting only after 48 minutes, and longer when there is music', () => {
    expect(stars({ waited: 48 })).toBe(stars({ waited: 30 }));
    expect(stars({ waited: 49 })).toBeLessThan(stars({ waited: 48 }));
    expect(patienceOf(quiet({ staff: [worker('musician', 'stage')] }), guest())).toBeGreaterThan(48);
  });

  test('a guest who is ignored walks out at twice that, and the inn’s name suffers', () => {
    const inn = quiet({ staff: [], reputation: 5, guests: [guest()] });
    const after = until(inn, ({ tally }) => tally.lost > 0);
    expect(after.minute - inn.minute).toBe(2 * 48 + 1);
    expect(heard(after, 'left')).toMatchObject([{ why: 'waited' }]);
    expect(after.reputation).toBeLessThan(5);
    expect(after.satisfaction).toBeLessThan(50);
  });

  test('they run from one to five, with the dish, the wait and the state of the house', () => {
    expect(stars({ quality: 1, rushed: true })).toBe(5);
    expect(stars({ waited: 90 }, { cleanliness: 0, repair: 0 })).toBe(1);
    expect([0.5, 0.85, 1].map((quality) => stars({ quality }))).toSatisfy(rises);
    expect(stars({ waited: 40 }, { cleanliness: 10 })).toBeLessThan(stars({ waited: 40 }));
    expect(stars({ waited: 40 }, { repair: 10 })).toBeLessThan(stars({ waited: 40 }));
  });

  test.each(['reputation', 'satisfaction'])(
    'more stars and finer dishes give more %s, from 0 to 100',
    (measure) => {
      const after = (from, rating, dish = 'congee') => {
        const inn = innWith({ [measure]: from });
        hearRating(inn, rating, dish);
        return inn[measure];
      };
      expect([after(50, 1), after(50, 2), 50, after(50, 4), after(50, 5)]).toSatisfy(rises);
      expect(after(50, 4, 'braisedPork')).toBeGreaterThan(after(50, 4));
      expect([after(0, 1), after(100, 5, 'orangeCrab')]).toEqual([0, 100]);
    },
  );

  test('only a pleased guest tips, and five stars tip most', () => {
    const guests = (rating) => range(20).map(() => payer({ dish: 'orangeCrab', quality: 1, stars: rating }));
    const tips = (rating) => booked(pass(quiet({ guests: guests(rating) }), 1), 'tips');
    expect([tips(1), tips(2)]).toEqual([0, 0]);
    expect([0, tips(4), tips(5)]).toSatisfy(rises);
  });

  test('the player’s own order comes before a VIP’s, and a VIP’s before the first comer’s', () => {
    const inn = congeeHouse({ guests: [guest(), guest({ kind: 'vip' }), guest()] });
    const first = (start) => staffer(pass(start, 1), 'waiter').job.guest;
    expect(first(congeeHouse({ guests: [guest(), guest()] }))).toBe(0);
    expect(first(inn)).toBe(1);
    expect(first(act(inn, { type: 'rush', guest: 2 }))).toBe(2);
  });

  test('the player’s own order is served sooner, cooked better and rated higher', () => {
    const inn = quiet({ menu: ['congee'], guests: [guest()] });
    const [usual, rushed] = [inn, act(inn, { type: 'rush', guest: 0 })].map((start) =>
      until(start, ({ guests }) => guests[0].phase === 'eating'),
    );
    expect(rushed.minute).toBeLessThan(usual.minute);
    expect(rushed.guests[0].quality).toBeGreaterThan(usual.guests[0].quality + 0.05);
    expect(rushed.guests[0].stars).toBeGreaterThan(usual.guests[0].stars);
  });
});

describe('lodgers', () => {
  const evening = (changes, who) =>
    quiet({ minute: at(20), guests: range(40).map(() => payer({ kind: 'official', ...who })), ...changes });
  const lodgers = (inn) => inn.guests.filter(({ phase }) => phase === 'lodging');

  test.each([
    [1, 5],
    [2, 10],
    [3, 20],
  ])('a room of level %i lets its two beds for %i a night', (level, rate) => {
    const one = pass(evening({ levels: { roomA: level } }), 1);
    const both = pass(evening({ levels: { roomB: level } }), 1);
    expect([lodgers(one).length, booked(one, 'lodging')]).toEqual([2, 2 * rate]);
    expect([new Set(lodgers(both).map(({ bed }) => bed)).size, booked(both, 'lodging')]).toEqual([
      4,
      10 + 2 * rate,
    ]);
  });

  test('nobody stays at noon, after a bad meal, or in a room that they cannot afford', () => {
    const inns = [
      evening({ minute: at(12) }),
      evening({}, { stars: 2 }),
      evening({ levels: { roomA: 3 } }, { kind: 'farmer' }),
    ];
    expect(inns.map((inn) => lodgers(pass(inn, 1)).length)).toEqual([0, 0, 0]);
  });

  test('more stay in bad weather', () => {
    const stays = (weather) =>
      sum(chances(evening({ weather, guests: [payer()] }), 60).map((inn) => lodgers(inn).length));
    expect(stays('snow')).toBeGreaterThan(stays('sunny'));
  });

  test('they sleep in their beds, pay once, and leave in the morning', () => {
    const night = until(evening({ hours: { open: 11, close: 14 } }), ({ minute }) => minute === at(5, 2));
    expect(night.guests.map(({ walk }) => walk.to).toSorted()).toEqual(['bed.0', 'bed.1']);
    const after = pass(night, 4 * 60);
    expect([after.guests, booked(after, 'lodging')]).toEqual([[], 10]);
  });
});

describe('special orders', () => {
  const booking = { day: 1, pleased: 0 };
  const feast = (changes) =>
    until(
      congeeHouse({ minute: at(17.9), reputation: 20, banquet: booking, ...changes }),
      ({ banquet }) => !banquet,
    );

  test('a pleased VIP adds 200, and nobody else does', () => {
    const special = (kind, stars) => booked(pass(quiet({ guests: [payer({ kind, stars })] }), 1), 'special');
    expect([special('vip', 5), special('vip', 2), special('official', 5)]).toEqual([200, 0, 0]);
  });

  test('VIPs and banquets come only to an inn with a name', () => {
    const vips = (reputation) =>
      comers({ reputation, minute: at(12.5) }, 400).some(({ kind }) => kind === 'vip');
    const offers = (inn) => range(150).some((dice) => strike({ ...inn, dice }, 6).banquet);
    expect([0, 60].map(vips)).toEqual([false, true]);
    expect([0, 60].map((reputation) => offers(innWith({ reputation, managedOrders: false })))).toEqual([
      false,
      true,
    ]);
  });

  test('an offer of a banquet waits for its answer', () => {
    const inn = strike(strike(quiet({ banquet: { day: null, pleased: 0 } }), 18), 6, 5);
    expect(inn.banquet).toMatchObject({ day: null });
    expect(act(inn, { type: 'answerBanquet', accept: true }).banquet.day).toBeGreaterThan(5);
    expect(act(inn, { type: 'answerBanquet', accept: false }).banquet).toBeNull();
  });

  test('the lobby is kept free for a banquet', () => {
    expect(comers({ minute: at(18), banquet: booking }, 300)).toEqual([]);
    expect(comers({ minute: at(18), banquet: { ...booking, day: 2 } }, 300)).not.toEqual([]);
  });

  test('a banquet that pleases earns 500, and one that does not costs reputation', () => {
    const [won, lost] = [feast(), feast({ stock: {} })];
    expect([booked(won, 'special'), booked(lost, 'special')]).toEqual([500, 0]);
    expect([lost.reputation, 20, won.reputation]).toSatisfy(rises);
  });
});
