import { bars, rest } from '../../../../artkit/synth/lines';
import { bell } from '../../../../artkit/synth/percussion';
import type { Score } from '../../../../artkit/synth/score';
import { daruan, guzheng, pipa } from '../../../../artkit/synth/strings';
import { dizi, sheng } from '../../../../artkit/synth/winds';
import { bpmForBar, INN_KEY } from './common';

type PlayerName = 'dizi' | 'guzheng' | 'pipa' | 'ripples' | 'sheng' | 'bass' | 'eaves';

/** "One Lamp Left": the day's opening phrase, slowed into an air that comes to rest on E, degree 5. */
export const lamplight: Score<PlayerName> = {
  bpm: bpmForBar(3.96),
  key: INN_KEY,
  reverbSeconds: 2.8,
  level: -2,
  band: {
    dizi: { voice: dizi, octave: 0, level: 0, pan: 0, reverb: 0.6 },
    guzheng: { voice: guzheng, octave: 0, level: 0, pan: 0, reverb: 0.6 },
    pipa: { voice: pipa, octave: 0, level: -11, pan: 0, reverb: 0.7 },
    ripples: { voice: guzheng, octave: -1, followsChords: true, level: -6, pan: 0, reverb: 0.5 },
    sheng: { voice: sheng, octave: -1, followsChords: true, level: -14, pan: 0, reverb: 0.7 },
    bass: { voice: daruan, octave: -2, followsChords: true, level: -7, pan: 0, reverb: 0.1 },
    eaves: { voice: ({ hz }) => bell(hz, 1.8), octave: 1, level: -15, pan: 0, reverb: 0.8 },
  },
  sections: [
    // The zither remembers the day, and a bell stirs under the eaves.
    {
      chords: '1 6 4 5',
      dynamics: [-1, 0],
      lines: {
        guzheng: '5 -6 ^53 2 | ^3 - -1 6, | 1 -2 ^6 53 | ^2 - - .',
        ripples: "15 1' - . | 15 1' - .",
        sheng: '1 - - -',
        bass: '1 - - -',
        eaves: bars(rest(1), '. 6 . .', rest(1), '. .5 2 .'),
      },
    },
    // A low flute answers from the courtyard.
    {
      chords: '6 4 2 5',
      dynamics: [-1, -3],
      lines: {
        dizi: '/3 -5 ^6 -. | 65 ^32 1 -. | 2 -3 ^21 6, | 5, - -. .',
        pipa: bars(rest(1), '. . ~6, -', rest(2)),
        guzheng: bars(rest(3), '. . .6, 13'),
        ripples: "1 5 1' -",
        sheng: '5 - - -',
        bass: '1 - - -',
      },
    },
  ],
};
