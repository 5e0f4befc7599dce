import type { Migration } from '../../kernel/migrate';

/** Version 4 to 5: an inn that has not yet opened. */
export const addInn: Migration = (save) => ({ ...save, inn: null });
