// The rules settle a whole round at once. The screen shows its blows one at a time, from this queue.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Blow } from '../../rules/news';
import { playSound } from '../../scene/sound';

const BLOW_MS = 750;
const SOUNDS: Record<Blow['result'], string> = {
  hit: 'hit',
  crit: 'crit',
  miss: 'miss',
  healed: 'heal',
  guarded: 'guard',
  dazed: 'miss',
  windsUp: 'guard',
  fled: 'miss',
  cornered: 'grumble',
};

export type ShownBlow = Blow & { id: number };

const useQueue = create<{ blows: ShownBlow[] }>(() => ({ blows: [] }));
let count = 0;

export function showBlow(blow: Blow): void {
  useQueue.setState(({ blows }) => ({ blows: [...blows, { ...blow, id: count++ }] }));
}

export function dropBlows(): void {
  useQueue.setState({ blows: [] });
}

/** The blow being shown, then those to come. */
export function useBlows(): ShownBlow[] {
  const blows = useQueue((queue) => queue.blows);
  const [now] = blows;
  useEffect(() => {
    if (!now) return undefined;
    playSound(SOUNDS[now.result]);
    const timer = setTimeout(() => useQueue.setState((queue) => ({ blows: queue.blows.slice(1) })), BLOW_MS);
    return () => clearTimeout(timer);
  }, [now]);
  return blows;
}
