import { describe, expect, test } from 'vitest';
import { FEAT_IDS, FEATS } from '../../../../../src/games/defense/content/night/feats';
import { SCHOOLS } from '../../../../../src/games/defense/content/night/ids';
import { UNLOCKS } from '../../../../../src/games/defense/content/night/unlocks';
import {
  featNeededFor,
  nextUnlock,
  ownNight,
  prizesOf,
} from '../../../../../src/games/defense/rules/night/unlocks';
import { waresIn } from '../../../../../src/games/defense/rules/night/wares';
import { idsOf } from '../../../../../src/games/defense/rules/ruleSet';
import { MASK_NIGHT } from '../../../../../src/games/defense/rules/ruleSets';
import { play, seeds } from '../play';
import { FIRE, frail } from './night';

const NEW = { dawns: {}, feats: [] };
const lockedFor = (progress, rules = MASK_NIGHT) =>
  ownNight(rules, progress, { mask: 'prince', difficulty: 1 }).locked ?? [];
const LOCKED = lockedFor(NEW);
const CARDS = MASK_NIGHT.upgrades.filter(({ evolves }) => !evolves);
const LISTED = Object.values(UNLOCKS).flat();
const CHARMS =
  'echo ladder coinShot emptyStall safekeeping cartwright roundTable bouncer slowFood momentum'.split(' ');

describe('the table', () => {
  test('names each thing once, and nothing that is not a ware', () => {
    expect(new Set(LISTED).size).toBe(LISTED.length);
    expect([...idsOf(waresIn(MASK_NIGHT)), ...CHARMS]).toEqual(expect.arrayContaining(LISTED));
  });

  test('opens two things a feat at most, by feats whose progress can be shown', () => {
    const opening = FEAT_IDS.filter((feat) => prizesOf(MASK_NIGHT, NEW, feat).length > 0);
    expect(opening.filter((feat) => prizesOf(MASK_NIGHT, NEW, feat).length > 2)).toEqual([]);
    expect(opening.filter((feat) => !FEATS[feat].measure.startsWith('total.'))).toEqual([]);
  });

  test('opens something on each of the first ten nights, whatever the luck', () => {
    const opening = FEAT_IDS.filter((feat) => prizesOf(MASK_NIGHT, NEW, feat).length > 0);
    const nights = opening.flatMap((feat) =>
      FEATS[feat].measure === 'total.nights' ? FEATS[feat].goal : [],
    );
    // The first night has the first table.
    expect(nights).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20]);
  });

  test('opens both cards of a recipe together', () => {
    const recipes = MASK_NIGHT.upgrades.flatMap(({ evolves }) => (evolves ? [evolves.recipe] : []));
    const feats = recipes.map((recipe) => new Set(recipe.map((id) => featNeededFor(MASK_NIGHT, NEW, id))));
    expect(feats.map(({ size }) => size)).toEqual([1, 1, 1, 1, 1]);
  });

  test('takes in charms under rules that have them', () => {
    const rules = { ...MASK_NIGHT, charms: [{ id: 'echo' }, { id: 'magnet' }] };
    expect(lockedFor(NEW, rules).filter((id) => ['echo', 'magnet'].includes(id))).toEqual(['echo']);
    expect(prizesOf(rules, NEW, 'twoNights')).toContainEqual({ id: 'echo', kind: 'charm' });
  });
});

describe('a new player', () => {
  const open = CARDS.filter(({ id }) => !LOCKED.includes(id));

  test('has half of the cards, three or more of each school, and a cart for each spot', () => {
    expect(open).toHaveLength(CARDS.length / 2);
    expect(SCHOOLS.filter((each) => open.filter(({ school }) => school === each).length < 3)).toEqual([]);
    expect(MASK_NIGHT.carts.filter(({ id }) => !LOCKED.includes(id))).toHaveLength(4);
  });

  const metIn = (locked) =>
    seeds(60).flatMap((seed) => {
      const game = play({ wave: 4, enemies: [frail()], setup: { locked } }, seed, MASK_NIGHT)
        .hold(FIRE)
        .wait(120);
      return [...game.now.offers, ...game.pick(3).now.offers, ...game.pick().now.night.counter.onSale];
    });

  test('is dealt and sold nothing that is locked, as others are', () => {
    expect(metIn(LOCKED).filter((id) => LOCKED.includes(id))).toEqual([]);
    expect(metIn(undefined)).toEqual(expect.arrayContaining(['grocer', 'aiyu']));
  });
});

test('a feat opens its own things, and all feats open everything', () => {
  const after = lockedFor({ ...NEW, feats: ['sixNights'] });
  expect(LOCKED.filter((id) => !after.includes(id))).toEqual(['coconut', 'pinball']);
  const done = { ...NEW, feats: FEAT_IDS };
  expect([lockedFor(done), nextUnlock(MASK_NIGHT, done)]).toEqual([[], undefined]);
});

test('one who has always had every card lacks none, and is promised none', () => {
  const veteran = { ...NEW, allCards: true };
  expect(lockedFor(veteran).filter((id) => idsOf(CARDS).includes(id))).toEqual([]);
  expect(lockedFor(veteran)).toContain('grocer');
  expect(prizesOf(MASK_NIGHT, veteran, 'sixNights')).toEqual([]);
});

test('the next unlock is the one that has come furthest, with open nights counted', () => {
  const progress = { ...NEW, career: { nights: 1, dishes: 30, movesFoiled: 39 } };
  expect(nextUnlock(MASK_NIGHT, progress)).toEqual({ feat: 'twoNights', have: 1, goal: 2 });
  expect(nextUnlock(MASK_NIGHT, progress, [{ dishes: 100 }])).toMatchObject({ feat: 'dishes', have: 130 });
});
