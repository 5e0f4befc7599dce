import type { Drawing } from '../../../../../artkit/ink';
import { drawings as carts } from './carts';
import { drawings as coins } from './coins';
import { drawings as mist } from './mist';
import { drawings as paving } from './paving';
import { drawings as pictures } from './pictures';

export const drawings: Drawing[] = [carts, coins, pictures, paving, mist].flat();
