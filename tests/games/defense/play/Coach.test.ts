import { expect, test } from 'vitest';
import { Coach } from '../../../../src/games/defense/play/Coach';
import { IDLE } from '../../../../src/games/defense/rules/command';
import { enemy, FULL, play, STRAGGLER } from '../rules/play';

function lesson(scenario, seen = []) {
  const game = play(scenario);
  const coach = new Coach((hint) => seen.push(hint));
  return {
    seen,
    /** The hint that shows after holding a command. */
    after: (command, ticks = 1) => {
      const each = () => coach.hintAfter(game.hold(command).run, { ...IDLE, ...command }, seen);
      return Array.from({ length: ticks }, each).at(-1);
    },
  };
}

test('moving is taught first, and its hint does not just blink when it is obeyed at once', () => {
  const { after, seen } = lesson({});
  expect(after({ moveX: 1 })).toBe('move');
  expect(after({}, 60)).toBe('move');
  expect(seen).toEqual([]);
  expect(after({}, 30)).toBeNull();
  expect(seen).toEqual(['move']);
});

test('firing is taught when the first ghost appears, until the player fires', () => {
  const { after } = lesson({ spawns: true }, ['move']);
  expect(after({}, 10)).toBeNull();
  expect(after({}, 50)).toBe('fire');
  expect(after({}, 300)).toBe('fire');
  expect(after({ fire: true })).toBeNull();
});

test('the shield is taught with the first food', () => {
  const { after } = lesson({ enemies: [enemy('red', { hp: 1 }), STRAGGLER] }, ['move', 'fire']);
  expect(after({})).toBeNull();
  expect(after({ fire: true })).toBe('shield');
});

test('cooking is taught when there is both a dish to cook and a ghost to serve, until one is cooked', () => {
  const taught = (scenario) => lesson(scenario, ['move', 'fire', 'shield']);
  expect(taught({ stock: FULL }).after({})).toBeNull();
  expect(taught({ stock: { tofu: 2 }, enemies: [STRAGGLER] }).after({})).toBeNull();
  const { after } = taught({ stock: { tofu: 3 }, enemies: [STRAGGLER] });
  expect(after({}, 200)).toBe('dish');
  expect(after({ dish: 'stinkyTofu' })).toBeNull();
});

test('hints that are ignored come one at a time, give way, and never come back', () => {
  const { after, seen } = lesson({ stock: FULL, enemies: [STRAGGLER] });
  const shown = Array.from({ length: 60 }, () => after({}, 60)).filter(Boolean);
  expect([...new Set(shown)]).toEqual(['move', 'fire', 'shield', 'dish']);
  expect(seen).toEqual(['move', 'fire', 'shield', 'dish']);
  expect(after({})).toBeNull();
});
