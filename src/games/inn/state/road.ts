import * as z from 'zod/mini';
import { between } from '../../../kernel/fields';
import * as ids from '../content/ids';
import { amount, list, When, Whole } from './fields';

export const Mission = z.object({
  place: z.enum(ids.PLACE_IDS),
  party: list(z.enum(ids.WORKER_IDS), 3).check(z.minLength(1)),
  /** Minutes on the road so far. They stand still while an ambush waits for the player. */
  travelled: When,
  /** `ahead` is an ambush that they have yet to walk into. */
  ambush: z.enum(['none', 'ahead', 'sprung', 'won', 'lost', 'fled']),
  /** Minutes for which they have held out, waiting for the player. */
  heldOut: When,
  /** They fight without calling the player. */
  auto: z.boolean(),
  cargo: z.partialRecord(z.enum(ids.GOODS_IDS), between(0, 1000)),
});

const Fighter = z.object({
  who: z.enum([...ids.WORKER_IDS, ...ids.FOE_IDS]),
  strength: amount(0, 1000),
  physique: amount(0, 1000),
  dexterity: amount(0, 1000),
  life: Whole,
  fullLife: between(1, 1e6),
  energy: between(0, 10),
  guarding: z.boolean(),
  dazed: z.boolean(),
});

export const Battle = z
  .object({
    /** The mission that was ambushed. Without one, it is the fight in the story being read. */
    place: z.nullable(z.enum(ids.PLACE_IDS)),
    /** In the order of their turns. */
    fighters: list(Fighter, 6),
    turn: between(0, 5),
    outcome: z.nullable(z.enum(['won', 'lost', 'fled'])),
  })
  .check(z.refine(({ fighters, turn }) => turn < fighters.length, { path: ['turn'] }));
