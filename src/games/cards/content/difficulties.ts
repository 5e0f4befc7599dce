export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const SHIELDS: Record<Difficulty, number> = { easy: 30, normal: 20, hard: 14 };
