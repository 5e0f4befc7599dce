import type { Drawing } from '../../../../artkit/ink';
import { drawings as bunting } from './bunting';
import { drawings as cat } from './cat';
import { drawings as fairyLights } from './fairyLights';
import { drawings as flowerPots } from './flowerPots';
import { drawings as goldPineapple } from './goldPineapple';
import { drawings as pinwheels } from './pinwheels';
import { drawings as vines } from './vines';
import { drawings as windChimes } from './windChimes';

export const drawings: Drawing[] = [
  ...flowerPots,
  ...vines,
  ...bunting,
  ...cat,
  ...pinwheels,
  ...fairyLights,
  ...windChimes,
  ...goldPineapple,
];
