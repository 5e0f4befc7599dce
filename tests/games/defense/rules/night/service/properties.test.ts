import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sightOf } from '../../../../../../src/games/defense/bots/bot';
import { CommandLog } from '../../../../../../src/games/defense/replay/CommandLog';
import { replayOf } from '../../../../../../src/games/defense/replay/replay';
import { createRun } from '../../../../../../src/games/defense/rules/createRun';
import { NIGHT_RULES_3 } from '../../../../../../src/games/defense/rules/night/ruleSet3';
import { scoreOf, snapshotOf } from '../../../../../../src/games/defense/rules/snapshot';
import { step } from '../../../../../../src/games/defense/rules/step';
import { codeOf, nightExpert, playedOut } from '../../../replay/recordings';
import { anySeed } from '../../anyPlay';
import { anyNightScript, anyNightUnder, anyScenarioUnder, commandAt, playOne } from '../anyNight';
import { MASKS, night } from '../night';
import { answer, atCounter } from './stall';

const SEED = 3;
const isCount = (number) => Number.isInteger(number) && number >= 0;
const anyTurns = fc.array(fc.nat(), { minLength: 1, maxLength: 30, size: 'max' });

function breachIn({ service, enemies, rules }, earnedBefore) {
  const { tips, earned, streak, bestStreak, coins, tables } = service;
  const seated = (table) => enemies.items.filter((ghost) => ghost.table === table).length;
  const laws = {
    'tips are a count': isCount(tips),
    'earnings never fall': isCount(earned) && earned >= earnedBefore,
    'the streak is 1 to its most':
      streak >= 1 && streak <= bestStreak && bestStreak <= rules.service.tips.streak.most,
    'coins are somewhere, and worth something': coins.items.every(
      ({ x, y, value }) => value > 0 && x + y < 4000,
    ),
    'a table waits for all who sit at it': tables.every(
      (table) => table.waiting >= Math.max(1, seated(table)),
    ),
    'each customer’s table is laid': enemies.items.every(({ table }) => !table || tables.includes(table)),
  };
  return Object.keys(laws).find((law) => !laws[law]);
}

test('whatever is played, tips, streak, coins and tables stay in order', () => {
  fc.assert(
    fc.property(anyNightUnder(NIGHT_RULES_3), ([scenario, seed, script]) => {
      const game = night({ ...scenario, lives: 60 }, seed);
      const { run } = game;
      let breach;
      for (let turn = 0; turn < 4000 && !breach && run.phase !== 'over'; turn++) {
        const { earned } = run.service;
        breach = breachIn(playOne(game, script, turn).run, earned);
        if (run.phase === 'picking' && run.cleared && run.service.tables.length > 0)
          breach = 'no table is left';
      }
      expect(breach).toBeUndefined();
    }),
    { numRuns: 12, seed: SEED },
  );
});

test('whatever is bought, he owes nothing, the crates hold six, and he leaves with what was shown', () => {
  fc.assert(
    fc.property(
      anyScenarioUnder(NIGHT_RULES_3),
      anySeed,
      anyTurns,
      ({ wave, stock, tips, carts }, seed, turns) => {
        const game = atCounter({ wave: Math.min(wave, 14), stock, tips, carts }, seed);
        for (const turn of turns) {
          const sales = game.now.choices.filter((id) => id !== 'leave');
          if (sales.length > 0) answer(game, sales[turn % sales.length]);
        }
        const shown = game.now.night.counter;
        const ids = shown.carts.flatMap((placed) => placed?.id ?? []);
        expect([shown.tips, ...Object.values(shown.stock)].every(isCount)).toBe(true);
        expect(Math.max(...Object.values(shown.stock))).toBeLessThanOrEqual(6);
        expect(ids).toEqual([...new Set(ids)]);
        expect(answer(game, 'leave').now).toMatchObject({
          stock: shown.stock,
          night: { tips: shown.tips, rerolls: shown.rerolls, carts: shown.carts, takings: 0 },
        });
      },
    ),
    { numRuns: 30, seed: SEED },
  );
});

test.each([
  ['in a wave', ({ wave, service }) => wave === 2 && service.coins.items.length > 0],
  ['at the counter', ({ wave, service }) => wave === 2 && service.visit?.purses.length > 1],
])('a night that is saved %s and restored goes on as it would have', (_, isTime) => {
  fc.assert(
    fc.property(fc.constantFrom(...MASKS), anySeed, anyNightScript, (mask, seed, script) => {
      const [run, log, bot] = [
        createRun(NIGHT_RULES_3, seed, 1, { mask }),
        new CommandLog(),
        nightExpert('fire'),
      ];
      while (run.wave < 3 && run.phase !== 'over' && !isTime(run)) {
        const command = bot(() => sightOf(run));
        if (step(run, command)) log.push(command);
      }
      fc.pre(isTime(run));
      const runs = [run, playedOut(codeOf(log, replayOf(run, log)))];
      const states = () => runs.map((each) => [snapshotOf(each), scoreOf(each), each.random.next()]);
      const [saved, restored] = states();
      expect(restored).toEqual(saved);
      for (let turn = 0; turn < 2000; turn++)
        for (const each of runs) step(each, commandAt(each, script, turn));
      const [unbroken, resumed] = states();
      expect(resumed).toEqual(unbroken);
    }),
    { numRuns: 4, seed: SEED },
  );
});
