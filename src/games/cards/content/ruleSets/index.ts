import type { RuleSet } from '../ruleSet';
import { SET_1 } from './set1';

/** Every released set, oldest first. It only grows. */
const RULE_SETS: readonly RuleSet[] = [SET_1];

/** What new games are dealt under. */
export const NEWEST_RULES = RULE_SETS.at(-1)!;

/** Undefined for a set that only a newer version has. */
export function ruleSetOf(id: number): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}
