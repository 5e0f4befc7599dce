import { Random } from '../../../kernel/Random';
import { FLOWER, FLOWER_IDS, STAGE_WATER, type FlowerId } from '../content/growth';
import { growthAt } from './growth';

/** Past this many waterings that nobody has watched, the oldest are shown as one. */
export const MOST_QUEUED = 4;
export const MOST_REMEMBERED = 500;
export const ALBUM_LENGTH = 1000;

export interface Plant {
  seed: number;
  flower: FlowerId;
}

export interface Harvest extends Plant {
  /** In milliseconds since 1970. */
  at: number;
}

/** Water that has been earned elsewhere. Its id is the same however often it is reported. */
export interface Grant {
  grantId: string;
  water: number;
}

export interface Garden {
  plant: Plant;
  /** The water whose growth the player has seen. */
  shown: number;
  /** The total after each watering that is still to be seen. The last is all the water the plant has. */
  queue: number[];
  /** The ids of the latest grants. */
  granted: string[];
  harvests: number;
  /** Newest first. */
  album: Harvest[];
  /** Decorations that the player has taken down. */
  putAway: string[];
}

export const NEW_GARDEN: Garden = {
  plant: { seed: 1, flower: 'peach' },
  shown: 0,
  queue: [],
  granted: [],
  harvests: 0,
  album: [],
  putAway: [],
};

export function waterOf({ queue, shown }: Garden): number {
  return queue.at(-1) ?? shown;
}

export function isRipe(garden: Garden): boolean {
  return growthAt(waterOf(garden)).stage === FLOWER;
}

/** The grant whose watering is first in the queue. */
export function nextToPour({ granted, queue }: Garden): string | undefined {
  return granted[granted.length - queue.length];
}

export function watered(garden: Garden, { grantId, water }: Grant): Garden {
  if (garden.granted.includes(grantId)) return garden;
  return {
    ...garden,
    queue: [...garden.queue, waterOf(garden) + water].slice(-MOST_QUEUED),
    granted: [...garden.granted, grantId].slice(-MOST_REMEMBERED),
  };
}

/** `harvests` tells which plant was watched, since another tab may have picked it meanwhile. */
export function watched(garden: Garden, harvests: number, water: number): Garden {
  if (harvests !== garden.harvests || !garden.queue.includes(water)) return garden;
  return { ...garden, shown: water, queue: garden.queue.filter((total) => total > water) };
}

/** Every colour comes up once before any comes again. */
function nextFlower(album: readonly Harvest[], seed: number): FlowerId {
  const recent = album.slice(0, FLOWER_IDS.length - 1).map(({ flower }) => flower);
  return new Random(seed).pick(FLOWER_IDS.filter((flower) => !recent.includes(flower)));
}

/** Water beyond the flower's goes to the new seed. */
export function harvested(garden: Garden, at: number, seed: number): Garden {
  if (!isRipe(garden)) return garden;
  const album = [{ ...garden.plant, at }, ...garden.album].slice(0, ALBUM_LENGTH);
  const spare = waterOf(garden) - STAGE_WATER[FLOWER];
  return {
    ...garden,
    plant: { seed, flower: nextFlower(album, seed) },
    shown: 0,
    queue: spare > 0 ? [spare] : [],
    harvests: garden.harvests + 1,
    album,
  };
}

/** Each harvest earns the next of `all`. */
export function decorationsOut<Id extends string>({ harvests, putAway }: Garden, all: readonly Id[]): Id[] {
  return all.slice(0, harvests).filter((id) => !putAway.includes(id));
}
