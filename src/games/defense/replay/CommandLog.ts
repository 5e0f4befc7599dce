import { DISHES } from '../content/ids';
import { pickCommand, type Command, type Direction } from '../rules/command';

const DIRECTIONS: readonly Direction[] = [0, -1, 1];
const MOST_OFFERS = 2;
const LONGEST_STRETCH = 255;

/** Every command there is. Its index is its byte in a replay, so entries may only be added at the end. */
const COMMANDS: readonly Command[] = [
  ...[null, ...DISHES].flatMap((dish) =>
    [false, true].flatMap((fire) =>
      DIRECTIONS.flatMap((moveY) => DIRECTIONS.map((moveX) => ({ moveX, moveY, fire, dish, pick: null }))),
    ),
  ),
  ...Array.from({ length: MOST_OFFERS }, (_, index) => pickCommand(index)),
];

export const COMMAND_CODES = COMMANDS.length;

function codeOf({ moveX, moveY, fire, dish, pick }: Command): number {
  if (pick !== null) return COMMAND_CODES - MOST_OFFERS + pick;
  const dishCode = dish ? DISHES.indexOf(dish) + 1 : 0;
  return dishCode * 18 + Number(fire) * 9 + DIRECTIONS.indexOf(moveY) * 3 + DIRECTIONS.indexOf(moveX);
}

/** A run's commands, as stretches: `codes[i]` was given `lengths[i]` times in a row. */
export class CommandLog {
  constructor(
    readonly codes: number[] = [],
    readonly lengths: number[] = [],
  ) {}

  push(command: Command): void {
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
