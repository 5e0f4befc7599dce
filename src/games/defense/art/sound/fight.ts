import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import type { Score, Section } from '../../../../artkit/synth/score';
import { templeBand, type PlayerName } from './band';

const HOOK_CHORDS = '1 6 2 5 1 4 5 1';
const BOUNCING_BASS = "1. .1 5. 1'5 | 1. .1 5. 3.";
const OFFBEATS = ".1' .3' .1' .53'.";
const GROOVE = 'D .t Td .t | D .d T t.tt';
const FILL = 'D .t TtTt DtD.';

const RHYTHM_SECTION: Section<PlayerName>['lines'] = {
  bass: BOUNCING_BASS,
  yueqin: OFFBEATS,
  drums: bars(repeated(3, GROOVE), 'D .t Td .t', FILL),
  blocks: 'o.kk K. o.kk Kk',
};

/** "Order Up!": a bounce in G major pentatonic. The suona rests for over half of it, to spare the ear. */
export const fight: Score<PlayerName> = {
  // About 130, chosen so that 160 beats last 73.6 s, a whole number of MP3 granules.
  bpm: (160 * 60) / 73.6,
  key: 67,
  reverbSeconds: 1.2,
  band: templeBand(196, 0),
  sections: [
    // The hook, a hawker's cry.
    {
      chords: HOOK_CHORDS,
      dynamics: [-0.5, -0.5],
      lines: {
        ...RHYTHM_SECTION,
        suona: bars(
          '5.55 ^65 3. 5 | .3 23 1. 6,1',
          '2.22 ^32 6,. 2 | .3 56 /5 -.',
          "5.55 ^65 3. 5 | .6 1'6 /1' 65",
          '3.35 65 23 ^26, | 1 .5, 1. .',
        ),
        cymbals: bars('S .c . .c', repeated(7, '. .c . .c')),
        gongs: bars('G . . .', rest(2), '. . . .l', rest(3), '. . . L'),
      },
    },
    // The pipa calls out orders and the flute calls them back.
    {
      chords: '6 6 4 1 6 2 4 5',
      dynamics: [-2, -1],
      lines: {
        ...RHYTHM_SECTION,
        pipa: bars(
          "6.66 1'6 53 56 | ~3 - . .",
          "6.66 1'2' 1'6 53 | ~5 - . .",
          '6653 6. . . | 5532 5. . .',
          "12 35 61' 2'3' | ~2' - - .",
        ),
        dizi: bars(
          ". . . . | . .6 ^1'2' 3'",
          ". . . . | . .3' ^2'1' 1'",
          ". . 3'3'2'1' 3'. | . . 2'2'1'6 2'.",
          ". . . . | . ~5' - 3'2'",
        ),
        drums: bars(repeated(7, 'D .t .d t'), FILL),
        blocks: 'O k ok k | O k ok .k',
      },
    },
    // A long flute line over half-time drums gives the ear a rest.
    {
      chords: '4 1 2 6 4 1 2 5',
      dynamics: [-3.5, -2],
      lines: {
        dizi: bars(
          "/1' - -2' ^1'6 | 5 - -. 35",
          "^6 -1' 2' 3'2' | ^1'6 6 - .",
          "/1' - -2' 3'5' | ^3' - -2' 1'.",
          "2' -3' ^2'1' 61' | ~2' - - .",
        ),
        guzheng: "15 1'3' 5'3' 1'5",
        sheng: "3' - - -",
        bass: '1 - -5 1. | 1 - 5 3',
        drums: bars(repeated(7, 'd . t .d'), 'd .t .t tttt'),
        blocks: '. k . kk',
        gongs: bars('g . . .', rest(7)),
      },
    },
    // Lion-dance break: drums and gongs trade jokes with the pipa, then wind up.
    {
      chords: '6 6 6 6 2 2 5 5',
      dynamics: [-2, 0.5],
      lines: {
        pipa: bars(
          rest(1),
          '6,.6,1 .2 ^32 16,',
          rest(1),
          '6,.6,1 .2 35 ^6',
          "2.23 .5 6. . | 2.23 .5 61' 6.",
          "~5 - ~6 - | ~1' - ~2' -",
        ),
        suona: bars(rest(7), '. . . /23'),
        bass: bars(repeated(6, "1..1 .1 1'. 5."), "1.1. 1.1. 1.1. 1.1. | 1.1. 5.5. 1'. ."),
        drums: bars(
          'D.tt Dt .T D | d . d .',
          'DttD ttDt Tt D | d . d .t',
          GROOVE,
          'Dt Dt Dt Dt | Dttt Dttt TTTT D',
        ),
        blocks: '. . . . | kk Ok kk O',
        cymbals: bars(repeated(2, 'C c .C c | . . . .'), repeated(2, '.c .c .c .c'), 'c c c c | cc cc CC .'),
        gongs: bars('G .l l L', rest(1), 'l .l ll L', rest(1), '. . . L', rest(1), 'l . l . | l l L .'),
      },
    },
    // The hook again, decorated, with the whole band and a flute descant.
    {
      chords: HOOK_CHORDS,
      dynamics: [0, 0],
      lines: {
        ...RHYTHM_SECTION,
        suona: bars(
          '5.55 ^65 3532 5 | .3 2321 6,. .',
          '2.22 ^32 6,123 2 | .3 56 >5 .',
          "5.55 ^65 35 61' | /2' 1'6 ^1' 65",
          '3.35 6532 23 ^26, | ~1 - . .',
        ),
        dizi: bars(rest(1), ". . .3' 2'1'6.", rest(1), ". . .2' 3'5'2'.", rest(3), ". .1' 2'3' ^2'1'"),
        guzheng: "1 .5 1' .5",
        sheng: '5 - - -',
        cymbals: bars('S .c .C .c', repeated(3, '.c .c .C .c')),
        gongs: bars('G . . .', rest(2), '. . . l', 'g . . .', rest(2), '. . l l'),
      },
    },
  ],
};
