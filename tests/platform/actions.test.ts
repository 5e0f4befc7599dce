// @vitest-environment happy-dom
import { expect, onTestFinished, test } from 'vitest';
import { listenForActions } from '../../src/platform/input/actions';
import { padEvents } from '../../src/platform/input/gamepad';
import { listenForMenuActions } from '../../src/platform/input/menuActions';

const key = (code, more = {}, target = document.body) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true, cancelable: true, ...more }));

function hear(listen = listenForMenuActions) {
  const heard = [];
  onTestFinished(listen(({ action, repeat }) => heard.push(repeat ? `${action} again` : action)));
  return heard;
}

test('keys and a pad give the same names, and tell a repeat from a press', () => {
  const heard = hear();
  for (const code of ['KeyW', 'Enter', 'Escape', 'KeyP', 'KeyQ']) key(code);
  key('ArrowLeft', { repeat: true });
  for (const button of ['up', 'A', 'Start', 'B', 'Y']) padEvents.publish('press', button);
  padEvents.publish('repeat', 'left');
  expect(heard.join()).toBe('up,confirm,escape,pause,left again,up,confirm,escape,back,left again');
});

test('a text field keeps every key but Esc, Up and Down', () => {
  const heard = hear();
  const field = document.body.appendChild(document.createElement('input'));
  for (const code of ['KeyW', 'KeyP', 'ArrowLeft', 'Enter', 'ArrowDown', 'Escape']) key(code, {}, field);
  expect(heard).toEqual(['down', 'escape']);
});

test('a browser shortcut is heard only where it is asked for', () => {
  const map = { undo: { keys: ['Shortcut+KeyZ'] }, first: { keys: ['Digit1'] } };
  const heard = hear((listener) => listenForActions(map, listener));
  for (const code of ['Digit1', 'KeyZ']) key(code, { ctrlKey: true });
  expect(heard).toEqual(['undo']);
});

test('a claimed key reaches no later listener, until the first leaves', () => {
  const leave = listenForMenuActions(({ claim }) => claim());
  const heard = hear();
  key('Escape');
  leave();
  key('Enter');
  expect(heard).toEqual(['confirm']);
});
