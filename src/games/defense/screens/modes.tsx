import type { ComponentType, ReactElement } from 'react';
import type { ModeId } from '../content/ids';
import type { Act } from '../rules/command';
import type { RuleSet } from '../rules/ruleSet';
import { CLASSIC_SCREENS } from './classic/screens';
import { NIGHT_SCREENS } from './night/screens';

export type AlmanacPage =
  | 'ghosts'
  | 'dishes'
  | 'upgrades'
  | 'masks'
  | 'bosses'
  | 'cards'
  | 'evolutions'
  | 'twists'
  | 'serving'
  | 'carts'
  | 'charms'
  | 'markets';

/** The parts of the HUD and the menus that a mode supplies. They read the stores themselves. */
export interface ModeScreens {
  /** Given to the menus whose layout depends on how much the mode has to show. */
  readonly className?: string;
  /** In the top HUD, while no boss is in the street. */
  readonly WaveTag: ComponentType;
  /** In the bottom HUD, beside the ammo. */
  readonly Corner: ComponentType<{ onAct?: (act: Act) => void }>;
  readonly reloadsByHand: boolean;
  readonly Banner: ComponentType;
  /** Bosses come in disguise, and their banner has a move to tell of. */
  readonly disguisesBosses: boolean;
  /** Whatever the run is waiting for. */
  readonly Interlude: ComponentType<{ onPick: (pick: number) => void; onPause: () => void }>;
  /** What a replay shows of that. */
  readonly WatchedInterlude?: ComponentType;
  readonly pause: {
    readonly width: number;
    /** Heads the list of upgrades. */
    readonly Heading: ComponentType;
  };
  almanac(rules: RuleSet): Partial<Record<AlmanacPage, ReactElement>>;
}

export const SCREENS: Readonly<Record<ModeId, ModeScreens>> = {
  classic: CLASSIC_SCREENS,
  night: NIGHT_SCREENS,
};
