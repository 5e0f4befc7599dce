import { describe, expect, test } from 'vitest';
import { FEATS } from '../../../src/games/inn/content/feats';
import { TECH_IDS } from '../../../src/games/inn/content/ids';
import { TECHS } from '../../../src/games/inn/content/techs';
import { growthOf } from '../../../src/games/inn/rules/garden';
import { appetite } from '../../../src/games/inn/rules/menu';
import { perkOf } from '../../../src/games/inn/rules/perks';
import { refusalOf } from '../../../src/games/inn/rules/reducer';
import { basketPrice } from '../../../src/games/inn/rules/supplies';
import { crowdOf, shareOf } from '../../../src/games/inn/rules/traffic';
import { movesOf } from '../../../src/games/inn/rules/turns';
import { furnitureOf, wallsOf } from '../../../src/games/inn/scene/furniture';
import { act, at, booked, heard, innWith, range, staffer, strike, worker } from './inns';

const mornings = (inn, count) => range(count).reduce((before, day) => strike(before, 6, day + 1), inn);
const spritesIn = (inn, room) => furnitureOf(inn, room, 0).map(({ sprite }) => sprite);

describe('learning', () => {
  const pupil = (skills, changes) =>
    innWith({
      gold: 5000,
      staff: [worker('waiter', null, { skills, attributes: { intelligence: 60 } }), worker('chef')],
      ...changes,
    });
  const read = (who = 'waiter') => ({ type: 'readBook', who, skill: 'medicine' });
  const lesson = (master) => ({ type: 'takeLesson', who: 'waiter', master });

  test('a book is bought once, has one reader, and gives a level after some nights, which tire', () => {
    const inn = act(pupil({ medicine: 0 }), read());
    expect(refusalOf(inn, read('chef'))).toBe('bookTaken');
    expect(booked(act(inn, { type: 'closeBook', who: 'waiter' }, read('chef')), 'research')).toBe(-250);
    expect([1, 2].map((nights) => staffer(mornings(inn, nights), 'waiter').skills.medicine.level)).toEqual([
      0, 1,
    ]);
    const after = mornings(inn, 1);
    expect(staffer(after, 'waiter').fatigue).toBeGreaterThan(staffer(after, 'chef').fatigue);
  });

  test('books stop at level 6', () => {
    expect(staffer(mornings(act(pupil({ medicine: 5 }), read()), 20), 'waiter')).toMatchObject({
      reading: null,
      skills: { medicine: { level: 6 } },
    });
    expect(refusalOf(pupil({ medicine: 6 }), read())).toBe('outgrown');
  });

  test('a master keeps a pupil three days, and sends them back with a level and a move', () => {
    const inn = act(pupil({ combat: 7 }), lesson('oldHan'));
    expect([booked(inn, 'research'), staffer(mornings(inn, 2), 'waiter').away]).toEqual([-1200, true]);
    const back = mornings(inn, 3);
    expect(staffer(back, 'waiter')).toMatchObject({ away: false, skills: { combat: { level: 8 } } });
    expect(movesOf(back, { who: 'waiter' })).toContain('oldHan');
  });

  test('a master asks for the basics, and some for reputation', () => {
    expect([
      refusalOf(pupil({ combat: 1 }), lesson('oldHan')),
      refusalOf(pupil({ combat: 2 }), lesson('abbot')),
    ]).toEqual(['unready', 'fame']);
  });
});

describe('technology', () => {
  const invent = (tech) => ({ type: 'invent', tech });

  test('takes gold and days, one project at a time, and then works and stands in its room', () => {
    const inn = act(innWith({ gold: 5000 }), invent('signboard'));
    expect([booked(inn, 'research'), refusalOf(inn, invent('bellows')), mornings(inn, 2).techs]).toEqual([
      -700,
      'inventing',
      [],
    ]);
    const built = mornings(inn, 3);
    expect(crowdOf(built) / crowdOf({ ...built, techs: [] })).toBeCloseTo(1.03);
    expect(spritesIn(built, 'lobby')).toContain('invention/signboard');
  });

  test('needs all that lead to it, and the whole tree can be built', () => {
    const inn = innWith({ gold: 2e6, techs: ['signboard', 'cushions'] });
    expect(refusalOf(inn, invent('playbill'))).toBe('prerequisite');
    for (const _ of range(5))
      inn.techs.push(...TECH_IDS.filter((tech) => refusalOf(inn, invent(tech)) === null));
    inn.techs.push(...TECH_IDS.filter((tech) => refusalOf(inn, invent(tech)) === null));
    expect(inn.techs.toSorted()).toEqual(Object.keys(TECHS).toSorted());
  });
});

describe('seasons', () => {
  const [spring, summer, autumn, winter] = [45, 135, 225, 315].map((day) => innWith({ minute: at(9, day) }));

  test('change the guests, what they order, the crops, the prices and the scene', () => {
    expect(shareOf(spring, 'scholar')).toBeGreaterThan(shareOf(autumn, 'scholar'));
    expect(appetite(winter, 'farmer', 'greensSoup')).toBeGreaterThan(
      appetite(summer, 'farmer', 'greensSoup'),
    );
    expect([spring, summer, winter].map((inn) => growthOf(inn, 'bamboo'))).toEqual([1.5, 1, 0.5]);
    expect(growthOf({ ...winter, techs: ['greenhouse'] }, 'bamboo')).toBe(1.5);
    expect(basketPrice(autumn, 'crab', 0)).toBeLessThan(basketPrice(spring, 'crab', 0));
    expect(wallsOf(winter, 'yard')).not.toEqual(wallsOf(summer, 'yard'));
  });

  test('one preparation can be made for each, and it lasts to the season’s end', () => {
    const prepare = (id) => ({ type: 'prepare', id });
    const inn = act(spring, prepare('blossomTables'));
    expect([refusalOf(spring, prepare('iceDrinks')), refusalOf(inn, prepare('umbrellas'))]).toEqual([
      'notNow',
      'prepared',
    ]);
    expect([89, 90].map((day) => perkOf(strike(inn, 6, day), 'traffic'))).toEqual([0.05, 0]);
  });
});

describe('achievements', () => {
  const hang = (feat, on = true) => ({ type: 'hangPlaque', feat, on });

  test('there are at least 25, and each is earned once and kept', () => {
    expect(Object.keys(FEATS).length).toBeGreaterThanOrEqual(25);
    expect(strike(innWith({ gold: 9900 }), 22).feats).toEqual([]);
    const rich = strike(innWith({ gold: 10_000 }), 22);
    const poor = strike({ ...rich, gold: 0 }, 22, 2);
    expect([heard(rich, 'feat').length, heard(poor, 'feat').length, poor.feats]).toEqual([1, 0, ['rich']]);
  });

  test('a plaque works and shows only while it hangs, and three fit', () => {
    const inn = innWith({ feats: ['opened', 'rich', 'crew', 'year'] });
    const hung = act(inn, hang('opened'), hang('rich'), hang('crew'));
    expect([inn, hung, act(hung, hang('opened', false))].map((each) => perkOf(each, 'traffic'))).toEqual([
      0, 0.01, 0,
    ]);
    expect(spritesIn(hung, 'lobby').filter((sprite) => sprite === 'prop/plaque')).toHaveLength(3);
    expect(act(hung, hang('year')).plaques).toEqual(['rich', 'crew', 'year']);
    expect(refusalOf(inn, hang('family'))).toBe('notNow');
  });
});
