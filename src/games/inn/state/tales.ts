import * as z from 'zod/mini';
import { between, Name } from '../../../kernel/fields';
import { list, Names, When } from './fields';

/** A story's own lines, or the reply to one of its choices. */
const Passage = z.object({ story: Name, choice: z.nullable(between(0, 3)) });

export const Tales = z.object({
  /** Stories that have been set off, and wait for the player. */
  waiting: Names,
  /** The day on which each was last played. */
  played: z.record(Name, When),
  /** Passages that have been read to the end. */
  read: list(Name, 5000),
  flags: Names,
  /** `trail` is the passages before this one. A story that is read `again` changes nothing. */
  reading: z.nullable(
    z.extend(Passage, { line: between(0, 1000), trail: list(Passage, 100), again: z.boolean() }),
  ),
});
