import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyScenario, anyScript, anySeed, commandFor } from './anyPlay';
import { play } from './play';

const anyGame = fc.tuple(anyScenario, anySeed, anyScript);

/** Plays up to 100 s, and returns the first state that breaks one of the named rules. */
function firstBreach([scenario, seed, script], rulesOf) {
  const game = play(scenario, seed);
  while (game.run.phase !== 'over' && game.run.tick < 6000) {
    const { now, run } = game.hold(commandFor(game.run, script));
    const rules = rulesOf(now, run);
    for (const rule in rules) if (!rules[rule]) return { rule, now };
  }
  return null;
}

const within = (value, least, most) => value >= least && value <= most;

test('whatever is played, stock, box, lives and positions stay within their bounds', () => {
  const rulesOf = ({ stock, player, enemies, bullets, lives, ammo, spendableKills, phase }, run) => ({
    'stock is 0 to 6': Object.values(stock).every((count) => within(count, 0, 6)),
    'durability is the stock': run.boxDurability === stock.pearl + stock.tofu + stock.bloodCake,
    'it is over exactly at no lives': within(lives, 0, 5) && (phase === 'over') === (lives === 0),
    'nothing is overspent': within(ammo, 0, 24) && spendableKills >= 0,
    'the vendor is in reach': within(player.x, 468, 1792) && within(player.y, 214, 826),
    'enemies are alive and in their rows': enemies.every(({ hp, y }) => hp > 0 && within(y, 214, 826)),
    'bullets are in the playfield': bullets.every(({ x, y }) => within(x, 340, 1920) && within(y, 86, 954)),
    'ids are unique':
      new Set([...enemies, ...bullets].map(({ id }) => id)).size === enemies.length + bullets.length,
  });
  fc.assert(
    fc.property(anyGame, (game) => {
      expect(firstBreach(game, rulesOf)).toBeNull();
    }),
    { numRuns: 40 },
  );
});

test('every wave ends, with each of its enemies accounted for once', () => {
  fc.assert(
    fc.property(anyGame, ([scenario, seed, script]) => {
      const game = play({ ...scenario, lives: 99 }, seed);
      const exits = ['EnemyDeath', 'EnemyBlocked', 'EnemyReachedEnd'].map((type) => game.record(type));
      const enemies = scenario.wave * 2 + Number(scenario.wave % 5 === 0);
      // Three seconds a spawn, then the 55 s that a fully slowed boss needs to cross.
      const lastTick = (enemies * 3 + 56) * 60;
      while (game.run.phase === 'playing' && game.run.tick < lastTick)
        game.hold(commandFor(game.run, script));
      expect(game.now.phase).toBe('picking');
      expect(exits.flat()).toHaveLength(enemies);
      expect(game.now).toMatchObject({ kills: exits[0].length, lives: 99 - exits[2].length });
    }),
  );
});
