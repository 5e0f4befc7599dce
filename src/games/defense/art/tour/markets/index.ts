import type { Drawing } from '../../../../../artkit/ink';
import { drawings as keelung } from './keelung';
import { drawings as map } from './map';
import { drawings as pingxi } from './pingxi';
import { drawings as raohe } from './raohe';
import { drawings as shilin } from './shilin';
import { drawings as tainan } from './tainan';

export const drawings: Drawing[] = [shilin, keelung, raohe, tainan, pingxi, map].flat();
