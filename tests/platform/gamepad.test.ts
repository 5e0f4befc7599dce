import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

/** Returns a function that sets the device's axes and buttons, and says what the game takes to be held. */
async function plugIn(mapping) {
  vi.resetModules();
  const { heldButtons, pollPads } = await import('../../src/platform/input/gamepad');
  return (axes, ...down) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    const pad = { id: 'device', index: 0, connected: true, mapping, axes, buttons };
    vi.stubGlobal('navigator', { getGamepads: () => [pad] });
    pollPads();
    return [...heldButtons];
  };
}

test('pedals that rest at -1 never steer, even if they first read 0', async () => {
  for (const first of [-1, 0]) {
    const held = await plugIn('');
    for (const axis of [first, -1, 0, 1, -1]) expect(held([axis, axis])).toEqual([]);
  }
});

test('a switch that is on from the start, and a lever at rest, hold nothing', async () => {
  const held = await plugIn('');
  expect(held([-1, -1], 7, 13)).toEqual([]);
  expect(held([-1, -1], 7, 13, 0)).toEqual(['A']);
});

test('a plain pad with no mapping works once the button that woke it is let go', async () => {
  const held = await plugIn('');
  expect(held([0, 0], 0)).toEqual([]);
  expect(held([-1, 0])).toEqual(['left']);
  expect(held([0, 0], 0)).toEqual(['A']);
});

test('a standard pad works from its first press', async () => {
  expect((await plugIn('standard'))([0, 1], 0)).toEqual(['A', 'down']);
});
