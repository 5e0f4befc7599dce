/** What the tour's pieces share. They are mono, so every player sits in the middle. */
import { BEATS_PER_BAR } from '../../../../artkit/synth/notation';
import type { Drummer, PitchedPlayer } from '../../../../artkit/synth/score';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import type { Voice } from '../../../../artkit/synth/voice';

/** The key of `night`, a small file, and the tempo at which `barCount` bars last `seconds`. */
export function onTour(barCount: number, seconds: number): Pick<Piece, 'bpm' | 'key' | 'encoding'> {
  return {
    bpm: (barCount * BEATS_PER_BAR * 60) / seconds,
    key: 67,
    encoding: { bitrate: 40, sampleRate: 32_000, mono: true },
  };
}

export function soloist(voice: Voice, octave: number, level: number, reverb: number): PitchedPlayer {
  return { voice, octave, level, reverb, pan: 0 };
}

export function accompanist(voice: Voice, octave: number, level: number, reverb: number): PitchedPlayer {
  return { ...soloist(voice, octave, level, reverb), followsChords: true };
}

export function drummer(kit: Drummer['kit'], level: number, reverb: number): Drummer {
  return { kit, level, reverb, pan: 0 };
}

export function machine(kit: Drummer['kit'], level: number, reverb: number): Drummer {
  return { ...drummer(kit, level, reverb), sequenced: true };
}
