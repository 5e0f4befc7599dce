import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { casualBot } from '../../../../src/games/defense/bots/casual';
import { expertBot } from '../../../../src/games/defense/bots/expert';
import { decodeReplay, problemOf } from '../../../../src/games/defense/replay/codec';
import { codeInText } from '../../../../src/games/defense/replay/link';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { Random } from '../../../../src/kernel/Random';
import { anyCommand, anySeed } from '../rules/anyPlay';
import { ALL_DISHES } from '../rules/play';
import { codeOf, open, packed, playedOut, problemWith, record, resealed, unpacked } from './recordings';

const TEN_MINUTES = 36_000;
const repeated = (command, length) => Array.from({ length }, () => command);
/** Forty seconds, with picks in them. */
const sample = record(expertBot(), 2400);
const bytes = unpacked(sample.code);

describe('a round trip', () => {
  test('keeps any seed, assists and commands', () => {
    const anyAssists = fc.record({ autoFire: fc.boolean(), speedPercent: fc.integer({ min: 50, max: 100 }) });
    const stretch = fc.tuple(
      fc.oneof(anyCommand, fc.constantFrom(pickCommand(0), pickCommand(1))),
      fc.constantFrom(1, 2, 255, 256, 600),
    );
    fc.assert(
      fc.property(anySeed, anyAssists, fc.array(stretch), (seed, assists, stretches) => {
        const commands = stretches.flatMap(([command, length]) => repeated(command, length));
        const replay = decodeReplay(codeOf(commands, { seed, assists }));
        expect(replay).toMatchObject({ ruleSetId: 1, seed, assists });
        expect([...replay.commands]).toEqual(commands);
      }),
    );
  });

  test('plays back to the state of the run that was recorded', () => {
    expect(snapshotOf(playedOut(sample.code))).toEqual(snapshotOf(sample.run));
  });

  test('can stop as a wave starts, and go on to the same end', () => {
    const playback = open(sample.code);
    expect(playback.advance(100, 3)).toBe(true);
    expect(playback.advance(Infinity, 3)).toBe(false);
    expect(snapshotOf(playback.run)).toMatchObject({ wave: 3, phase: 'playing', enemies: [] });
    expect(playback.finished).toBe(false);
    playback.advance();
    expect(playback.finished).toBe(true);
    expect(snapshotOf(playback.run)).toEqual(snapshotOf(sample.run));
  });

  test.each([
    ['line breaks', sample.code.replace(/.{40}/g, '$&\r\n')],
    ['a byte-order mark', `\uFEFF${sample.code}\n`],
    ['being saved as a whole link', codeInText(`https://example.com/game/#/replay/${sample.code}\n`)],
  ])('survives %s', (_, text) => {
    expect(playedOut(text).tick).toBe(2400);
  });

  test('needs no escaping in a link', () => {
    expect(encodeURIComponent(sample.code)).toBe(sample.code);
  });
});

describe('ten minutes fit in 8 kB', () => {
  test('of a bot', () => {
    const { run, code } = record(expertBot(), TEN_MINUTES);
    expect(run.tick).toBe(TEN_MINUTES);
    expect(code.length).toBeLessThan(8000);
  });

  test('of five input changes a second, at irregular times', () => {
    const random = new Random(1);
    const commands = [];
    for (let held = IDLE; commands.length < TEN_MINUTES;) {
      const key = random.pick(['moveX', 'moveY', 'fire']);
      held = { ...held, [key]: key === 'fire' ? !held.fire : held[key] ? 0 : random.pick([-1, 1]) };
      if (random.next() < 0.02) commands.push({ ...held, dish: random.pick(ALL_DISHES) });
      commands.push(...repeated(held, random.between(1, 23)));
    }
    expect(codeOf(commands).length).toBeLessThan(8000);
  });
});

