import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import type { Score, Section } from '../../../../artkit/synth/score';
import { templeBand, type PlayerName } from './band';

const THEME_CHORDS = '6 6 5 6 6 4 2 6';
const GALLOP = 'D.tt Dt D.tt Tt | D.tt Dt tD Tttt';
const GALLOPING_BASS = "1.11 1.1. 1'.1. 5.1.";

const CHARGE: Section<PlayerName>['lines'] = {
  bass: GALLOPING_BASS,
  yueqin: "1'5 51' 55 1'5",
  drums: bars(repeated(3, GALLOP), 'D.tt Dt D.tt Tt | DttD ttDt TTTT DD'),
  blocks: 'Kk kk Kk kkkk',
  cymbals: bars('S .c C .c', repeated(3, 'C .c C .c')),
  gongs: 'G . . . | . . . l | . l . l | . . l L',
};

/** "The Big Eater": beiguan drums and gongs in D minor, the mode on degree 6 of F. */
export const boss: Score<PlayerName> = {
  bpm: 150,
  key: 65,
  reverbSeconds: 1.3,
  band: templeBand(146.83, 2.5),
  sections: [
    // The gongs and drums announce him.
    {
      chords: '6 6 6 6',
      dynamics: [-1.5, 0],
      lines: {
        drums: 'D .t Dt t | D .t Dt tt | Dt Dt Dt Dt | Dttt Dttt TTTT D',
        gongs: 'G l g l | G l gl l | g l g l | l l L .',
        cymbals: 'S c C c | S c Cc c | Cc Cc Cc Cc | Cc Cc S .',
        blocks: 'K kk K kk',
        bass: '1. .1 1. .1',
        suona: bars(rest(3), '. . . /35'),
      },
    },
    // His swagger.
    {
      chords: THEME_CHORDS,
      dynamics: [0, 0],
      lines: {
        ...CHARGE,
        suona: bars(
          '6 -6 .5 ^63 | -5 32 3 -.',
          '5 -5 .3 ^52 | -3 21 >6, -',
          "6 -6 .5 61' | /2' -1' ^65 6.",
          '23 56 ^53 21 | 6, - - .',
        ),
      },
    },
    // A duel: the suona taunts and the pipa talks back.
    {
      chords: '2 2 6 6 4 5 6 6',
      dynamics: [-2, 0],
      lines: {
        suona: bars(
          '2.2. ^53 2. >6 | . . . .',
          "3.3. ^65 3. >1' | . . . .",
          '^65 6. . . | ^53 5. . .',
          '6653 5532 3321 23 | ~6 - - .',
        ),
        pipa: bars(
          ". . . . | 2'2'1'6 1'1'65 65 2'",
          ". . . . | 3'3'2'1' 2'2'1'6 1'5 6",
          ". . 1'1'2'3' 1'. | . . 2'2'3'5' 2'.",
          ". . . . | ~3' - - -",
        ),
        bass: '1..1 ..1. 1. 5.',
        yueqin: ".5 .1' .5 1'1'",
        drums: bars(repeated(3, 'D..d ..D. t T | d .t d tt'), 'Dt Dt Dt Dt | tttt tttt TtTt DD'),
        blocks: 'K kk O kk',
        cymbals: 'C..c ..C. . . | . c . c',
        gongs: '. . . L | . . . .',
      },
    },
    // The vendor stands firm: a high flute over stalking drums.
    {
      chords: '4 5 6 6 4 5 2 6',
      dynamics: [-4.5, -1.5],
      lines: {
        dizi: bars(
          "/1' - -6 1'2' | ^2' - 5 -. ",
          "/3' - -5' ^3'2' | 3' - - .",
          "/6' - -5' 3'5' | ^2' - -1' 2'3'",
          "^2' -1' 6 ^53 | ~6 - - .",
        ),
        guzheng: "15 1'5 3'5 1'5",
        sheng: "1' - - -",
        bass: '1 -1 1. 5.',
        drums: bars(repeated(6, 'D .d t .t'), GALLOP),
        blocks: '.k .k .k kk',
        gongs: bars('G . . .', rest(3)),
      },
    },
    // The drummers race each other.
    {
      chords: '6 6 5 5',
      dynamics: [-2, 1],
      lines: {
        drums: 'DttD ttDt D . | TttT ttTt D . | Dtt Dtt Dtt Dtt | Tttt Tttt DDDD D',
        gongs: '. . . L | . . .l L | g l g l | ll ll L .',
        cymbals: '. . S . | . . S . | C C C C | Cc Cc S .',
        pipa: bars(rest(2), '~2 - ~3 - | ~5 - - -'),
        bass: bars(repeated(2, '1..1 ..1. 1. .'), repeated(2, GALLOPING_BASS)),
      },
    },
    // The swagger again, wilder, with the pipa in pursuit.
    {
      chords: THEME_CHORDS,
      dynamics: [0.5, 0.5],
      lines: {
        ...CHARGE,
        suona: bars(
          "/6 -6 1'653 ^63 | -5 3532 ~3 -.",
          '/5 -5 6532 ^52 | -3 2321 6,1 35',
          "6 -6 .5 61' | /3' -2' ^1'6 1'.",
          "2'1' 65 ^35 1'5 | ~6 - >6 -",
        ),
        pipa: "~3' - - - | ~1' - ~6 - | ~2' - - - | ~1' - ~3' - | ~3' - - - | ~6 - - - | ~2' - - - | ~3' - - .",
        sheng: '5 - - -',
      },
    },
  ],
};
