import { spawnEnemy } from '../../../../../../src/games/defense/rules/enemies';
import { settle, wound } from '../../../../../../src/games/defense/rules/damage';
import { street } from '../service/stall';

export const BOSSES = ['starved', 'captain', 'frenzied', 'baby', 'mosina'];
export const SECOND = 60;

/** Where the vendor's first shot hits it in its own tick. */
export const face = (game, { x, y }) => game.run.player.placeAt(x - 190, y);

export const bossOf = ({ run }) => run.enemies.items.find(({ isBoss }) => isBoss);
export const seenBoss = (game) => game.now.enemies.find(({ kind }) => BOSSES.includes(kind));

/** Damage by no shot in particular. */
export function hurt(game, amount = 1e9) {
  const boss = bossOf(game);
  const taken = wound(game.run, boss, amount);
  settle(game.run, boss);
  return taken;
}

/** A boss of 900 HP in this phase, counted from 1, with the vendor well back. */
export function fighting(kind, phase = 1, scenario = {}, seed = 1) {
  const game = street([], { lives: 99, player: { x: 500, y: 520 }, ...scenario }, seed);
  const boss = spawnEnemy(game.run, kind, 1400, 520);
  Object.assign(boss, { maxHp: 900, hp: 1200 - 300 * phase });
  Object.assign(boss.status, { phase: phase - 1, raging: phase === 3 });
  return game;
}

/** Fights the phase down and serves the course, once the boss is in reach and the vendor on his feet. */
export function serveCourse(game) {
  game.ticksUntil(() => game.run.tick >= bossOf(game).status.eatsUntilTick);
  hurt(game);
  game.ticksUntil(
    ({ night, buff }) => seenBoss(game).order && seenBoss(game).doing !== 'away' && !night.stunned && !buff,
  );
  face(game, bossOf(game));
  return game.serve(seenBoss(game).order);
}

/** Waits for the next marks on the street, and returns them. */
export function nextDangers(game) {
  game.ticksUntil(({ night }) => night.dangers.length === 0);
  game.ticksUntil(({ night }) => night.dangers.length > 0);
  return game.now.night.dangers;
}
