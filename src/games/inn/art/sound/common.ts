/** What the inn's pieces and effects share. */
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { BEATS_PER_BAR } from '../../../../artkit/synth/notation';
import { bell } from '../../../../artkit/synth/percussion';
import { fadeEdges, generate, type Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';

/** The MIDI number of the home note, A. Every piece uses its five notes, so any jingle fits any of them. */
export const INN_KEY = 69;

/** The tempo at which a bar lasts `seconds`. The loops are sized to the MP3 granules, not to a round tempo. */
export function bpmForBar(seconds: number): number {
  return (60 * BEATS_PER_BAR) / seconds;
}

/** Mixes layers and fades them out by `seconds`, since a file's size follows its length. */
export function effect(seconds: number, loudness: number, ...layers: Layer[]): Effect {
  const whole = mix(...layers);
  const cut = generate(seconds, (_, i) => whole[i] ?? 0);
  return { loudness, sound: fadeEdges(cut, 0, seconds / 3) };
}

export function chimes(interval: number, pitches: number[], seconds = 0.6): Signal {
  return series(
    interval,
    pitches.map((hz) => bell(hz, seconds)),
  );
}
