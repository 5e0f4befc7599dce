import { DAILY_SCHEDULE } from '../content/ruleSets/dailies';
import { CLASSIC_RULES_1 } from './classic/ruleSet1';
import type { NightRuleSet } from './night/run';
import { NIGHT_RULES_2 } from './night/ruleSet2';
import { NIGHT_RULES_3 } from './night/ruleSet3';
import type { RuleSet } from './ruleSet';

/** Every rule set, oldest first. One that has been released is never changed or removed. */
export const RULE_SETS: readonly RuleSet[] = [CLASSIC_RULES_1, NIGHT_RULES_2, NIGHT_RULES_3];

// Those that new runs are played under.
export const CLASSIC = CLASSIC_RULES_1;
export const MASK_NIGHT = NIGHT_RULES_3;

export function rulesOfDay(day: number, schedule = DAILY_SCHEDULE, ruleSets = RULE_SETS): NightRuleSet {
  const { ruleSet } = schedule.findLast(({ fromDay }) => fromDay <= day) ?? schedule[0]!;
  return ruleSets.find(({ id }) => id === ruleSet) as NightRuleSet;
}
