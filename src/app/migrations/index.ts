import type { Migration } from '../../kernel/migrate';
import { addCardTable } from './addCardTable';
import { addInn } from './addInn';
import { addInnStories } from './addInnStories';
import { addMaskNight } from './addMaskNight';
import { addSprout } from './addSprout';
import { addRuleSets } from './addRuleSets';

/** A change to any section's shape appends one here, and keeps a fixture of the version it leaves behind. */
export const MIGRATIONS: readonly Migration[] = [
  addMaskNight,
  addSprout,
  addCardTable,
  addInn,
  addInnStories,
  addRuleSets,
];
