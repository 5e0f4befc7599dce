import { describe, expect, test } from 'vitest';
import { NIGHT_RULES_2 } from '../../../../../src/games/defense/rules/night/ruleSet2';
import { createRun } from '../../../../../src/games/defense/rules/createRun';
import { dailyUnder } from '../../../../../src/games/defense/rules/night/setup';
import { enemy, seeds } from '../play';
import {
  advances,
  arrivalsOf,
  cleared,
  countHit,
  dummies,
  formationsIn,
  MASKS,
  near,
  night,
  percentOfGhostsThatDrop,
  rechargeTicks,
  reloadTicks,
  SEEDED,
  take,
  ticksTo,
  until,
  watchWave,
} from './night';

const WAVES = seeds(20).map((index) => index + 1);
const twistsOf = (scenario, seed) =>
  WAVES.map((wave) => night({ ...SEEDED, ...scenario, wave }, seed).now.night.twist);
const countsByFives = (twists) => [0, 5, 10, 15].map((at) => twists.slice(at, at + 5).filter(Boolean).length);
const wavesTwisted = (nights) =>
  new Set(nights.flatMap((twists) => WAVES.filter((wave) => twists[wave - 1])));

/** The formations of wave 1, and the ticks from one of their columns to the next. */
function crowdOf(scenario) {
  const arrivals = arrivalsOf(scenario);
  const [first, second] = new Set(arrivals.map(({ tick }) => tick));
  return { formations: formationsIn(arrivals), column: second - first };
}

describe('twists', () => {
  const nights = seeds(20).map((seed) => twistsOf({}, seed));

  test('come in one wave of every five', () => {
    expect(nights.map(countsByFives)).toEqual(nights.map(() => [1, 1, 1, 1]));
  });

  test('come from wave 3 on, and never with a boss', () => {
    const waves = [...wavesTwisted(nights)];
    expect(Math.min(...waves)).toBe(3);
    expect(waves.filter((wave) => wave % 5 === 0)).toEqual([]);
  });

  test('are of three kinds, any of which can be the first', () => {
    expect(new Set(nights.map((twists) => twists.find(Boolean)))).toEqual(
      new Set(['rain', 'blackout', 'rush']),
    );
  });

  test('are named at the picker before them', () => {
    const named = WAVES.slice(0, 14).map((wave) => {
      const game = cleared({ ...SEEDED, wave }, 0);
      return [game.now.night.nextTwist, game.pick().now.night.twist];
    });
    expect(named).toEqual(nights[0].slice(1, 15).map((twist) => [twist, twist]));
  });

  test('take hold for their wave, and let go after it', () => {
    const seed = nights.findIndex((twists) => twists[2] === 'blackout');
    const game = cleared({ ...SEEDED, wave: 2 }, seed);
    const during = take(game, 'jumbo').run.stats.sightRange;
    watchWave(game);
    expect(during).toBe(550);
    expect(take(game, 'jumbo').run.stats.sightRange).toBeGreaterThan(1920);
  });

  test('Downpour makes reloading take 50% longer, and gives the Platter 3 more targets', () => {
    expect(reloadTicks({ twist: 'rain' })).toBe(108);
    expect(countHit({ twist: 'rain', enemies: dummies(8) }, 'platter')).toBe(6);
  });

  test('Blackout recharges the move twice as fast', () => {
    expect(rechargeTicks({ twist: 'blackout', mask: 'prince' })).toBe(6 * 60);
  });

  test('Festival Rush brings 30% more formations, 30% closer in time', () => {
    expect(crowdOf({ twist: 'rush' })).toEqual({ formations: 8, column: near(crowdOf({}).column / 1.3) });
  });

  test('Festival Rush has 25% of plain ghosts drop food', () => {
    expect(percentOfGhostsThatDrop({ twist: 'rush' })).toEqual(near(25, 4));
  });
});

describe.each([
  // A red ghost of wave 10 has 18.4 HP, and The Starved rests 420 ticks.
  { difficulty: 1, hp: 18, bossHp: 48, speed: 120, rest: 420, lives: 5, formations: 6, closer: 1 },
  { difficulty: 2, hp: 23, bossHp: 60, speed: 120, rest: 420, lives: 5, formations: 6, closer: 1 },
  { difficulty: 3, hp: 23, bossHp: 60, speed: 138, rest: 420, lives: 5, formations: 6, closer: 1 },
  { difficulty: 4, hp: 23, bossHp: 60, speed: 138, rest: 323, lives: 3, formations: 6, closer: 1 },
  { difficulty: 5, hp: 37, bossHp: 96, speed: 138, rest: 323, lives: 3, formations: 7, closer: 1.15 },
])('difficulty $difficulty', ({ difficulty, hp, bossHp, speed, rest, lives, formations, closer }) => {
  test('sets HP, speed and the bosses’ rest', () => {
    const boss = night({ difficulty, enemies: [enemy('starved', { x: 1900 })] });
    expect({
      hp: night({ difficulty, wave: 10, enemies: [enemy('red')] }).hps[0],
      bossHp: boss.hps[0],
      speed: advances(night({ difficulty, enemies: [enemy('ghost')] }))[0],
      rest: ticksTo(until('BossMove', boss), 'BossWindup'),
    }).toEqual({ hp, bossHp, speed, rest });
  });

  test('sets the lives that a new run starts with', () => {
    expect(createRun(NIGHT_RULES_2, 1, 1, { mask: 'prince', difficulty, day: null }).lives).toBe(lives);
  });

  test('sets the crowd', () => {
    expect(crowdOf({ difficulty })).toEqual({ formations, column: near(crowdOf({}).column / closer) });
  });
});

describe('the daily night', () => {
  // From 1 January 2026.
  const days = seeds(30).map((index) => 20_454 + index);
  const dailies = days.map((day) => dailyUnder(NIGHT_RULES_2, day));

  test('is the same whenever its date is asked for', () => {
    expect(days.toReversed().map((day) => dailyUnder(NIGHT_RULES_2, day))).toEqual(dailies.toReversed());
  });

  test('has a seed of its own, and another mask than the day before', () => {
    expect(new Set(dailies.map(({ seed }) => seed)).size).toBe(30);
    expect(dailies.slice(1).filter(({ setup }, index) => setup.mask === dailies[index].setup.mask)).toEqual(
      [],
    );
  });

  test('is at difficulty 1, and goes through every mask and twist', () => {
    expect(new Set(dailies.map(({ setup }) => setup.difficulty))).toEqual(new Set([1]));
    expect(new Set(dailies.map(({ setup }) => setup.mask))).toEqual(new Set(MASKS));
    expect(new Set(dailies.map(({ twist }) => twist))).toEqual(new Set(['rain', 'blackout', 'rush']));
  });

  test('has its own twist in two waves of every five, from wave 3 and never with a boss', () => {
    const nights = dailies.slice(0, 10).map(({ setup, seed }) => twistsOf(setup, seed));
    expect(nights.map(countsByFives)).toEqual(nights.map(() => [2, 2, 2, 2]));
    expect(nights.map((twists) => [...new Set(twists.filter(Boolean))])).toEqual(
      dailies.slice(0, 10).map(({ twist }) => [twist]),
    );
    expect([...wavesTwisted(nights)].filter((wave) => wave < 3 || wave % 5 === 0)).toEqual([]);
  });
});
