import { describe, expect, test } from 'vitest';
import { NIGHT_RULES_3 } from '../../../../../../src/games/defense/rules/night/ruleSet3';
import { scoreOf } from '../../../../../../src/games/defense/rules/snapshot';
import { EMPTY, FULL, seeds } from '../../play';
import { advances, dummy, FIRE, foodIn, frail, losses, ticksHeld, until } from '../night';
import { coinsIn, customer, facing, ghostsIn, servedAt, SPOTS, stall, street } from './stall';

/** The spot nearest the stalls, and the one nearest the gate. */
const [HOME, AWAY] = [0, SPOTS.length - 1];
const { x: X, y: Y } = SPOTS[HOME];
/** This many rows from the cart's, toward the middle of the street. */
const rowsOff = (rows) => Y + rows * 153 * Math.sign(520 - Y);

const placed = (id, level, spot = HOME) => ({
  carts: SPOTS.map((_, each) => (each === spot ? { id, level } : null)),
});

/** Each gives a game in which the cart on the first spot has had its chance, and how much it shows. */
const TRIALS = {
  grill(scenario) {
    const game = street(
      [0, 1].map((rows) => dummy(X + 300, rowsOff(rows))),
      scenario,
    ).wait(90);
    return { game, effect: losses(game).reduce((sum, loss) => sum + loss) };
  },
  iceCart(scenario) {
    const game = street([dummy(X + 30, Y)], scenario);
    return { game, effect: game.wait(70).now.enemies[0].x };
  },
  bench(scenario) {
    const game = street([customer('platter', { x: X + 30, y: Y })], scenario).wait();
    return { game, effect: ticksHeld(game) };
  },
  barker(scenario) {
    const game = street(
      [1, 2, 3].map((rows) => dummy(X + 80, rowsOff(rows))),
      scenario,
    ).wait(40);
    return { game, effect: ghostsIn(game).filter(({ y }) => y === Y).length };
  },
  till(scenario) {
    const game = servedAt({ x: X + 50, y: Y }, { streak: 8, ...scenario });
    game.run.player.placeAt(1790, 520);
    return { game, effect: game.wait(90).now.night.tips };
  },
  grocer(scenario) {
    const spot = { x: X + 100, y: Y };
    const crowd = seeds(40).map(() => frail('ghost', spot));
    const game = street(crowd, { stock: EMPTY, spendableKills: 80, ...facing(spot), ...scenario }).cook(
      'omelette',
    );
    return { game, effect: foodIn(game) };
  },
  neonSign(scenario) {
    const game = servedAt({ x: X + 50, y: Y }, scenario);
    return { game, effect: coinsIn(game)[0] };
  },
};

test('there are at least six carts, more than there are spots, and each has a trial', () => {
  const ids = NIGHT_RULES_3.carts.map(({ id }) => id);
  expect(ids.length).toBeGreaterThanOrEqual(Math.max(6, SPOTS.length + 1));
  expect(Object.keys(TRIALS).toSorted()).toEqual(ids.toSorted());
});

describe.each(Object.entries(TRIALS))('the %s', (id, trial) => {
  test('has an effect, and a greater one at its second level', () => {
    const [none, first, second] = [{}, placed(id, 1), placed(id, 2)].map((each) => trial(each).effect);
    expect(first).toBeGreaterThan(none);
    expect(second).toBeGreaterThan(first);
  });

  test.each([1, 2])('at level %i does nothing from the far end of the street', (level) => {
    expect(trial(placed(id, level, AWAY)).effect).toBe(trial({}).effect);
  });

  test('is credited in the score with what it did', () => {
    const cartsAt = (spot) => scoreOf(trial(placed(id, 1, spot)).game.run).service.carts;
    expect(cartsAt(HOME)[0].deeds).toBeGreaterThan(0);
    expect(cartsAt(AWAY)).toEqual([{ id, level: 1, deeds: 0 }]);
  });
});

test('the grill spares customers, and those who have passed it', () => {
  const ghosts = [dummy(X + 300, Y), customer('platter', { x: X + 300, y: Y, hp: 1000 }), dummy(X - 10, Y)];
  expect(losses(street(ghosts, placed('grill', 2)).wait(60)).map(Boolean)).toEqual([true, false, false]);
});

