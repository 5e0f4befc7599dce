export const DAY_MS = 86_400_000;
/** 31 December 9999, in days since 1970. */
export const LAST_DAY = 2_932_896;
