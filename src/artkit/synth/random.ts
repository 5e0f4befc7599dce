/** Uniform numbers in [-1, 1) from a linear congruential generator, so that every bake is the same. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(Math.round(seed) + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return state / 2 ** 31;
  };
}
