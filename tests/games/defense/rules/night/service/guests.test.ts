import { describe, expect, test } from 'vitest';
import { hudOf } from '../../../../../../src/games/defense/rules/hud';
import { advances, damageOf, dummy, FIRE, foodIn, frail, losses, until } from '../night';
import { coinsIn, customer, ghostsIn, stall, street, tableOfShape } from './stall';

const bubbles = (game) => game.now.night.tables.map(({ order }) => order);
const isLit = ({ run }) => hudOf(run).dishes.some(({ ordered }) => ordered);

function shootUntil(type, game) {
  const heard = game.record(type);
  for (let tick = 0; tick < 600 && heard.length === 0; tick++) game.hold(FIRE);
  return game;
}

describe.each([
  ['Paper Face', 'Pc'],
  ['Three in a Coat', 'Sc'],
  ['Lid Bearer', 'Lc'],
  ['Drummer', 'Bc'],
])('%s', (_, shape) => {
  test('covers its table’s order, until it is shot', () => {
    const game = tableOfShape(shape);
    expect([bubbles(game), isLit(game)]).toEqual([[null], false]);
    expect(game.now.enemies.at(-1)).toMatchObject({ customer: true, order: null });
    shootUntil('TableUncovered', game);
    expect([bubbles(game), isLit(game)]).toEqual([['stinkyTofu'], true]);
  });

  test('uncovers it on reaching the crates', () => {
    expect(bubbles(until('EnemyBlocked', tableOfShape(shape.replace('c', '..c'))))).toEqual(['stinkyTofu']);
  });

  test('hides nothing from the Thousand-Mile Eye', () => {
    expect(bubbles(tableOfShape(shape, { mask: 'farSight' }))).toEqual(['stinkyTofu']);
  });
});

test('a covered table can be served by a guess, which uncovers it', () => {
  const game = tableOfShape('Lc. ..c');
  const { x, y } = game.now.enemies[1];
  game.run.player.placeAt(x - 110, y);
  expect(bubbles(game)).toEqual([null]);
  expect(bubbles(game.serve('stinkyTofu').wait(10))).toEqual(['stinkyTofu']);
  expect(game.now.enemies[0].kind).toBe('potLid');
});

describe('Paper Face', () => {
  test.each([{}, { jumbo: 3 }])(
    'cracks at the third hit with %o, and is then a customer like any other',
    (upgrades) => {
      const game = tableOfShape('Pc', { upgrades });
      const hits = game.record('EnemyHit');
      const [cracked, other] = shootUntil('EnemyRevealed', game).now.enemies;
      expect(hits).toHaveLength(3);
      expect(cracked).toMatchObject({ kind: 'diner', order: 'stinkyTofu', hp: other.hp });
    },
  );

  test('is served through its mask by the right dish', () => {
    const game = tableOfShape('Pc').serve('stinkyTofu');
    expect([coinsIn(game).length, game.now.enemies.map(({ kind }) => kind)]).toEqual([1, ['diner']]);
  });
});

describe('Three in a Coat', () => {
  test('lets out three imps, who join the table', () => {
    const game = shootUntil('EnemyDeath', tableOfShape('Sc'));
    const imps = game.now.enemies.filter(({ kind }) => kind === 'imp');
    expect(imps.map(({ order }) => order)).toEqual(['stinkyTofu', 'stinkyTofu', 'stinkyTofu']);
    expect(game.now.night.tables).toMatchObject([{ customers: 4 }]);
  });

  test('lets out gatecrashers when it has no table', () => {
    const imps = ghostsIn(street([frail('stack')]).hold(FIRE));
    expect(imps.map((imp) => imp.customer)).toEqual([false, false, false]);
  });
});

describe('the Lid Bearer', () => {
  const PRINCE = { rules: 3, mask: 'prince' };

  test('turns part of a plain shot, and none of a dish', () => {
    const share = (dish) =>
      damageOf({ ...PRINCE, enemies: [dummy(1150, 520, 'potLid')] }, dish) / damageOf(PRINCE, dish);
    expect(share(null)).toBeLessThan(1);
    expect(share('stinkyTofu')).toBe(1);
  });

  test('shelters those behind from harm, but not from their dinner', () => {
    const lid = dummy(1000, 673, 'potLid');
    const lost = (others) =>
      losses(
        street([dummy(), ...others])
          .wait()
          .hold(FIRE),
      )[0];
    expect(lost([lid])).toBeLessThan(lost([]));
    expect(coinsIn(street([customer(), lid]).wait().serve('stinkyTofu'))).toHaveLength(1);
  });
});

test('the Drummer hurries the customers near it', () => {
  const walked = (others) => advances(street([customer(), ...others]))[0];
  expect(walked([dummy(1200, 673, 'drummer')])).toBeGreaterThan(walked([]));
});

describe('the Face Changer', () => {
  const changer = customer('stinkyTofu', { kind: 'dodger', hp: 1000 });

  test('hops a row and changes its order at any other hit', () => {
    const [{ y, order }] = street([changer]).hold(FIRE).wait(30).now.enemies;
    expect(y).toBe(673);
    expect(['platter', 'bubbleTea', 'bloodCake']).toContain(order);
  });

  test('pays more than another customer', () => {
    const tipOf = (ghost) => coinsIn(street([ghost]).serve('stinkyTofu'))[0];
    expect(tipOf(changer)).toBeGreaterThan(tipOf(customer()));
  });
});

describe('the Snack Thief', () => {
  test('pockets the coins in its way, and no others', () => {
    const left = (y) => {
      const game = street([customer('stinkyTofu', { x: 1500 }), dummy(1950, y, 'thief')]).serve('stinkyTofu');
      return game.wait(180).now.night.coins.length;
    };
    expect([left(520), left(214)]).toEqual([0, 1]);
  });

  test('takes food from the crates, and gives it back when it is caught', () => {
    const game = until('FoodSnatched', street([frail('thief', { x: 560 })], { player: { x: 468 } }));
    expect(foodIn(game)).toBe(16);
    expect(foodIn(game.hold(FIRE))).toBe(18);
  });
});

test.each(['ghost', 'red', 'diner', 'tosser', 'longTongue', 'imp', 'starved'])(
  'a %s is tougher late in the night',
  (kind) => {
    const [early, late] = [1, 14].map((wave) => stall({ wave, enemies: [{ kind, x: 1150, y: 520 }] }).hps[0]);
    expect(late).toBeGreaterThan(early);
  },
);
