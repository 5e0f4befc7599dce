import type { Phrase } from '../../../../kernel/text';
import type { Effect } from '../../content/effects';
import type { EnemyType } from '../../content/enemies';
import type { FeatId } from '../../content/night/feats';
import type { MaskId, TwistId } from '../../content/night/ids';
import type { NightNumbers } from '../../content/night/numbers';
import type { Upgrade } from '../../content/upgrades';
import type { Part } from '../parts';
import { asGiven } from './asGiven';
import type { Trick } from './hooks';
import type { NightRun } from './run';

interface Definition<
  Stat extends string,
  Numbers,
  State,
  WaveState,
  R extends NightRun = NightRun,
> extends Part<R, Stat, Numbers, State, WaveState> {
  /** What its text quotes, beside its own numbers. */
  quotes?(numbers: Numbers, rules: NightNumbers): Record<string, number>;
}

export interface MaskFacts {
  readonly name: Phrase;
  readonly about: Phrase;
  /** Left out for one that is open from the start. */
  readonly earnedBy?: FeatId;
  readonly gift: { readonly about: Phrase; readonly effects: readonly Effect[] };
  readonly price: { readonly about: Phrase; readonly effects: readonly Effect[] };
  /** `might` is its damage, in ghosts' worth of HP, so that it keeps up with the waves. */
  readonly move: {
    readonly name: Phrase;
    readonly about: Phrase;
    readonly everySeconds: number;
    readonly might: number;
  };
}

export interface TwistFacts {
  readonly name: Phrase;
  readonly about: Phrase;
  /** For one wave. Each twist takes something and gives something. */
  readonly effects: readonly Effect[];
}

/** A set night with one odd rule. It is played at difficulty 1, with every card, cart and charm open. */
export interface ChallengeFacts {
  readonly name: Phrase;
  /** Its rule. It may quote its numbers. */
  readonly about: Phrase;
  readonly picture: string;
  readonly seed: number;
  readonly mask: MaskId;
  /** They apply after all else. */
  readonly effects: readonly Effect[];
  /** Every wave has this one. */
  readonly twist?: TwistId;
  /** What is not dealt or sold: the id of a ware, or a whole kind. */
  readonly bars?: string;
  /** The tips that it takes as this wave ends, which the HUD shows meanwhile. */
  dueAfter?(wave: number): number;
}

export type AnyDefinition = Definition<string, object, object, object>;
export type Card = Upgrade & AnyDefinition;
export type GhostKind = EnemyType & AnyDefinition;
export type Mask = MaskFacts & AnyDefinition;
export type Twist = TwistFacts & AnyDefinition;
export type Challenge = ChallengeFacts & AnyDefinition;

/** These only give a definition's hooks the types of its own stats, numbers and state. */
export type Define<Facts, R extends NightRun = NightRun> = <
  Stat extends string = never,
  Numbers = object,
  State = object,
  WaveState = object,
>(
  definition: Facts & Definition<Stat, Numbers, State, WaveState, R>,
) => Facts & Definition<Stat, Numbers, State, WaveState, R>;

export const system: Define<unknown> = asGiven;
export const card: Define<Upgrade> = asGiven;
export const ghost: Define<EnemyType> = asGiven;
export const mask: Define<MaskFacts> = asGiven;
export const twist: Define<TwistFacts> = asGiven;
export const trick: <Own>(given: Trick<Own>) => Trick<Own> = asGiven;
