import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MASK_NIGHT } from '../../../../../src/games/defense/rules/ruleSets';
import { measuresOf } from '../../../../../src/games/defense/rules/night/feats';
import { NIGHT_RULES_2 } from '../../../../../src/games/defense/rules/night/ruleSet2';
import { anyNightUnder, playOne } from './anyNight';
import { night, total } from './night';

const within = (value, least, most) => value >= least && value <= most;
const isFinitePlace = ({ x, y }) => Number.isFinite(x) && Number.isFinite(y);

function breachIn({
  booths,
  boxDurability,
  lives,
  phase,
  night: state,
  ammo,
  stats,
  enemies,
  bullets,
  player,
  parts,
}) {
  const stock = Object.values(booths).map(({ length }) => length);
  const rules = {
    'stock is 0 to 6': stock.every((count) => within(count, 0, 6)),
    'durability is the stock': boxDurability === total(stock),
    'it is over exactly at no lives, or on closing up at dawn':
      phase === 'over' ? lives === 0 || state.dawned : lives > 0,
    'ammo fits the magazine': Number.isInteger(ammo) && within(ammo, 0, stats.magazine),
    'the charge is 0 to 1': within(state.charge, 0, 1),
    'the vendor is in reach': within(player.x, 468, 1792) && within(player.y, 214, 826),
    'enemies are alive': enemies.items.every(({ hp, maxHp }) => hp > 0 && hp <= maxHp && maxHp < Infinity),
    'enemies are in the street': enemies.items.every(
      ({ x, y }) => within(x, 340, 2100) && within(y, 214, 826),
    ),
    'bullets and the dog are somewhere': [...bullets.items, parts.get('marketDog').state.dog].every(
      isFinitePlace,
    ),
  };
  return Object.keys(rules).find((rule) => !rules[rule]);
}

/** A boss has to be beaten, so after 90 s of the script the vendor takes aim. */
function hunt({ enemies, player }) {
  const { y = player.y } = enemies.items[0] ?? {};
  return { moveX: -1, moveY: Math.sign(y - player.y), fire: true };
}

describe.each([NIGHT_RULES_2, MASK_NIGHT])('under rule set $id', (rules) => {
  const anyGame = anyNightUnder(rules);

  test('whatever is played, stock, box, HP and positions stay within their bounds', () => {
    fc.assert(
      fc.property(anyGame, ([scenario, seed, script]) => {
        const game = night(scenario, seed);
        let breach;
        for (let turn = 0; turn < 3000 && !breach && game.run.phase !== 'over'; turn++)
          breach = breachIn(playOne(game, script, turn).run);
        expect(breach).toBeUndefined();
      }),
      { numRuns: 25 },
    );
  });

  test('every wave ends, or the run does, and each ghost leaves once', () => {
    fc.assert(
      fc.property(anyGame, ([scenario, seed, script]) => {
        const game = night(scenario, seed);
        const { run } = game;
        const [present, strays] = [new Set(), []];
        let deaths = 0;
        run.events.observe((type, { enemyId }) => {
          if (type === 'EnemySpawned') present.add(enemyId);
          if (type === 'EnemyDeath') deaths++;
          const leaves = ['EnemyDeath', 'EnemyBlocked', 'EnemyReachedEnd', 'EnemyEscaped'].includes(type);
          if (leaves && !present.delete(enemyId)) strays.push(type);
        });
        while (run.phase === 'playing' && run.tick < 60_000)
          game.hold(run.tick < 5400 ? script[run.tick % script.length] : hunt(run));
        expect(run.phase).not.toBe('playing');
        expect({ strays, kills: run.kills }).toEqual({ strays: [], kills: deaths });
        expect(run.phase === 'over' || present.size + run.unspawned === 0).toBe(true);
      }),
      { numRuns: 40 },
    );
  });

  test('the same seed and commands give the same night', () => {
    fc.assert(
      fc.property(anyGame, ([scenario, seed, script]) => {
        // Played in step, the two would also upset each other through any state that they shared.
        const games = [night(scenario, seed), night(scenario, seed)];
        for (let turn = 0; turn < 3000; turn++) for (const game of games) playOne(game, script, turn);
        const [first, second] = games.map(({ now, run }) => [now, measuresOf(run), run.random.next()]);
        expect(second).toEqual(first);
      }),
      { numRuns: 10 },
    );
  });
});
