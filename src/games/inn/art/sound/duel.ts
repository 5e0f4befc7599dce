import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import { cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Score } from '../../../../artkit/synth/score';
import { daruan, guzheng, pipa } from '../../../../artkit/synth/strings';
import { dizi } from '../../../../artkit/synth/winds';
import { bpmForBar, INN_KEY } from './common';

type PlayerName = 'dizi' | 'pipa' | 'guzheng' | 'bass' | 'drums' | 'blocks' | 'metal';

const FOOTWORK = '1. .1 5,. 1.';
const CIRCLING = 'D .t dt t';

/** "Mind the Furniture": an opera-stage scuffle in F♯ minor, the mode on degree 6 of A. */
export const duel: Score<PlayerName> = {
  bpm: bpmForBar(1.62),
  key: INN_KEY,
  reverbSeconds: 1.2,
  level: -2,
  band: {
    dizi: { voice: dizi, octave: 0, level: 0, pan: 0, reverb: 0.4 },
    pipa: { voice: pipa, octave: 0, level: -0.5, pan: 0, reverb: 0.3 },
    guzheng: { voice: guzheng, octave: -1, followsChords: true, level: -7, pan: 0, reverb: 0.35 },
    bass: { voice: daruan, octave: -1, followsChords: true, level: -5, pan: 0, reverb: 0.05 },
    // d: big drum, t: small drum.
    drums: { kit: { d: tanggu(92.5, 0.35), t: tanggu(185, 0.18) }, level: -6, pan: 0, reverb: 0.2 },
    blocks: { kit: { k: woodblock(1109, 0.06) }, level: -15, pan: 0, reverb: 0.25 },
    // l: small gong, c: choked cymbals.
    metal: { kit: { l: smallGong(740), c: cymbal(0.13) }, level: -13, pan: 0, reverb: 0.3 },
  },
  sections: [
    // The pipa circles its opponent.
    {
      chords: '6 6 5 6',
      dynamics: [-1, 0],
      lines: {
        pipa: '6,6, .1 ^32 3 | 6,6, .1 ^21 6, | 5,5, .6, 23 53 | 2321 6,5, ~6, -',
        guzheng: ". 51' . 51'",
        bass: FOOTWORK,
        drums: bars(repeated(3, CIRCLING), 'D .t Dt tttt'),
        blocks: 'K kk K .k',
        metal: bars('L . . .', rest(2), '. . c c'),
      },
    },
    // The flute leaps onto a table.
    {
      chords: '6 4 5 6',
      dynamics: [0, 0],
      lines: {
        dizi: "/6 - -5 61' | ^2' -1' 6 -. | 56 ^53 2 35 | 3 - - .",
        pipa: '~3 - - - | ~1 - - - | ~2 - ~6, - | 6, . 6,1 2353',
        guzheng: "15 1'5 3'5 1'5",
        bass: FOOTWORK,
        drums: 'D .t Dt t | D .t Dt tt',
        blocks: '.k .k .k .k',
        metal: bars('L . . .', rest(1)),
      },
    },
    // They trade blows, and both strike a pose.
    {
      chords: '2 6 5 6',
      dynamics: [-1, 0.5],
      lines: {
        pipa: '2.22 5. . . | 3.33 6. . . | 23 56 53 21 | 6, 6, 6, .',
        dizi: ". . ^65 >2 | . . ^1'6 >3 | 23 56 1'2' 1'5 | 6. 6. ^6 .",
        guzheng: ". . 15 1' | . . 15 1' | 1 5 1' 5 | 1' 1' 1' .",
        bass: bars(repeated(2, '1. 1. . 5,.'), '1. 1. 1. 1. | 1. 1. 1 .'),
        drums: 'D D .t t | D D .t t | Dt dt Dt tttt | D D D .t',
        blocks: '. . Kk k | . . Kk k | Kk Kk Kk Kk | . . . Kk',
        metal: '. c . . | . c . . | . . . . | c c L .',
      },
    },
  ],
};
