import { describe, expect, test } from 'vitest';
import { ATTRIBUTES } from '../../../src/games/inn/content/ids';
import { moveGuests } from '../../../src/games/inn/rules/guests';
import { Flourishes } from '../../../src/games/inn/scene/Flourishes';
import { at, booked, draftOf, guest, heard, quiet, range, worker } from './inns';

describe('the stations’ income bonus', () => {
  /** At this efficiency exactly: fresh and happy, with one level of each skill and no talent for these stations. */
  const able = (id, station, efficiency = 100, changes = {}) =>
    worker(id, station, {
      attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, efficiency / 1.05])),
      skills: { service: 1, management: 1, cooking: 1, combat: 1 },
      mood: 100,
      ...changes,
    });
  /** What a guest hands over for a superb Crab in an Orange, listed at 40 and sold at twice that. */
  const bill = (staff, who, changes) => {
    const inn = draftOf(
      quiet({
        staff,
        guests: [
          guest({ phase: 'paying', spot: 'till.0', stars: 3, dish: 'orangeCrab', quality: 1, ...who }),
        ],
        ...changes,
      }),
    );
    moveGuests(inn);
    return inn;
  };
  const paid = (...staff) => heard(bill(staff), 'paid')[0].gold;

  test.each([
    ['lobby', 1.2],
    ['stove', 1.5],
    ['security', 1],
    ['management', 1.4],
  ])('the %s multiplies the bill by %d, in proportion to efficiency', (station, bonus) => {
    expect(paid()).toBe(80);
    expect(paid(able('musician', station))).toBe(80 * bonus);
    expect(paid(able('musician', station, 50))).toBe(40 + 40 * bonus);
    expect(paid(able('musician', station, 100, { fatigue: 50 }))).toBe(40 + 40 * bonus);
    expect(
      paid(
        able('musician', station, 105, {
          gear: { weapon: 'cleaver', armor: 'apron', accessory: 'jadeCharm' },
        }),
      ),
    ).toBe(80 * bonus);
  });

  test('stations multiply each other, and the better of two at one station counts', () => {
    expect(paid(able('musician', 'lobby'), able('storyteller', 'stove'))).toBe(144);
    expect(paid(able('musician', 'stove', 50), able('storyteller', 'stove'))).toBe(120);
  });

  test.each([[{ onBreak: true }], [{ away: true }], [{ skills: { cooking: 0 } }]])(
    'someone with %j adds nothing',
    (changes) => {
      expect(paid(able('musician', 'stove', 100, changes))).toBe(80);
    },
  );

  test('it has its own line in the ledger, and covers the tip and the bed but not a VIP’s gift', () => {
    const staff = [able('musician', 'stove')];
    const inn = range(40)
      .map((dice) => bill(staff, { kind: 'vip', stars: 5 }, { dice, minute: at(20), levels: { roomA: 3 } }))
      .find((each) => booked(each, 'lodging') > 0 && booked(each, 'tips') === 4);
    expect(inn.ledger.total).toEqual({ dishes: 80, tips: 4, lodging: 20, service: 52, special: 200 });
  });

  test('each worker’s part rises over them as a guest pays', () => {
    const inn = bill([able('musician', 'lobby'), able('storyteller', 'management', 50)]);
    const [flourishes, drawn] = [new Flourishes(), []];
    flourishes.hear(heard(inn, 'paid')[0], inn, 0);
    flourishes.paint(
      { fill: () => undefined, draw: (name) => drawn.push(name.replace('fx/digit/', '')) },
      'lobby',
      0,
    );
    expect(drawn.join(' ')).toMatch(/plus 1 1 [56] times 1 point 2 0 times 1 point 2 0$/);
  });
});
