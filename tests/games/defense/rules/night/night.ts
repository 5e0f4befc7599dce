import { expect } from 'vitest';
import { RULE_SETS } from '../../../../../src/games/defense/rules/ruleSets';
import { spawnEnemy } from '../../../../../src/games/defense/rules/enemies';
import { enemy, FULL, play, seeds, STRAGGLER } from '../play';

export const MASKS = ['prince', 'tiger', 'earthGod', 'granny', 'farSight', 'zhongKui'];
export const FIRE = { fire: true };
export const MOVE = { act: 'special' };
export const RELOAD = { act: 'reload' };
/** Leaves the twists to the seed. */
export const SEEDED = { twist: undefined };
/** The default mask changes blocks and prices. This one does not. */
export const PLAIN_CRATES = { mask: 'zhongKui' };

/**
 * Rule set 2, no twist, and Guardian Auntie's mask, which leaves walking and shooting as they are. `rules` is another
 * set, or the id of one.
 */
export function night(given = {}, seed = 1) {
  const { rules, mask, difficulty, day, twist, tips, streak, carts, charms, market, ...scenario } = {
    rules: 2,
    mask: 'granny',
    difficulty: 1,
    day: null,
    twist: null,
    ...given,
  };
  const setup = { mask, difficulty, day, twist, ...(rules !== 2 && { tips, streak, carts, charms, market }) };
  return play({ ...scenario, setup }, seed, RULE_SETS.find(({ id }) => id === rules) ?? rules);
}

/** Outlives any test. Unless it is placed elsewhere, the first shot hits it in its own tick. */
export const dummy = (x = 1150, y = 520, kind = 'ghost') => ({ kind, x, y, hp: 1000 });
export const dummies = (length, gap = 50) => Array.from({ length }, (_, index) => dummy(1150 + index * gap));
/** Dies of the first shot. */
export const frail = (kind = 'ghost', more = {}) => enemy(kind, { hp: 0.1, ...more });
/** These cross the front of the crates, or reach the line, in the first tick. Bosses are wider. */
export const atCrates = (kind = 'ghost', y = 520) => enemy(kind, { x: 545.5, y });
export const atLine = (kind = 'ghost') => enemy(kind, { x: 417.5 });
export const bossAtCrates = (kind = 'starved') => enemy(kind, { x: 596.2 });
export const bossAtLine = (kind = 'starved') => enemy(kind, { x: 468.2 });
/** The dummy stays in the line of fire for 11 s. */
export const RANGE = { player: { x: 468 }, enemies: [dummy(1900)] };

export const near = (value, within = 1) => expect.closeTo(value, -Math.log10(2 * within + 1e-6));
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
export const foodIn = (game) => total(Object.values(game.now.stock));
export const gapsIn = (ticks) => [...new Set(ticks.slice(1).map((tick, index) => tick - ticks[index]))];
const tidy = (number) => Math.round(number * 1e4) / 1e4;

/** The HP that each dummy has lost. */
export const losses = (game) => game.hps.filter((hp) => hp > 500).map((hp) => tidy(1000 - hp));

/** Fires one round, of a dish if one is given, and lets it land. */
export function shoot(scenario, dish = null, seed = 1) {
  const game = night({ enemies: [dummy()], ...(dish && { stock: FULL }), ...scenario }, seed);
  return (dish ? game.serve(dish) : game.hold(FIRE)).letBulletsLand();
}

export const damageOf = (scenario, dish = null, seed = 1) => losses(shoot(scenario, dish, seed))[0];
export const countHit = (scenario, dish = null) => losses(shoot(scenario, dish)).filter(Boolean).length;
/** The damage of one more shot at the first dummy. */
export const nextShot = (game) => tidy(-losses(game)[0] + losses(game.hold(FIRE).letBulletsLand())[0]);

/** Each tick in which the first enemy loses HP while the command is held. */
export function wounds(game, ticks, command = {}) {
  return Array.from({ length: ticks }, () => {
    const damage = tidy(game.hps[0] - game.hold(command).hps[0]);
    return { tick: game.run.tick, damage };
  }).filter(({ damage }) => damage > 0);
}

