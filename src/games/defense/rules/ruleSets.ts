import { DAILY_SCHEDULE } from '../content/ruleSets/dailies';
import { CLASSIC_RULES_1 } from './classic/ruleSet1';
import type { NightRuleSet } from './night/run';
import { NIGHT_RULES_2 } from './night/ruleSet2';
import type { RuleSet } from './ruleSet';

/** Every rule set that has been released, oldest first. None is ever changed or removed. */
export const RULE_SETS: readonly RuleSet[] = [CLASSIC_RULES_1, NIGHT_RULES_2];

// Those that new runs are played under.
export const CLASSIC = CLASSIC_RULES_1;
export const MASK_NIGHT = NIGHT_RULES_2;

export function rulesOfDay(day: number, schedule = DAILY_SCHEDULE, ruleSets = RULE_SETS): NightRuleSet {
  const { ruleSet } = schedule.findLast(({ fromDay }) => fromDay <= day) ?? schedule[0]!;
  return ruleSets.find(({ id }) => id === ruleSet) as NightRuleSet;
}
