import { MAX_SEED } from '../kernel/Random';

/** The options before the hash: `?seed=7&lang=en&debug`. */
export function queryOption(name: 'seed' | 'lang' | 'debug'): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function isDebug(): boolean {
  return queryOption('debug') !== null;
}

/** The `?seed=` option. Null when there is none, or when it is not a whole number in range. */
export function seedInAddress(): number | null {
  const text = queryOption('seed') ?? '';
  return /^\d+$/.test(text) && Number(text) <= MAX_SEED ? Number(text) : null;
}
