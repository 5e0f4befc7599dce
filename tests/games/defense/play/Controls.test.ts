// @vitest-environment happy-dom
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../../../src/games/defense/content/controls';
import { Controls } from '../../../../src/games/defense/play/Controls';
import { heldButtons, pressedButtons } from '../../../../src/platform/input/gamepad';
import { watchKeyboard } from '../../../../src/platform/input/keyboard';
import { FULL, play } from '../rules/play';

const NOTHING = { moveX: 0, moveY: 0, fire: false, dish: null, pick: null };
let controls;

// Every key reports "Process", as it does under a Zhuyin input method.
const send = (type, code, more = {}) =>
  dispatchEvent(new KeyboardEvent(type, { code, key: 'Process', ...more }));
const down = (...codes) => codes.forEach((code) => send('keydown', code));
const tap = (code) => ['keydown', 'keyup'].forEach((type) => send(type, code));
const read = () => controls.read(DEFAULT_KEYS);
const leaveWindow = () => dispatchEvent(new Event('blur'));

beforeAll(watchKeyboard);
beforeEach(() => {
  leaveWindow();
  heldButtons.clear();
  controls = new Controls();
});

describe.each([
  [['KeyW', 'ArrowUp'], 'up', { moveY: -1 }],
  [['KeyA', 'ArrowLeft'], 'left', { moveX: -1 }],
  [['KeyS', 'ArrowDown'], 'down', { moveY: 1 }],
  [['KeyD', 'ArrowRight'], 'right', { moveX: 1 }],
  [['Space'], 'RT', { fire: true }],
  [['Digit1', 'Numpad1'], 'X', { dish: 'platter' }],
  [['Digit2', 'Numpad2'], 'Y', { dish: 'stinkyTofu' }],
  [['Digit3', 'Numpad3'], 'B', { dish: 'bubbleTea' }],
  [['Digit4', 'Numpad4'], 'LB', { dish: 'bloodCake' }],
  [['Digit5', 'Numpad5'], 'RB', { dish: 'omelette' }],
])('%j and the pad’s %s give %o', (codes, button, command) => {
  test('for one tick, even from a tap shorter than that', () => {
    for (const press of [...codes.map((code) => () => tap(code)), () => pressedButtons.add(button)]) {
      press();
      expect([read(), read()]).toEqual([{ ...NOTHING, ...command }, NOTHING]);
    }
  });
});

test('held keys and buttons go on moving and firing, and opposites cancel', () => {
  down('KeyA', 'KeyD', 'Space');
  heldButtons.add('up');
  read();
  expect(read()).toEqual({ ...NOTHING, moveY: -1, fire: true });
});

test('a dish key held with auto-repeat is paid for once', () => {
  const game = play({ spendableKills: 60 });
  down('Digit5');
  for (let tick = 0; tick < 6; tick++) {
    game.hold(read());
    send('keydown', 'Digit5', { repeat: true });
  }
  expect(game.now.spendableKills).toBe(40);
});

test('a dish key pressed during a buff is not kept for its end', () => {
  const game = play({ stock: FULL }).cook('platter');
  down('Digit2');
  for (let tick = 0; tick < 130; tick++) game.hold(read());
  expect(game.now).toMatchObject({ buff: null, stock: { tofu: 5 } });
});

test('taps in neighbouring ticks fire twice', () => {
  const game = play();
  tap('Space');
  game.hold(read());
  tap('Space');
  for (let tick = 0; tick < 30; tick++) game.hold(read());
  expect(game.now.ammo).toBe(4);
});

test('a click on a dish counts once', () => {
  controls.click('bubbleTea');
  expect([read().dish, read().dish]).toEqual(['bubbleTea', null]);
});

test('a clicked act waits a tick behind a dish, and Classic has no acts', () => {
  controls.clickAct('special');
  tap('Digit1');
  const night = () => controls.read(DEFAULT_KEYS, true);
  expect([night(), night(), night()]).toEqual([
    { ...NOTHING, dish: 'platter' },
    { ...NOTHING, act: 'special' },
    NOTHING,
  ]);
  controls.clickAct('reload');
  expect([read(), night()]).toEqual([NOTHING, NOTHING]);
});

test('presses made in a menu are forgotten, but a key still held counts', () => {
  tap('Digit1');
  tap('Space');
  controls.click('omelette');
  down('KeyD');
  controls.forgetPresses();
  expect(read()).toEqual({ ...NOTHING, moveX: 1 });
});

test('keys are let go when the window loses focus', () => {
  down('KeyW', 'Space');
  leaveWindow();
  expect(read()).toEqual(NOTHING);
});

test('a browser shortcut is not a command', () => {
  send('keydown', 'Digit1', { ctrlKey: true });
  expect(read()).toEqual(NOTHING);
});

test('a rebound key works, and the old one does not', () => {
  const keys = { ...DEFAULT_KEYS, fire: ['KeyJ', null] };
  const fires = (code) => (tap(code), controls.read(keys).fire);
  expect([fires('Space'), fires('KeyJ')]).toEqual([false, true]);
});
