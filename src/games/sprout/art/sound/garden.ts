import { bubble } from '../../../../artkit/synth/foley';
import { bars, rest } from '../../../../artkit/synth/lines';
import { bell } from '../../../../artkit/synth/percussion';
import type { Score } from '../../../../artkit/synth/score';
import { daruan, guzheng, pipa } from '../../../../artkit/synth/strings';
import { dizi, sheng } from '../../../../artkit/synth/winds';

type PlayerName = 'dizi' | 'guzheng' | 'pipa' | 'ripples' | 'sheng' | 'bass' | 'chimes' | 'drips';

/** The MIDI number of the garden's home note, C. Its effects share the key. */
export const GARDEN_KEY = 72;

/** "One More Leaf": a slow air in C major pentatonic. */
export const garden: Score<PlayerName> = {
  bpm: 75,
  key: GARDEN_KEY,
  reverbSeconds: 2.4,
  level: -2,
  band: {
    dizi: { voice: dizi, octave: 0, level: 0, pan: -0.2, reverb: 0.5 },
    guzheng: { voice: guzheng, octave: 0, level: -0.5, pan: 0.25, reverb: 0.45 },
    pipa: { voice: pipa, octave: 0, level: -6, pan: 0.45, reverb: 0.5 },
    ripples: { voice: guzheng, octave: -1, followsChords: true, level: -5, pan: -0.4, reverb: 0.4 },
    sheng: { voice: sheng, octave: -1, followsChords: true, level: -14, pan: 0.35, reverb: 0.6 },
    bass: { voice: daruan, octave: -2, followsChords: true, level: -6, pan: 0, reverb: 0.1 },
    chimes: { voice: ({ hz }) => bell(hz, 1.6), octave: 1, level: -14, pan: 0.55, reverb: 0.7 },
    // p: a small drop, b: a big one.
    drips: { kit: { p: bubble(784), b: bubble(523, 0.09) }, level: -19, pan: -0.55, reverb: 0.6 },
  },
  sections: [
    // The zither alone with the dew: a figure that climbs a little higher each time.
    {
      chords: '1 6 4 5',
      dynamics: [-2, -1],
      lines: {
        guzheng: '5,1 2 ^3 - | 6,1 3 ^5 -3 | 12 3 ^6 53 | ^2 - .5, 6,1',
        ripples: "1 5 1' 5",
        bass: '1 - - -',
        drips: '. . . .p | . . .b . | . . . . | . .p b .',
        chimes: bars('5 . . .', rest(3)),
      },
    },
    // The flute grows the figure into a tune, and the zither fills its breaths.
    {
      chords: '1 6 4 5 6 4 5 1',
      dynamics: [-1, 0],
      lines: {
        dizi: bars(
          '/3 - -2 35 | ^6 -5 3 -. | 12 3 ^6 53 | ^2 - - .',
          "35 6 /1' -6 | ^6 -5 31 -. | 2 -3 ^5 6,2 | 1 - - .",
        ),
        guzheng: bars(rest(1), '. . . 16,', rest(1), '. . .5 32', rest(3), '. .5, 6,123 5'),
        ripples: "15 1'5 3' 1'5 | 15 1'3' -1' 5",
        bass: '1 - 5 -',
        sheng: bars(rest(4), '5 - - - | 3 - - - | 1 - - - | 3 - - -'),
      },
    },
    // A light shower: pipa tremolo and drops, then the flute settles back to the start.
    {
      chords: '6 2 4 1 2 5',
      dynamics: [0, -3],
      lines: {
        pipa: bars('~6 - ~3 ~5 | ~2 - - 35 | ~6 - ~1 ~2 | ~3 - - .', rest(2)),
        guzheng: bars('6 . 3 5 | 2 - . . | 6 . 1 2 | 3 - . .', rest(1), ". . 1'653 216,5,"),
        dizi: bars(rest(3), '. . . 35 | /6 -5 ^3 21 | 2 - -. .'),
        ripples: "1351' 3' .1' 5",
        bass: '1 - - -',
        sheng: '1 - - -',
        drips: '.p . b .p | . .b .p .',
        chimes: bars(rest(1), '. .6 5 .', rest(1), ". .1' 5 .", rest(2)),
      },
    },
  ],
};
