export type Parts = Record<string, unknown>;

/** Damaged parts are passed on as they are, for the check that follows the migrations to name. */
export function extended(part: unknown, added: (parts: Parts) => Parts): unknown {
  const isSound = typeof part === 'object' && part !== null && !Array.isArray(part);
  return isSound ? { ...part, ...added(part as Parts) } : part;
}
