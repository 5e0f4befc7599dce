import type { Migration } from '../../kernel/migrate';

/**
 * Version 6 to 7: any number of runs may be unfinished, and a run may have lost its replay. An older save holds
 * nothing that has to change, but an older build could not read a newer one.
 */
export const keepEveryRun: Migration = (save) => save;
