import { create } from 'zustand';
import type { ModeId } from './content/ids';
import type { RuleSet } from './rules/ruleSet';
import * as released from './rules/ruleSets';

function stateOf({ CLASSIC, MASK_NIGHT, RULE_SETS, rulesOfDay }: typeof released): {
  classic: RuleSet;
  night: typeof MASK_NIGHT;
  all: typeof RULE_SETS;
  rulesOfDay: typeof rulesOfDay;
} {
  return { classic: CLASSIC, night: MASK_NIGHT, all: RULE_SETS, rulesOfDay };
}

/** The rule sets. This is their only importer in the page, so editing one hot-reloads without losing it. */
export const useRules = create(() => stateOf(released));
import.meta.hot?.accept('./rules/ruleSets', (edited) => {
  if (edited) useRules.setState(stateOf(edited as unknown as typeof released));
});

/** The set that a new run of this mode is played under. */
export function currentRules(mode: ModeId): RuleSet {
  return useRules.getState()[mode];
}

/** Undefined for a set that a newer build has brought. */
export function ruleSetOf(id: number): RuleSet | undefined {
  return useRules.getState().all.find((rules) => rules.id === id);
}
