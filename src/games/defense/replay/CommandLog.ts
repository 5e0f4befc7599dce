import { DISHES } from '../content/ids';
import { ACTS, pickCommand, type Command, type Direction } from '../rules/command';

const DIRECTIONS: readonly Direction[] = [0, -1, 1];

const LONGEST_STRETCH = 255;

const STANCES = [false, true].flatMap((fire) =>
  DIRECTIONS.flatMap((moveY) =>
    DIRECTIONS.map((moveX): Command => ({ moveX, moveY, fire, dish: null, pick: null })),
  ),
);
const PICK_CODES = 4;
const FIRST_PICK = (DISHES.length + 1) * STANCES.length;
const FIRST_ACT = FIRST_PICK + PICK_CODES;
const FIRST_LATE_PICK = FIRST_ACT + ACTS.length * STANCES.length;
const BYTES = 256;

/** Every command there is. Its index is its byte in a replay, so entries may only be added at the end. */
const COMMANDS: readonly Command[] = [
  ...[null, ...DISHES].flatMap((dish) => STANCES.map((stance) => ({ ...stance, dish }))),
  ...Array.from({ length: PICK_CODES }, (_, index) => pickCommand(index)),
  ...ACTS.flatMap((act) => STANCES.map((stance) => ({ ...stance, act }))),
  ...Array.from({ length: BYTES - FIRST_LATE_PICK }, (_, index) => pickCommand(PICK_CODES + index)),
];

/** How many codes each replay format has. The first has two picks and no acts, and the second four picks. */
export const COMMAND_CODES = { 1: FIRST_PICK + 2, 2: FIRST_LATE_PICK, 3: COMMANDS.length };

function codeOf({ moveX, moveY, fire, dish, act, pick }: Command): number {
  if (pick !== null) return pick < PICK_CODES ? FIRST_PICK + pick : FIRST_LATE_PICK + pick - PICK_CODES;
  const first = dish
    ? (DISHES.indexOf(dish) + 1) * STANCES.length
    : act
      ? FIRST_ACT + ACTS.indexOf(act) * STANCES.length
      : 0;
  return first + Number(fire) * 9 + DIRECTIONS.indexOf(moveY) * 3 + DIRECTIONS.indexOf(moveX);
}

/** A run's commands, as stretches: `codes[i]` was given `lengths[i]` times in a row. */
export class CommandLog {
  count: number;

  constructor(
    readonly codes: number[] = [],
    readonly lengths: number[] = [],
  ) {
    this.count = lengths.reduce((sum, length) => sum + length, 0);
  }

  push(command: Command): void {
    this.count++;
    const code = codeOf(command);
    const last = this.codes.length - 1;
    if (this.codes[last] === code && this.lengths[last]! < LONGEST_STRETCH) {
      this.lengths[last]!++;
    } else {
      this.codes.push(code);
      this.lengths.push(1);
    }
  }

  *[Symbol.iterator](): Generator<Command, undefined> {
    for (const [index, code] of this.codes.entries()) {
      for (let left = this.lengths[index]!; left > 0; left--) yield COMMANDS[code]!;
    }
  }
}
