import type { DishId } from '../content/ids';

export type Direction = -1 | 0 | 1;

/** All that a player can do in one tick. */
export interface Command {
  readonly moveX: Direction;
  readonly moveY: Direction;
  readonly fire: boolean;
  readonly dish: DishId | null;
  /** The index of the offer taken. It counts only while the picker is open. */
  readonly pick: number | null;
}

export const IDLE: Command = { moveX: 0, moveY: 0, fire: false, dish: null, pick: null };

export function pickCommand(index: number): Command {
  return { ...IDLE, pick: index };
}
