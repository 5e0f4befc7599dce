import { useEffect, useEffectEvent, useState } from 'react';
import { padEvents } from '../../../platform/input/gamepad';
import { isShortcut } from '../../../platform/input/keyboard';
import { isKeyEcho } from '../../../ui/echoes';
import { fanOf } from './Hand';
import type { Table } from './useTable';

/** Digits press the cards of the hand, and Z or a pad's X undoes. */
export function useShortcuts(table: Table, active: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!active || event.repeat) return;
    // Ctrl+Z is welcome too.
    if (event.code === 'KeyZ') return table.undo();
    const piece = fanOf(table)[Number(/^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1]) - 1];
    if (piece && !isShortcut(event) && !isKeyEcho(event.timeStamp, { shortcut: event.code }))
      table.press(piece);
  });
  const onPad = useEffectEvent((button: string) => active && button === 'X' && table.undo());
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: stop.signal });
    const leave = padEvents.subscribe('press', (button) => onPad(button));
    return () => {
      stop.abort();
      leave();
    };
  }, []);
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
