import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import type { Score } from '../../../../artkit/synth/score';
import { templeBand, type PlayerName } from './band';

const THEME_CHORDS = '1 6 4 5 1 6 5 1';
const QUESTION = '3 -5 ^65 3. | 1 23 ^6, -. | 1 -2 ^35 65 | 32 ^31 2 -.';
const STROLLING_BASS = '1 -. 5 .5 | 1 -. 5 3';
const STROLLING_BLOCKS = 'O .k o k. | O .k ok k.';

/** "Lanterns On": a stroll in D major pentatonic. */
export const title: Score<PlayerName> = {
  bpm: 100,
  key: 74,
  reverbSeconds: 1.7,
  band: templeBand(146.83, -2.5),
  sections: [
    // The flute sets out, and the pipa fills its breaths.
    {
      chords: THEME_CHORDS,
      dynamics: [-1.5, -1],
      lines: {
        dizi: bars(QUESTION, "3 -5 ^65 3. | /1' 65 ^6 3. | 23 5-32 ^6, 5,6, | 1 - - ."),
        pipa: bars(rest(3), '. . .5, 6,12.', rest(3), '. .5, 6,1 23'),
        guzheng: "15 1'5 3'5 1'5 | 15 1'3' 5' 3'",
        bass: STROLLING_BASS,
        blocks: STROLLING_BLOCKS,
        drums: bars(repeated(7, 'd . . .'), 'd . .t tt'),
        gongs: bars('g . . .', rest(7)),
      },
    },
    // Haggling: the pipa names a price and the flute counters, each time sooner.
    {
      chords: '6 6 2 5 6 4 2 5',
      dynamics: [-2, 0],
      lines: {
        pipa: bars(
          '6,6, .1 ^32 16, | ~3 - - .',
          '22 .3 ^53 21 | ~2 - - .',
          '6,1 3. . . | 16, 1. . .',
          '23 56 ~5 32 | ~2 - ~5, -',
        ),
        dizi: bars(
          ". . . . | .6 1'6 ^53 6",
          '. . . . | .5 65 ^32 5',
          ". . ^65 3. | . . ^1'6 /6",
          '. . . . | ~5 - 65 32',
        ),
        yueqin: ".5 .1' .5 ..1'3'",
        bass: '1. .1 5. 3.',
        blocks: 'O. kk o. k. | O. kk ok .k',
        drums: bars(repeated(7, 'D .d . t'), 'D .t tttt TtTT'),
        gongs: bars(rest(1), '. . . l', rest(1), '. . . l', rest(4)),
      },
    },
    // A procession passes: the suona decorates the theme and the flute answers from above.
    {
      chords: THEME_CHORDS,
      dynamics: [0.5, 0.5],
      lines: {
        suona: bars(
          '/3 -5 ^6532 3. | 1.12 32 ^6, -.',
          '16, 12 ^35 65 | 3532 ^16, ~2 -.',
          '/3 -5 ^6532 35 | /6 53 ^5 3.',
          '23 5-32 ^6,1 2-32 | ^1 - - .',
        ),
        dizi: bars(
          rest(1),
          ". . .3 561'.",
          rest(1),
          ". . .5 61'2'.",
          "1' - - . | /1' - - 6",
          "5 - 6 5 | 35 6 1' -.",
        ),
        guzheng: "1 51' 3' 1'5",
        yueqin: ".3' .1' .3' .1'",
        sheng: '5 - - -',
        bass: STROLLING_BASS,
        blocks: STROLLING_BLOCKS,
        drums: bars(repeated(3, 'D .t dd T'), 'D .t dt ttT.', repeated(3, 'D .t dd T'), 'D tt D .'),
        cymbals: bars('S c . c', repeated(6, '. C . cc'), '. c S .'),
        gongs: bars('G . . .', rest(2), '. . l l', rest(3), 'l l G .'),
      },
    },
    // Steam rises from the stalls, and the street quietens for the return.
    {
      chords: '4 6 2 5',
      dynamics: [-4, -3],
      lines: {
        pipa: '~6 - ~5 ~6 | ~3 - - 21 | ~2 - ~3 ~6, | ~5, - - .',
        dizi: bars(rest(3), '. . .5, 6,112'),
        guzheng: "1351' 3'5' 3' 1'",
        sheng: '1 - - -',
        bass: '1 - - -',
        blocks: bars(rest(3), '. . o oo'),
      },
    },
  ],
};
