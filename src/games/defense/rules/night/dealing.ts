import type { Random } from '../../../../kernel/Random';
import type { Stacks, UpgradeId } from '../../content/ids';
import type { Upgrade } from '../../content/upgrades';
import { PICKS } from '../command';
import { upgradeOf, type Choice, type RuleSet } from '../ruleSet';
import { availableIn, offerChoices, openPicker, pickUpgrade, recipeWith } from '../upgrades';
import { bossOfWave } from '../waves';
import { system } from './definitions';
import type { NightRun } from './run';
import { streamOf } from './setup';
import { isOpen } from './wares';

/** Room for this many rerolls in one wave's share of the random stream. */
const DEALS_PER_WAVE = 64;

function isEarned(rules: RuleSet, stacks: Stacks, evolution: UpgradeId): boolean {
  return upgradeOf(rules, evolution).evolves?.recipe.every((id) => stacks[id]) ?? false;
}

function pullOf({ rules, stacks }: NightRun, id: UpgradeId): number {
  const { schoolPull, recipePull } = rules.dealing;
  const { school } = upgradeOf(rules, id);
  const schoolmates = rules.upgrades.filter((other) => stacks[other.id] && other.school === school).length;
  const partner = recipeWith(rules, id)?.partner;
  return (1 + schoolPull * schoolmates) * (partner && stacks[partner] && !stacks[id] ? recipePull : 1);
}

function takeWeighted(random: Random, pile: { id: UpgradeId; weight: number }[]): UpgradeId {
  let left = random.next() * pile.reduce((sum, { weight }) => sum + weight, 0);
  // If rounding leaves a little over, the index is -1, which takes the last.
  return pile.splice(
    pile.findIndex(({ weight }) => (left -= weight) < 0),
    1,
  )[0]!.id;
}

/** An earned evolution comes first. The cards in `passed` come again only if the deck has no others. */
function deal(run: NightRun, passed: readonly UpgradeId[] = []): UpgradeId[] {
  const { rules, stacks, wave, night } = run;
  const random = streamOf(run.seed, 'offers', wave * DEALS_PER_WAVE + night.rerolls);
  const openIn = (pool: Upgrade['pool']): UpgradeId[] =>
    availableIn(run, pool).filter((id) => isOpen(run, id));
  const offers = openIn('evolution')
    .filter((id) => isEarned(rules, stacks, id))
    .slice(0, 1);
  const cards = (['common', 'rare', 'legendary'] as const).flatMap((rarity) =>
    openIn(rarity).map((id) => ({
      id,
      weight: rules.dealing.weights[rarity] * pullOf(run, id),
      wanted: !passed.includes(id) && !(rarity === 'common' && bossOfWave(rules.waves, wave)),
    })),
  );
  for (const pile of [cards.filter(({ wanted }) => wanted), cards.filter(({ wanted }) => !wanted)]) {
    while (offers.length < rules.offers && pile.length > 0) offers.push(takeWeighted(random, pile));
  }
  return offers;
}

function closeWave(run: NightRun): void {
  const { night, rules, wave } = run;
  if (bossOfWave(rules.waves, wave)) night.rerolls += rules.dealing.rerollsPerBoss;
  if (wave !== rules.march.dawnWave) return openPicker(run, deal(run));
  run.phase = 'dawn';
  night.dawned = true;
  run.events.publish('Dawn', {});
}

export const dealing = system({ id: 'dealing', hooks: (run) => ({ waveCleared: () => closeWave(run) }) });

export function choices(run: NightRun): Choice[] {
  const named = (...ids: (keyof typeof PICKS)[]): Choice[] => ids.map((id) => ({ id, pick: PICKS[id] }));
  if (run.phase === 'dawn') return named('closeUp', 'playOn');
  const canReroll = run.phase === 'picking' && run.night.rerolls > 0;
  return [...(canReroll ? named('reroll') : []), ...offerChoices(run)];
}

/** Answers the picker or the dawn. Returns false for a pick that is not on offer. */
export function choose(run: NightRun, pick: number): boolean {
  const { night } = run;
  if (run.phase === 'dawn') {
    if (pick === PICKS.playOn) openPicker(run, deal(run));
    else if (pick === PICKS.closeUp) run.phase = 'over';
    return run.phase !== 'dawn';
  }
  if (pick !== PICKS.reroll) return pickUpgrade(run, pick);
  if (night.rerolls === 0) return false;
  night.rerolls--;
  run.offers = deal(run, run.offers);
  run.events.publish('Rerolled', {});
  return true;
}
