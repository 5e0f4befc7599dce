// Each rule set has its own lists of these.
export type MaskId = string;
export type TwistId = string;

export const DIFFICULTIES = [1, 2, 3, 4, 5] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Cards of one school work well together, and owning some makes the others likelier. */
export const SCHOOLS = ['cannon', 'fire', 'ice', 'crates', 'kitchen', 'helpers'] as const;
export type School = (typeof SCHOOLS)[number];
