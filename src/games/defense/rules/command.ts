import type { DishId } from '../content/ids';

export type Direction = -1 | 0 | 1;

/** Mask Night's two extra actions: reloading by hand, and the mask's move. */
export const ACTS = ['reload', 'special'] as const;
export type Act = (typeof ACTS)[number];

/** The picks that are not a card: a reroll in Mask Night's picker, and the two choices at dawn. The counter has its own. */
export const PICKS = { reroll: 3, playOn: 0, closeUp: 1 } as const;

/** All that a player can do in one tick. */
export interface Command {
  readonly moveX: Direction;
  readonly moveY: Direction;
  readonly fire: boolean;
  readonly dish: DishId | null;
  /** A tick has a dish or an act; given both, the act is dropped. */
  readonly act?: Act;
  /** The index of the offer taken, or one of `PICKS`. It counts only while a choice is awaited. */
  readonly pick: number | null;
}

export const IDLE: Command = { moveX: 0, moveY: 0, fire: false, dish: null, pick: null };

export function pickCommand(index: number): Command {
  return { ...IDLE, pick: index };
}
