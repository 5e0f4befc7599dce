import { SPOTS, type Spot, type SpotKind } from './floorPlan';

/** Saves hold spots' ids, so the entrance keeps the one that it was released with. */
const ENTRANCE_ID = 'street';

export type SpotId = `${Exclude<SpotKind, 'entrance'> | typeof ENTRANCE_ID}.${number}`;

/** The numbers go round, so any whole number names a spot of that kind. */
export function spotId(kind: SpotKind, index = 0): SpotId {
  const ids = IDS.get(kind)!;
  return ids[index % ids.length]!;
}

const IDS = new Map(
  Object.entries(SPOTS).map(([kind, spots]) => [
    kind,
    spots.map((_, index) => `${kind === 'entrance' ? ENTRANCE_ID : kind}.${index}` as SpotId),
  ]),
);

export const SPOT_BY_ID: ReadonlyMap<SpotId, Spot> = new Map(
  (Object.keys(SPOTS) as SpotKind[]).flatMap((kind) =>
    SPOTS[kind].map((spot, index) => [spotId(kind, index), spot]),
  ),
);
