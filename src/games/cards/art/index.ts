import type { Drawing } from '../../../artkit/ink';
import { drawings as heroes } from './heroes';
import { drawings as items } from './items';
import { drawings as monsters } from './monsters';
import { drawings as table } from './table';

export const drawings: Drawing[] = [heroes, items, monsters, table].flat();
