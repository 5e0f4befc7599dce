import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nightExpertBot } from '../../../../src/games/defense/bots/night/expert';
import { decodeReplay } from '../../../../src/games/defense/replay/codec';
import { IDLE, pickCommand } from '../../../../src/games/defense/rules/command';
import { dailyUnder } from '../../../../src/games/defense/rules/night/setup';
import { MASK_NIGHT } from '../../../../src/games/defense/rules/ruleSets';
import { snapshotOf } from '../../../../src/games/defense/rules/snapshot';
import { codeOf, playedOut, problemWith, recordNight, resealed, unpacked } from './recordings';

const TIGER = { mask: 'tiger', difficulty: 2, day: null };
const sample = recordNight(nightExpertBot('fire'), 7, TIGER, ({ wave }) => wave === 3);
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
  const { seed } = dailyUnder(MASK_NIGHT, 20_813);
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

test('a bot’s whole night fits in a link of 16,000 characters', () => {
  const { run, code } = recordNight(nightExpertBot('cannon'), 1, { ...TIGER, difficulty: 1 });
  expect(run.wave).toBe(15);
  expect(code.length).toBeLessThan(16_000);
});
