import { describe, expect, it } from 'vitest';
import { sightOf } from '../../../../src/games/defense/bots/bot';
import { reportOn } from '../../../../src/games/defense/bots/report';
import { BOTS, playWithBot, simulate } from '../../../../src/games/defense/bots/simulate';
import { ruleSet } from '../../../../src/games/defense/rules/ruleSet';
import { CLASSIC } from '../../../../src/games/defense/rules/ruleSets';
import { CommandLog } from '../../../../src/games/defense/replay/CommandLog';
import { Playback } from '../../../../src/games/defense/replay/Playback';
import { createRun } from '../../../../src/games/defense/rules/createRun';
import { scoreOf, snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { step } from '../../../../src/games/defense/rules/step';

const FIVE_MINUTES = 18_000;
const dishesCooked = (score) => Object.values<number>(score.dishes).reduce((sum, count) => sum + count);

describe('a bot', () => {
  it.each(['casual', 'expert'])(
    '%s plays by commands alone, so its log replays to the same state',
    (name) => {
      const [run, commands] = [createRun(CLASSIC, 5), new CommandLog()];
      playWithBot(run, BOTS[name](5), FIVE_MINUTES, commands);
      const playback = new Playback({ ruleSetId: 1, seed: 5, assists: null, commands }, [CLASSIC]);
      playback.advance();
      expect(run.kills).toBeGreaterThan(20);
      expect(snapshotOf(playback.run)).toEqual(snapshotOf(run));
    },
  );

  it('sees nothing of the seed or of what will spawn', () => {
    expect(sightOf(createRun(CLASSIC, 1))).toEqual(sightOf(createRun(CLASSIC, 2)));
  });

  it('of the casual kind looks once in 0.6 s', () => {
    const [run, bot] = [createRun(CLASSIC, 1), BOTS.casual(1)];
    let looks = 0;
    for (let tick = 0; tick < 180; tick++)
      step(
        run,
        bot(() => (looks++, sightOf(run))),
      );
    expect(looks).toBe(5);
  });

  it('cooks only if its style allows', () => {
    const cooked = (name) => {
      const run = createRun(CLASSIC, 3);
      playWithBot(run, BOTS[name](3), 2 * FIVE_MINUTES);
      return dishesCooked(scoreOf(run));
    };
    expect(cooked('expert')).toBeGreaterThan(3);
    expect(cooked('expert-no-cooking')).toBe(0);
  });

  it('plays on when a tweak has capped every upgrade', () => {
    const upgrades = CLASSIC.upgrades.map((upgrade) => ({ ...upgrade, maxStacks: 1 }));
    const score = simulate(ruleSet({ ...CLASSIC, upgrades }), BOTS.casual(1), 1);
    expect(score.waves).toBeGreaterThan(5);
    expect(score.upgrades).toMatchObject({ chili: 1, coconut: 1, cilantro: 1 });
  });
});

it('reports percentiles by nearest rank', () => {
  const scores = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((waves) => ({ waves, ticks: waves * 3600 }));
  expect(reportOn(scores)).toMatchObject({
    runs: 10,
    waves: { p10: 1, median: 5, p90: 9, mean: 5.5 },
    minutes: { median: 5 },
    survivedFive: 0.6,
  });
});
