import { mix, type Layer } from './mix';
import { readMelody, type Note, type Ornament } from './notation';
import type { Signal } from './signal';

/** A note as an instrument needs it. */
export interface Gesture {
  hz: number;
  seconds: number;
  ornament: Ornament;
  /** The next pentatonic pitch up, for grace notes and trills. */
  neighbourHz: number;
}

export type Voice = (gesture: Gesture) => Signal;

/** Mi and la have a minor third above them in the pentatonic scale; the other degrees a whole tone. */
const BELOW_A_GAP = [4, 9];

/** `key` is the MIDI number of degree 1. */
export function toGesture({ semitones, beats, ornament }: Note, key: number, bpm: number): Gesture {
  const hz = 440 * 2 ** ((key + semitones - 69) / 12);
  const stepUp = BELOW_A_GAP.includes(((semitones % 12) + 12) % 12) ? 3 : 2;
  return { hz, seconds: (beats * 60) / bpm, ornament, neighbourHz: hz * 2 ** (stepUp / 12) };
}

/** Adds the fifth above every note, so that one player can hold a chord. */
export function inFifths(voice: Voice): Voice {
  return (gesture) =>
    mix(
      [voice(gesture)],
      [voice({ ...gesture, hz: 1.5 * gesture.hz, neighbourHz: 1.5 * gesture.neighbourHz }), 0.8],
    );
}

/** Plays one line of notation once, for jingles. */
export function phrase(voice: Voice, key: number, bpm: number, line: string): Signal {
  return mix(
    ...readMelody(line).map((note): Layer => [voice(toGesture(note, key, bpm)), 1, (note.beat * 60) / bpm]),
  );
}
