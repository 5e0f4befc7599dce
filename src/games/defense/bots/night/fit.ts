import { mean } from '../report';

const PASSES = 200;

/** What each term adds to the measure, by least squares: one term at a time is fitted to what the others leave. */
export function fit<Trial>(
  trials: readonly Trial[],
  measure: (trial: Trial) => number,
  terms: readonly ((trial: Trial) => boolean)[],
): { gain: number; error: number }[] {
  const left = trials.map(measure);
  const fitted = terms.map((holds) => ({
    indices: trials.flatMap((trial, index) => (holds(trial) ? [index] : [])),
    gain: 0,
  }));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const term of fitted) {
      const change = mean(term.indices.map((index) => left[index]!)) || 0;
      term.gain += change;
      for (const index of term.indices) left[index]! -= change;
    }
  }
  const variance = mean(left.map((each) => each * each));
  return fitted.map(({ gain, indices: { length } }) => ({
    gain,
    error: Math.sqrt(variance / (length * (1 - length / trials.length))),
  }));
}
