import { describe, expect, test } from 'vitest';
import { FULL, stockOf } from '../play';
import {
  advances,
  damageOf,
  dishTicks,
  dummies,
  dummy,
  FIRE,
  foodIn,
  gapsIn,
  losses,
  MOVE,
  near,
  night,
  omelettePrice,
  PLAIN_CRATES,
  RELOAD,
  reloadTicks,
  shoot,
  ticksBetweenShots,
  ticksOf,
} from './night';

describe('the vendor', () => {
  test('starts with five lives and ten rounds', () => {
    expect(night().now).toMatchObject({ lives: 5, ammo: 10 });
  });

  test('walks 430 px a second', () => {
    expect(night().hold({ moveX: 1 }, 60).now.player).toEqual({ x: 1390, y: 520 });
  });

  test('fires every 200 ms while the trigger is held', () => {
    expect(ticksBetweenShots({})).toEqual([12]);
  });

  test('fires no faster by tapping', () => {
    const game = night();
    const shots = ticksOf(game, 'ShotFired');
    game.tap(30);
    expect(gapsIn(shots)).toEqual([12]);
  });

  test('fires a tap that came early when its turn comes', () => {
    const game = night();
    const shots = ticksOf(game, 'ShotFired');
    game.tap(2).wait(60);
    expect(shots).toEqual([1, 13]);
  });

  test('fires bullets of 1 damage at 1,000 px a second', () => {
    expect(damageOf({})).toBe(1);
    expect(night().hold(FIRE).wait(29).now.bullets).toMatchObject([{ x: 1060 + 500, y: 520 }]);
  });
});

describe('a reload', () => {
  test('takes 1.2 s once the magazine is empty', () => {
    expect(reloadTicks({})).toBe(72);
  });

  test('by hand takes 0.72 s, and nothing fires meanwhile', () => {
    const game = night().tap().hold(RELOAD);
    expect(game.hold(FIRE, 43).now).toMatchObject({ ammo: 0, bullets: [expect.anything()] });
    expect(game.wait().now.ammo).toBe(10);
  });

  test('by hand does nothing to a full magazine', () => {
    expect(night().hold(RELOAD).now.ammo).toBe(10);
  });

  test('that has begun is not hurried by hand', () => {
    const game = night().hold(FIRE, 109);
    expect(game.hold(RELOAD, 71).now.ammo).toBe(0);
    expect(game.wait().now.ammo).toBe(10);
  });
});

test('a dish wins over an act in the same tick', () => {
  const { now } = night({ stock: FULL }).hold({ dish: 'platter', ...MOVE });
  expect(now).toMatchObject({ buff: 'platter', night: { charge: 1 } });
});

describe('dishes', () => {
  test.each([
    ['platter', stockOf(5, 5, 5)],
    ['stinkyTofu', stockOf(6, 3, 6)],
    ['bubbleTea', stockOf(3, 6, 6)],
    ['bloodCake', stockOf(6, 6, 3)],
  ])('%s lasts 4 s, and leaves %o of full stalls', (dish, stock) => {
    expect(dishTicks({}, dish)).toBe(240);
    expect(night({ ...PLAIN_CRATES, stock: FULL }).cook(dish).now.stock).toEqual(stock);
  });

  test('the Platter deals 1.5 to three targets, and each jump keeps 70%', () => {
    expect(losses(shoot({ enemies: dummies(4) }, 'platter'))).toEqual([1.5, 1.05, 0.735, 0]);
  });

  test.each([
    [349, 1.05],
    [351, 0],
  ])('a Platter jump of %i px deals %d', (gap, damage) => {
    expect(losses(shoot({ enemies: dummies(2, gap) }, 'platter'))).toEqual([1.5, damage]);
  });

  test('Stinky Tofu deals 2 to three ghosts', () => {
    expect(losses(shoot({ enemies: dummies(4) }, 'stinkyTofu'))).toEqual([2, 2, 2, 0]);
  });

  test('Bubble Tea is three pearls of 1 for one round', () => {
    const game = shoot({}, 'bubbleTea');
    expect([losses(game), game.now.ammo]).toEqual([[3], 9]);
  });

  test('Blood Cake deals 2.5, and leaves 75% of the speed', () => {
    const game = shoot({}, 'bloodCake');
    expect([losses(game), advances(game)]).toEqual([[2.5], [near(90)]]);
  });

  test.each([
    [790, true],
    [810, false],
  ])('Blood Cake turns toward a ghost %i px away: %s', (distance, turns) => {
    const enemies = [dummy(1060 + distance * 0.96, 520 + distance * 0.28)];
    const [cake] = night({ stock: FULL, enemies }).serve('bloodCake').now.bullets;
    expect(cake.y > 520).toBe(turns);
  });

  test('the Omelette costs 40 kills and no food', () => {
    expect(omelettePrice({})).toBe(40);
    expect(night({ spendableKills: 39 }).cook('omelette').now.bullets).toEqual([]);
    expect(foodIn(night({ spendableKills: 40, stock: FULL }).cook('omelette'))).toBe(18);
  });

  test('the Omelette gains nothing from damage bonuses', () => {
    const upgrades = { jumbo: 4, fullPantry: 3 };
    expect(shoot({ spendableKills: 40, upgrades }, 'omelette').hps).toEqual([300]);
  });

  test('the Omelette bursts over 420 px', () => {
    const enemies = [dummy(), dummy(1150 + 419), dummy(1150 + 421)];
    expect(shoot({ spendableKills: 40, enemies }, 'omelette').hps).toEqual([300, 300, 1000]);
  });
});
