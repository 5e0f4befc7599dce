import { base64urlnopad } from '@scure/base';
import crc32 from 'crc-32';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openInvitation, raceLinkOf } from '../../../../src/games/defense/play/night/race';
import { decodeRace, encodeRace } from '../../../../src/games/defense/replay/raceCode';
import { NO_ASSISTS, ReplayError } from '../../../../src/games/defense/replay/replay';
import { IDLE } from '../../../../src/games/defense/rules/command';
import { dailyUnder, setNightOf } from '../../../../src/games/defense/rules/night/setup';
import { ownNight } from '../../../../src/games/defense/rules/night/unlocks';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { scoreOf, snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { codeOf, nightExpert, playedOut, problemWith, recordNight } from './recordings';

const OWN = ownNight(MASK_NIGHT, { dawns: {}, feats: [] }, { mask: 'tiger', difficulty: 2 });
const CHALLENGE = setNightOf(MASK_NIGHT.challenges[3]);
const toWave4 = (seed, setup) => recordNight(nightExpert('fire'), seed, setup, ({ wave }) => wave === 4);
const [own, odd] = [toWave4(7, OWN), toWave4(CHALLENGE.seed, CHALLENGE.setup)];

describe('a replay', () => {
  test.each([
    ['what was locked', own],
    ['its challenge', odd],
  ])('holds %s, and plays back the same', (_, { run, code }) => {
    const again = playedOut(code);
    expect(again.night.setup).toEqual(run.night.setup);
    expect([snapshotOf(again), scoreOf(again)]).toEqual([snapshotOf(run), scoreOf(run)]);
  });

  const plain = { mask: 0, difficulty: 1, day: null };
  const daily = dailyUnder(MASK_NIGHT, 21_000);
  test.each([
    ['a challenge on another seed', { setup: { ...plain, challenge: 3 } }],
    ['a challenge in another mask', { seed: CHALLENGE.seed, setup: { ...plain, mask: 1, challenge: 3 } }],
    [
      'a challenge with cards left out',
      { seed: CHALLENGE.seed, setup: { ...plain, challenge: 3, locked: [1] } },
    ],
    ['a thirteenth challenge', { setup: { ...plain, challenge: 12 } }],
    [
      'a daily night with cards left out',
      { seed: daily.seed, setup: { ...plain, day: 21_000, locked: [1] } },
    ],
    ['a ware that there is not', { setup: { ...plain, locked: [500] } }],
    ['cards left out of rule set 2', { ruleSetId: 2, setup: { ...plain, locked: [1] } }],
  ])('is refused with %s', (_, replay) => {
    expect(problemWith(codeOf([IDLE], { ruleSetId: 3, ...replay }))).toBe('damaged');
  });
});

describe('a link to race', () => {
  const SITE = 'https://night-market-defense.example.com/games/night-market/';
  const savedOf = ({ run }) => ({ rules: 3, seed: run.seed, score: scoreOf(run), assists: NO_ASSISTS });
  const link = raceLinkOf(savedOf(own), '客棧🍜 <b>', SITE);
  const problemOf = (text) => {
    try {
      return openInvitation(text) && null;
    } catch (error) {
      if (error instanceof ReplayError) return error.problem;
      throw error;
    }
  };

  test('holds the night with nothing locked, and the takings after each wave', () => {
    const { takings } = scoreOf(own.run).service;
    const afterTwo = scoreOf(recordNight(nightExpert('fire'), 7, OWN, ({ wave }) => wave === 3).run).service
      .takings;
    const { rules, ...invitation } = openInvitation(link);
    expect([rules.id, afterTwo > 0, takings > afterTwo]).toEqual([3, true, true]);
    expect(invitation).toEqual({
      seed: 7,
      setup: { mask: 'tiger', difficulty: 2, day: null },
      claim: {
        name: '客棧🍜 <b>',
        takings,
        waves: 3,
        dawn: false,
        assisted: false,
        byWave: [expect.any(Number), afterTwo, takings, takings],
      },
    });
  });

  test('holds a challenge', () => {
    expect(openInvitation(raceLinkOf(savedOf(odd), '', SITE))).toMatchObject(CHALLENGE);
  });

  test('is under 200 characters for a rich, long night, at the cost of the name’s end', () => {
    const saved = savedOf(own);
    saved.score.night.byWave = Array.from({ length: 15 }, (_, wave) => 50_000 * (wave + 1));
    Object.assign(saved.score, { waves: 300, service: { takings: 9e15 } });
    const long = raceLinkOf(saved, '攤'.repeat(20), SITE);
    expect(long.length).toBeLessThan(200);
    expect(openInvitation(long).claim).toMatchObject({
      name: expect.stringMatching(/^攤{5,19}$/),
      takings: 9e15,
    });
  });

  test('is not made for a run without takings', () => {
    expect(raceLinkOf({ ...savedOf(own), rules: 2 }, '', SITE)).toBeNull();
  });

  test.each([
    ['punctuation', `(${link}).`],
    ['emphasis', `__${link}__`],
    ['words', `${link} try this`],
    ['a line break', `${link.slice(0, -20)}\r\n${link.slice(-20)}`],
    ['escapes', link.replace('NMR1-', 'NMR1%2D')],
  ])('opens through a chat’s %s', (_, text) => {
    expect(decodeRace(text)).toEqual(decodeRace(link));
  });

  test('is refused wherever it is cut', () => {
    const start = link.indexOf('NMR1-') + 5;
    const cuts = Array.from(link.slice(start), (_, length) => problemOf(link.slice(0, start + length)));
    expect(new Set(cuts)).toEqual(new Set(['damaged']));
  });

  const changed = (more) => encodeRace({ ...decodeRace(link), ...more });
  test.each([
    ['', 'empty'],
    ['hello', 'notReplay'],
    [link.replace('NMR1', 'NMR2'), 'newer'],
    [changed({ ruleSetId: 200 }), 'newer'],
    [changed({ ruleSetId: 1 }), 'damaged'],
    [changed({ setup: { mask: 0, difficulty: 1, day: 21_000 } }), 'damaged'],
  ])('%s is refused as %s', (text, problem) => {
    expect(problemOf(text)).toBe(problem);
  });

  test('that is mutated under a fitting checksum opens or is refused, and never crashes', () => {
    const bytes = base64urlnopad.decode(link.split('NMR1-')[1]);
    const edits = fc.sample(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255), fc.nat(20)), {
      numRuns: 400,
      seed: 1,
    });
    const problems = edits.map(([at, byte, cut]) => {
      const edited = bytes.with(at, byte).slice(0, bytes.length - cut);
      new DataView(edited.buffer).setInt32(0, crc32.buf(edited.subarray(4)));
      return problemOf(`NMR1-${base64urlnopad.encode(edited)}`);
    });
    expect(new Set(problems)).toEqual(new Set([null, 'damaged', 'newer']));
  });
});
