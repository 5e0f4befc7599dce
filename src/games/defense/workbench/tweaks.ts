import { useMemo } from 'react';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import type { Phrase } from '../../../kernel/text';
import type { UpgradeId } from '../content/ids';
import type { RuleSet } from '../content/ruleSets';
import { STAT_LIMITS } from '../content/stats';
import type { Effect, Upgrade } from '../content/upgrades';
import { useRules } from '../store';
import type { Range } from './NumberField';

export type Wording = Record<'name' | 'blurb', Phrase>;

interface Tweaks {
  upgrades: Partial<Record<UpgradeId, Upgrade>>;
  wording: Partial<Record<UpgradeId, Wording>>;
}

export const useTweaks = create<Tweaks>()(
  devtools(() => ({ upgrades: {}, wording: {} }), { name: 'workbench', enabled: import.meta.env.DEV }),
);

export function tweakUpgrade(id: UpgradeId, upgrade: Upgrade): void {
  useTweaks.setState(
    ({ upgrades }) => ({ upgrades: { ...upgrades, [id]: upgrade } }),
    false,
    'tweak/numbers',
  );
}

export function tweakWording(id: UpgradeId, words: Wording): void {
  useTweaks.setState(({ wording }) => ({ wording: { ...wording, [id]: words } }), false, 'tweak/words');
}

export function undoTweak(id: UpgradeId): void {
  const {
    upgrades: { [id]: _numbers, ...upgrades },
    wording: { [id]: _words, ...wording },
  } = useTweaks.getState();
  useTweaks.setState({ upgrades, wording }, false, 'tweak/undo');
}

export function useTweakedRules(): RuleSet {
  const classic = useRules((rules) => rules.classic);
  const upgrades = useTweaks((tweaks) => tweaks.upgrades);
  return useMemo(() => ({ ...classic, upgrades: { ...classic.upgrades, ...upgrades } }), [classic, upgrades]);
}

/** The amounts that keep the stat within its limits after one stack. */
export function rangeOf({ stat, change }: Effect, rules: RuleSet): Range {
  const { least, most, whole } = STAT_LIMITS[stat];
  const reach = (limit: number): number =>
    Number((change === 'add' ? limit - rules.stats[stat] : limit / rules.stats[stat]).toFixed(4));
  return { least: reach(least), most: reach(most), whole: whole && change === 'add' };
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

/** The lines to paste over the upgrade's entries in the content tables. */
export function tableEntries(id: UpgradeId, { pool, maxStacks, effects }: Upgrade, wording: Wording): string {
  const changes = effects.map(
    ({ stat, change, by }) => `{ stat: '${stat}', change: '${change}', by: ${by} }`,
  );
  const limit = maxStacks === undefined ? '' : `maxStacks: ${maxStacks}, `;
  return [
    '// content/upgrades.ts',
    `${id}: { pool: '${pool}', ${limit}effects: [${changes.join(', ')}] },`,
    '// content/text/names.ts',
    ...Object.entries(wording).map(
      ([part, { en, zh }]) => `'upgrade.${id}.${part}': { en: ${quoted(en)}, zh: ${quoted(zh)} },`,
    ),
  ].join('\n');
}
