import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIONS, DEFAULT_KEYS } from '../../../../src/games/defense/content/controls';
import { rebind } from '../../../../src/games/defense/play/rebind';

test.each([
  ['a free key replaces the old one', 'up', 0, 'KeyI', { up: ['KeyI', 'ArrowUp'] }],
  ['a free key fills an empty slot', 'fire', 1, 'KeyJ', { fire: ['Space', 'KeyJ'] }],
  ['a key in use is swapped', 'fire', 0, 'KeyW', { fire: ['KeyW', null], up: ['Space', 'ArrowUp'] }],
  ['an action can swap its own two keys', 'up', 0, 'ArrowUp', { up: ['ArrowUp', 'KeyW'] }],
  [
    'a second key moves up when the first goes',
    'fire',
    1,
    'KeyW',
    { fire: ['Space', 'KeyW'], up: ['ArrowUp', null] },
  ],
  ['the same key again changes nothing', 'up', 0, 'KeyW', {}],
  ['an only key is not doubled', 'fire', 1, 'Space', {}],
])('%s', (_, action, slot, code, changes) => {
  expect(rebind(DEFAULT_KEYS, action, slot, code)).toEqual({ ...DEFAULT_KEYS, ...changes });
});

test('another action’s only key cannot be taken for nothing', () => {
  expect(rebind({ ...DEFAULT_KEYS, up: ['KeyW', null] }, 'fire', 1, 'KeyW')).toBeNull();
});

test('after any edits, every action has a key and no key has two uses', () => {
  const anyKey = fc.constantFrom('KeyW', 'ArrowUp', 'Space', 'Digit1', 'KeyJ');
  const anyEdit = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(0, 1), anyKey);
  fc.assert(
    fc.property(fc.array(anyEdit, { minLength: 10 }), (edits) => {
      const slots = Object.values(edits.reduce((keys, edit) => rebind(keys, ...edit) ?? keys, DEFAULT_KEYS));
      const used = slots.flat().filter(Boolean);
      expect(slots.filter(([first]) => first)).toHaveLength(12);
      expect(new Set(used).size).toBe(used.length);
    }),
  );
});
