import { describe, expect, test } from 'vitest';
import { DISH_IDS, TECH_IDS } from '../../../src/games/inn/content/ids';
import { entriesIn, record } from '../../../src/games/inn/rules/chronicle';
import { bestMomentsOf, digestOf } from '../../../src/games/inn/rules/moments';
import { verdictOn } from '../../../src/games/inn/rules/months';
import { apply, reduce } from '../../../src/games/inn/rules/reducer';
import { INN } from '../../../src/games/inn/saveSection';
import { noticeOf } from '../../../src/games/inn/screens/wording';
import { FRAMES } from '../../../src/games/inn/sheets';
import { Inn } from '../../../src/games/inn/state';
import { mend } from '../../../src/platform/save/mend';
import { act, at, booked, draftOf, innWith, pass, quiet, range, strike, sum, until } from './inns';
import { ambushed, reading, readOn } from './tales';

const written = (inn, what) => inn.chronicle.filter((entry) => entry.what === what);
const kinds = (entries) => entries.map(({ what }) => what);

function note(draft, minute, ...news) {
  Object.assign(draft, { minute, news });
  record(draft, 0);
}

describe('the chronicle', () => {
  test('has what happened at the minute that it did, as facts without words', () => {
    const inn = strike(innWith({ research: { dish: 'wonton', done: 9000 } }), 6, 3);
    expect(written(inn, 'researched')).toEqual([{ what: 'researched', dish: 'wonton', minute: at(6, 3) }]);
  });

  test('has a banquet with the fee that it paid', () => {
    const inn = pass(quiet({ minute: at(21), banquet: { day: 1, pleased: 8 } }), 1);
    expect(written(inn, 'banquetWon')).toMatchObject([{ gold: booked(inn, 'special') }]);
    expect(booked(inn, 'special')).toBeGreaterThan(0);
  });

  test('follows a party that is ambushed, beaten and robbed with nobody watching, and tells it as one event', () => {
    const stocked = act(innWith({ gold: 9000, reputation: 100 }), { type: 'buyGoods', goods: 'silk' });
    const sent = act(stocked, { type: 'dispatch', place: 'mingzhou', party: ['manager'], auto: false });
    Object.assign(sent.missions[0], { ambush: 'ahead', travelled: 1e4 });
    const stopped = pass(sent, 10);
    stopped.missions[0].heldOut = 2 * 1440;
    const road = until(stopped, ({ missions }) => missions.length === 0).chronicle.filter(
      ({ place }) => place,
    );
    expect(kinds(road)).toEqual(['setOut', 'ambushed', 'fought', 'returned']);
    expect(digestOf(road)).toMatchObject([{ outcome: 'lost', lots: 1, worth: road[0].worth }]);
    expect(kinds(digestOf(road.slice(0, 2)))).toEqual(['ambushed']);
  });

  test('tells of guests who did not pay, counted up, and not of those whom the books count', () => {
    const left = ['bilked', 'waited', 'bilked'].map((why, minute) => ({ what: 'left', why, minute }));
    expect(digestOf(left)).toMatchObject([{ why: 'bilked', count: 2 }]);
  });

  test('has a fight that the player led', () => {
    const commands = [
      { type: 'meetAmbush', place: 'ferry' },
      { type: 'autoResolve' },
      { type: 'leaveBattle' },
    ];
    const inn = act(ambushed('ferry', ['manager']), ...commands);
    expect(written(inn, 'fought')).toMatchObject([{ place: 'ferry', outcome: inn.missions[0].ambush }]);
  });

  test('has a story once, with what it changed, and not again when it is reread', () => {
    const inn = readOn(reading('opening'));
    apply(inn, { type: 'readOn' });
    while (inn.tales.reading) if (!apply(readOn(inn), { type: 'choose', choice: 0 })) break;
    const again = readOn(act(inn, { type: 'readAgain', story: 'opening' }));
    expect(written(again, 'told')).toMatchObject([{ story: 'opening' }]);
    expect(written(again, 'told')[0].changes).toHaveLength(
      kinds(inn.news).filter((what) => what === 'affected').length,
    );
    expect(written(again, 'told')[0].changes.length).toBeGreaterThan(0);
  });

  test('counts a day’s lost guests in one entry for each reason', () => {
    const inn = draftOf(innWith());
    const left = (why) => ({ what: 'left', why });
    note(inn, at(12), left('waited'), left('nothing'), left('waited'), left('waited'));
    note(inn, at(12, 2), left('waited'));
    expect(inn.chronicle.map(({ why, count }) => [why, count])).toEqual([
      ['nothing', undefined],
      ['waited', 3],
      ['waited', undefined],
    ]);
  });

  test('of the inn that a command was given is left as it was', () => {
    const { inn } = reduce(innWith(), { type: 'hire', who: 'chef' });
    const copy = structuredClone(inn.chronicle);
    expect(reduce(inn, { type: 'upgrade', facility: 'kitchen' }).inn.chronicle.length).toBeGreaterThan(
      copy.length,
    );
    expect(inn.chronicle).toEqual(copy);
  });

  test('keeps the last 48 days whole and ten years of cards, in a small part of a save', () => {
    const inn = draftOf(innWith());
    const closing = { what: 'monthClosed', profit: 1, reputation: 1, exterior: 1, seen: false };
    for (const month of range(150)) {
      for (const day of range(6))
        note(
          inn,
          at(12, 30 * month + 5 * day),
          { what: 'vipCame' },
          { what: 'researched', dish: DISH_IDS[day] },
          { what: day % 2 ? 'banquetLost' : 'unpaid' },
        );
      note(inn, at(22, 30 * month + 29), { ...closing, takings: Array(30).fill(12_345) });
    }
    expect([29, 30, 147, 148, 149].map((month) => entriesIn(inn, month).length)).toEqual([0, 7, 7, 19, 19]);
    for (const minute of range(700)) note(inn, at(0, 4501) + 10 * minute, { what: 'vipCame' });
    expect([written(inn, 'monthClosed').length, Inn.safeParse(inn).success]).toEqual([120, true]);
    expect(JSON.stringify(inn.chronicle).length).toBeLessThan(150_000);
  });

  test('loses only the entry that is damaged', () => {
    const { inn } = reduce(innWith(), { type: 'hire', who: 'chef' });
    const chronicle = [{ what: 'wat', minute: 1 }, ...inn.chronicle];
    const save = { inn, speed: 1, paidUntil: 1, keeper: 'tab', before: null };
    expect(mend(INN, { ...save, inn: { ...inn, chronicle } }).data).toEqual(save);
  });

  test('has a picture for every dish and craft, and passes over what the tables no longer have', () => {
    const facts = [
      ...DISH_IDS.map((dish) => ({ what: 'researched', dish })),
      ...TECH_IDS.map((tech) => ({ what: 'invented', tech })),
    ];
    const inn = innWith();
    expect(facts.filter((fact) => !FRAMES.has(noticeOf(inn, fact).icon))).toEqual([]);
    expect(noticeOf(inn, { what: 'feat', feat: 'constructor' })).toBeNull();
  });
});

