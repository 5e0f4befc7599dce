import type { Pixels, Point } from '../../../../artkit/pixels';
import type { Stamp } from './look';

/** Draws something that follows the hands. */
export type Held = (layer: Pixels, far: Point, near: Point) => void;

/** One frame of a figure that faces left. The far arm is on the left of the picture. */
export interface Pose {
  readonly away?: boolean;
  /** Moves everything above the hips. */
  readonly lean?: Point;
  readonly nod?: Point;
  /** Hands, from the neck. An arm with none hangs, and swings with the stride. */
  readonly far?: Point;
  readonly near?: Point;
  /** Which foot leads. 2 is a fighter's wide stance. */
  readonly stride?: -1 | 0 | 1 | 2;
  readonly seat?: 'stool' | 'ground';
  readonly sway?: number;
  readonly eyes?: Stamp;
  readonly mouth?: Stamp;
  readonly bareArms?: boolean;
  readonly held?: Held;
  /** Steam, dust and the like, which have no outline. */
  readonly effect?: Held;
}
