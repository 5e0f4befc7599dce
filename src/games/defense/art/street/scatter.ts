/** A repeatable number between `low` and `high`, so that every bake scatters things the same way. */
export function scatter(seed: number, low = 0, high = 1): number {
  const noise = Math.sin(seed * 12.9898 + 4.1) * 43758.5453;
  return low + (noise - Math.floor(noise)) * (high - low);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
