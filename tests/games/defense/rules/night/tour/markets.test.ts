import { describe, expect, test } from 'vitest';
import { enemy, FULL, seeds } from '../../play';
import { advances, dummy, FIRE, frail, losses, take, until } from '../night';
import { answer, customer, ghostsIn, isTaken, stall, street } from '../service/stall';
import { face, SECOND } from './touring';

function atFork(wave, market) {
  return take(until('WaveComplete', stall({ wave, market, enemies: [frail()] }).hold(FIRE)), 'bigEater');
}

const when = (game, holds) => (game.ticksUntil(({ night }) => holds(night.weather)), game);

describe('the route', () => {
  test('opens in Shilin', () => {
    expect(stall().now.night.market).toBe('shilin');
  });

  test.each([
    [5, ['market:keelung', 'market:raohe']],
    [10, ['market:tainan', 'market:pingxi']],
  ])('after wave %i offers two markets, and then the counter', (wave, choices) => {
    const game = atFork(wave);
    expect(game.now.choices).toEqual(choices);
    expect(isTaken(game, 2)).toBe(false);
    expect(answer(game, choices[1]).now.choices.at(-1)).toBe('leave');
    expect(`market:${answer(game, 'leave').now.night.market}`).toBe(choices[1]);
  });

  test.each([4, 6, 20])('has no fork after wave %i', (wave) => {
    expect(atFork(wave).now.choices.at(-1)).toBe('leave');
  });

  test.each([
    ['shilin', 'queueJumper', 'starved'],
    ['keelung', 'crab', 'captain'],
    ['raohe', 'pepperBun', 'frenzied'],
    ['tainan', 'sugarPuff', 'baby'],
    ['pingxi', 'miner', 'mosina'],
  ])('%s has the %s, and ends in %s', (market, local, boss) => {
    const kinds = (wave) =>
      stall({ wave, market, spawns: true })
        .clearWave()
        .map(({ kind }) => kind);
    expect(kinds(9)).toContain(local);
    expect(kinds(10).at(-1)).toBe(boss);
  });

  test('the counter foretells a boss’s courses', () => {
    for (const seed of seeds(4)) {
      const game = take(
        until('WaveComplete', stall({ wave: 4, enemies: [frail()] }, seed).hold(FIRE)),
        'bigEater',
      );
      expect(new Set(game.now.night.counter.forecast.slice(-3)).size).toBe(3);
    }
  });
});

describe('Keelung’s tide', () => {
  const flooded = (enemies = [], scenario = {}) =>
    when(street(enemies, { market: 'keelung', ...scenario }), (weather) => weather.flooded.length > 0);

  test('gives warning, and reaches every row in turn', () => {
    const game = when(street([], { market: 'keelung' }), ({ rising }) => rising.length > 0);
    const { rising } = game.now.night.weather;
    expect(game.ticksUntil(({ night }) => night.weather.flooded.length > 0)).toBeGreaterThan(SECOND);
    expect(game.now.night.weather.flooded).toEqual(rising);
    const rows = Array.from({ length: 4 }, () => game.wait(8 * SECOND).now.night.weather.flooded);
    expect(new Set(rows.flat()).size).toBe(5);
  });

  test('hurries a ghost in it, and slows the vendor', () => {
    const game = flooded([dummy(2600, 214), dummy(2600, 826)]);
    const [wet, dry] = advances(game);
    expect(wet).toBeGreaterThan(1.2 * dry);
    const strideAt = (y) => (game.run.player.placeAt(900, y), game.hold({ moveX: 1 }, 10).now.player.x - 900);
    expect(strideAt(214)).toBeLessThan(0.8 * strideAt(826));
  });

  test('floats coins to him', () => {
    const game = flooded([customer('platter', { x: 2400, y: 214 })]);
    face(game, ghostsIn(game)[0]);
    game.serve('platter').run.player.placeAt(500, 826);
    expect(game.wait(2 * SECOND).now.night.tips).toBeGreaterThan(0);
  });
});

