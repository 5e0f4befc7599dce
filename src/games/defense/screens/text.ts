import { create } from 'zustand';
import { bindText, type Translate } from '../../../platform/language';
import { DEFENSE_TEXT } from '../content/text';

export type Text = Translate<typeof DEFENSE_TEXT>;

// A store, so that editing a phrase hot-reloads without losing the page.
const useTable = create(() => bindText(DEFENSE_TEXT));
import.meta.hot?.accept('../content/text', (edited) => {
  if (edited) useTable.setState(bindText(edited.DEFENSE_TEXT as typeof DEFENSE_TEXT));
});

export function useText(): Text {
  return useTable().useText();
}
