import type { School } from '../../content/night/ids';

/** How well, and in what manner, a bot keeps the stall. */
export interface Style {
  /** It looks this often, and does what it then decided until it looks again. */
  readonly lookMs: number;
  /** It misjudges a ghost's height by up to this many pixels. */
  readonly aimError: number;
  /** The share of its dishes for which it presses the wrong key. */
  readonly slips: number;
  /** It cooks for a table whose first customer is left of this. */
  readonly servesAtX: number;
  /** It serves sooner when the street is busy, spends spare food on crowds, and places its carts with care. */
  readonly plans: boolean;
  /** The school that it drafts toward. With none it takes the rarest card. */
  readonly build?: School;
  // Each of these takes one kind of choice away, to measure what it is worth.
  readonly ignoresOrders?: boolean;
  readonly staysAtWall?: boolean;
  readonly buys?: 'nothing' | 'food';
  /** It serves no customer right of `servesAtX`, come what may. */
  readonly insists?: boolean;
  readonly playsOn?: boolean;
}

export const ATTENTIVE: Style = { lookMs: 500, aimError: 60, slips: 0.1, servesAtX: 1400, plans: false };
export const EXPERT: Style = { lookMs: 100, aimError: 0, slips: 0, servesAtX: 800, plans: true };
