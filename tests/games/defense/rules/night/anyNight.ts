import fc from 'fast-check';
import { pickCommand } from '../../../../../src/games/defense/rules/command';
import { anyCommand, anySeed, scriptOf } from '../anyPlay';
import { MASKS } from './night';

const upTo = (max) => fc.integer({ min: 0, max });

const anyCardOf = ({ upgrades }) =>
  fc
    .constantFrom(...upgrades)
    .chain(({ id, maxStacks }) => fc.tuple(fc.constant(id), fc.integer({ min: 1, max: maxStacks })));

/** Some of the carts, each on a spot of its own. */
const anyCartsOf = ({ carts, service }) =>
  fc.uniqueArray(
    fc.record({ id: fc.constantFrom(...carts.map(({ id }) => id)), level: fc.constantFrom(1, 2) }),
    {
      selector: ({ id }) => id,
      maxLength: service.counter.spots.length,
    },
  );

export const anyScenarioUnder = (rules) =>
  fc.record({
    rules: fc.constant(rules.id),
    mask: fc.constantFrom(...MASKS),
    difficulty: fc.integer({ min: 1, max: 5 }),
    twist: fc.constantFrom(null, 'rain', 'blackout', 'rush'),
    wave: fc.oneof(fc.integer({ min: 1, max: 16 }), fc.constantFrom(5, 10, 15)),
    stock: fc.record({ pearl: upTo(6), tofu: upTo(6), bloodCake: upTo(6) }),
    spendableKills: upTo(90),
    upgrades: fc
      .array(anyCardOf(rules), { maxLength: 40, size: 'max' })
      .map((cards) => Object.fromEntries(cards)),
    // Enough for a weak hand to meet the bosses too.
    lives: fc.constantFrom(5, 60),
    spawns: fc.constant(true),
    ...(rules.service && { tips: upTo(1000), carts: anyCartsOf(rules) }),
  });

export const anyNightScript = scriptOf(
  fc
    .tuple(anyCommand, fc.constantFrom(undefined, 'reload', 'special'))
    .map(([command, act]) => ({ ...command, act })),
);

export const anyNightUnder = (rules) => fc.tuple(anyScenarioUnder(rules), anySeed, anyNightScript);

/** Where the run waits, the turn decides among its answers. */
export function commandAt(run, script, turn) {
  if (run.phase === 'playing') return script[run.tick % script.length];
  const choices = run.rules.mode.choices(run);
  return pickCommand(choices[turn % choices.length]?.pick ?? 0);
}

export const playOne = (game, script, turn) => game.hold(commandAt(game.run, script, turn));
