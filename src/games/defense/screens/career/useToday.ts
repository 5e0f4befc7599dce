import { useSyncExternalStore } from 'react';
import { utcDay } from '../../play/night/career';

function everySecond(check: () => void): () => void {
  const timer = setInterval(check, 1000);
  return () => clearInterval(timer);
}

/** The UTC day, which turns over under an open screen. */
export function useToday(): number {
  return useSyncExternalStore(everySecond, utcDay);
}
