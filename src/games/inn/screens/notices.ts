import { create } from 'zustand';
import type { Phrase } from '../../../kernel/text';
import type { Effects } from '../content/stories/script';
import type { Values } from './text';

const MOST = 4;
const SHOWN_MS = 5000;

export interface Notice {
  text?: Phrase;
  values?: Values;
  icon?: string;
  effects?: Effects;
  /** All that a story changed, step by step. */
  changes?: Effects[];
  /** Without one, its text is its kind. */
  kind?: string;
}

export const useNotices = create<{ notices: (Notice & { id: number })[] }>(() => ({ notices: [] }));
let count = 0;

const kindOf = ({ kind, text }: Notice): unknown => kind ?? text;

/** A later notice of the same kind takes the earlier one's place. */
export function notify(notice: Notice): void {
  const id = count++;
  useNotices.setState(({ notices }) => ({
    notices: [
      ...notices.filter((other) => !kindOf(other) || kindOf(other) !== kindOf(notice)),
      { ...notice, id },
    ].slice(-MOST),
  }));
  setTimeout(
    () => useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other.id !== id) })),
    SHOWN_MS,
  );
}
