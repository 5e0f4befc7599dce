import type { Signal } from './signal';
import type { Voice } from './voice';

interface Seat {
  /** Loudness while playing, in dB relative to the lead. */
  level: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  /** How much goes to the reverb, from 0 to 1. */
  reverb: number;
  /** A machine, without a player's unevenness in time and touch. */
  sequenced?: boolean;
}

export interface PitchedPlayer extends Seat {
  voice: Voice;
  /** Where its degree 1 lies, in octaves above the key's. */
  octave: number;
  /** An accompanist's 1, 3 and 5 are the tones of the bar's chord. */
  followsChords?: boolean;
}

export interface Drummer extends Seat {
  /** Strokes by lower-case letter. A capital in the pattern plays the same stroke harder. */
  kit: Record<string, Signal>;
}

export interface Section<Name extends string> {
  /** One chord a bar, which also sets the section's length. */
  chords: string;
  /** Dynamics in dB at the section's start and end. */
  dynamics: [from: number, to: number];
  /** A line shorter than the section repeats. */
  lines: Partial<Record<Name, string>>;
}

export interface Score<Name extends string = string> {
  bpm: number;
  /** The MIDI number of degree 1. */
  key: number;
  reverbSeconds: number;
  /** Loudness in dB relative to the usual -20 LUFS. */
  level?: number;
  band: Record<Name, PitchedPlayer | Drummer>;
  sections: Section<Name>[];
}