describe('Raohe’s procession', () => {
  const crossing = (enemies, scenario) =>
    when(street(enemies, { market: 'raohe', ...scenario }), ({ procession }) => procession?.bottom > 560);

  test('holds a ghost that it stands in front of, and no other', () => {
    const game = crossing([dummy(2700, 520), dummy(2700, 826)]);
    const [held, free] = advances(game, 30);
    expect([held, free > 0]).toEqual([0, true]);
  });

  test('stops shots, unless he has gone past it', () => {
    const game = crossing([dummy(2700, 520)], { player: { x: 800 } });
    expect(losses(game.hold(FIRE).letBulletsLand())).toEqual([0]);
    game.wait(12).run.player.placeAt(1100, 520);
    expect(losses(game.hold(FIRE).letBulletsLand())).toEqual([1]);
  });

  test('leaves the street again', () => {
    expect(crossing([]).wait(6 * SECOND).now.night.weather.procession).toBeUndefined();
  });
});

describe('Tainan’s wind', () => {
  test.each([0, 1, -1])('at %i bends a shot that way', (way) => {
    const game = when(street([], { market: 'tainan' }), ({ wind }) => wind === way);
    expect(Math.sign(game.hold(FIRE).wait(30).now.bullets[0].y - 520)).toBe(way);
  });

  test('rolls a coin', () => {
    const game = when(
      street([customer('platter', { x: 1800 })], { market: 'tainan' }),
      ({ wind }) => wind === 1,
    );
    face(game, ghostsIn(game)[0]);
    game.serve('platter').run.player.placeAt(500, 214);
    expect(game.wait(2 * SECOND).now.night.coins[0].y).toBeGreaterThan(600);
  });
});

test('in Pingxi some gatecrashers, and no customers, fly in out of reach and land past the front', () => {
  const game = stall({ wave: 12, market: 'pingxi', spawns: true, lives: 999, stock: FULL });
  const landings = game.record('GhostLanded');
  const aloft = () => game.run.enemies.items.filter(({ status }) => status.awayUntilTick > game.run.tick);
  for (let second = 0; second < 40; second++)
    expect((game.wait(SECOND), aloft()).filter(({ table }) => table)).toEqual([]);
  expect(landings.length).toBeGreaterThan(2);
  expect(Math.max(...landings.map(({ position }) => position.x))).toBeLessThan(1300);
  const next = stall({ wave: 12, market: 'pingxi', spawns: true, lives: 999 });
  next.ticksUntil(({ enemies }) => enemies.some(({ doing, x }) => doing === 'away' && x < 1500));
  const flier = next.run.enemies.items.find(
    ({ status, x }) => status.awayUntilTick > next.run.tick && x < 1500,
  );
  face(next, flier);
  next.hold(FIRE, 3);
  expect(flier.hp).toBe(flier.maxHp);
});

describe('a local ghost', () => {
  test('the Queue Jumper stands still, and then sprints', () => {
    const game = street([dummy(1600, 214, 'queueJumper')]);
    const strides = Array.from({ length: 18 }, () => advances(game, 10)[0]);
    expect(strides.indexOf(0)).toBeGreaterThan(0);
    expect(Math.max(...strides.slice(strides.indexOf(0)))).toBeGreaterThan(4 * strides[1]);
  });

  test('the Crab crosses rows', () => {
    expect(ghostsIn(street([dummy(1600, 214, 'crab')]).wait(2 * SECOND))[0].y).toBeGreaterThan(367);
  });

  test('the Pepper Bun’s burst hurts its neighbour, and stuns a vendor who stays', () => {
    const game = street([frail('pepperBun'), dummy(1300, 673)]).hold(FIRE);
    expect(until('VendorStunned', game).wait(2).hps[0]).toBeLessThan(1000);
  });

  test('the Sugar Puff swells, up to four times, unless it is being hit', () => {
    const left = street([enemy('sugarPuff', { x: 1600, y: 214 })]);
    const [first] = left.hps;
    expect(left.wait(8 * SECOND).hps[0]).toBeCloseTo(4 * first);
    const hit = street([dummy(1150, 520, 'sugarPuff')]).hold(FIRE);
    expect(hit.hps[0] - hit.wait(SECOND / 2).hps[0]).toBe(0);
  });

  test('the Miner outruns a ghost, and walks on as one when his cart is wrecked', () => {
    const [miner, ghost] = advances(street([dummy(1600, 214, 'miner'), dummy(1600, 826)]));
    expect(miner).toBeGreaterThan(1.3 * ghost);
    expect(ghostsIn(street([frail('miner')]).hold(FIRE))).toMatchObject([{ kind: 'ghost' }]);
  });
});
