import { useContext, useMemo } from 'react';
import { create } from 'zustand';
import type { Phrase } from '../../../kernel/text';
import { bindText, useSay, type Translate } from '../../../platform/language';
import { DEFENSE_TEXT } from '../content/text';
import { namesIn, type NameTable } from '../rules/names';
import type { RuleSet } from '../rules/ruleSet';
import { useRules } from '../rulesStore';
import { TweakedRules } from './tweakedRules';

export type Text = Translate<typeof DEFENSE_TEXT & NameTable>;

const bound = (table: typeof DEFENSE_TEXT): { table: typeof DEFENSE_TEXT; useText: () => Text } => ({
  table,
  useText: bindText<typeof DEFENSE_TEXT & NameTable>({ ...table, ...namesIn(useRules.getState().all) })
    .useText,
});

// A store, so that editing a phrase hot-reloads without losing the page.
const useTable = create(() => bound(DEFENSE_TEXT));
useRules.subscribe(() => useTable.setState(({ table }) => bound(table)));
import.meta.hot?.accept('../content/text', (edited) => {
  if (edited) useTable.setState(bound(edited.DEFENSE_TEXT as typeof DEFENSE_TEXT));
});

const tweakedNames = new WeakMap<RuleSet, Partial<Record<string, Phrase>>>();

export function useText(): Text {
  const [t, say, tweaked] = [useTable().useText(), useSay(), useContext(TweakedRules)];
  return useMemo(() => {
    if (!tweaked) return t;
    if (!tweakedNames.has(tweaked)) tweakedNames.set(tweaked, namesIn([tweaked]));
    const names = tweakedNames.get(tweaked)!;
    return (key, values) => (names[key] ? say(names[key], values) : t(key, values));
  }, [t, say, tweaked]);
}
