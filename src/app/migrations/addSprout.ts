import type { Migration } from '../../kernel/migrate';

/** Version 2 to 3: a seed in the pot. */
export const addSprout: Migration = (save) => ({
  ...save,
  sprout: {
    plant: { seed: 1, flower: 'peach' },
    shown: 0,
    queue: [],
    granted: [],
    harvests: 0,
    album: [],
    putAway: [],
  },
});
