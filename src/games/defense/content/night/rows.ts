/** The centres of the five rows that formations march in. */
export const ROWS = [214, 367, 520, 673, 826] as const;
export const ROW_HEIGHT = 153;
