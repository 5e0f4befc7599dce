import { describe, expect, test } from 'vitest';
import { bandFor } from '../../../src/games/inn/rules/affection';
import { openPage } from '../../../src/games/inn/rules/passages';
import { perkOf } from '../../../src/games/inn/rules/perks';
import { refusalOf } from '../../../src/games/inn/rules/reducer';
import { movesOf } from '../../../src/games/inn/rules/turns';
import { act, at, booked, heard, innWith, range, staffer, strike, worker } from './inns';
import { readOn } from './tales';

const withManager = (changes, inn) =>
  innWith({ minute: at(9), staff: [worker('manager', 'management', changes)], ...inn });
const affectionOf = (inn) => staffer(inn, 'manager').affection;
const gift = (id) => ({ type: 'giveGift', who: 'manager', gift: id });
const TALK = { type: 'talk', who: 'manager' };

test('affection starts at 20', () => {
  expect(staffer(act(innWith(), { type: 'hire', who: 'chef' }), 'chef').affection).toBe(20);
});

test.each([
  [0, 'stranger'],
  [19, 'stranger'],
  [20, 'acquaintance'],
  [39, 'acquaintance'],
  [40, 'friend'],
  [60, 'trusted'],
  [79, 'trusted'],
  [80, 'closest'],
  [100, 'closest'],
])('affection %i is the band “%s”', (affection, band) => expect(bandFor({ affection })).toBe(band));

describe('milestones', () => {
  test('a stranger does only their own trade, and will not travel', () => {
    const refusals = (affection) =>
      [
        { type: 'assign', who: 'manager', station: 'cleaning' },
        { type: 'dispatch', place: 'westLake', party: ['manager'] },
      ].map((command) => refusalOf(withManager({ affection }), command));
    expect([refusals(19), refusals(20)]).toEqual([
      ['stranger', 'stranger'],
      [null, null],
    ]);
  });

  test('gifts and the first chapter come at 40', () => {
    const chapters = (affection) =>
      strike(withManager({ affection }), 6, 2).tales.waiting.filter((id) => id.includes('manager'));
    expect([39, 40].map((affection) => refusalOf(withManager({ affection }), gift('wine')))).toEqual([
      'notFriends',
      null,
    ]);
    expect([chapters(39).length, chapters(40).length]).toEqual([0, 1]);
  });

  test('their own move comes at 60, and their knack at 80', () => {
    expect(
      [59, 60].map((affection) => movesOf(withManager({ affection }), { who: 'manager' }).length),
    ).toEqual([1, 2]);
    expect([79, 80].map((affection) => perkOf(withManager({ affection }), 'traffic') > 0)).toEqual([
      false,
      true,
    ]);
  });
});

describe('gifts', () => {
  test.each([
    ['antiqueVase', 10, 15],
    ['wine', 3, 5],
    ['cheapTrinket', -10, -5],
  ])('the manager takes %s for %i to %i', (id, least, most) => {
    const changes = range(60).map(
      (seed) => affectionOf(act(withManager({ affection: 50 }, { seed }), gift(id))) - 50,
    );
    expect(new Set(changes)).toEqual(new Set(range(most - least + 1).map((step) => least + step)));
  });

  test('one a day', () => {
    const inn = act(withManager({ affection: 50 }), gift('wine'));
    expect(refusalOf(inn, gift('pastry'))).toBe('giftGiven');
    expect(refusalOf({ ...inn, minute: at(0, 2) }, gift('pastry'))).toBeNull();
  });

  test('come from the bag before they are bought, and affection stops at 100', () => {
    const fromBag = act(
      withManager({ affection: 95 }, { gold: 0, items: { antiqueVase: 1 } }),
      gift('antiqueVase'),
    );
    expect([fromBag.items.antiqueVase, booked(fromBag, 'sundries'), affectionOf(fromBag)]).toEqual([
      0, 0, 100,
    ]);
    expect(booked(act(withManager({ affection: 50 }), gift('wine')), 'sundries')).toBe(-120);
    expect(refusalOf(withManager({ affection: 50 }, { gold: 119 }), gift('wine'))).toBe('gold');
  });
});

test.each([
  ['repairs', 1],
  ['stage', -1],
  ['management', 0],
])('a day at %s moves the manager by %i', (station, change) => {
  expect(affectionOf(strike(withManager({ station }), 6, 2))).toBe(20 + change);
});

test('each whole week without attention costs one', () => {
  expect([6, 7, 8, 14].map((day) => affectionOf(strike(withManager(), 6, day)))).toEqual([20, 19, 20, 19]);
  expect(affectionOf(strike(act(withManager({}, { minute: at(9, 3) }), TALK), 6, 7))).toBe(20);
});

test('a talk is a scene with a choice, which can go well or badly, and the next is three days later and new', () => {
  const asked = readOn(act(withManager(), TALK));
  const outcomes = openPage(asked).choices.map((_, choice) => readOn(act(asked, { type: 'choose', choice })));
  expect(Math.max(...outcomes.map(affectionOf))).toBeGreaterThan(20);
  expect(Math.min(...outcomes.map(affectionOf))).toBeLessThan(20);
  const [after] = outcomes;
  expect(refusalOf({ ...after, minute: at(9, 3) }, TALK)).toBe('talked');
  expect(act({ ...after, minute: at(9, 4) }, TALK).tales.reading.story).not.toBe(asked.tales.reading.story);
});

describe('requests', () => {
  const request = { due: null, travelled: false };
  const chef = (changes, inn) =>
    innWith({
      minute: at(9),
      staff: [worker('chef', 'stove', { request, requestsMade: 1, seenOn: 1, ...changes })],
      ...inn,
    });
  const [hear, grant, refuse] = ['hearRequest', 'grantRequest', 'refuseRequest'].map((type) => ({
    type,
    who: 'chef',
  }));

  test('come by themselves', () => {
    const asked = range(600).filter(
      (seed) => heard(strike(withManager({}, { seed }), 6, 10), 'requested').length > 0,
    );
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.length).toBeLessThan(60);
  });

  test('are granted only once they are done, for 10 to 20', () => {
    expect(refusalOf(chef(), grant)).toBe('notDone');
    const after = staffer(act(chef({}, { menu: ['wonton'] }), hear, grant), 'chef');
    expect(after.affection - 20).toSatisfy((gain) => gain >= 10 && gain <= 20);
    expect(after).toMatchObject({ request: null, requestsMade: 2 });
  });

  test('cost 5 if refused, and 10 if heard and then ignored', () => {
    expect(staffer(act(chef(), refuse), 'chef').affection).toBe(15);
    expect([20, 21].map((day) => staffer(strike(act(chef(), hear), 6, day), 'chef').affection)).toEqual([
      20, 10,
    ]);
  });

  test('wait for as long as the player has not heard them', () => {
    expect(staffer(strike(chef(), 6, 300), 'chef')).toMatchObject({ request, affection: 20 });
  });
});
