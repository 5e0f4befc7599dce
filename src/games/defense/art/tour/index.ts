import type { Drawing } from '../../../../artkit/ink';
import { drawings as cast } from './cast';
import { drawings as charms } from './charms';
import { drawings as markets } from './markets';
import { drawings as signs } from './signs';

export const drawings: Drawing[] = [markets, cast, charms, signs].flat();
