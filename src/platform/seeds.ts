import { MAX_SEED } from '../kernel/Random';

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
