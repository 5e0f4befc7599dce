import { RULE_SETS } from '../../games/defense/rules/ruleSets';
import { decodeReplay } from '../../games/defense/replay/codec';
import { Playback } from '../../games/defense/replay/Playback';

/** Keeps what JSON would drop. Every other number prints with all the digits that tell it apart. */
function exactly(_: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  if (Object.is(value, -0)) return '-0';
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

/** All of a run after its replay, one value a line: the generator, timers and unrounded positions too. */
export function finalState(code: string): string {
  const playback = new Playback(decodeReplay(code), RULE_SETS);
  playback.advance();
  return JSON.stringify(playback.run, exactly, 1);
}
