import * as z from 'zod/mini';

export function between(least: number, most: number): z.ZodMiniInt {
  return z.int().check(z.minimum(least), z.maximum(most));
}

export const Count = between(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, up to the last that a `Date` can hold. */
export const Moment = between(0, 8.64e15);
export const Name = z.string().check(z.minLength(1), z.maxLength(64));
