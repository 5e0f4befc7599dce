import * as z from 'zod/mini';
import { Moment, Name } from '../../platform/save/fields';
import type { Section } from '../../platform/save/format';
import { SPEEDS } from './content/ids';
import { Inn, Sums, Tallies } from './state';
import { Percent, When } from './state/fields';

/** How things stood when the player left, kept until they have read the report. */
const Before = z.object({ minute: When, total: Sums, tally: Tallies, reputation: Percent });

const InnSave = z.nullable(
  z.object({
    inn: Inn,
    speed: z.literal(SPEEDS),
    /** Real time is paid for up to this moment. */
    paidUntil: Moment,
    /** The tab that runs the inn. */
    keeper: Name,
    before: z.nullable(Before),
  }),
);

export type InnSave = NonNullable<z.infer<typeof InnSave>>;
export const INN: Section<InnSave | null> = { name: 'inn', schema: InnSave, fresh: null };
