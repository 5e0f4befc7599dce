// The inn as it is saved. The rules take their types from here, so the two cannot drift apart.
import * as z from 'zod/mini';
import { between } from '../../../kernel/fields';
import { MAX_SEED } from '../../../kernel/Random';
import * as ids from '../content/ids';
import { Chronicle } from './chronicle';
import { amount, list, Names, Percent, Walk, When, Whole } from './fields';
import { Guest, Worker } from './people';
import { Battle, Mission } from './road';
import { Tales } from './tales';

const Food = z.enum(ids.FOOD_IDS);
const Dish = z.enum(ids.DISH_IDS);
const Grade = between(0, 2);
/** Gold by account: income above zero and costs below. */
export const Sums = z.partialRecord(z.enum(ids.ACCOUNTS), between(-1e12, 1e12));
const Page = z.object({ index: When, sums: Sums, served: Whole, lost: Whole });
export const Tallies = z.record(z.enum(ids.TALLIES), Whole);

const Ledger = z.object({
  total: Sums,
  day: Page,
  month: Page,
  days: list(Page, 100),
  months: list(Page, 200),
});

const ALWAYS_BUILT: readonly ids.FacilityId[] = ['lobby', 'kitchen', 'storage', 'roomA'];
const Levels = z.object(
  Object.fromEntries(
    ids.FACILITY_IDS.map((id) => [id, between(Number(ALWAYS_BUILT.includes(id)), ids.TOP_LEVEL[id])]),
  ) as Record<ids.FacilityId, z.ZodMiniInt>,
);

export const Inn = z.object({
  seed: between(0, MAX_SEED),
  dice: between(0, MAX_SEED),
  owner: z.object({
    name: z.string().check(z.maxLength(ids.MAX_NAME_LENGTH)),
    gender: z.enum(['male', 'female']),
  }),
  minute: When,
  /** Time that has passed, but is not yet a whole minute. */
  spareMs: between(0, 1249),
  weather: z.enum(ids.WEATHERS),
  hours: z.object({ open: between(6, 11), close: between(14, 22) }),
  gold: Whole,
  owed: Whole,
  reputation: Percent,
  satisfaction: Percent,
  cleanliness: Percent,
  repair: Percent,
  levels: Levels,
  staff: list(Worker, 11).check(
    z.refine(
      (staff) => staff[0]?.id === 'player' && new Set(staff.map(({ id }) => id)).size === staff.length,
    ),
  ),
  spareGear: list(z.enum(ids.GEAR_IDS), 1000),
  guests: list(Guest, 60),
  arrivals: Whole,
  /** Oldest first. */
  stock: z.record(Food, list(z.object({ portions: between(1, 1000), grade: Grade, day: When }), 1000)),
  /** Each morning the store is topped up to this many baskets. */
  standing: z.record(Food, z.object({ baskets: between(0, 40), grade: Grade })),
  /** The manager sets the standing orders to suit the menu. */
  managedOrders: z.boolean(),
  sproutHarvests: Whole,
  recipes: list(Dish, 24),
  menu: list(Dish, 24),
  research: z.nullable(z.object({ dish: Dish, done: amount(0, 1e4) })),
  plots: list(z.object({ crop: z.nullable(z.enum(ids.CROP_IDS)), grown: amount(0, 1e3) }), 4),
  /** An offer has no day until it is accepted. */
  banquet: z.nullable(z.object({ day: z.nullable(When), pleased: Whole })),
  ledger: Ledger,
  tally: Tallies,
  goals: Names,

  personality: z.record(z.enum(ids.AXES), amount(-100, 100)),
  tales: Tales,
  items: z.partialRecord(z.enum(ids.ITEM_IDS), Whole),
  /** Employees whom a story has brought to the door. */
  introduced: list(z.enum(ids.EMPLOYEE_IDS), 10),
  boons: list(z.object({ kind: z.enum(ids.BOONS), times: amount(0.1, 10), until: When }), 100),
  books: list(z.enum(ids.SKILLS), ids.SKILLS.length),
  techs: list(z.enum(ids.TECH_IDS), ids.TECH_IDS.length),
  project: z.nullable(z.object({ tech: z.enum(ids.TECH_IDS), until: When })),
  preparation: z.nullable(z.object({ id: z.enum(ids.PREPARATION_IDS), until: When })),
  /** `pressure` is how far the player's own dealings have pushed the price, in lots. */
  goods: z.record(
    z.enum(ids.GOODS_IDS),
    z.object({ held: between(0, 1000), paid: Whole, pressure: amount(-1000, 1000) }),
  ),
  missions: list(Mission, 10),
  /** The day on which a party last came back from each place with its work done. */
  visited: z.partialRecord(z.enum(ids.PLACE_IDS), When),
  battle: z.nullable(Battle),
  feats: Names,
  plaques: Names,
  chronicle: Chronicle,
});

export type Inn = z.infer<typeof Inn>;
export type Worker = z.infer<typeof Worker>;
export type Memory = Worker['history'][number];
export type Guest = z.infer<typeof Guest>;
export type Mission = z.infer<typeof Mission>;
export type Battle = z.infer<typeof Battle>;
export type Fighter = Battle['fighters'][number];
export type Reading = NonNullable<Inn['tales']['reading']>;
export type Walk = z.infer<typeof Walk>;
export type Sums = z.infer<typeof Sums>;
export type Page = z.infer<typeof Page>;
export type Batch = Inn['stock']['rice'][number];
