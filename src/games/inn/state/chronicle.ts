// The chronicle holds facts and no words, so that it reads in either language.
import * as z from 'zod/mini';
import { between, Name } from '../../../kernel/fields';
import * as ids from '../content/ids';
import { amount, list, Percent, When, Whole } from './fields';

export const MOST_ENTRIES = 1200;
export const MOST_CHANGES = 12;

const Who = z.enum(ids.WORKER_IDS);
const Place = z.enum(ids.PLACE_IDS);
const Party = list(Who, 3);
const Change = amount(-1e12, 1e12);

/** What is shown of a story's, a fight's or a journey's effects. */
const Gains = z.partial(
  z.object({
    gold: Change,
    reputation: Change,
    satisfaction: Change,
    cleanliness: Change,
    repair: Change,
    mood: Change,
    fatigue: Change,
    exp: Change,
    affection: z.partialRecord(z.enum(ids.EMPLOYEE_IDS), Change),
    personality: z.partialRecord(z.enum(ids.AXES), Change),
    items: list(z.enum(ids.ITEM_IDS), 20),
    gear: z.enum(ids.GEAR_IDS),
    food: z.partialRecord(z.enum(ids.FOOD_IDS), Change),
    recipe: z.enum(ids.DISH_IDS),
    unlockEmployee: z.enum(ids.EMPLOYEE_IDS),
    boon: z.object({ kind: z.enum(ids.BOONS), times: amount(0, 10), days: When }),
  }),
);

/** `count` is how often it happened, where one entry stands for several. */
const STAMP = { minute: When, count: z.optional(between(2, 1e9)) };

function entry<const What extends string, Details extends z.core.$ZodShape>(
  kinds: What[],
  details: Details,
): z.ZodMiniObject<typeof STAMP & Details & { what: z.ZodMiniLiteral<What> }> {
  return z.object({ ...STAMP, ...details, what: z.literal(kinds) });
}

export const Entry = z.discriminatedUnion('what', [
  entry(['relief', 'unpaid', 'sprouts', 'vipCame', 'vipPleased', 'banquetOffered', 'banquetLost'], {}),
  entry(['banquetWon'], { gold: Whole }),
  entry(['left'], { why: z.enum(['waited', 'nothing', 'bilked']) }),
  entry(['dayClosed'], { profit: Change }),
  // What the month's card shows, besides its page of the ledger.
  entry(['monthClosed'], {
    profit: Change,
    reputation: Percent,
    exterior: between(1, 20),
    takings: list(Whole, 30),
    seen: z.boolean(),
  }),
  entry(['goal'], { goal: Name }),
  entry(['feat'], { feat: Name }),
  entry(['hired', 'requested', 'disappointed', 'thanked'], { who: Who }),
  entry(['skilled'], { who: Who, skill: z.enum(ids.SKILLS) }),
  entry(['gifted'], { who: Who, taste: z.enum(['favourite', 'ordinary', 'disliked']), change: Change }),
  entry(['closer'], { who: Who, band: Name }),
  entry(['built'], { facility: z.enum(ids.FACILITY_IDS) }),
  entry(['researched'], { dish: z.enum(ids.DISH_IDS) }),
  entry(['invented'], { tech: z.enum(ids.TECH_IDS) }),
  entry(['affected'], { effects: Gains }),
  entry(['told'], { story: Name, changes: list(Gains, MOST_CHANGES) }),
  // The terms of the journey, which hold until the party is home.
  entry(['setOut'], { place: Place, party: Party, pay: Whole, worth: Whole, risk: amount(0, 1) }),
  entry(['ambushed'], { place: Place }),
  entry(['fought'], { place: Place, outcome: z.enum(['won', 'lost', 'fled']), gains: Gains }),
  // The `lots` of cargo were sold for their `worth`, or else lost.
  entry(['returned'], {
    place: Place,
    party: Party,
    outcome: z.enum(['done', 'lost', 'fled']),
    lots: Whole,
    worth: Whole,
    gains: Gains,
  }),
]);

/** Oldest first. */
export const Chronicle = list(Entry, MOST_ENTRIES);

export type Entry = z.infer<typeof Entry>;
export type EntryOf<What extends Entry['what']> = Extract<Entry, { what: What }>;
type Unstamped<Each> = Each extends unknown ? Omit<Each, 'minute'> : never;
export type Fact = Unstamped<Entry>;
