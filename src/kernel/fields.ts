import * as z from 'zod/mini';

export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.minimum(least), z.maximum(most));
}

export const Count = between(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const Moment = between(0, 8.64e15);
export const Name = z.string().check(z.minLength(1), z.maxLength(64));

/** For a list of things with an `id`. It names each repeat, so that only that one is set aside. */
export const distinctIds = z.superRefine<{ id: string }[]>((items, context) => {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (seen.has(id)) context.addIssue({ code: 'custom', path: [index], input: id });
    seen.add(id);
  }
});
