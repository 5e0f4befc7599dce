import type { FoodId } from './ids';

interface Edges {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The ground that a run is played on, in stage pixels. Its left edge is the line that enemies must not reach. */
export interface Street extends Edges {
  /** Where the centre of the vendor, or of a zigzagging enemy, may be. */
  readonly reach: Edges;
  readonly start: { readonly x: number; readonly y: number };
  readonly spawnX: number;
  readonly boxFront: number;
  readonly boothSlots: number;
  readonly crates: Readonly<Record<FoodId, readonly [x: number, y: number]>>;
  /** The centres of the rows that formations march in. */
  readonly rows: readonly number[];
  readonly rowHeight: number;
  /** Half the side of the widest hit box, and of a bullet's. */
  readonly bodyHalf: number;
  readonly bulletHalf: number;
  /** How far in front of the vendor's centre a bullet starts. */
  readonly muzzle: number;
}
