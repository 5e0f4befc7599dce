import { useEffect, useEffectEvent, useState } from 'react';
import { listenForActions, type ActionMap, type ActionPress } from '../../../platform/input/actions';
import { padEvents } from '../../../platform/input/gamepad';
import { isKeyEcho } from '../../../ui/echoes';
import { fanOf } from './Hand';
import type { Table } from './useTable';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A digit names the card at that place in the hand. */
const SHORTCUTS: ActionMap<'undo' | `${number}`> = {
  undo: { keys: ['KeyZ', 'Shortcut+KeyZ'], buttons: ['X'] },
  ...Object.fromEntries(DIGITS.map((digit) => [digit, { keys: [`Digit${digit}`, `Numpad${digit}`] }])),
};

export function useShortcuts(table: Table, active: boolean): void {
  const onPress = useEffectEvent(
    ({ action, control, repeat, timeStamp }: ActionPress<keyof typeof SHORTCUTS>) => {
      if (!active || repeat) return;
      if (action === 'undo') return table.undo();
      const piece = fanOf(table)[Number(action) - 1];
      if (piece && !isKeyEcho(timeStamp, { shortcut: control })) table.press(piece);
    },
  );
  useEffect(() => listenForActions(SHORTCUTS, (press) => onPress(press)), []);
}

/** Whether keys or a pad were used more lately than the pointer. Only then is the focused card enlarged. */
export function useSteering(): boolean {
  const [steering, setSteering] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('keydown', () => setSteering(true), { signal: stop.signal });
    addEventListener('pointerdown', () => setSteering(false), { signal: stop.signal });
    const leave = padEvents.subscribe('press', () => setSteering(true));
    return () => {
      stop.abort();
      leave();
    };
  }, []);
  return steering;
}
