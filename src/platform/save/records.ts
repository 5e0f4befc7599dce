// How sections are cut into records. "defense" is a section without its lists, "defense/history" the order of a
// list, and "defense/history/ID" one of its items.
import type { Section } from './format';
import { isObject } from './paths';

export const VERSION_RECORD = 'version';

export type Pieces = ReadonlyMap<string, unknown>;

export function sectionNameOf(record: string): string {
  return record.split('/', 1)[0]!;
}

export function split({ name, lists }: Section<unknown>, data: unknown): Pieces {
  if (!lists) return new Map([[name, data]]);
  const rest = { ...(data as Record<string, unknown>) };
  const pieces = new Map<string, unknown>([[name, rest]]);
  for (const list of lists) {
    const items = rest[list] as { id: string }[];
    const ids = items.map(({ id }) => id);
    delete rest[list];
    pieces.set(`${name}/${list}`, ids);
    for (const item of items) pieces.set(`${name}/${list}/${item.id}`, item);
  }
  return pieces;
}

/** The section as it was stored, unchecked. An item is never lost for want of a place in its list's order. */
export function join(name: string, pieces: Pieces): unknown {
  const lists: Record<string, unknown[]> = {};
  const records = [...pieces.keys()].filter((record) => record.startsWith(`${name}/`));
  for (const list of new Set(records.map((record) => record.split('/')[1]!))) {
    const prefix = `${name}/${list}/`;
    const order = pieces.get(`${name}/${list}`);
    const placeOf = (record: string): number =>
      Array.isArray(order) ? order.indexOf(record.slice(prefix.length)) : 0;
    lists[list] = records
      .filter((record) => record.startsWith(prefix))
      .toSorted((a, b) => placeOf(a) - placeOf(b))
      .map((record) => pieces.get(record));
  }
  const rest = pieces.get(name);
  return records.length === 0 ? rest : { ...(isObject(rest) && rest), ...lists };
}