describe('a month’s card', () => {
  test('has the takings of its days, which sum to its income', () => {
    const inn = pass(innWith({ minute: at(12, 28) }), 34 * 60);
    const [{ takings }] = written(inn, 'monthClosed');
    const income = Object.values(inn.ledger.months[0].sums).filter((gold) => gold > 0);
    expect([takings.length, sum(takings)]).toEqual([2, sum(income)]);
  });

  test('has four good moments, of different kinds where it can', () => {
    const facts = [
      ...['chef', 'waiter', 'guard'].map((who) => ({ what: 'hired', who })),
      { what: 'unpaid' },
      { what: 'vipPleased' },
      { what: 'vipCame' },
      { what: 'built', facility: 'yard' },
    ];
    const best = bestMomentsOf(facts.map((fact, minute) => ({ ...fact, minute })));
    expect(kinds(best)).toEqual(['hired', 'built', 'vipPleased', 'hired']);
  });

  test.each([
    [[100], 'first'],
    [[100, 200], 'better'],
    [[100, 200, 300], 'record'],
    [[300, 200, 202], 'level'],
    [[300, 100], 'worse'],
    [[-300, -100], 'loss'],
  ])('judges profits of %j as “%s”', (profits, verdict) => {
    expect(verdictOn(profits.map((dishes, index) => ({ index, sums: { dishes } })))).toBe(verdict);
  });
});
