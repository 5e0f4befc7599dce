import { useMemo } from 'react';
import { create } from 'zustand';
import { devtools } from 'zustand/middleware';
import { withValueAt } from '../../../platform/save/paths';
import type { ModeId } from '../content/ids';
import { entryOf, type RuleSet } from '../rules/ruleSet';
import { currentRules, useRules } from '../rulesStore';
import { fieldsOf, tweakablesIn } from './fields';
import { readStored, store, TWEAKS_KEY, type Damage } from './storedTweaks';
import { NO_TWEAKS, type AllTweaks } from './tweakFile';
import { tweaked, type Tweak, type Tweaks } from './tweaked';

type Change = (tweaks: AllTweaks) => AllTweaks;

interface WorkbenchState {
  /** The mode being worked on. */
  mode: ModeId;
  tweaks: AllTweaks;
  /** Changes that storage has refused so far. */
  unstored: readonly Change[];
  damage: Damage | null;
}

export const useTweaks = create<WorkbenchState>()(
  devtools((): WorkbenchState => ({ mode: 'classic', tweaks: NO_TWEAKS, unstored: [], damage: null }), {
    name: 'workbench',
    enabled: import.meta.env.DEV,
  }),
);

/** Changes are made to what is stored by now, so that two tabs do not erase each other's. */
function update(action: string, ...changes: Change[]): void {
  const [before, stored] = [useTweaks.getState(), readStored()];
  const waiting = [...before.unstored, ...changes];
  const tweaks = waiting.reduce((all, change) => change(all), stored.tweaks);
  const unstored = changes.length > 0 && store(tweaks, stored.damage) ? [] : waiting;
  useTweaks.setState({ tweaks, unstored, damage: stored.damage ?? before.damage }, false, action);
}

/** Loads the tweaks, and again whenever another tab changes them. Returns how to stop. */
export function followStoredTweaks(): () => void {
  const onStorage = ({ key }: StorageEvent): void => {
    if (key === TWEAKS_KEY) update('tweak/load');
  };
  update('tweak/load');
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}

export function replaceTweaks(tweaks: AllTweaks): void {
  update('tweak/import', () => tweaks);
}

function changeTweak(id: string, action: string, change: (tweak: Tweak) => Tweak): void {
  const { mode } = useTweaks.getState();
  update(action, (tweaks) => {
    const { [id]: before = {}, ...others } = tweaks[mode];
    const after = change(before);
    return { ...tweaks, [mode]: Object.keys(after).length > 0 ? { ...others, [id]: after } : others };
  });
}

/** A value that is the definition's own is no tweak. */
export function tweakField(id: string, key: string, value: string | number): void {
  const rules = currentRules(useTweaks.getState().mode);
  const plain = fieldsOf(entryOf(tweakablesIn(rules), id), rules).find((field) => field.key === key)!;
  changeTweak(
    id,
    'tweak/field',
    (tweak) => withValueAt(tweak, [key], value === plain.value ? undefined : value) as Tweak,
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
