import { useMemo } from 'react';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import type { Phrase } from '../../../kernel/text';
import type { UpgradeId } from '../content/ids';
import { CARD_IDS } from '../content/night/ids';
import type { RuleSet } from '../content/ruleSets';
import { STAT_LIMITS } from '../content/stats';
import type { Effect } from '../content/effects';
import type { Upgrade } from '../content/upgrades';
import { useRules } from '../store';
import type { Range } from './NumberField';

export type Wording = Record<'name' | 'blurb', Phrase>;

export const GAMES = ['classic', 'night'] as const;
export type Game = (typeof GAMES)[number];

interface Tweaks {
  /** The mode being worked on. */
  game: Game;
  /** By mode, since nine upgrades are in both with different numbers. */
  upgrades: Record<Game, Partial<Record<UpgradeId, Upgrade>>>;
  wording: Partial<Record<UpgradeId, Wording>>;
}

export const useTweaks = create<Tweaks>()(
  devtools((): Tweaks => ({ game: 'classic', upgrades: { classic: {}, night: {} }, wording: {} }), {
    name: 'workbench',
    enabled: import.meta.env.DEV,
  }),
);

export function tweakUpgrade(id: UpgradeId, upgrade: Upgrade): void {
  useTweaks.setState(
    ({ game, upgrades }) => ({ upgrades: { ...upgrades, [game]: { ...upgrades[game], [id]: upgrade } } }),
    false,
    'tweak/numbers',
  );
}

export function tweakWording(id: UpgradeId, words: Wording): void {
  useTweaks.setState(({ wording }) => ({ wording: { ...wording, [id]: words } }), false, 'tweak/words');
}

export function undoTweak(id: UpgradeId): void {
  const {
    game,
    upgrades,
    wording: { [id]: _words, ...wording },
  } = useTweaks.getState();
  const { [id]: _numbers, ...others } = upgrades[game];
  useTweaks.setState({ upgrades: { ...upgrades, [game]: others }, wording }, false, 'tweak/undo');
}

export function chooseGame(game: Game): void {
  useTweaks.setState({ game }, false, 'tweak/game');
}

export function usePlainRules(): RuleSet {
  const game = useTweaks((tweaks) => tweaks.game);
  return useRules((rules) => rules[game]);
}

export function useTweakedRules(): RuleSet {
  const rules = usePlainRules();
  const upgrades = useTweaks((tweaks) => tweaks.upgrades[tweaks.game]);
  return useMemo(() => ({ ...rules, upgrades: { ...rules.upgrades, ...upgrades } }), [rules, upgrades]);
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
export function tableEntries(
  id: UpgradeId,
  { pool, school, evolves, maxStacks, effects }: Upgrade,
  wording: Wording,
): string {
  const changes = effects.map(({ stat, change, by }) =>
    school ? `${change}('${stat}', ${by})` : `{ stat: '${stat}', change: '${change}', by: ${by} }`,
  );
  const family =
    (school ? `school: '${school}', ` : '') +
    (evolves
      ? `evolves: { dish: '${evolves.dish}', recipe: [${evolves.recipe.map(quoted).join(', ')}] }, `
      : '');
  const limit = maxStacks === undefined ? '' : `maxStacks: ${maxStacks}, `;
  return [
    school ? '// content/night/cards.ts' : '// content/upgrades.ts',
    `${id}: { pool: '${pool}', ${family}${limit}effects: [${changes.join(', ')}] },`,
    CARD_IDS.some((card) => card === id) ? '// content/text/cards.ts' : '// content/text/names.ts',
    ...Object.entries(wording).map(
      ([part, { en, zh }]) => `'upgrade.${id}.${part}': { en: ${quoted(en)}, zh: ${quoted(zh)} },`,
    ),
  ].join('\n');
}
