import * as z from 'zod/mini';
import { between, Name } from '../../../kernel/fields';
import { CAUSES } from '../content/causes';
import * as ids from '../content/ids';
import { amount, list, Percent, Walk, When, Whole } from './fields';

export const MOST_MEMORIES = 20;

/** A change of affection. Days running at the same work are one, from `since` to `day`. */
const Memory = z.object({
  day: When,
  since: z.optional(When),
  change: amount(-1e4, 1e4),
  cause: z.enum(CAUSES),
  gift: z.optional(z.enum(ids.GIFT_IDS)),
  story: z.optional(Name),
});

export const Worker = z.object({
  id: z.enum(ids.WORKER_IDS),
  joined: When,
  attributes: z.record(z.enum(ids.ATTRIBUTES), Percent),
  skills: z.record(z.enum(ids.SKILLS), z.object({ level: between(0, 10), exp: amount(0, 1e5) })),
  level: between(1, 1e4),
  exp: amount(0, 1e7),
  fatigue: Percent,
  health: Percent,
  mood: Percent,
  gear: z.record(z.enum(ids.GEAR_SLOTS), z.nullable(z.enum(ids.GEAR_IDS))),
  station: z.nullable(z.enum(ids.STATION_IDS)),
  /** Which of the station's places is theirs. */
  place: between(0, 1),
  trains: z.enum(ids.ATTRIBUTES),
  /** They have been told to take no breaks. */
  pushOn: z.boolean(),
  onBreak: z.boolean(),
  state: z.enum(ids.STATES),
  walk: Walk,
  /** `left` is the minutes of work still to do, once they are there. */
  job: z.nullable(z.object({ kind: z.enum(ids.JOBS), guest: z.nullable(Whole), left: between(0, 1440) })),
  /** Minutes worked since their last hour's growth. */
  worked: between(0, 60),
  bathedOn: z.nullable(When),
  bonusIn: z.nullable(When),

  affection: Percent,
  /** Oldest first. */
  history: list(Memory, MOST_MEMORIES),
  /** The days on which the player last gave them any attention, a talk and a gift. */
  seenOn: When,
  talkedOn: z.nullable(When),
  giftOn: z.nullable(When),
  /** The gifts whose reception the player has seen. */
  tried: list(z.enum(ids.GIFT_IDS), ids.GIFT_IDS.length),
  requestsMade: Whole,
  /** It has no `due` day until the player has heard it. `travelled` is for a request to go somewhere. */
  request: z.nullable(z.object({ due: z.nullable(When), travelled: z.boolean() })),
  /** On a mission, or with a master. */
  away: z.boolean(),
  reading: z.nullable(z.object({ skill: z.enum(ids.SKILLS), done: amount(0, 1e5) })),
  /** How far they had got in each book that they put down. */
  bookmarks: z.partialRecord(z.enum(ids.SKILLS), amount(0, 1e5)),
  lesson: z.nullable(z.object({ master: z.enum(ids.MASTER_IDS), until: When })),
  masters: list(z.enum(ids.MASTER_IDS), ids.MASTER_IDS.length),
});

export const Guest = z.object({
  id: Whole,
  kind: z.enum(ids.GUEST_KINDS),
  look: between(0, 2),
  atBanquet: z.boolean(),
  phase: z.enum(ids.GUEST_PHASES),
  walk: Walk,
  seat: z.nullable(between(0, 11)),
  bed: z.nullable(between(0, 3)),
  waited: Whole,
  /** When eating or sleeping ends. */
  until: When,
  /** The player has asked for them to be seen to first. */
  rushed: z.boolean(),
  /** Whom the player has named to wait on them, and to cook their dish. */
  server: z.optional(z.enum(ids.WORKER_IDS)),
  cook: z.optional(z.enum(ids.WORKER_IDS)),
  dish: z.nullable(z.enum(ids.DISH_IDS)),
  /** The mean grade of their dish's ingredients. Stale common food is -1. */
  grade: amount(-1, 2),
  quality: amount(0, 1),
  /** 0 until they have been served. */
  stars: between(0, 5),
});
