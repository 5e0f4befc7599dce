import * as z from 'zod/mini';
import { LAST_DAY } from '../../kernel/days';
import { MAX_SEED } from '../../kernel/Random';
import { between, Count, distinctIds, Moment, Name } from '../../kernel/fields';
import type { Section } from '../../platform/save/format';
import type { Path } from '../../platform/save/paths';
import { ACTIONS, DEFAULT_KEYS, HINTS, RESERVED_KEY } from './content/controls';
import { DISHES } from './content/ids';
import { COUNTS, FEAT_IDS } from './content/night/feats';
import { DIFFICULTIES } from './content/night/ids';
import { problemOf } from './replay/codec';
import { LONGEST_NAME, MOST_CLAIMED_WAVES } from './replay/raceCode';
import { SLOWEST_PERCENT } from './replay/replay';
import { everyOne } from './rules/names';
import { idsOf } from './rules/ruleSet';
import { useRules } from './rulesStore';

export const HISTORY_LENGTH = 25;

const Key = z.string().check(
  z.regex(/^\w{1,32}$/),
  z.refine((code) => !RESERVED_KEY.test(code)),
);
const Assists = z.object({ autoFire: z.boolean(), speedPercent: between(SLOWEST_PERCENT, 100) });

const Mask = z.enum(idsOf(everyOne(useRules.getState().all, 'mask')));
const Upgrade = z.enum(idsOf(everyOne(useRules.getState().all, 'upgrade')));
const Cart = z.enum(idsOf(everyOne(useRules.getState().all, 'cart')));
const Charm = z.enum(idsOf(everyOne(useRules.getState().all, 'charm')));
const Market = z.enum(idsOf(everyOne(useRules.getState().all, 'market')));
const Difficulty = z.literal(DIFFICULTIES);
const Feats = z.array(z.enum(FEAT_IDS));
const Challenge = z.enum(idsOf(everyOne(useRules.getState().all, 'challenge')));
const Counts = z.partialRecord(z.enum(COUNTS), Count);

const Claim = z.object({
  name: z.string().check(z.maxLength(LONGEST_NAME)),
  takings: Count,
  waves: Count,
  dawn: z.boolean(),
  assisted: z.boolean(),
  byWave: z.array(Count).check(z.maxLength(MOST_CLAIMED_WAVES)),
});

const SavedRunSchema = z.object({
  id: Name,
  /** The id under which its water is counted, where that is another. */
  origin: z.optional(Name),
  /** While it is unfinished: which opening of it, in which tab, wrote this. */
  keeper: z.optional(Name),
  /** When it was last played. */
  at: Moment,
  /** The id of its rule set. */
  rules: between(1, 255),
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
    upgrades: z.partialRecord(Upgrade, Count),
    night: z.optional(
      z.object({
        mask: Mask,
        difficulty: Difficulty,
        day: z.nullable(between(0, LAST_DAY)),
        dawn: z.boolean(),
        challenge: z.optional(Challenge),
        locked: z.optional(z.array(Name)),
        byWave: z.optional(z.array(Count)),
      }),
    ),
    /** On a night with customers. */
    service: z.optional(
      z.object({
        takings: Count,
        bestStreak: Count,
        served: Count,
        carts: z.array(z.object({ id: Cart, level: z.literal([1, 2]), deeds: Count })),
        charms: z.array(z.object({ id: Charm, deeds: Count })),
        cards: z.partialRecord(Upgrade, Count),
        route: z.array(Market),
      }),
    ),
  }),
  /** Those that it has earned. */
  feats: z.optional(Feats),
  /** While it is unfinished: what it will add to the career. */
  counts: z.optional(Counts),
  /** What the friend whose link began it says that they took. */
  rival: z.optional(Claim),
  /** Null if it was damaged. It is not unpacked until it is opened. */
  replay: z.nullable(z.string().check(z.regex(/^\s*NMD\d/))),
});
export type SavedRun = z.infer<typeof SavedRunSchema>;

const Runs = z.array(SavedRunSchema).check(distinctIds);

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
  /** By the id of a rule set, and then by board: Classic's one, each mask's, each challenge's and the daily night's. */
  records: z.record(Name, z.record(Name, RecordsSchema)),
  history: Runs.check(z.maxLength(HISTORY_LENGTH)),
  unfinished: Runs,
  night: z.object({
    /** What the lobby opens on. */
    choice: z.object({ mask: Mask, difficulty: Difficulty }),
    // The rest is a `Progress`.
    dawns: z.partialRecord(Mask, Difficulty),
    feats: Feats,
    career: z.optional(Counts),
    challenges: z.optional(z.array(Challenge)),
    dailies: z.optional(z.object({ last: between(0, LAST_DAY), running: Count })),
    allCards: z.optional(z.boolean()),
  }),
});
export type DefenseSave = z.infer<typeof DefenseSchema>;

/** A replay from a newer build is not damaged: it waits for the update. */
function damagedReplays({ history, unfinished, records }: DefenseSave): Path[] {
  const holders: [Path, object][] = [
    [['history'], history],
    [['unfinished'], unfinished],
    ...Object.entries(records).flatMap(([rules, boards]) =>
      Object.entries(boards).map(([board, runs]): [Path, object] => [['records', rules, board], runs]),
    ),
  ];
  return holders.flatMap(([path, runs]) =>
    (Object.entries(runs) as [string, SavedRun | null][])
      .filter(([, run]) => run?.replay && (problemOf(run.replay) ?? 'newer') !== 'newer')
      .map(([key]) => [...path, key, 'replay']),
  );
}

export const DEFENSE: Section<DefenseSave> = {
  name: 'defense',
  schema: DefenseSchema,
  lists: ['history', 'unfinished'],
  inspect: damagedReplays,
  hasProgress: ({ history, unfinished }) => history.length > 0 || unfinished.some(({ wave }) => wave > 1),
  fresh: {
    keys: DEFAULT_KEYS,
    assists: { autoFire: false, speedPercent: 100 },
    hintsSeen: [],
    records: {},
    history: [],
    unfinished: [],
    night: { choice: { mask: 'prince', difficulty: 1 }, dawns: {}, feats: [] },
  },
};
