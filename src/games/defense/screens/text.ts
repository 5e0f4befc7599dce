import { create } from 'zustand';
import { bindText, type Translate } from '../../../platform/language';
import { DEFENSE_TEXT } from '../content/text';
import { namesIn, type NameTable } from '../rules/names';
import { useRules } from '../rulesStore';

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

export function useText(): Text {
  return useTable().useText();
}
