import type { Drawing } from '../../../../artkit/ink';
import { drawings as icons } from './icons';
import { drawings as logos } from './logo';
import { drawings as plaque } from './plaque';
import { drawings as upgrades } from './upgrades/cards';

export const drawings: Drawing[] = [...icons, ...upgrades, ...plaque, ...logos];
