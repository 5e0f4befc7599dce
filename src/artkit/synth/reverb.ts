import { filter } from './filter';
import { SAMPLE_RATE, type Signal } from './signal';

/** Primes, so that the echoes never line up. */
const DELAYS = [887, 1151, 1433, 1699, 1987, 2311, 2657, 3041];
const DIFFUSERS = [131, 337, 521];
const DAMPING = 0.35;

function diffuse(signal: Signal, delay: number): Signal {
  const line = new Float32Array(delay);
  const smeared = new Float32Array(signal.length);
  for (let i = 0; i < signal.length; i++) {
    const delayed = line[i % delay]!;
    const fed = signal[i]! + 0.6 * delayed;
    line[i % delay] = fed;
    smeared[i] = delayed - 0.6 * fed;
  }
  return smeared;
}

/** The left and right reverberation alone, from a feedback delay network that loses 60 dB in `seconds`. */
export function reverberate(signal: Signal, seconds: number): Signal[] {
  // Bass in the reverb only muddies the drums.
  const input = DIFFUSERS.reduce(diffuse, filter(signal, 'high', 220));
  const lines = DELAYS.map((delay) => ({
    samples: new Float32Array(delay),
    position: 0,
    damped: 0,
    feedback: 0.001 ** (delay / (seconds * SAMPLE_RATE)),
  }));
  const sides = [new Float32Array(signal.length), new Float32Array(signal.length)];
  for (let i = 0; i < input.length; i++) {
    let sum = 0;
    for (const line of lines) {
      line.damped += (1 - DAMPING) * (line.samples[line.position]! * line.feedback - line.damped);
      sum += line.damped;
    }
    for (let n = 0; n < lines.length; n++) {
      const line = lines[n]!;
      // A Householder reflection feeds every line into every other without adding energy.
      line.samples[line.position] = input[i]! + line.damped - (2 * sum) / lines.length;
      if (++line.position === line.samples.length) line.position = 0;
      sides[n % 2]![i]! += line.damped * (n & 2 ? -0.5 : 0.5);
    }
  }
  return sides;
}
