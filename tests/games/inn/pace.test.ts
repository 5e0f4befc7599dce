import { describe, expect, test } from 'vitest';
import { lullsOf, noveltiesOf } from '../../../src/games/inn/bots/novelties';
import { GREAT_WORK_IDS } from '../../../src/games/inn/content/craftIds';
import { ROOMS } from '../../../src/games/inn/content/floorPlan';
import { TECH_IDS } from '../../../src/games/inn/content/ids';
import { STORIES } from '../../../src/games/inn/content/stories';
import { TECHS } from '../../../src/games/inn/content/techs';
import { tierOf } from '../../../src/games/inn/rules/commands/progress';
import { boostOf } from '../../../src/games/inn/rules/perks';
import { refusalOf } from '../../../src/games/inn/rules/reducer';
import { basketPrice } from '../../../src/games/inn/rules/supplies';
import { crowdOf } from '../../../src/games/inn/rules/traffic';
import { skylineOf } from '../../../src/games/inn/scene/furniture';
import { Inn } from '../../../src/games/inn/state';
import { act, innWith, strike, sum } from './inns';
import { floorUnder, objectionTo, pixelsOf, takenIn } from './overlaps';

describe('what counts as new', () => {
  const added = (inn, ...commands) =>
    noveltiesOf(act(inn, ...commands)).filter((name) => !noveltiesOf(inn).includes(name));
  const rich = innWith({ gold: 50_000 });

  test('a hire and a first purchase do', () => {
    const commands = [
      { type: 'hire', who: 'chef' },
      { type: 'upgrade', facility: 'lobby' },
      { type: 'invent', tech: 'goldfish' },
    ];
    expect(added(rich, ...commands)).toEqual(['hire chef', 'level lobby 2', 'craft goldfish']);
  });

  test('a second apron and the branch of a story do not', () => {
    const apron = (who) => ({ type: 'equip', who, gear: 'apron' });
    expect([added(rich, apron('player')), added(act(rich, apron('player')), apron('manager'))]).toEqual([
      ['gear apron'],
      [],
    ]);
    const played = Object.fromEntries(STORIES.map(({ id }) => [id, 0]));
    const told = noveltiesOf({ ...rich, tales: { ...rich.tales, played } });
    expect(told).toContain('story main.1');
    expect(STORIES.filter(({ id, kind }) => kind === 'branch' && told.includes(`story ${id}`))).toEqual([]);
  });

  test('a lull runs from one new thing to the next, or to the end', () => {
    expect(lullsOf([3, 3, 15, 99], 20)).toEqual([
      { from: 3, days: 12 },
      { from: 15, days: 5 },
      { from: 0, days: 3 },
    ]);
  });
});

test('a harvest that nobody ordered leaves room for the standing orders', () => {
  const harvests = (baskets) =>
    strike(
      innWith({
        managedOrders: false,
        levels: { yard: 1 },
        standing: {
          rice: { baskets: 40, grade: 0 },
          pork: { baskets, grade: 0 },
          greens: { baskets: 0, grade: 0 },
          flour: { baskets: 0, grade: 0 },
          salt: { baskets: 0, grade: 0 },
        },
        stock: {},
        plots: [{ crop: 'greens', grown: 3 }],
      }),
      6,
    ).tally.harvests;
  expect([harvests(7), harvests(8)]).toEqual([1, 0]);
});

describe('great works', () => {
  const others = TECH_IDS.filter((tech) => !GREAT_WORK_IDS.includes(tech));
  const before = innWith({ gold: 2e6, techs: others });
  const built = (tech) => strike(act(before, { type: 'invent', tech }), 6, 30);

  test.each([
    ['granary', 'storage', (inn) => -basketPrice(inn, 'crab', 2)],
    ['lakeTower', 'rooms', (inn) => boostOf(inn, 'roomRate')],
    ['clockTower', 'yard', (inn) => boostOf(inn, 'vips')],
    ['brewery', 'kitchen', (inn) => boostOf(inn, 'dishPrice')],
    ['festoonGate', 'lobby', crowdOf],
  ])('the %s rises beyond the %s, works, and is saved', (tech, room, measure) => {
    const inn = built(tech);
    expect(skylineOf(before, room)).toEqual([]);
    expect(skylineOf(inn, room)).toMatchObject([{ sprite: `invention/${tech}` }]);
    expect(measure(inn)).toBeGreaterThan(measure({ ...inn, techs: others }));
    expect(Inn.parse(inn).techs).toContain(tech);
    expect(refusalOf(innWith({ gold: 2e6 }), { type: 'invent', tech })).toBe('prerequisite');
  });

  test('together they cost far more than every other craft', () => {
    const priceOf = (techs) => sum(techs.map((tech) => tierOf(tech).price));
    expect(priceOf(GREAT_WORK_IDS)).toBeGreaterThan(5 * priceOf(others));
  });
});

describe('with every craft built', () => {
  /** Each is made to lie on, or be fitted to, this furniture, and so is beside whoever uses that. */
  const FITTED = {
    teaService: /table|seat/,
    cushions: /stool|table|seat|cleaning/,
    bookkeeping: /counter|management|till/,
    quilts: /bed/,
    bellows: /stove/,
  };
  const HUNG = ['signboard', 'awning', 'goldPlaque', ...GREAT_WORK_IDS];
  const craftsIn = (room) => TECH_IDS.filter((tech) => TECHS[tech].stands[0] === room);

  test.each(ROOMS)(
    'in the %s, none shares a pixel with furniture, a person at their place or another',
    (room) => {
      const taken = takenIn(room);
      const clashes = new Set();
      for (const tech of craftsIn(room)) {
        const pixels = pixelsOf(tech);
        for (const other of pixels.map((pixel) => taken.get(pixel)))
          if (other && !FITTED[tech]?.test(other)) clashes.add(`${tech} and ${other}`);
        for (const pixel of pixels) taken.set(pixel, tech);
        if (pixels.length < 50) clashes.add(`${tech} is hidden`);
        if (Math.min(...pixels) < 0) clashes.add(`${tech} is cut off`);
      }
      expect([...clashes]).toEqual([]);
    },
  );

  test.each(ROOMS)('in the %s, none stands off the floor, on a path or in the training ring', (room) => {
    const standing = craftsIn(room).filter(
      (tech) => TECHS[tech].stands.length === 5 && !(tech in FITTED) && !HUNG.includes(tech),
    );
    const objections = standing.flatMap((tech) =>
      floorUnder(tech).flatMap((point) =>
        objectionTo(room, point) ? `${tech}: ${objectionTo(room, point)}` : [],
      ),
    );
    expect([...new Set(objections)]).toEqual([]);
  });
});
