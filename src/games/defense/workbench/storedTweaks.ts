// Tweaks are kept apart from the player's save, so that nothing but the workbench can read them.
import { onNotepad } from '../../../platform/save/notepad';
import { NO_TWEAKS, parseTweaks, writeTweaks, type AllTweaks, type Flaw } from './tweakFile';

export const TWEAKS_KEY = 'night-market:tweaks';
const SET_ASIDE_KEY = `${TWEAKS_KEY}:set-aside`;

/** A stored text that could not all be read. */
export interface Damage {
  text: string;
  flaws: Flaw[];
}

export function readStored(): { tweaks: AllTweaks; damage: Damage | null } {
  const text = onNotepad((notepad) => notepad.getItem(TWEAKS_KEY));
  if (!text) return { tweaks: NO_TWEAKS, damage: null };
  const { tweaks, flaws } = parseTweaks(text);
  return { tweaks, damage: flaws.length > 0 ? { text, flaws } : null };
}

/** Returns whether they were stored. A damaged text is set aside first, and a newer version's is left alone. */
export function store(tweaks: AllTweaks, over: Damage | null): boolean {
  if (over?.flaws.some((flaw) => 'problem' in flaw && flaw.problem === 'newer')) return false;
  const stored = onNotepad((notepad) => {
    if (over) notepad.setItem(SET_ASIDE_KEY, over.text);
    notepad.setItem(TWEAKS_KEY, writeTweaks(tweaks));
    return true;
  });
  return stored ?? false;
}
