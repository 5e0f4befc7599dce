import { describe, expect, test } from 'vitest';
import { hudOf } from '../../../../src/games/defense/rules/hud';
import { atBox, atLine, atPicker, EMPTY, FULL, play, seeds, stockOf } from './play';

const NORMAL = ['chili', 'coconut', 'cilantro'];
const CAPS = { discount: 1, bigEater: 3, fastEater: 1, longFast: 4, buffet: 2, soHungry: 3 };
const BOSS = Object.keys(CAPS);

const offersOver = (scenario) => seeds(120).map((seed) => atPicker(scenario, seed).now.offers);
const everOffered = (scenario) => new Set(offersOver(scenario).flat());

describe('offers', () => {
  test.each([
    [1, NORMAL],
    [4, NORMAL],
    [5, BOSS],
    [6, NORMAL],
    [10, BOSS],
    [15, BOSS],
  ])('after wave %i are two different ones of %j', (wave, pool) => {
    expect(everOffered({ wave })).toEqual(new Set(pool));
    for (const offers of offersOver({ wave })) expect([offers.length, new Set(offers).size]).toEqual([2, 2]);
  });

  test.each([
    ['blocked', atBox('starved')],
    ['let through', atLine('starved')],
  ])('are from the boss pool when the boss was %s', (_, boss) => {
    expect(everOffered({ wave: 5, stock: FULL, enemies: [boss] })).toEqual(new Set(BOSS));
  });

  test.each(Object.entries(CAPS))('include %s until it has %i stacks', (id, cap) => {
    expect(everOffered({ wave: 5, upgrades: { [id]: cap - 1 } })).toContain(id);
    expect(everOffered({ wave: 5, upgrades: { [id]: cap } })).not.toContain(id);
  });

  test('never run out of normal upgrades', () => {
    expect(everOffered({ upgrades: { chili: 99, coconut: 99, cilantro: 99 } })).toEqual(new Set(NORMAL));
  });

  test('are filled from the normal pool when one boss upgrade is left', () => {
    for (const offers of offersOver({ wave: 5, upgrades: { ...CAPS, buffet: 1 } })) {
      expect(offers).toEqual(['buffet', expect.toBeOneOf(NORMAL)]);
    }
  });

  test('are two different normal ones when none is left', () => {
    expect(everOffered({ wave: 5, upgrades: CAPS })).toEqual(new Set(NORMAL));
    for (const offers of offersOver({ wave: 5, upgrades: CAPS })) expect(new Set(offers).size).toBe(2);
  });
});

describe('a pick', () => {
  test.each([0, 1])('of offer %i adds one stack of it, and costs nothing', (index) => {
    const game = atPicker({ stock: FULL });
    const taken = game.now.offers[index];
    expect(game.pick(index).now).toMatchObject({ wave: 2, stock: FULL, spendableKills: 1 });
    expect(Object.entries(game.run.stacks).filter(([, stacks]) => stacks > 0)).toEqual([[taken, 1]]);
  });

  test('stacks, works from the next wave, and lasts through later ones', () => {
    const game = seeds(50)
      .map((seed) => atPicker({ wave: 5, upgrades: { bigEater: 1 } }, seed))
      .find(({ now }) => now.offers[0] === 'bigEater');
    expect(game.pick().now.ammo).toBe(18);
    game.clearWave();
    expect(game.pick().now).toMatchObject({ wave: 7, ammo: 18 });
  });
});

describe('effects', () => {
  test.each([
    ['stinkyTofu', stockOf(0, 2, 0), 2],
    ['bubbleTea', stockOf(2, 0, 0), 2],
    ['bloodCake', stockOf(0, 0, 2), 2],
    ['platter', stockOf(1, 1, 1), 1],
  ])('with Discount, %s takes all of %o, as the HUD says', (dish, stock, need) => {
    const game = play({ stock, upgrades: { discount: 1 } });
    expect(hudOf(game.run).dishes.find((view) => view.dish === dish).needs[0].need).toBe(need);
    expect(game.cook(dish).now).toMatchObject({ buff: dish, stock: EMPTY });
  });

  test('Discount leaves the omelette at 20 kills', () => {
    expect(play({ spendableKills: 20, upgrades: { discount: 1 } }).cook('omelette').now.spendableKills).toBe(
      0,
    );
  });

  test.each([
    [1, 12],
    [2, 18],
    [3, 24],
  ])('%i Big Eater makes a magazine of %i', (bigEater, rounds) => {
    const game = play({ upgrades: { bigEater } });
    expect(game.tap(rounds - 1).now.ammo).toBe(1);
    expect(game.tap().wait(180).now.ammo).toBe(rounds);
  });

  test.each([
    [1, 4],
    [2, 6],
    [3, 8],
    [4, 10],
  ])('%i 30-Hour Famine makes a buff last %i s', (longFast, seconds) => {
    const game = play({ stock: FULL, upgrades: { longFast } }).cook('platter');
    expect(game.ticksUntil(({ buff }) => buff === null)).toBe(seconds * 60);
  });

  test.each([
    [1, 2.5],
    [2, 2],
    [3, 1.5],
  ])('%i So Hungry makes a reload take %d s', (soHungry, seconds) => {
    const game = play({ upgrades: { soHungry } }).tap(5).hold({ fire: true });
    expect(game.ticksUntil(({ ammo }) => ammo === 6)).toBe(seconds * 60);
  });
});
