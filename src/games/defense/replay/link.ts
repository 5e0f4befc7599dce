import { problemOf } from './codec';

const ROUTE = '/replay/';

/** The longest message that Discord takes. */
export const CHAT_LIMIT = 2000;
/** Browsers take more, but chat and mail programs cut long links. */
export const MAX_LINK_LENGTH = 16_000;

export function replayRoute(code: string): string {
  return ROUTE + code;
}

/** Chat and mail programs may escape any character of a link. */
export function unescaped(text: string): string {
  return text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/**
 * The code in a link, a file or a message. Chat and mail programs wrap a link, escape it, and take in the punctuation
 * or the words that follow it. Text that holds no code comes back as it is.
 */
export function codeInText(text: string): string {
  const [found] = /NMD\d+-[\w\s-]*/.exec(unescaped(text).split(`#${ROUTE}`).at(-1)!) ?? [];
  if (!found) return text;
  const [unwrapped, firstWord] = [found.replace(/\s/g, ''), found.split(/\s/, 1)[0]!];
  // A code may end in the marks that chat programs use for emphasis, so the checksum decides.
  const readings = new Set([
    unwrapped,
    firstWord,
    firstWord.replace(/[_-]$/, ''),
    firstWord.replace(/__$/, ''),
  ]);
  return readings.size > 1 ? ([...readings].find((code) => !problemOf(code)) ?? unwrapped) : unwrapped;
}

export function replayFileName(seed: number): string {
  return `night-market-${seed}.replay.txt`;
}
