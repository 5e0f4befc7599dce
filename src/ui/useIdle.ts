import { useEffect, useState } from 'react';
import { padEvents } from '../platform/input/gamepad';

/** Whether keys, pointer and pad have all been left alone for this long. */
export function useIdle(milliseconds: number): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    let timer = setTimeout(() => setIdle(true), milliseconds);
    const wake = (): void => {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), milliseconds);
    };
    for (const type of ['keydown', 'pointermove', 'pointerdown'])
      addEventListener(type, wake, { signal: stop.signal });
    const leave = padEvents.subscribe('press', wake);
    return () => {
      clearTimeout(timer);
      stop.abort();
      leave();
    };
  }, [milliseconds]);
  return idle;
}
