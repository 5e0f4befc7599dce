const ROUTE = '/replay/';

/** Browsers take more, but chat and mail programs cut long links. */
export const MAX_LINK_LENGTH = 16_000;

export function replayRoute(code: string): string {
  return ROUTE + code;
}

/** The code in a replay file, which may also hold a whole link. */
export function codeInText(text: string): string {
  return text.split(`#${ROUTE}`).at(-1)!.replace(/\s/g, '');
}

export function replayFileName(seed: number): string {
  return `night-market-${seed}.replay.txt`;
}