/** The ticks in which an event comes from now on. */
export function ticksOf(game, type) {
  const ticks = [];
  game.run.events.subscribe(type, () => ticks.push(game.run.tick));
  return ticks;
}

/** Waits for an event, and returns the ticks that took. */
export function ticksTo(game, type) {
  const heard = game.record(type);
  return game.ticksUntil(() => heard.length > 0);
}

export function until(type, game) {
  ticksTo(game, type);
  return game;
}

/** How far each enemy comes toward the stalls. */
export function advances(game, ticks = 60) {
  const before = game.now.enemies;
  return game.wait(ticks).now.enemies.map(({ x }, index) => before[index].x - x);
}

/** The ticks until the first enemy takes its next step: 1 if nothing holds it. */
export function ticksHeld(game) {
  const [{ x }] = game.now.enemies;
  return game.ticksUntil(({ enemies }) => enemies[0].x !== x);
}

export function ticksBetweenShots(scenario) {
  const game = night(scenario);
  const shots = ticksOf(game, 'ShotFired');
  game.hold(FIRE, 45);
  return gapsIn(shots);
}

export function reloadTicks(scenario) {
  const game = night(scenario);
  while (game.run.ammo > 0) game.hold(FIRE);
  return game.ticksUntil(({ ammo }) => ammo > 0);
}

export function rechargeTicks(scenario) {
  const game = night(scenario).hold(MOVE);
  return game.ticksUntil((now) => now.night.charge === 1);
}

export const dishTicksLeft = (game) => game.ticksUntil(({ buff }) => buff === null);
export const dishTicks = (scenario, dish) => dishTicksLeft(night({ stock: FULL, ...scenario }).cook(dish));

/** The fewest kills that buy an Omelette. */
export const omelettePrice = (scenario) =>
  99 - night({ spendableKills: 99, ...scenario }).cook('omelette').now.spendableKills;

/** In how many of a hundred seeds it happens. Over 500, one standard deviation is 2.2 at most. */
export const percentOf = (happens, tries = 500) => (100 * seeds(tries).filter(happens).length) / tries;

export const percentOfGhostsThatDrop = (scenario) =>
  percentOf(
    (seed) => night({ enemies: [frail(), STRAGGLER], ...scenario }, seed).hold(FIRE).run.boxDurability,
  );

export const percentOfFreeBlocks = (scenario) =>
  percentOf(
    (seed) =>
      night({ stock: { tofu: 1 }, enemies: [atCrates()], ...scenario }, seed).wait().run.boxDurability,
  );

/** A wave whose last ghost has just been shot. */
export const cleared = (scenario = {}, seed = 1) =>
  night({ enemies: [frail()], ...scenario }, seed).hold(FIRE);

/** Takes this card at the picker, whatever was dealt. */
export function take(game, card) {
  game.run.offers = [card];
  return game.pick();
}

/** Goes on from the picker with a card that adds no damage, and shoots a dummy. */
export function damageNextWave(game) {
  spawnEnemy(take(game, 'discount').wait(12).run, 'ghost', 1150, 520, 1000);
  return nextShot(game);
}

/** Sends each ghost of the wave away as it enters, and returns who came, where and when. */
export function watchWave(game, command = {}) {
  const { run } = game;
  const [arrivals, start] = [[], run.tick];
  const leave = run.events.subscribe('EnemySpawned', (spawn) => {
    arrivals.push({ kind: spawn.kind, y: spawn.position.y, tick: run.tick - start });
    run.events.publish('EnemyEscaped', spawn);
  });
  while (run.phase === 'playing' && run.tick < start + 20_000) game.hold(command);
  leave();
  return arrivals;
}

export const arrivalsOf = (scenario, seed = 1) => watchWave(night({ spawns: true, ...scenario }, seed));

/** A formation's columns come evenly, so any longer pause ends one. */
export function formationsIn(arrivals) {
  const gaps = arrivals.slice(1).map(({ tick }, index) => tick - arrivals[index].tick);
  const column = Math.min(...gaps.filter(Boolean));
  return 1 + gaps.filter((gap) => gap > column + 1).length;
}
