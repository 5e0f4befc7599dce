import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeReplay } from '../../../../src/games/defense/replay/codec';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import { dailyUnder } from '../../../../src/games/defense/rules/night/setup';
import { NIGHT_RULES_2 } from '../../../../src/games/defense/rules/night/ruleSet2';
import { NIGHT_RULES_3 } from '../../../../src/games/defense/rules/night/ruleSet3';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { seeds } from '../rules/play';
import { codeOf, nightExpert, playedOut, problemWith, recordNight, resealed, unpacked } from './recordings';

const TIGER = { mask: 'tiger', difficulty: 2, day: null };
const sample = recordNight(nightExpert('fire'), 7, TIGER, ({ wave }) => wave === 3, NIGHT_RULES_2);
const bytes = unpacked(sample.code);
const PACKED = { ...TIGER, mask: 1 };
const nightCode = (commands, more = {}) => codeOf(commands, { ruleSetId: 2, setup: PACKED, ...more });

test('a night plays back to the same state, in its mask and difficulty', () => {
  expect(sample.code).toMatch(/^NMD2-/);
  expect(snapshotOf(playedOut(sample.code))).toEqual(snapshotOf(sample.run));
  expect(decodeReplay(sample.code).setup).toEqual(PACKED);
});

test('reloads, moves, a third offer and a reroll survive a round trip', () => {
  const commands = [
    { ...IDLE, moveX: -1, fire: true, act: 'reload' },
    { ...IDLE, moveY: 1, act: 'special' },
    pickCommand(2),
    pickCommand(3),
  ];
  expect([...decodeReplay(nightCode(commands)).commands]).toEqual(commands);
});

test('a daily night keeps its date, and cannot be claimed for another seed or mask', () => {
  const { seed } = dailyUnder(NIGHT_RULES_2, 20_813);
  // The masks go round in turn, and 20,813 is 5 more than a multiple of 6.
  const setup = { mask: 5, difficulty: 1, day: 20_813 };
  expect(playedOut(nightCode([IDLE], { seed, setup })).night.setup).toEqual({ ...setup, mask: 'zhongKui' });
  expect(problemWith(nightCode([IDLE], { seed: seed + 1, setup }))).toBe('damaged');
  expect(problemWith(nightCode([IDLE], { seed, setup: { ...setup, mask: 1 } }))).toBe('damaged');
});

test.each([
  ['a seventh mask', resealed(bytes.with(11, 6), 2), 'newer'],
  ['a sixth difficulty', resealed(bytes.with(12, 6), 2), 'newer'],
  ['Classic’s rules under a mask', nightCode([IDLE], { ruleSetId: 1 }), 'damaged'],
  ['Mask Night’s rules with no mask', codeOf([IDLE], { ruleSetId: 2 }), 'damaged'],
  ['a move in Classic', codeOf([{ ...IDLE, act: 'special' }]), 'damaged'],
])('a replay with %s is refused', (_, code, problem) => {
  expect(problemWith(code)).toBe(problem);
});

test('a mutated night plays or is refused, and never crashes', () => {
  const edits = fc.sample(fc.tuple(fc.integer({ min: 4, max: bytes.length - 1 }), fc.nat(255)), 60);
  const problems = edits.map(([at, byte]) => problemWith(resealed(bytes.with(at, byte), 2)));
  expect(problems).toContain('damaged');
  expect([null, 'damaged', 'newer']).toEqual(expect.arrayContaining([...new Set(problems)]));
});

describe('a night with a counter', () => {
  const shopping = recordNight(nightExpert('fire'), 7, TIGER, ({ wave }) => wave === 4, NIGHT_RULES_3);

  test('plays back to the same state, in the third format', () => {
    expect(shopping.code).toMatch(/^NMD3-/);
    expect(snapshotOf(playedOut(shopping.code))).toEqual({ ...snapshotOf(shopping.run), wave: 4 });
  });

  test('keeps every pick through a round trip', () => {
    const commands = seeds(100).map((pick) => pickCommand(pick));
    expect([...decodeReplay(nightCode(commands, { ruleSetId: 3 })).commands]).toEqual(commands);
  });

  test('is refused as the second format, or under rules that have no counter', () => {
    const its = unpacked(shopping.code);
    expect([resealed(its, 2), resealed(its.with(8, 2), 3)].map(problemWith)).toEqual(['damaged', 'damaged']);
  });

  test('is refused with a sale that the counter did not offer, or one in the midst of a wave', () => {
    const counter = shopping.commands.findIndex(({ pick }) => pick > 3);
    const endingWith = (length, command) =>
      problemWith(nightCode([...shopping.commands.slice(0, length), command], { ruleSetId: 3 }));
    const sale = shopping.commands[counter];
    expect(endingWith(counter, sale)).toBeNull();
    const wrong = [endingWith(counter, pickCommand(99)), endingWith(counter, IDLE), endingWith(60, sale)];
    expect(wrong).toEqual(['damaged', 'damaged', 'damaged']);
  });

  test('that is cut short is refused', () => {
    const cuts = [6, 20, shopping.code.length - 8].map((length) => shopping.code.slice(0, length));
    expect(cuts.map(problemWith)).toEqual(['damaged', 'damaged', 'damaged']);
  });

  test('that is mutated plays or is refused, and never crashes', () => {
    const its = unpacked(shopping.code);
    const edits = fc.sample(fc.tuple(fc.nat(its.length - 1), fc.nat(255)), { numRuns: 15, seed: 1 });
    const problems = edits.map(([at, byte]) => problemWith(resealed(its.with(at, byte), 3)));
    expect([null, 'damaged', 'newer']).toEqual(expect.arrayContaining([...new Set(problems)]));
  });
});

test('a bot’s whole night fits in a link of 16,000 characters', () => {
  const nightOf = (seed) => recordNight(nightExpert('cannon'), seed, { ...TIGER, difficulty: 1 });
  let { run, code } = nightOf(1);
  for (let seed = 2; run.wave < 15 && seed <= 5; seed++) ({ run, code } = nightOf(seed));
  expect(run.wave).toBe(15);
  expect(code.length).toBeLessThan(16_000);
});
