import { describe, expect, test } from 'vitest';
import { MASK_NIGHT } from '../../../../../src/games/defense/rules/ruleSets';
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
  expect(checked.toSorted()).toEqual(MASK_NIGHT.upgrades.map(({ id }) => id).toSorted());
});

describe.each(CHECKS)('%s', (id, checks) => {
  test.each(checks.map((check) => [check.what, check]))('changes %s', (_, { byStacks, measure }) => {
    const found = byStacks.map((_expected, stacks) => measure({ [id]: stacks }));
    expect(found).toEqual(byStacks);
    expect(found[1]).not.toEqual(found[0]);
  });
});
