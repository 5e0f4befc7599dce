/** Builds long lines of notation from short ones. */

export function bars(...phrases: string[]): string {
  return phrases.join(' | ');
}

export function repeated(count: number, phrase: string): string {
  return bars(...Array.from({ length: count }, () => phrase));
}

export function rest(barCount: number): string {
  return repeated(barCount, '. . . .');
}
