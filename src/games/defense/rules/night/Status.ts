import type { EnemyKind, FoodId } from '../../content/ids';

/** What Mask Night keeps about one enemy. In Classic it stays as it starts. */
export class Status {
  /** Frozen or stunned: it does not walk. */
  heldUntilTick = 0;
  frozenUntilTick = 0;
  /** Damage a second. */
  burn = 0;
  burnsUntilTick = 0;
  /** Pixels that it has yet to slide to the right; to the left, if negative. */
  push = 0;
  sheltered = false;
  hastened = false;

  /** What a paper mask covers. */
  hiddenKind: EnemyKind | null = null;
  /** A thief that holds food is running away. */
  readonly loot: FoodId[] = [];
  /** Where a dodger goes next: 1 down, -1 up. */
  dodge = 1;
  goalY: number | null = null;

  /** When a dodger may dodge again, or a boss begins its next wind-up. */
  nextTrickTick = 0;
  /** A boss's move, while it is being announced. `rows` are the heights that it will strike. */
  windup: { fromTick: number; untilTick: number; hp: number; rows: number[] } | null = null;
  dizzyUntilTick = 0;
  raging = false;
}
