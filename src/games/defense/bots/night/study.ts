import { Random } from '../../../../kernel/Random';
import type { Stacks } from '../../content/ids';
import type { MaskId } from '../../content/night/ids';
import type { CharmId } from '../../content/night/tour';
import type { PlacedCart, ServiceRuleSet } from '../../rules/night/service/run';
import { idsOf, upgradeOf } from '../../rules/ruleSet';
import { createScenario } from '../../rules/scenario';
import { scoreOf } from '../../rules/snapshot';
import { wavesCompleted } from '../../rules/waves';
import { errorOfMean, mean } from '../report';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { fit } from './fit';
import { GOOD_SPOTS } from './shopping';
import { maskOfSeed } from './simulate';
import { EXPERT } from './styles';
import { vendorBot } from './vendor';

/** The chance that a hand holds any one card, evolution with its recipe, cart or charm. */
const IN_HAND = { card: 0.14, evolution: 0.05, cart: 0.3, charm: 0.14 };
const FIRST_WAVE = 7;

interface Trial {
  mask: MaskId;
  /** The ids of its cards, charms and carts. A cart of the second level is there as `grill+` too. */
  held: string[];
  waves: number;
  takings: number;
}

export interface CardFinding {
  card: string;
  /** Or `charm`, `cart`, or `cart+` for what the second level adds. */
  rarity: string;
  /** The waves that holding it adds, and the standard error of that. */
  gain: number;
  error: number;
  /** The percentage that it adds to the takings. */
  takings: number;
  byMask: Record<string, number>;
}

export interface PairedFinding extends Omit<CardFinding, 'byMask'> {
  takingsError: number;
}

function dealCards(rules: ServiceRuleSet, random: Random): Stacks {
  const hand: Stacks = {};
  for (const id of idsOf(rules.upgrades)) {
    const recipe = upgradeOf(rules, id).evolves?.recipe;
    if (random.next() < IN_HAND[recipe ? 'evolution' : 'card'])
      for (const card of [id, ...(recipe ?? [])]) hand[card] = 1;
  }
  return hand;
}

function dealCarts(rules: ServiceRuleSet, random: Random): (PlacedCart | null)[] {
  const carts: (PlacedCart | null)[] = rules.service.counter.spots.map(() => null);
  for (const id of random.shuffled(idsOf(rules.carts))) {
    const spot = GOOD_SPOTS[id]!.find((each) => !carts[each]);
    if (spot !== undefined && random.next() < IN_HAND.cart) carts[spot] = { id, level: random.pick([1, 2]) };
  }
  return carts;
}

/** A fixed charm has a slot kept for it whether or not it is worn, so that it displaces no other. */
function dealCharms(rules: ServiceRuleSet, random: Random, fixed: Stacks): CharmId[] {
  const named = idsOf(rules.charms).filter((id) => id in fixed);
  const dealt = random
    .shuffled(idsOf(rules.charms))
    .filter((id) => random.next() < IN_HAND.charm && !(id in fixed))
    .slice(0, rules.service.charms.slots - named.length);
  return [...dealt, ...named.filter((id) => fixed[id])];
}

/**
 * The expert plays a random hand until it loses. It is dealt nothing more but evolutions, and buys only food.
 * `fixed` overrules the deal for some cards and charms.
 */
