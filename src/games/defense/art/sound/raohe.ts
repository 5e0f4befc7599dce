import { bars, rest } from '../../../../artkit/synth/lines';
import { bigGong, cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import { daruan } from '../../../../artkit/synth/strings';
import { inFifths } from '../../../../artkit/synth/voice';
import { horn, sheng, suona } from '../../../../artkit/synth/winds';
import { accompanist, drummer, onTour, soloist } from './tourBand';
import { firecrackers, greatDrum } from './tourFoley';

const band = {
  suona: soloist(suona, 0, 0, 0.3),
  bigSuona: soloist(suona, -1, -2.5, 0.3),
  roadHorn: soloist(horn, -1, -3, 0.5),
  sheng: accompanist(inFifths(sheng), 0, -12, 0.35),
  bass: accompanist(daruan, -2, -5.5, 0.04),
  // d: the drum on the cart, m: the one beside it.
  bigDrums: drummer({ d: greatDrum(73, 0.45), m: greatDrum(110, 0.26) }, -2.5, 0.2),
  // t: skin, k: rim.
  leadDrum: drummer({ t: tanggu(294, 0.12), k: woodblock(1480, 0.04) }, -11, 0.2),
  cymbals: drummer({ c: cymbal(0.15), s: cymbal(0.8) }, -11.5, 0.2),
  bigGong: drummer({ g: bigGong(147, 1.9) }, -6.5, 0.3),
  smallGongs: drummer({ l: smallGong(587, 0.35), h: smallGong(880, 0.25) }, -10, 0.25),
  // f: a long string, p: a short one.
  firecrackers: drummer({ f: firecrackers(2.6, 44), p: firecrackers(0.65, 11) }, -7.5, 0.45),
};

/** The bearers' step: the gongs take turns on the beat and the cymbals fall between. */
const MARCH = {
  bass: "1 .1 5 1'5",
  bigDrums: 'D .d M dm | D .d Mm M',
  leadDrum: 'Kk T.tt Kk Tt',
  cymbals: '.C .c .C cc',
  bigGong: 'G . . . | g . . .',
  smallGongs: '. L . L | . L hh L',
};

const TUNE_CHORDS = '5 5 1 5 6 1 2 5';
const TUNE = bars(
  "5 -6 1' 65 | ^2' -1' 2' . | 3'2' 1'2' 3' 2'1' | ^6 -1' 5 .",
  "6 -5 3 56 | ^1' -6 1' 3' | 2'3' 2'1' 61' 2'6 | ~5 - 5. .",
);
const EMBROIDERED_TUNE = bars(
  "/5 -656 1'2' 6.5. | ^2' -3'2'1' ~2' - | 3'5' 3'2'1'2' ^3' 2'1' | 61'2'1' 6.1'. >5 .",
  "/6 -1'65 35 6.56 | ^1' -2'1'6 1'2' /3' | 5'3' 2'3'2'1' 61' 2'3' | ~5' - >5' .",
);

/** "Make Way for Mazu": a temple procession on degree 5, with no machine in the band. */
export const raohe: Piece<keyof typeof band> = {
  ...onTour(36, 54),
  reverbSeconds: 1.2,
  band,
  sections: [
    // Long horns and firecrackers clear the road.
    {
      chords: '5 5 5 5',
      dynamics: [-0.5, 0],
      lines: {
        roadHorn: "/5 - - - | /2' - >2' . | . . . . | . . . .",
        bass: bars(rest(2), '1 1 1 1 | 11 11 1 .'),
        bigDrums: 'D . D .d | D . D dd | D m D m | Dm Dm D .',
        leadDrum: 'K k K kk | K k Kk kk | Tt Tt Tt Tt | Tttt Tttt T KK',
        cymbals: 'S . S . | S . S . | C C C C | Cc Cc S .',
        bigGong: 'G . . . | G . . . | G . g . | g g G .',
        smallGongs: bars(rest(2), '.l .l .l .l | .h .h L .'),
        firecrackers: bars('F . . .', rest(3)),
      },
    },
    // The suona leads the palanquin out.
    {
      chords: TUNE_CHORDS,
      dynamics: [-0.5, -0.5],
      lines: { ...MARCH, suona: TUNE, sheng: '1 - - .' },
    },
    // Two troupes meet, and each tries to outplay the other.
    {
      chords: '2 2 1 1 6 6 2 5',
      dynamics: [-1, 0],
      lines: {
        ...MARCH,
        suona: bars(
          "2'.2'. .2' 3'2' 1'6 | >2' . . . | 1'.1'. .1' 2'1' 65 | >1' . . .",
          "6.6. .1' 65 3 | . . . . | 2'3' 2'1' . . | 61' 2'3' ~2' -",
        ),
        bigSuona: bars(
          ". . . . | .6 1'2' 3'2' ^2' | . . . . | .5 61' 2'1' ^1'",
          ". . . . | 6.6. .1' 65 /6 | . . 2'3' 2'1' | 61' 65 ~5 -",
        ),
        bass: '11 .1 .5 1',
        bigDrums: 'Dd .D .m M',
        cymbals: 'Cc .C . c | S . c c',
        bigGong: '. . . . | G . . .',
        smallGongs: 'hh .h . l | . l l l',
      },
    },
    // The palanquin rocks over a heap of firecrackers.
    {
      chords: '5 5 5 5',
      dynamics: [0.5, 0.5],
      lines: {
        bass: '1-.1 -.1. . .',
        bigDrums: 'D..D ..D. mm M | D..D ..D. mmmm M | D..D ..D. Mm Dm | DmmD mmDm MmMm DD',
        leadDrum: '. . tttt T',
        cymbals: 'C..C ..S. . .',
        bigGong: 'G . . .',
        smallGongs: '. . hh L',
        firecrackers: '. . P . | . . P . | F . . . | . . . .',
      },
    },
    // The suona climbs on one breath as the beat doubles.
    {
      chords: '5 6 1 2',
      dynamics: [-3, 0.5],
      lines: {
        suona: "/5 - - - | ~6 - - - | ~1' - ~2' - | ~3' - >2' .",
        roadHorn: '5 - - - | 3 - - - | 5 - - - | 6 - - .',
        bass: '11 11 11 11',
        bigDrums: 'D . d . | D d D d | Dm Dm Dm Dm | Dmmm Dmmm DD .',
        leadDrum: 'Tttt Tttt Tttt Tttt',
        cymbals: 'c . c . | c c c c | cc cc Cc Cc | CC CC S .',
        smallGongs: '. l . l | .l .l .l .l | .h .h .h .h | lh lh L .',
      },
    },
    // Both troupes take the tune to the temple gate.
    {
      chords: TUNE_CHORDS,
      dynamics: [0, 0.5],
      lines: {
        ...MARCH,
        suona: EMBROIDERED_TUNE,
        bigSuona: TUNE,
        sheng: '1 - - .',
        bigDrums: 'D md Dm dm | D md Dmmm Mm',
        cymbals: 'SC .c .C cc | .C .c .C cc',
        bigGong: 'G . g .',
        firecrackers: bars(rest(3), '. . P .'),
      },
    },
  ],
};
