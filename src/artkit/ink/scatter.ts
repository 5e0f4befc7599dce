/** A repeatable number between `low` and `high`, so that every bake scatters things the same way. */
export type Scatter = (seed: number, low?: number, high?: number) => number;

/** Each `stride` and `shift` gives a pattern of its own. */
export function scatterPattern(stride: number, shift: number): Scatter {
  return (seed, low = 0, high = 1) => {
    const noise = Math.sin(seed * stride + shift) * 43758.5453;
    return low + (noise - Math.floor(noise)) * (high - low);
  };
}

export const scatter = scatterPattern(12.9898, 4.1);
