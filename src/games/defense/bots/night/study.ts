import { Random } from '../../../../kernel/Random';
import type { Stacks, UpgradeId } from '../../content/ids';
import type { MaskId } from '../../content/night/ids';
import { createScenario } from '../../rules/scenario';
import type { NightRuleSet } from '../../rules/night/run';
import { idsOf, upgradeOf } from '../../rules/ruleSet';
import { wavesCompleted } from '../../rules/waves';
import { mean } from '../report';
import { LONGEST_RUN_MINUTES, playWithBot, TICKS_PER_MINUTE } from '../simulate';
import { maskOfSeed } from './simulate';
import { EXPERT } from './styles';
import { vendorBot } from './vendor';

/** The chance that a hand holds any one card, or any one evolution with its recipe. */
const IN_HAND = { card: 0.14, evolution: 0.05 };
const FIRST_WAVE = 7;
const FITTING_PASSES = 30;

interface Trial {
  mask: MaskId;
  hand: Stacks;
  waves: number;
}

export interface CardFinding {
  card: UpgradeId;
  rarity: string;
  /** The waves that holding it adds, and the standard error of that. */
  gain: number;
  error: number;
  byMask: Record<string, number>;
}

/** The expert plays a random hand until it loses, and is dealt nothing more. */
function playHand(rules: NightRuleSet, seed: number): Trial {
  const random = new Random(~seed);
  const hand: Stacks = {};
  for (const id of idsOf(rules.upgrades)) {
    const recipe = upgradeOf(rules, id).evolves?.recipe;
    if (random.next() < IN_HAND[recipe ? 'evolution' : 'card'])
      for (const card of [id, ...(recipe ?? [])]) hand[card] = 1;
  }
  const mask = maskOfSeed(rules, seed);
  const stock = { pearl: 4, tofu: 4, bloodCake: 4 };
  const run = createScenario({ ...rules, offers: 0 }, seed, {
    wave: FIRST_WAVE,
    upgrades: hand,
    stock,
    setup: { mask },
    spawns: true,
  });
  playWithBot(run, vendorBot({ ...EXPERT, playsOn: true }, seed), LONGEST_RUN_MINUTES * TICKS_PER_MINUTE);
  return { mask, hand, waves: wavesCompleted(run) };
}

/** Least squares, by fitting one term at a time to what the others leave unexplained. */
function fit(trials: readonly Trial[], cards: readonly UpgradeId[]): { gain: number; error: number }[] {
  const left = trials.map(({ waves }) => waves);
  const indicesWhere = (holds: (trial: Trial) => unknown): number[] =>
    trials.flatMap((trial, index) => (holds(trial) ? [index] : []));
  const terms = [
    ...cards.map((card) => indicesWhere(({ hand }) => hand[card])),
    ...[...new Set(trials.map(({ mask }) => mask))].map((id) => indicesWhere(({ mask }) => mask === id)),
  ].map((indices) => ({ indices, gain: 0 }));
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const term of terms.toReversed()) {
      const change = mean(term.indices.map((index) => left[index]!)) || 0;
      term.gain += change;
      for (const index of term.indices) left[index]! -= change;
    }
  }
  const variance = mean(left.map((each) => each * each));
  return terms.map(({ gain, indices: { length } }) => ({
    gain,
    error: Math.sqrt(variance / (length * (1 - length / trials.length))),
  }));
}

/** What each card is worth, over all masks and under each. */
export function studyCards(rules: NightRuleSet, seeds: readonly number[]): CardFinding[] {
  const trials = seeds.map((seed) => playHand(rules, seed));
  const cards = idsOf(rules.upgrades);
  const overall = fit(trials, cards);
  const underMask = idsOf(rules.masks).map(
    (id) =>
      [
        id,
        fit(
          trials.filter(({ mask }) => mask === id),
          cards,
        ),
      ] as const,
  );
  return cards.map((card, index) => ({
    card,
    rarity: upgradeOf(rules, card).pool,
    ...overall[index]!,
    byMask: Object.fromEntries(underMask.map(([id, gains]) => [id, gains[index]!.gain])),
  }));
}
