import { mix, type Layer } from './mix';
import { seededRandom } from './random';
import { fadeEdges, generate, normalise, SAMPLE_RATE, TURN, type Signal } from './signal';
import type { Voice } from './voice';

interface PluckedString {
  /** Time to die away by 60 dB. */
  sustain: number;
  /** Up to 0.5; more makes the overtones die sooner. */
  damping: number;
  /** How steeply the harmonics of the pluck fall off. */
  softness: number;
  /** Where the string is plucked, as a fraction of its length. */
  position: number;
  /** How long it rings after the written note ends. */
  overhang: number;
}

const TREMOLO_INTERVAL = 0.068;
const GRACE_SECONDS = 0.05;

/** One period without DC, which would otherwise circulate in the string and thump. */
function pluckShape(hz: number, length: number, { softness, position }: PluckedString): Signal {
  const random = seededRandom(hz);
  const shape = new Float32Array(length);
  for (let n = 1; n * hz < 8000; n++) {
    const gain = Math.sin(Math.PI * n * position) / n ** softness;
    const phase = Math.PI * random();
    for (let i = 0; i < length; i++) shape[i]! += gain * Math.sin((TURN * n * i) / length + phase);
  }
  return normalise(shape);
}

/** Karplus-Strong. An all-pass supplies the fraction of a sample without which high notes are out of tune. */
function pluck(hz: number, seconds: number, string: PluckedString): Signal {
  const { damping, sustain } = string;
  const omega = (TURN * hz) / SAMPLE_RATE;
  const dampingDelay = Math.atan2(damping * Math.sin(omega), 1 - damping + damping * Math.cos(omega)) / omega;
  const delay = SAMPLE_RATE / hz - dampingDelay;
  const length = Math.floor(delay - 0.5);
  const fraction = delay - length;
  const allPass = Math.sin(((1 - fraction) * omega) / 2) / Math.sin(((1 + fraction) * omega) / 2);
  const feedback = 0.001 ** (1 / (sustain * hz));
  const line = pluckShape(hz, length, string);
  let lastSample = line[length - 1]!;
  let lastDamped = lastSample;
  let tuned = lastSample;
  const raw = generate(seconds, (_, i) => {
    const sample = line[i % length]!;
    const damped = (1 - damping) * sample + damping * lastSample;
    tuned = allPass * (damped - tuned) + lastDamped;
    line[i % length] = tuned * feedback;
    lastSample = sample;
    lastDamped = damped;
    return sample;
  });
  return fadeEdges(raw, 0.002, Math.min(string.overhang, seconds / 2));
}

function plucked(string: PluckedString): Voice {
  return ({ hz, seconds, ornament, neighbourHz }) => {
    const length = seconds + string.overhang;
    if (ornament === 'grace') {
      const grace = pluck(neighbourHz, 1.5 * GRACE_SECONDS, string);
      return mix([grace, 0.7], [pluck(hz, length, string), 1, GRACE_SECONDS]);
    }
    if (ornament !== 'shake') return pluck(hz, length, string);
    // Each finger of a tremolo stops the stroke before it, and none is quite as strong as the first.
    const stroke = pluck(hz, 1.5 * TREMOLO_INTERVAL, string);
    const random = seededRandom(hz);
    return mix(
      ...Array.from({ length: Math.ceil(seconds / TREMOLO_INTERVAL) }, (_, n): Layer => {
        // Whole periods apart, so that overlapping strokes do not cancel.
        const start = Math.round(n * TREMOLO_INTERVAL * hz) / hz;
        return [stroke, n === 0 ? 1 : 0.62 + 0.12 * random(), start];
      }),
    );
  };
}

export const pipa = plucked({ sustain: 1.2, damping: 0.3, softness: 0.95, position: 0.13, overhang: 0.15 });
export const yueqin = plucked({ sustain: 0.6, damping: 0.5, softness: 1.1, position: 0.21, overhang: 0.06 });
export const guzheng = plucked({
  sustain: 2.4,
  damping: 0.35,
  softness: 1.25,
  position: 0.17,
  overhang: 0.7,
});
/** The bass lute keeps enough overtones to be heard on a phone. */
export const daruan = plucked({ sustain: 1.7, damping: 0.5, softness: 1.75, position: 0.19, overhang: 0.05 });
