/** The options before the hash: `?seed=7&lang=en&debug`. */
export function queryOption(name: 'seed' | 'lang' | 'debug'): string | null {
  return new URLSearchParams(location.search).get(name);
}

export function isDebug(): boolean {
  return queryOption('debug') !== null;
}
