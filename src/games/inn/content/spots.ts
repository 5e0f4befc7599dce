import { SPOTS, type Spot, type SpotKind } from './floorPlan';

export type SpotId = `${SpotKind}.${number}`;

/** The numbers go round, so any whole number names a spot of that kind. */
export function spotId(kind: SpotKind, index = 0): SpotId {
  const ids = IDS.get(kind)!;
  return ids[index % ids.length]!;
}

const IDS = new Map(
  Object.entries(SPOTS).map(([kind, spots]) => [kind, spots.map((_, index) => `${kind}.${index}` as SpotId)]),
);

export const SPOT_BY_ID: ReadonlyMap<SpotId, Spot> = new Map(
  (Object.keys(SPOTS) as SpotKind[]).flatMap((kind) =>
    SPOTS[kind].map((spot, index) => [spotId(kind, index), spot]),
  ),
);
