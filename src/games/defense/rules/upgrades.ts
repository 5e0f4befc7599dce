import type { UpgradeId } from '../content/ids';
import type { Upgrade } from '../content/upgrades';
import { hooksOf, type Part } from './parts';
import type { Choice, RuleSet } from './ruleSet';
import type { Run } from './run';
import { restat } from './stats';

export function availableIn({ rules, stacks }: Run, wanted: Upgrade['pool']): UpgradeId[] {
  return rules.upgrades
    .filter(({ id, pool, maxStacks = Infinity }) => pool === wanted && (stacks[id] ?? 0) < maxStacks)
    .map(({ id }) => id);
}

/** The evolution whose recipe holds this card, and the recipe's other card. */
export function recipeWith(
  rules: RuleSet,
  id: UpgradeId,
): { evolution: UpgradeId; partner: UpgradeId } | null {
  for (const { id: evolution, evolves } of rules.upgrades) {
    const recipe = evolves?.recipe;
    if (recipe?.includes(id)) return { evolution, partner: recipe[recipe[0] === id ? 1 : 0] };
  }
  return null;
}

export function pickUpgrade(run: Run, index: number): boolean {
  const upgradeId = run.offers[index];
  if (upgradeId) run.events.publish('UpgradeSelected', { upgradeId });
  return upgradeId !== undefined;
}

export function offerChoices({ offers }: Run): Choice[] {
  return offers.map((id, pick) => ({ id, pick }));
}

export function startNextWave(run: Run): void {
  restat(run, run.wave + 1);
  run.events.publish('WaveStart', { waveNumber: run.wave + 1 });
}

function closePicker(run: Run): void {
  restat(run, run.wave + 1);
  if (!hooksOf(run, 'delaysNextWave').some((hook) => hook())) startNextWave(run);
}

export function openPicker(run: Run, offers: UpgradeId[]): void {
  run.phase = 'picking';
  run.offers = offers;
  // Tweaked rules, or a very long night, can cap every upgrade.
  if (offers.length === 0) closePicker(run);
}

export const picker: Part = {
  id: 'picker',
  hooks: (run) => ({
    on: {
      WaveComplete: ({ waveNumber }) => {
        if (run.phase !== 'playing' || waveNumber !== run.wave) return;
        run.cleared = true;
        for (const hook of hooksOf(run, 'waveCleared')) hook();
      },
      UpgradeSelected: ({ upgradeId }) => {
        if (!run.offers.includes(upgradeId)) return;
        run.offers = [];
        run.stacks[upgradeId] = (run.stacks[upgradeId] ?? 0) + 1;
        closePicker(run);
      },
    },
  }),
};