describe('a bad code', () => {
  const defeat = record(casualBot(7), Infinity);
  const firstPick = sample.commands.findIndex(({ pick }) => pick !== null);
  const withLengths = (stretches) =>
    resealed([...bytes.subarray(0, 11), ...repeated(0, stretches), ...repeated(255, stretches)]);

  test.each(
    [
      ['blank', ' \n', 'empty'],
      ['some other text', '{"version":1}', 'notReplay'],
      ['missing its start', sample.code.slice(2), 'notReplay'],
      ['only its prefix', 'NMD1-', 'damaged'],
      ['holding a foreign character', `${sample.code.slice(0, 30)}鬼${sample.code.slice(31)}`, 'damaged'],
      ['edited to another seed', packed(bytes.with(7, 8)), 'damaged'],
      ['shorter than a header', resealed(bytes.subarray(0, 9)), 'damaged'],
      ['short of half a stretch', resealed(bytes.subarray(0, -1)), 'damaged'],
      ['at 49% speed', resealed(bytes.with(10, 49)), 'damaged'],
      ['at 101% speed', resealed(bytes.with(10, 101)), 'damaged'],
      ['holding an unknown command', resealed(bytes.with(11, 110)), 'damaged'],
      ['holding a stretch of no ticks', resealed(bytes.with(-1, 0)), 'damaged'],
      ['picking in mid-wave', codeOf([IDLE, pickCommand(0)]), 'damaged'],
      ['walking on at the picker', codeOf(sample.commands.with(firstPick, IDLE)), 'damaged'],
      ['going on after the defeat', codeOf([...defeat.commands, IDLE]), 'damaged'],
      ['over 1 MB', `NMD1-${'A'.repeat(1_000_000)}`, 'tooLarge'],
      ['expanding to 8 MB', packed(new Uint8Array(8_000_000)), 'tooLarge'],
      ['over twelve hours long', withLengths(10_165), 'tooLarge'],
      ['of a newer format', sample.code.replace('NMD1', 'NMD4'), 'newer'],
      ['of an unknown rule set', codeOf(sample.commands, { ruleSetId: 200 }), 'newer'],
    ].map(([name, code, problem]) => ({ name, code, problem })),
  )('that is $name is $problem', ({ code, problem }) => {
    expect(problemWith(code)).toBe(problem);
  });

  test('is not one that is merely at the limits', () => {
    expect([problemWith(codeOf([])), problemWith(defeat.code)]).toEqual([null, null]);
    expect([10_164, 10_165].map((stretches) => !problemOf(withLengths(stretches)))).toEqual([true, false]);
  });

  test('that is cut anywhere is damaged', () => {
    const problems = new Set();
    for (let length = 5; length < sample.code.length; length++) {
      problems.add(problemWith(sample.code.slice(0, length)));
    }
    expect([...problems]).toEqual(['damaged']);
  });
});

describe('mutations', () => {
  const PROBLEMS = ['empty', 'notReplay', 'damaged', 'tooLarge', 'newer'];
  const anyEditsOf = (original, unit) =>
    fc
      .array(fc.tuple(fc.nat(original.length), fc.nat(2), fc.array(unit, { maxLength: 2 })), {
        minLength: 1,
        maxLength: 3,
      })
      .map((edits) => edits.reduce((list, [at, cut, put]) => list.toSpliced(at, cut, ...put), [...original]));

  test('of the text are refused, or play exactly the same run', () => {
    const character = fc.constantFrom(...Array.from('AQgwz059-_ =%#鬼'));
    fc.assert(
      fc.property(anyEditsOf(sample.code, character), (characters) => {
        const code = characters.join('');
        expect(problemWith(code) ?? snapshotOf(playedOut(code))).toBeOneOf([
          ...PROBLEMS,
          snapshotOf(sample.run),
        ]);
      }),
      { numRuns: 500 },
    );
  });

  test('of the bytes, under a corrected checksum, are refused or play without any other error', () => {
    const outcomes = new Set();
    fc.assert(
      fc.property(
        anyEditsOf(bytes, fc.nat(255)),
        (edited) => void outcomes.add(problemWith(resealed(edited))),
      ),
      { numRuns: 1000 },
    );
    expect(outcomes).toEqual(new Set([null, 'damaged', 'newer']));
  });
});
