import { useMemo } from 'react';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import type { Phrase } from '../../../kernel/text';
import type { Effect } from '../content/effects';
import type { ModeId, UpgradeId } from '../content/ids';
import type { Upgrade } from '../content/upgrades';
import type { RuleSet } from '../rules/ruleSet';
import { useRules } from '../rulesStore';
import { tweaked, type CardTweak, type CharmTweak, type Tweak } from './tweaked';
import type { Range } from './NumberField';

export type Wording = Record<'name' | 'blurb', Phrase>;

export const MODES: readonly ModeId[] = ['classic', 'night'];

interface Tweaks {
  /** The mode being worked on. */
  mode: ModeId;
  /** By mode, since nine upgrades are in both with different numbers. */
  upgrades: Record<ModeId, Partial<Record<UpgradeId, Tweak>>>;
  wording: Partial<Record<UpgradeId, Wording>>;
}

export const useTweaks = create<Tweaks>()(
  devtools((): Tweaks => ({ mode: 'classic', upgrades: { classic: {}, night: {} }, wording: {} }), {
    name: 'workbench',
    enabled: import.meta.env.DEV,
  }),
);

function tweak(id: string, numbers: Tweak): void {
  useTweaks.setState(
    ({ mode, upgrades }) => ({ upgrades: { ...upgrades, [mode]: { ...upgrades[mode], [id]: numbers } } }),
    false,
    'tweak/numbers',
  );
}

export function tweakUpgrade(id: UpgradeId, { maxStacks, effects }: CardTweak): void {
  tweak(id, { maxStacks, effects });
}

export const tweakCharm: (id: string, numbers: CharmTweak) => void = tweak;

export function tweakWording(id: UpgradeId, words: Wording): void {
  useTweaks.setState(({ wording }) => ({ wording: { ...wording, [id]: words } }), false, 'tweak/words');
}

export function undoTweak(id: UpgradeId): void {
  const {
    mode,
    upgrades,
    wording: { [id]: _words, ...wording },
  } = useTweaks.getState();
  const { [id]: _numbers, ...others } = upgrades[mode];
  useTweaks.setState({ upgrades: { ...upgrades, [mode]: others }, wording }, false, 'tweak/undo');
}

export function chooseMode(mode: ModeId): void {
  useTweaks.setState({ mode }, false, 'tweak/mode');
}

export function usePlainRules(): RuleSet {
  const mode = useTweaks((tweaks) => tweaks.mode);
  return useRules((rules) => rules[mode]);
}

export function useTweakedRules(): RuleSet {
  const rules = usePlainRules();
  const upgrades = useTweaks((tweaks) => tweaks.upgrades[tweaks.mode]);
  return useMemo(() => tweaked(rules, upgrades), [rules, upgrades]);
}

/** The amounts that keep the stat within its limits after one stack. */
export function rangeOf({ stat, change }: Effect, rules: RuleSet): Range {
  const { least, most, whole } = rules.statTypes[stat]!;
  const reach = (limit: number): number =>
    Number((change === 'add' ? limit - rules.stats[stat]! : limit / rules.stats[stat]!).toFixed(4));
  return { least: reach(least), most: reach(most), whole: whole && change === 'add' };
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

/** The lines to paste over those of the upgrade's definition. */
export function tableEntries({ id, maxStacks, effects }: Upgrade, wording: Wording): string {
  return [
    `// ${id}`,
    ...Object.entries(wording).map(
      ([part, { en, zh }]) => `${part}: { en: ${quoted(en)}, zh: ${quoted(zh)} },`,
    ),
    ...(maxStacks === undefined ? [] : [`maxStacks: ${maxStacks},`]),
    `effects: [${effects.map(({ stat, change, by }) => `${change}('${stat}', ${by})`).join(', ')}],`,
  ].join('\n');
}