function playHand(rules: ServiceRuleSet, seed: number, fixed: Stacks = {}): Trial {
  const random = new Random(~seed);
  const isCharm = (id: string): boolean => idsOf(rules.charms).some((charm) => charm === id);
  const fixedCards = Object.fromEntries(Object.entries(fixed).filter(([id]) => !isCharm(id)));
  const [upgrades, carts] = [{ ...dealCards(rules, random), ...fixedCards }, dealCarts(rules, random)];
  const charms = dealCharms(rules, random, fixed);
  const market = random.pick(rules.service.tour.legs[1]!);
  const mask = maskOfSeed(rules, seed);
  // An evolution is offered to whoever holds its recipe, even when no other card is.
  const deck = rules.upgrades.map((card) => (fixed[card.id] === 0 ? { ...card, maxStacks: 0 } : card));
  const run = createScenario({ ...rules, upgrades: deck, offers: 0 }, seed, {
    wave: FIRST_WAVE,
    upgrades,
    stock: { pearl: 4, tofu: 4, bloodCake: 4 },
    setup: { mask, carts, charms, market },
    spawns: true,
  });
  const bot = vendorBot({ ...EXPERT, buys: 'food', playsOn: true }, seed);
  playWithBot(run, bot, LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  const held = [
    ...Object.keys(upgrades).filter((id) => upgrades[id]),
    ...charms,
    ...carts.flatMap((placed) => (placed ? [placed.id, `${placed.id}+`].slice(0, placed.level) : [])),
  ];
  return { mask, held, waves: wavesCompleted(run), takings: scoreOf(run).service!.takings };
}

/** What each card, cart and charm is worth, over all masks and under each. */
export function studyCards(rules: ServiceRuleSet, seeds: readonly number[]): CardFinding[] {
  const trials = seeds.map((seed) => playHand(rules, seed));
  const masks = idsOf(rules.masks);
  const wares = [
    ...idsOf(rules.upgrades).map((card) => ({ card, rarity: upgradeOf(rules, card).pool })),
    ...idsOf(rules.carts).flatMap((id) => [
      { card: id, rarity: 'cart' },
      { card: `${id}+`, rarity: 'cart+' },
    ]),
    ...idsOf(rules.charms).map((card) => ({ card, rarity: 'charm' })),
  ];
  const terms = [
    ...masks.map((id) => (trial: Trial) => trial.mask === id),
    ...wares.map(
      ({ card }) =>
        (trial: Trial) =>
          trial.held.includes(card),
    ),
  ];
  const gainsIn = (some: Trial[], measure: 'waves' | 'takings'): ReturnType<typeof fit> =>
    fit(some, (trial) => trial[measure], terms).slice(masks.length);
  const [waves, takings] = [gainsIn(trials, 'waves'), gainsIn(trials, 'takings')];
  const usualTakings = mean(trials.map((trial) => trial.takings));
  const underMask = masks.map((id) =>
    gainsIn(
      trials.filter(({ mask }) => mask === id),
      'waves',
    ),
  );
  return wares.map((ware, index) => ({
    ...ware,
    ...waves[index]!,
    takings: (100 * takings[index]!.gain) / usualTakings,
    byMask: Object.fromEntries(masks.map((id, place) => [id, underMask[place]![index]!.gain])),
  }));
}

/** Plays each seed's hand with and without each of these cards or charms. Both sides hold an evolution's recipe. */
export function* studyInPairs(
  rules: ServiceRuleSet,
  seeds: readonly number[],
  cards: readonly string[],
): Generator<PairedFinding> {
  const trialsWith = (fixed: Stacks): Trial[] => seeds.map((seed) => playHand(rules, seed, fixed));
  for (const card of cards) {
    const { pool = 'charm', evolves } = rules.upgrades.find(({ id }) => id === card) ?? {};
    const recipe = Object.fromEntries(evolves?.recipe.map((id) => [id, 1]) ?? []);
    const [lacking, having] = [trialsWith({ ...recipe, [card]: 0 }), trialsWith({ ...recipe, [card]: 1 })];
    const waves = having.map((trial, index) => trial.waves - lacking[index]!.waves);
    const usualTakings = mean(lacking.map((trial) => trial.takings));
    const takings = having.map(
      (trial, index) => (100 * (trial.takings - lacking[index]!.takings)) / usualTakings,
    );
    yield {
      card,
      rarity: pool,
      gain: mean(waves),
      error: errorOfMean(waves),
      takings: mean(takings),
      takingsError: errorOfMean(takings),
    };
  }
}
