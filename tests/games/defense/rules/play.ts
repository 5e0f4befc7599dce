import { CLASSIC } from '../../../../src/games/defense/rules/ruleSets';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import type { Run } from '../../../../src/games/defense/rules/run';
import { createScenario } from '../../../../src/games/defense/rules/scenario';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { step } from '../../../../src/games/defense/rules/step';

export const stockOf = (pearl, tofu, bloodCake) => ({ pearl, tofu, bloodCake });
export const FULL = stockOf(6, 6, 6);
export const EMPTY = stockOf(0, 0, 0);
export const ALL_DISHES = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake', 'omelette'];

/** The vendor starts at (960, 520). Unless it is placed elsewhere, the first shot hits this in its own tick. */
export const enemy = (kind, more = {}) => ({ kind, x: 1150, y: 520, ...more });
/** Crosses the front of the box in the first tick. */
export const atBox = (kind, y = 520) => enemy(kind, { x: 597, y });
/** Is inside the box already, and reaches the line in the first tick. */
export const atLine = (kind, y = 520) => enemy(kind, { x: 469, y });
/** Keeps the wave open from out of every dish's reach. */
export const STRAGGLER = enemy('ghost', { x: 99_999 });

const LONGEST_WAIT = 20_000;

class Game {
  constructor(readonly run: Run) {}

  get now() {
    return snapshotOf(this.run);
  }

  get hps() {
    return this.now.enemies.map(({ hp }) => hp);
  }

  hold(command, ticks = 1) {
    for (let tick = 0; tick < ticks; tick++) step(this.run, { ...IDLE, ...command });
    return this;
  }

  wait(ticks = 1) {
    return this.hold({}, ticks);
  }

  /** Each tap takes two ticks: down, then up. */
  tap(times = 1) {
    for (let tap = 0; tap < times; tap++) this.hold({ fire: true }).wait();
    return this;
  }

  cook(dish) {
    return this.hold({ dish });
  }

  /** Cooks and fires in one tick. */
  serve(dish) {
    return this.hold({ dish, fire: dish !== 'omelette' });
  }

  pick(index = 0) {
    return this.hold(pickCommand(index));
  }

  /** Waits until the snapshot passes, and returns the ticks that took. */
  ticksUntil(passes) {
    for (let ticks = 0; ticks < LONGEST_WAIT; ticks++) {
      if (passes(this.now)) return ticks;
      this.wait();
    }
    throw new Error(`This never came true: ${passes}`);
  }

  letBulletsLand() {
    this.ticksUntil(({ bullets, phase }) => bullets.length === 0 || phase !== 'playing');
    return this;
  }

  /** The list fills with the data of each such event from now on. */
  record(type) {
    const heard = [];
    this.run.events.subscribe(type, (data) => heard.push(data));
    return heard;
  }

  /** Kills each enemy of the wave as it appears, and returns what they were. */
  clearWave() {
    const { run } = this;
    const spawns = [];
    const leave = run.events.subscribe('EnemySpawned', (spawn) => {
      spawns.push({ ...this.now.enemies.at(-1), tick: run.tick });
      run.events.publish('EnemyDeath', spawn);
    });
    this.ticksUntil(({ phase }) => phase === 'picking');
    leave();
    return spawns;
  }
}

export function play(scenario = {}, seed = 1, rules = CLASSIC) {
  return new Game(createScenario(rules, seed, scenario));
}

/** A wave whose last enemy has just been shot. */
export function atPicker(scenario = {}, seed = 1) {
  return play({ enemies: [enemy('ghost', { hp: 1 })], ...scenario }, seed).tap();
}

export const seeds = (length) => Array.from({ length }, (_, seed) => seed);
