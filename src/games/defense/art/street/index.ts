import type { Drawing } from '../../../../artkit/ink';
import { drawings as ambience } from './ambience';
import { drawings as backdrop } from './backdrop';
import { drawings as crates } from './crates';
import { drawings as neon } from './neon';
import { drawings as stock } from './stock';

export const drawings: Drawing[] = [...backdrop, ...neon, ...ambience, ...crates, ...stock];
