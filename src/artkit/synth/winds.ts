import { clamp } from '../../kernel/numbers';
import type { Curve } from './curve';
import { filter } from './filter';
import { mix } from './mix';
import { seededRandom } from './random';
import { fadeEdges, generate, SAMPLE_RATE, TURN, type Signal } from './signal';
import type { Gesture, Voice } from './voice';

interface Wind {
  harmonicGain: (harmonic: number, hz: number) => number;
  attack: number;
  breath: number;
  vibratoSemitones: number;
}

const TABLE_SIZE = 1024;
const HIGHEST_HARMONIC_HZ = 9000;
const RELEASE = 0.045;

function smoothStep(position: number): number {
  const x = clamp(position, 0, 1);
  return x * x * (3 - 2 * x);
}

/** How far the ornament pulls the pitch from the written note, in semitones. */
function ornamentBend({ ornament, seconds, hz, neighbourHz }: Gesture): Curve {
  const neighbour = 12 * Math.log2(neighbourHz / hz);
  const bends: Record<Gesture['ornament'], Curve> = {
    none: (time) => -0.35 * Math.exp(-time / 0.015),
    slide: (time) => -2.5 * (1 - smoothStep(time / Math.min(0.15, seconds / 2))),
    grace: (time) => neighbour * (1 - smoothStep((time - 0.045) / 0.018)),
    shake: (time) =>
      neighbour *
      smoothStep(0.5 - 1.5 * Math.cos(TURN * 8 * time)) *
      smoothStep((0.7 * seconds - time) / 0.02),
    fall: (time) => -5 * smoothStep((time / seconds - 0.5) / 0.6),
  };
  return bends[ornament];
}

/** One cycle at unit power, with a spare last sample for interpolation. */
function waveTable(hz: number, harmonicGain: Wind['harmonicGain']): Signal {
  const gains = Array.from({ length: Math.floor(HIGHEST_HARMONIC_HZ / hz) }, (_, n) =>
    harmonicGain(n + 1, (n + 1) * hz),
  );
  const power = Math.hypot(...gains);
  // Staggered phases lower the peak without changing the timbre.
  return new Float32Array(TABLE_SIZE + 1).map((_, i) =>
    gains.reduce(
      (sum, gain, n) => sum + (gain / power) * Math.sin((TURN * (n + 1) * i) / TABLE_SIZE + n * n),
      0,
    ),
  );
}

function blow({ harmonicGain, attack, breath, vibratoSemitones }: Wind): Voice {
  return (gesture) => {
    const { hz, seconds } = gesture;
    const length = seconds + RELEASE / 3;
    const table = waveTable(hz, harmonicGain);
    const bend = ornamentBend(gesture);
    // The same bandwidth at every pitch, or high notes would hiss.
    const air = filter(generate(length, seededRandom(hz)), 'band', 2 * hz, hz / 150);
    const pressure: Curve = (time) =>
      0.78 + 0.22 * Math.exp(-time / 0.07) + 0.2 * Math.min(1, seconds) * Math.sin((Math.PI * time) / length);
    let phase = 0;
    const raw = generate(length, (time, i) => {
      // Players start a note straight and let the vibrato grow.
      const vibrato = smoothStep((time - 0.14) / 0.35) * Math.sin(TURN * (5.2 + 0.25 * time) * time);
      phase = (phase + (hz * 2 ** ((bend(time) + vibrato * vibratoSemitones) / 12)) / SAMPLE_RATE) % 1;
      const index = Math.floor(phase * TABLE_SIZE);
      const wave = table[index]! + (table[index + 1]! - table[index]!) * (phase * TABLE_SIZE - index);
      const chiff = 1 + 2 * Math.exp(-time / 0.04);
      return 0.45 * (wave + air[i]! * breath * chiff) * pressure(time) * (1 + 0.08 * vibrato);
    });
    // The tone opens with the breath and closes with it.
    const brightness: Curve = (time) => 1500 + 4200 * smoothStep(time / (3 * attack)) * pressure(time) ** 2;
    return fadeEdges(filter(raw, 'low', brightness), attack, RELEASE);
  };
}

function formant(hz: number, centreHz: number, widthHz: number): number {
  return Math.exp(-(((hz - centreHz) / widthHz) ** 2));
}

/** A double reed: nasal formants, rolled off before the range that tires the ear. */
export const suona = blow({
  harmonicGain: (harmonic, hz) =>
    (1 + 2 * formant(hz, 1300, 500) + 1.4 * formant(hz, 2600, 600)) / harmonic / (1 + (hz / 4200) ** 4),
  attack: 0.016,
  breath: 0.2,
  vibratoSemitones: 0.32,
});

/** A bamboo flute, whose membrane adds a faint buzz of odd harmonics. */
export const dizi = blow({
  harmonicGain: (harmonic, hz) => (harmonic % 2 ? 1 : 0.7) / harmonic ** 1.7 + 0.03 * formant(hz, 4200, 1500),
  attack: 0.028,
  breath: 0.45,
  vibratoSemitones: 0.2,
});

/** A mouth organ, for held chords. */
export const sheng = blow({
  harmonicGain: (harmonic) => 1 / harmonic ** 1.4,
  attack: 0.09,
  breath: 0.08,
  vibratoSemitones: 0.03,
});

/** A long brass horn, slow to speak. */
export const horn = blow({
  harmonicGain: (harmonic, hz) => (1 + 1.5 * formant(hz, 650, 400)) / harmonic / (1 + (hz / 1700) ** 3),
  attack: 0.06,
  breath: 0.1,
  vibratoSemitones: 0.06,
});

/** The coconut-shell fiddle of beiguan. A bow sustains a note as breath does, and the shell makes it nasal. */
export const kezaixian = blow({
  harmonicGain: (harmonic, hz) =>
    (0.6 + 1.6 * formant(hz, 950, 300) + 1.8 * formant(hz, 2100, 450)) / harmonic / (1 + (hz / 3600) ** 4),
  attack: 0.03,
  breath: 0.3,
  vibratoSemitones: 0.26,
});

const freeReed = blow({
  harmonicGain: (harmonic, hz) => (harmonic % 2 ? 1 : 0.55) / harmonic / (1 + (hz / 3000) ** 2),
  attack: 0.02,
  breath: 0.04,
  vibratoSemitones: 0,
});

/** Two reeds to a note, one tuned sharp so that they beat. */
export const accordion: Voice = (gesture) =>
  mix([freeReed(gesture)], [freeReed({ ...gesture, hz: 1.008 * gesture.hz }), 0.45]);
