import * as z from 'zod/mini';
import { MAX_SEED } from '../../kernel/Random';
import { between, Count, Moment, Name } from '../../platform/save/fields';
import type { Section } from '../../platform/save/format';
import { ACTIONS, DEFAULT_KEYS, HINTS, RESERVED_KEY } from './content/controls';
import { ALL_UPGRADE_IDS, DISHES } from './content/ids';
import { FEAT_IDS } from './content/night/feats';
import { DIFFICULTIES, MASK_IDS } from './content/night/ids';
import { isReadableReplay } from './replay/codec';
import { SLOWEST_PERCENT } from './replay/replay';
import { LAST_DAY } from './rules/night/setup';

export const HISTORY_LENGTH = 25;
/** Each tab may have a run of its own in progress. */
export const MAX_UNFINISHED = 5;

const Key = z.string().check(
  z.regex(/^\w{1,32}$/),
  z.refine((code) => !RESERVED_KEY.test(code)),
);
const Assists = z.object({ autoFire: z.boolean(), speedPercent: between(SLOWEST_PERCENT, 100) });

const Mask = z.enum(MASK_IDS);
const Difficulty = z.literal(DIFFICULTIES);

const SavedRunSchema = z.object({
  id: Name,
  /** The id that it began under, if it has been resumed since. */
  origin: z.optional(Name),
  /** When it was last played. */
  at: Moment,
  seed: between(0, MAX_SEED),
  assists: Assists,
  /** The wave it had reached. */
  wave: Count,
  /** False while it is in progress, and if it was given up. */
  ended: z.boolean(),
  score: z.object({
    waves: Count,
    kills: Count,
    ticks: Count,
    dishes: z.record(z.enum(DISHES), Count),
    upgrades: z.partialRecord(z.enum(ALL_UPGRADE_IDS), Count),
    night: z.optional(
      z.object({
        mask: Mask,
        difficulty: Difficulty,
        day: z.nullable(between(0, LAST_DAY)),
        dawn: z.boolean(),
      }),
    ),
  }),
  replay: z.string().check(z.refine(isReadableReplay)),
});
export type SavedRun = z.infer<typeof SavedRunSchema>;

/** The length is checked first, so that an overlong list is refused before its replays are unpacked. */
const runs = (most: number): z.ZodMiniType<SavedRun[]> =>
  z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(SavedRunSchema));

const RecordsSchema = z.object({
  best: z.nullable(SavedRunSchema),
  bestAssisted: z.nullable(SavedRunSchema),
});
export type Records = z.infer<typeof RecordsSchema>;
export const NO_RECORDS: Records = { best: null, bestAssisted: null };

const DefenseSchema = z.object({
  keys: z.record(z.enum(ACTIONS), z.tuple([Key, z.nullable(Key)])),
  assists: Assists,
  hintsSeen: z.array(z.enum(HINTS)),
  /** Classic's. */
  records: RecordsSchema,
  history: runs(HISTORY_LENGTH),
  unfinished: runs(MAX_UNFINISHED),
  night: z.object({
    /** What the lobby opens on. */
    choice: z.object({ mask: Mask, difficulty: Difficulty }),
    records: z.partialRecord(z.enum([...MASK_IDS, 'daily']), RecordsSchema),
    /** The hardest difficulty at which each mask has seen dawn. */
    dawns: z.partialRecord(Mask, Difficulty),
    feats: z.array(z.enum(FEAT_IDS)),
  }),
});
export type DefenseSave = z.infer<typeof DefenseSchema>;

export const DEFENSE: Section<DefenseSave> = {
  name: 'defense',
  schema: DefenseSchema,
  fresh: {
    keys: DEFAULT_KEYS,
    assists: { autoFire: false, speedPercent: 100 },
    hintsSeen: [],
    records: NO_RECORDS,
    history: [],
    unfinished: [],
    night: { choice: { mask: 'prince', difficulty: 1 }, records: {}, dawns: {}, feats: [] },
  },
};
