import type { Migration } from '../../kernel/migrate';

/** Version 3 to 4: an empty card table. */
export const addCardTable: Migration = (save) => ({ ...save, cards: { game: null, records: {} } });
