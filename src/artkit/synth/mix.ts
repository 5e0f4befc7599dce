import { toSamples, type Signal } from './signal';

/** A signal with its gain (default 1) and start in seconds (default 0). */
export type Layer = [signal: Signal, gain?: number, start?: number];

/** Adds `source` to `target`. Whatever overhangs either end wraps round, as a loop needs. */
export function addWrapped(target: Signal, source: Signal, gain: number, startSeconds = 0): void {
  let position = ((toSamples(startSeconds) % target.length) + target.length) % target.length;
  for (let i = 0; i < source.length; i++) {
    target[position]! += source[i]! * gain;
    if (++position === target.length) position = 0;
  }
}

export function mix(...layers: Layer[]): Signal {
  const ends = layers.map(([signal, , start = 0]) => toSamples(start) + signal.length);
  const sum = new Float32Array(Math.max(...ends));
  for (const [signal, gain = 1, start] of layers) addWrapped(sum, signal, gain, start);
  return sum;
}

/** Plays signals one after another, `interval` seconds apart. */
export function series(interval: number, signals: Signal[]): Signal {
  return mix(...signals.map((signal, index): Layer => [signal, 1, index * interval]));
}
