import type { StatId } from './stats';

export interface Effect {
  readonly stat: StatId;
  readonly change: 'add' | 'multiply';
  readonly by: number;
}

export const add = (stat: StatId, by: number): Effect => ({ stat, change: 'add', by });
export const multiply = (stat: StatId, by: number): Effect => ({ stat, change: 'multiply', by });
