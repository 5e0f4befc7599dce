import * as z from 'zod/mini';
import { between, Count, Name } from '../../kernel/fields';
import { MAX_SEED } from '../../kernel/Random';
import type { Section } from '../../platform/save/format';
import { DIFFICULTIES } from './content/difficulties';

/** Far more than the longest game, which is a few hundred. */
const MOST_ACTIONS = 2000;

// Cards are only names here, so that opening a save does not load the game. The rules refuse any that is wrong.
const ActionSchema = z.union([
  z.object({ do: z.literal('end') }),
  z.object({ do: z.literal('go'), to: z.enum(['village', 'rest', 'dungeon']) }),
  z.object({ do: z.literal('buy'), card: Name }),
  z.object({ do: z.literal('levelUp'), piece: Name, card: Name }),
  z.object({ do: z.literal('use'), piece: Name, on: z.optional(Name) }),
  z.object({ do: z.enum(['destroy', 'discard']), piece: Name }),
  z.object({
    do: z.literal('fight'),
    rank: between(1, 3),
    hero: Name,
    arms: z.optional(Name),
    support: z.optional(Name),
  }),
]);

const SavedGameSchema = z.object({
  id: Name,
  /** A rule set's id. One that this version lacks is no damage: the game waits for an update. */
  rules: between(1, Number.MAX_SAFE_INTEGER),
  seed: between(0, MAX_SEED),
  difficulty: z.enum(DIFFICULTIES),
  /** The guide's lessons that are done. Null when there is no guide. */
  lessons: z.nullable(z.array(Name).check(z.maxLength(50))),
  actions: z.array(ActionSchema).check(z.maxLength(MOST_ACTIONS)),
});
export type SavedGame = z.infer<typeof SavedGameSchema>;

const CardsSchema = z.object({
  game: z.nullable(SavedGameSchema),
  /** Of finished games. `best` is the highest winning score. */
  records: z.partialRecord(
    z.enum(DIFFICULTIES),
    z.object({ played: Count, won: Count, best: z.nullable(z.int()) }),
  ),
});
export type CardsSave = z.infer<typeof CardsSchema>;

export const CARD_TABLE: Section<CardsSave> = {
  name: 'cards',
  schema: CardsSchema,
  fresh: { game: null, records: {} },
  hasProgress: ({ game, records }) => Object.keys(records).length > 0 || (game?.actions.length ?? 0) > 0,
};
