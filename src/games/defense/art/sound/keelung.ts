import { clap } from '../../../../artkit/synth/electronic';
import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import {
  bigGong,
  bronzeBell,
  cymbal,
  smallGong,
  tanggu,
  woodblock,
} from '../../../../artkit/synth/percussion';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import { daruan } from '../../../../artkit/synth/strings';
import { inFifths } from '../../../../artkit/synth/voice';
import { accordion, horn, kezaixian, suona } from '../../../../artkit/synth/winds';
import { accompanist, drummer, onTour, soloist } from './tourBand';
import { greatDrum, surf } from './tourFoley';

const band = {
  fiddle: soloist(kezaixian, 0, -0.5, 0.25),
  suona: soloist(suona, 0, 0, 0.3),
  crew: soloist(accordion, -1, -3.5, 0.25),
  bellows: accompanist(inFifths(accordion), -1, -8.5, 0.15),
  bass: accompanist(daruan, -2, -4, 0.04),
  shipHorn: soloist(inFifths(horn), -2, -2, 0.6),
  shipBell: drummer({ b: bronzeBell(1175, 1.2) }, -8, 0.4),
  // d: boots on the deck, t: small drum.
  drums: drummer({ d: greatDrum(73, 0.3), t: tanggu(220, 0.16) }, -4.5, 0.15),
  claps: drummer({ x: clap() }, -13, 0.3),
  clapper: drummer({ k: woodblock(1760, 0.05) }, -16, 0.2),
  cymbals: drummer({ c: cymbal(0.13), s: cymbal(0.8) }, -15, 0.2),
  gongs: drummer({ g: bigGong(220, 1.8), l: smallGong(880, 0.45) }, -8.5, 0.3),
  surf: drummer({ w: surf(3.6) }, -14, 0.2),
};

/** Three to a beat, so that the deck rolls. */
const ROLL = {
  bellows: '.11 ..1 .11 ..1',
  bass: "1 5-. 1-1 5-1'",
  drums: 'D d.t D.d d.t',
  claps: '. X . X',
  clapper: 'K.k Kkk K.k Kkk',
};

const CHORUS = bars(
  "/1' --6 1' 2' | ^3' 2'-1' 5 -..",
  "/6 --5 6 1' | ^2' 1'-6 5 -..",
  "6-. 6-. 2' -1'6 | 5-. 5-. 1' -65",
  "3-5 656 1'-6 5-3 | 2 - - .",
);

/** "Haul In the Rain": a shanty in 12/8 on degree 2, with a beiguan troupe on the quay. */
export const keelung: Piece<keyof typeof band> = {
  ...onTour(26, 54.72),
  reverbSeconds: 1.4,
  band,
  sections: [
    // A ship comes in.
    {
      chords: '2 2',
      dynamics: [-1, -0.5],
      lines: {
        ...ROLL,
        shipHorn: '2 - - . | 2 - . .',
        shipBell: '. . . BB | . . BB .',
        fiddle: '. . . . | . . . 6,-1',
        surf: 'W . . . | . . . .',
      },
    },
    // The fiddle sings each line and the crew comes in on its end.
    {
      chords: '2 2 1 6 2 4 6 2',
      dynamics: [-1, -0.5],
      lines: {
        ...ROLL,
        fiddle: bars(
          "2-2 2-3 5-5 /6 | 6-1' 653 ^2 2..",
          '1-1 1-2 3-3 /5 | 5-6 532 ^3 3..',
          "2-2 2-3 5-5 /6 | 6-1' 2'1'6 ^1' 6-5",
          '6-5 3-5 321 6,-1 | /2 2-. 2.. .',
        ),
        crew: bars(
          ". . . . | 6-1' 653 2 2..",
          '. . . . | 5-6 532 3 3..',
          ". . . . | 6-1' 2'1'6 1' 6-5",
          '6-5 3-5 321 6,-1 | 2 2-. 2.. .',
        ),
        gongs: '. . . . | . . l L',
        cymbals: '. . . . | . . c C',
        shipBell: bars(rest(7), '. . . BB'),
        surf: bars('W . . .', rest(3)),
      },
    },
    // The suona calls from the temple steps and the gongs answer.
    {
      chords: '2 2 1 5',
      dynamics: [0.5, 1],
      lines: {
        bass: '1 1-1 1 1-1',
        suona: "/6 2'1'6 >2' . | . . . . | /5 1'65 >1' . | . . 235 6-.",
        drums: 'D d D d.t | D.t Ttt D.t D | D d D d.t | Dtt Dtt Ttt TTT',
        gongs: 'G . . l.l | G l.l L.l G | . . . l.l | G l.l L L',
        cymbals: '. . . . | S c.c C.c S',
        clapper: 'Kkk Kkk Kkk Kkk',
      },
    },
    // All hands haul.
    {
      chords: '4 1 4 5 2 1 6 2',
      dynamics: [0, 0.5],
      lines: {
        ...ROLL,
        suona: CHORUS,
        crew: CHORUS,
        drums: bars(repeated(3, 'D D.t D.d D.t'), 'D D.t Dtt Ttt'),
        gongs: 'G . . . | . . . l.l | L . . . | . . l.l L',
        cymbals: 'S ..c C ..c | C ..c C ..c',
        shipHorn: bars(rest(7), '2 - - .'),
        surf: '. . . . | W . . . | . . . . | . . . .',
      },
    },
    // The fiddle dances a jig on the catch.
    {
      chords: '2 1 4 6',
      dynamics: [-0.5, 0],
      lines: {
        ...ROLL,
        fiddle: "262 356 2'1'6 535 | 151 235 1'65 323 | 131 356 1'2'3' 2'1'6 | 565 353 212 6,-1",
        gongs: 'l . l . | l . l . | l l l l | l.l l.l L .',
        cymbals: '..c ..c ..c ..c',
      },
    },
  ],
};
