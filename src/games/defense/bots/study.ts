import { DISHES, UPGRADE_IDS, type DishId, type UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { EXPERT_WISHES, expertBot, type ExpertStyle } from './expert';
import { mean } from './report';
import { simulate } from './simulate';

export interface Finding {
  subject: string;
  /** Mean waves completed. */
  without: number;
  with: number;
  /** The standard error of the difference, over paired seeds. */
  error: number;
}

/** The dishes an upgrade is judged with: the one it improves, or all of those it touches. */
const MENUS: Record<UpgradeId, readonly DishId[]> = {
  chili: ['stinkyTofu'],
  coconut: ['bubbleTea'],
  cilantro: ['bloodCake'],
  discount: ['stinkyTofu', 'bubbleTea', 'bloodCake'],
  bigEater: DISHES,
  fastEater: ['omelette'],
  longFast: DISHES,
  buffet: ['platter'],
  soHungry: DISHES,
};

/** Plays the same seeds with and without each dish and upgrade. */
export function* study(rules: RuleSet, seeds: readonly number[]): Generator<Finding> {
  const wavesOf = (under: RuleSet, style: ExpertStyle): number[] =>
    seeds.map((seed) => simulate(under, expertBot(style), seed).waves);
  const compare = (subject: string, lacking: number[], having: number[]): Finding => {
    const gains = having.map((waves, index) => waves - lacking[index]!);
    const gain = mean(gains);
    const variance = mean(gains.map((each) => (each - gain) * (each - gain)));
    return {
      subject,
      without: mean(lacking),
      with: mean(having),
      error: Math.sqrt(variance / Math.max(1, seeds.length - 1)),
    };
  };

  const neverCooking = wavesOf(rules, { menu: [] });
  for (const dish of DISHES) yield compare(`dish ${dish}`, neverCooking, wavesOf(rules, { menu: [dish] }));

  for (const id of UPGRADE_IDS) {
    // The bot takes the card whenever it is offered; in the control the card does nothing.
    const style = { menu: MENUS[id], wishes: [id, ...EXPERT_WISHES] };
    const blank = { ...rules, upgrades: { ...rules.upgrades, [id]: { ...rules.upgrades[id], effects: [] } } };
    yield compare(`upgrade ${id}`, wavesOf(blank, style), wavesOf(rules, style));
  }
}
