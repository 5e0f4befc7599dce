/** The keys that lead to one value inside another. */
export type Path = readonly PropertyKey[];

type Parts = Record<PropertyKey, unknown>;

export function isObject(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isObject(value) ? value[key] : undefined), root);
}

/** A copy with another value at `path`. Undefined removes what was there. */
export function withValueAt(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValueAt(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  const { [key]: _, ...others } = root as Parts;
  return inner === undefined ? others : { ...(root as Parts), [key]: inner };
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.length <= path.length && outer.every((key, index) => key === path[index]);
}

export function sharedStart(path: Path, other: Path): Path {
  const parting = path.findIndex((key, index) => key !== other[index]);
  return parting < 0 ? path : path.slice(0, parting);
}
