import { strike, toCurve, type Curve } from './curve';
import { filter, type Band } from './filter';
import { seededRandom } from './random';
import { fadeEdges, generate, normalise, SAMPLE_RATE, TURN, type Signal } from './signal';

/** One mode of a struck object: its ratio to the base pitch, its gain and how long it rings. */
export type Mode = [ratio: number, gain: number, seconds: number];

const HIGHEST_PARTIAL_HZ = 16_000;

/** Gives a raw signal soft edges and a peak of 1. */
export function finish(signal: Signal): Signal {
  return normalise(fadeEdges(signal, 0.001, (0.15 * signal.length) / SAMPLE_RATE));
}

/** A tone built from the gains of its harmonics; a sine by default. */
export function tone(seconds: number, hz: number | Curve, volume = strike(seconds), harmonics = [1]): Signal {
  const hzAt = toCurve(hz);
  let phase = 0;
  return finish(
    generate(seconds, (time) => {
      const pitch = hzAt(time);
      phase += (TURN * pitch) / SAMPLE_RATE;
      let sum = 0;
      for (let n = 1; n <= harmonics.length && n * pitch < HIGHEST_PARTIAL_HZ; n++) {
        sum += harmonics[n - 1]! * Math.sin(n * phase);
      }
      return sum * volume(time);
    }),
  );
}

/** Filtered noise. `q` narrows the band. */
export function noise(
  seconds: number,
  band: Band,
  hz: number | Curve,
  volume = strike(seconds),
  q = 1,
): Signal {
  const white = generate(seconds, seededRandom(seconds * 1000 + toCurve(hz)(0)));
  const coloured = filter(white, band, hz, q);
  return finish(generate(seconds, (time, i) => coloured[i]! * volume(time)));
}

/** Sparse random pops, for frying oil, sparks and splinters. */
export function crackle(
  seconds: number,
  popsPerSecond: number,
  hz: number,
  volume = strike(seconds),
): Signal {
  const random = seededRandom(hz);
  const pops = generate(seconds, (time) =>
    Math.abs(random()) < popsPerSecond / SAMPLE_RATE ? random() * volume(time) : 0,
  );
  return finish(filter(pops, 'band', hz, 4));
}

/** A struck object whose modes all follow the same pitch curve. */
export function ring(hz: number | Curve, modes: Mode[], attack = 0.001): Signal {
  const hzAt = toCurve(hz);
  const partials = modes.map(([ratio, gain, seconds]) => ({
    ratio,
    level: gain,
    decay: 0.01 ** (1 / (seconds * SAMPLE_RATE)),
  }));
  let phase = 0;
  return finish(
    generate(Math.max(...modes.map(([, , seconds]) => seconds)), (time) => {
      phase += (TURN * hzAt(time)) / SAMPLE_RATE;
      let sum = 0;
      for (const partial of partials) {
        sum += partial.level * Math.sin(partial.ratio * phase);
        partial.level *= partial.decay;
      }
      return sum * Math.min(1, time / attack);
    }),
  );
}