describe('the bench', () => {
  const first = customer('platter', { x: X + 30, y: Y });

  test('seats a whole table, and neither another table nor a gatecrasher', () => {
    const ghosts = [
      first,
      { ...first, x: X + 170 },
      customer('bubbleTea', { x: X + 400, y: Y }),
      dummy(X + 30, Y),
    ];
    const game = street(ghosts, placed('bench', 1)).wait();
    expect(advances(game, 30).slice(0, 4).map(Boolean)).toEqual([false, false, true, true]);
  });

  test('on the spot nearest the gate, seats those at the back of the table too', () => {
    const { x, y } = SPOTS[AWAY];
    const table = [30, 200].map((behind) => customer('platter', { x: x + behind, y }));
    const game = street(table, placed('bench', 1, AWAY)).wait();
    expect(advances(game, 30).slice(0, 2)).toEqual([0, 0]);
  });

  test('makes a table that has sat tip more', () => {
    const tip = (scenario) => coinsIn(servedAt({ x: X + 50, y: Y }, { streak: 8, ...scenario }))[0];
    expect(tip(placed('bench', 2))).toBeGreaterThan(tip(placed('bench', 1)));
    expect(tip(placed('bench', 1))).toBeGreaterThan(tip({}));
  });

  test('seats a table only once', () => {
    const game = street([first, { ...first, x: X + 170 }], placed('bench', 1));
    const rests = game.record('TableRested');
    game.ticksUntil(({ night }) => night.tables.length === 0);
    expect(rests).toHaveLength(1);
  });
});

describe('the ice cart', () => {
  test.each([
    [1, 1],
    [2, 4],
  ])('at level %i, freezes a gatecrasher for %i s', (level, seconds) => {
    const game = street([dummy(X + 30, Y)], placed('iceCart', level)).wait();
    expect(ticksHeld(game) / 60).toBeCloseTo(seconds, 1);
  });

  test('only slows a customer', () => {
    const game = street([customer('platter', { x: X + 30, y: Y })], placed('iceCart', 2)).wait();
    const plain = street([customer('platter', { x: X + 30, y: Y })]).wait();
    expect(advances(game)[0] / advances(plain)[0]).toBeCloseTo(0.6, 1);
  });
});

describe('the barker', () => {
  test('calls a gatecrasher, and neither a customer nor a boss', () => {
    const [x, y] = [X + 80, rowsOff(1)];
    const game = street(
      [dummy(x, y), customer('platter', { x, y }), dummy(x, y, 'starved')],
      placed('barker', 2),
    );
    expect(ghostsIn(game.wait(30)).map((ghost) => ghost.y)).toEqual([Y, y, y]);
  });

  test.each([
    [1, 1.4],
    [2, 1.7],
  ])('at level %i, a gatecrasher in his row takes %f times the damage', (level, factor) => {
    const lossAt = (y, scenario) =>
      losses(street([dummy(620, y)], { player: { x: 300, y }, ...scenario }).hold(FIRE, 25))[0];
    expect(lossAt(Y, placed('barker', level)) / lossAt(Y, {})).toBeCloseTo(factor);
    expect(lossAt(rowsOff(1), placed('barker', level))).toBe(lossAt(rowsOff(1), {}));
  });

  test('queues those he calls behind one who was in his row', () => {
    const game = street([dummy(X + 80, Y), dummy(X + 80, rowsOff(1))], placed('barker', 1)).wait(30);
    const [first, called] = ghostsIn(game);
    expect(called.x - first.x).toBeGreaterThan(30);
  });
});

test('the till gathers spilled coins, and adds nothing to them', () => {
  const tipsAfterHit = (scenario) => {
    const game = street([dummy(1600, 214, 'tosser')], { tips: 1000, player: { x: X, y: Y }, ...scenario });
    return until('VendorStunned', game).wait(90).now.night.tips;
  };
  expect(tipsAfterHit({})).toBeLessThan(1000);
  expect(tipsAfterHit(placed('till', 2))).toBe(1000);
});

test('the till adds as much to a wave’s last tip as to any other', () => {
  const spot = { x: X + 50, y: Y };
  const scenario = { streak: 8, ...facing(spot), ...placed('till', 2) };
  const last = stall({ stock: FULL, enemies: [customer('stinkyTofu', spot)], ...scenario }).serve(
    'stinkyTofu',
  );
  expect(until('WaveComplete', last).now.night.tips).toBe(servedAt(spot, scenario).wait(90).now.night.tips);
});

test('the grocer gives nothing for customers', () => {
  const spot = { x: X + 100, y: Y };
  const table = seeds(12).map(() => customer('stinkyTofu', spot));
  const game = street(table, { stock: { tofu: 3 }, ...facing(spot), ...placed('grocer', 2) });
  game.serve('stinkyTofu').hold(FIRE, 60);
  expect([ghostsIn(game), foodIn(game)]).toEqual([[], 0]);
});
