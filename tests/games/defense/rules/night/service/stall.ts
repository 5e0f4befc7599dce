import { pickCommand } from '../../../../../../src/games/defense/rules/command';
import { NIGHT_RULES_3 } from '../../../../../../src/games/defense/rules/night/ruleSet3';
import { ruleSet } from '../../../../../../src/games/defense/rules/ruleSet';
import { step } from '../../../../../../src/games/defense/rules/step';
import { enemy, FULL, STRAGGLER } from '../../play';
import { FIRE, frail, night, take, until } from '../night';

export const ORDERS = ['platter', 'stinkyTofu', 'bubbleTea', 'bloodCake'];
export const SPOTS = NIGHT_RULES_3.service.counter.spots;
/** A place in each band of the paving. */
export const [FAR, MIDDLE, NEAR] = [1550, 1080, 680];

/** Rule set 3, and the Third Prince, who leaves tips, damage and customers as they are. */
export const stall = (scenario = {}, seed = 1) => night({ rules: 3, mask: 'prince', ...scenario }, seed);

/** With full crates, and a wave that stays open when these ghosts have gone. */
export const street = (enemies, scenario = {}, seed = 1) =>
  stall({ stock: FULL, enemies: [...enemies, STRAGGLER], ...scenario }, seed);

/** Unless it is placed elsewhere, the first shot hits it in its own tick. */
export const customer = (order = 'stinkyTofu', more = {}) => enemy('diner', { order, ...more });

/** Those in the street, without the straggler. */
export const ghostsIn = (game) => game.now.enemies.filter(({ x }) => x < 3000);

/** From where a first shot hits this spot in its own tick. */
export const facing = ({ x, y = 520 }) => ({ player: { x: x - 190, y } });

/** One customer has just been served there. */
export function servedAt(spot, scenario = {}, order = 'stinkyTofu', seed = 1) {
  return street([customer(order, spot)], { ...facing(spot), ...scenario }, seed).serve(order);
}

export const coinsIn = ({ run }) => run.service.coins.items.map(({ value }) => value);

/** What one customer leaves. The streak is high, so that rounding hides no difference. */
export const tipFor = (scenario = {}, order = 'stinkyTofu') =>
  coinsIn(servedAt({ x: NEAR }, { streak: 6, ...scenario }, order))[0];

/** Holds the trigger until the first ghost has gone, and returns the hits that took. */
export function hitsToChase(game) {
  const [hits, deaths] = [game.record('EnemyHit'), game.record('EnemyDeath')];
  for (let tick = 0; tick < 600 && deaths.length === 0; tick++) game.hold(FIRE);
  return deaths.length > 0 ? hits.length : Infinity;
}

/** The wave is over and its card is taken. */
export function atCounter(scenario = {}, seed = 1, card = 'bigEater') {
  const game = stall({ enemies: [frail()], ...scenario }, seed).hold(FIRE);
  return take(until('WaveComplete', game), card);
}

export function pickOf({ run }, id) {
  const choice = run.rules.mode.choices(run).find((each) => each.id === id);
  if (!choice) throw new Error(`"${id}" is not on offer.`);
  return choice.pick;
}

export function answer(game, ...ids) {
  for (const id of ids) game.pick(pickOf(game, id));
  return game;
}

export const isTaken = ({ run }, pick) => step(run, pickCommand(pick));

/** A first wave of one formation, which wants Stinky Tofu. It has left the mist, and he faces its first ghost. */
export function tableOfShape(shape, scenario = {}) {
  const { service } = NIGHT_RULES_3;
  const rules = ruleSet({
    ...NIGHT_RULES_3,
    formations: [{ waves: [1], shape }],
    service: { ...service, tables: { ...service.tables, firstWaves: [{ formations: 1, tablesAt: [0] }] } },
  });
  const game = stall({ rules, spawns: true, stock: FULL, ...scenario });
  game.ticksUntil(({ enemies }) => game.run.unspawned === 0 && enemies.every(({ x }) => x < 1600));
  const [{ x, y }] = game.now.enemies;
  game.run.player.placeAt(x - 190, y);
  return game;
}
