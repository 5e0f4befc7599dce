import fc from 'fast-check';
import { pickCommand } from '../../../../src/games/defense/rules/command';
import { ALL_DISHES } from './play';

const direction = fc.constantFrom(0, -1, 1);
const upTo = (max) => fc.integer({ min: 0, max });

export const anySeed = upTo(0xffff_ffff);

export const anyCommand = fc.record({
  moveX: direction,
  moveY: direction,
  fire: fc.boolean(),
  dish: fc.constantFrom(null, null, null, ...ALL_DISHES),
  pick: fc.constant(null),
});

export const anyScenario = fc.record({
  wave: fc.integer({ min: 1, max: 15 }),
  stock: fc.record({ pearl: upTo(6), tofu: upTo(6), bloodCake: upTo(6) }),
  spendableKills: upTo(45),
  upgrades: fc.record({ coconut: upTo(5), cilantro: upTo(3), discount: upTo(1), bigEater: upTo(3) }),
  spawns: fc.constant(true),
});

/** Commands for a minute or so, which then repeat. */
export const scriptOf = (commands) =>
  fc
    .array(fc.tuple(commands, fc.integer({ min: 1, max: 90 })), { minLength: 20, maxLength: 80, size: 'max' })
    .map((stretches) => stretches.flatMap(([command, length]) => Array.from({ length }, () => command)));

export const anyScript = scriptOf(anyCommand);

export function commandFor(run, script) {
  return run.phase === 'picking' ? pickCommand(run.tick % 2) : script[run.tick % script.length];
}
