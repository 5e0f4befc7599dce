// Where helpers stand. The scene asks too, between ticks.
import { TICKS_PER_SECOND } from '../../../../kernel/FixedClock';
import type { Spot } from '../entities';
import { onCircle } from '../geometry';
import type { NightRun } from './run';

export interface Posts {
  /** The rows in which they stand, in the order that they are hired. */
  readonly rows: readonly number[];
  /** How far in front of the crates. */
  readonly ahead: number;
}

export function postOf({ rules: { street } }: NightRun, { rows, ahead }: Posts, index: number): Spot {
  return { x: street.boxFront + ahead, y: street.rows[rows[index] ?? 0]! };
}

export interface Orbit {
  readonly radius: number;
  readonly turnSeconds: number;
}

/** `lead` is the share of a turn by which this one is ahead of the first. */
export function inOrbit(
  { player }: NightRun,
  { radius, turnSeconds }: Orbit,
  lead: number,
  tick: number,
): Spot {
  const { x, y } = onCircle(360 * (tick / TICKS_PER_SECOND / turnSeconds + lead));
  return { x: player.x + radius * x, y: player.y + radius * y };
}
