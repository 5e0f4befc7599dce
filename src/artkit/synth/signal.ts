export const SAMPLE_RATE = 44_100;
export const TURN = 2 * Math.PI;

/** One channel of audio, with full scale at ±1. */
export type Signal = Float32Array;

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function fromDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

/** Calls `sampleAt` once for each sample, in order, so it may keep state. */
export function generate(seconds: number, sampleAt: (time: number, index: number) => number): Signal {
  const signal = new Float32Array(toSamples(seconds));
  for (let i = 0; i < signal.length; i++) signal[i] = sampleAt(i / SAMPLE_RATE, i);
  return signal;
}

export function amplify(signal: Signal, gain: number): Signal {
  const louder = new Float32Array(signal.length);
  for (let i = 0; i < signal.length; i++) louder[i] = signal[i]! * gain;
  return louder;
}

/** Scales to a peak of 1, so that gains in a recipe mean the same whatever made the signal. */
export function normalise(signal: Signal): Signal {
  let peak = 0;
  for (let i = 0; i < signal.length; i++) peak = Math.max(peak, Math.abs(signal[i]!));
  return peak === 0 ? signal : amplify(signal, 1 / peak);
}

/** Eases both ends to zero, because a signal that starts or stops in mid-swing clicks. */
export function fadeEdges(signal: Signal, inSeconds: number, outSeconds: number): Signal {
  const faded = signal.slice();
  const ease = (seconds: number, indexAt: (step: number) => number): void => {
    const steps = Math.min(toSamples(seconds), faded.length);
    for (let step = 0; step < steps; step++) {
      faded[indexAt(step)]! *= 0.5 - 0.5 * Math.cos((Math.PI * step) / steps);
    }
  };
  ease(inSeconds, (step) => step);
  ease(outSeconds, (step) => faded.length - 1 - step);
  return faded;
}
