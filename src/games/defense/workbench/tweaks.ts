import { useMemo } from 'react';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import type { ModeId } from '../content/ids';
import { entryOf, type RuleSet } from '../rules/ruleSet';
import { currentRules, useRules } from '../rulesStore';
import { fieldsOf, tweakablesIn } from './fields';
import { tweaked, type Tweak, type Tweaks } from './tweaked';

export const MODES: readonly ModeId[] = ['classic', 'night'];

interface WorkbenchState {
  /** The mode being worked on. */
  mode: ModeId;
  /** By mode, since nine upgrades are in both. */
  tweaks: Record<ModeId, Tweaks>;
}

export const useTweaks = create<WorkbenchState>()(
  devtools((): WorkbenchState => ({ mode: 'classic', tweaks: { classic: {}, night: {} } }), {
    name: 'workbench',
    enabled: import.meta.env.DEV,
  }),
);

function changeTweak(id: string, action: string, change: (tweak: Tweak) => Tweak): void {
  const { mode, tweaks } = useTweaks.getState();
  const { [id]: before = {}, ...others } = tweaks[mode];
  const after = change(before);
  const inMode = Object.keys(after).length > 0 ? { ...others, [id]: after } : others;
  useTweaks.setState({ tweaks: { ...tweaks, [mode]: inMode } }, false, action);
}

/** A value that is the definition's own is no tweak. */
export function tweakField(id: string, key: string, value: string | number): void {
  const rules = currentRules(useTweaks.getState().mode);
  const plain = fieldsOf(entryOf(tweakablesIn(rules), id), rules).find((field) => field.key === key)!;
  changeTweak(id, 'tweak/field', ({ [key]: _, ...others }) =>
    value === plain.value ? others : { ...others, [key]: value },
  );
}

export function undoTweak(id: string): void {
  changeTweak(id, 'tweak/undo', () => ({}));
}

export function chooseMode(mode: ModeId): void {
  useTweaks.setState({ mode }, false, 'tweak/mode');
}

export function usePlainRules(): RuleSet {
  const mode = useTweaks((state) => state.mode);
  return useRules((rules) => rules[mode]);
}

export function useModeTweaks(): Tweaks {
  return useTweaks(({ tweaks, mode }) => tweaks[mode]);
}

export function useTweakedRules(): RuleSet {
  const [rules, tweaks] = [usePlainRules(), useModeTweaks()];
  return useMemo(() => tweaked(rules, tweaks), [rules, tweaks]);
}
