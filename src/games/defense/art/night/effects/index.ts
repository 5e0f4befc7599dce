import type { Drawing } from '../../../../../artkit/ink';
import { drawings as apprentice } from './apprentice';
import { drawings as blasts } from './blasts';
import { drawings as dog } from './dog';
import { drawings as evolvedShots } from './evolvedShots';
import { drawings as icons } from './icons';
import { drawings as lantern } from './lantern';
import { drawings as particles } from './particles';
import { drawings as shots } from './shots';
import { drawings as statuses } from './statuses';

export const drawings: Drawing[] = [
  ...shots,
  ...evolvedShots,
  ...blasts,
  ...statuses,
  ...particles,
  ...apprentice,
  ...dog,
  ...lantern,
  ...icons,
];
