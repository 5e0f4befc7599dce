import * as z from 'zod/mini';
import { between, Count, Moment, Name } from '../../kernel/fields';
import { MAX_SEED } from '../../kernel/Random';
import type { Section } from '../../platform/save/format';
import { FLOWER_IDS } from './content/growth';
import { ALBUM_LENGTH, MOST_QUEUED, MOST_REMEMBERED, NEW_GARDEN, waterOf, type Garden } from './rules/garden';

const Plant = z.object({ seed: between(0, MAX_SEED), flower: z.enum(FLOWER_IDS) });
const Water = between(0, 1e12);

const GardenSchema = z
  .object({
    plant: Plant,
    shown: Water,
    queue: z.array(Water).check(z.maxLength(MOST_QUEUED)),
    granted: z.array(z.string().check(z.maxLength(100))).check(z.maxLength(MOST_REMEMBERED)),
    harvests: Count,
    album: z.array(z.extend(Plant, { at: Moment })).check(z.maxLength(ALBUM_LENGTH)),
    putAway: z.array(Name).check(z.maxLength(100)),
  })
  .check(
    z.refine(({ shown, queue }) => queue.every((total, index) => total > (queue[index - 1] ?? shown)), {
      path: ['queue'],
    }),
  );

export const SPROUT: Section<Garden> = {
  name: 'sprout',
  schema: GardenSchema,
  fresh: NEW_GARDEN,
  hasProgress: (garden) => garden.harvests > 0 || waterOf(garden) > 0,
};
