/**
 * Which rule set deals the daily night, from each UTC day since 1970 on. Entries are only ever added, and for days that
 * are still to come.
 */
export const DAILY_SCHEDULE: readonly { readonly fromDay: number; readonly ruleSet: number }[] = [
  { fromDay: 0, ruleSet: 2 },
  // 2026-12-29
  { fromDay: 20_816, ruleSet: 3 },
];
