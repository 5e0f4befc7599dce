import { createContext, useContext } from 'react';
import type { RuleSet } from '../rules/ruleSet';

/** Only the workbench provides this. Screens inside it then show its words and numbers, even where they go by an id. */
export const TweakedRules = createContext<RuleSet | null>(null);

/** These rules, or inside the workbench its version of them. */
export function useShownRules(rules: RuleSet): RuleSet {
  const tweaked = useContext(TweakedRules);
  return tweaked?.id === rules.id ? tweaked : rules;
}
