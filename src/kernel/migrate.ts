/** Turns a document of one version into the next. It must not import anything that can change. */
export type Migration = (document: Record<string, unknown>) => Record<string, unknown>;

/** `migrations[0]` leads from version 1 to 2, and so on. */
export function migrate(
  document: Record<string, unknown>,
  version: number,
  migrations: readonly Migration[],
): Record<string, unknown> {
  return migrations
    .slice(version - 1)
    .reduce((older, next, index) => ({ ...next(older), version: version + index + 1 }), document);
}
