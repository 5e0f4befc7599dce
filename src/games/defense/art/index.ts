import type { Drawing } from '../../../artkit/ink';
import { drawings as bosses } from './bosses';
import { drawings as decorations } from './decorations';
import { drawings as effects } from './effects';
import { drawings as ghosts } from './ghosts';
import { drawings as night } from './night';
import { drawings as pictures } from './pictures';
import { drawings as street } from './street';
import { drawings as tour } from './tour';
import { drawings as vendor } from './vendor';

export const drawings: Drawing[] = [
  street,
  vendor,
  ghosts,
  bosses,
  effects,
  pictures,
  night,
  tour,
  decorations,
].flat();
