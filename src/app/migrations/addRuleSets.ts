import type { Migration } from '../../kernel/migrate';
import { extended, type Parts } from './extended';
import { growInn } from './growInn';

const [CLASSIC, MASK_NIGHT] = [1, 2];

function stamped(run: unknown): unknown {
  return extended(run, ({ score, replay }) => {
    // Either tells the mode, and one may be damaged.
    const atNight =
      (score as Parts | null)?.night ?? (typeof replay === 'string' && replay.startsWith('NMD2'));
    return { rules: atNight ? MASK_NIGHT : CLASSIC };
  });
}

const eachStamped = (runs: unknown): unknown => (Array.isArray(runs) ? runs.map(stamped) : runs);

function mapped(table: unknown, change: (value: unknown) => unknown): unknown {
  return extended(table, (parts) =>
    Object.fromEntries(Object.entries(parts).map(([key, value]) => [key, change(value)])),
  );
}

const stampedBoard = (board: unknown): unknown => mapped(board, stamped);

function hasPlayedNights({ history, unfinished, night }: Parts): boolean {
  const { feats, dawns, records } = (night ?? {}) as Parts;
  const runs = [history, unfinished].flatMap(eachStamped) as (Parts | null | undefined)[];
  return (
    runs.some((run) => run?.rules === MASK_NIGHT) ||
    [feats, dawns, records].some((earned) => Object.keys(earned ?? {}).length > 0)
  );
}

/**
 * Version 6 to 7: each run names its rule set, and records are kept by rule set. Any number of runs may be unfinished.
 * Cards now have to be earned, but not by whoever has played with them all.
 */
export const addRuleSets: Migration = (save) => ({
  ...save,
  inn: growInn(save.inn),
  defense: extended(save.defense, ({ history, unfinished, records, night }) => ({
    history: eachStamped(history),
    unfinished: eachStamped(unfinished),
    night: extended(night, () => (hasPlayedNights({ history, unfinished, night }) ? { allCards: true } : {})),
    records: {
      [CLASSIC]: { classic: stampedBoard(records) },
      [MASK_NIGHT]: mapped((night as Parts | null)?.records ?? {}, stampedBoard),
    },
  })),
});
