import type { Score } from './score';
import type { Signal } from './signal';

export interface Mp3Format {
  /** A constant rate, in kbit/s. */
  bitrate: 40 | 48 | 64 | 80;
  /** Of the file; the encoder resamples to it. */
  sampleRate: 32_000 | 44_100;
}

export interface Effect {
  /** Of its loudest 100 ms, in LUFS. */
  loudness: number;
  sound: Signal;
}

export interface Encoding {
  music: Mp3Format & { mono: boolean };
  /** Effects are always mono. */
  effects: Mp3Format;
}

export interface Piece<Name extends string = string> extends Score<Name> {
  /** For a piece that cannot afford its soundtrack's. */
  encoding?: Encoding['music'];
}

/** Everything one game plays, by name. */
export interface Soundtrack {
  music: Record<string, Piece>;
  effects: Record<string, Effect>;
  /** For a game that cannot afford the usual one. */
  encoding?: Encoding;
}
