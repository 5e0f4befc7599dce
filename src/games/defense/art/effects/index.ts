import type { Drawing } from '../../../../artkit/ink';
import { drawings as gauges } from './gauges';
import { drawings as glow } from './glow';
import { drawings as impacts } from './impacts';
import { drawings as particles } from './particles';
import { drawings as shots } from './shots';
import { drawings as statuses } from './statuses';

export const drawings: Drawing[] = [...shots, ...impacts, ...particles, ...statuses, ...gauges, ...glow];
