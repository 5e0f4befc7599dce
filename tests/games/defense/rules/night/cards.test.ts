import { describe, expect, test } from 'vitest';
import { NIGHT_RULES_2 } from '../../../../../src/games/defense/rules/night/ruleSet2';
import { CANNON } from './cards/cannon';
import { CRATES } from './cards/crates';
import { EVOLUTIONS } from './cards/evolutions';
import { FIRE_SCHOOL } from './cards/fire';
import { HELPERS } from './cards/helpers';
import { ICE } from './cards/ice';
import { KITCHEN } from './cards/kitchen';

const CHECKS = Object.entries({
  ...CANNON,
  ...FIRE_SCHOOL,
  ...ICE,
  ...CRATES,
  ...KITCHEN,
  ...HELPERS,
  ...EVOLUTIONS,
});

test('every card in the deck has a check', () => {
  const checked = CHECKS.filter(([, checks]) => checks.length > 0).map(([id]) => id);
  expect(checked.toSorted()).toEqual(NIGHT_RULES_2.upgrades.map(({ id }) => id).toSorted());
});

describe.each(CHECKS)('%s', (id, checks) => {
  test.each(checks.map((check) => [check.what, check]))('changes %s', (_, { byStacks, measure }) => {
    const found = byStacks.map((_expected, stacks) => measure({ [id]: stacks }));
    expect(found).toEqual(byStacks);
    expect(found[1]).not.toEqual(found[0]);
  });
});
