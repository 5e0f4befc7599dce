import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import { bianzhong, bigGong, cymbal, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import { daruan, pipa } from '../../../../artkit/synth/strings';
import { inFifths } from '../../../../artkit/synth/voice';
import { dizi, horn, sheng, suona } from '../../../../artkit/synth/winds';
import { accompanist, drummer, onTour, soloist } from './tourBand';
import { greatDrum } from './tourFoley';

const band = {
  horns: soloist(horn, -1, -1.5, 0.4),
  suona: soloist(suona, 0, 0, 0.4),
  dizi: soloist(dizi, 1, -7, 0.5),
  bells: soloist(bianzhong, 0, -6, 0.4),
  pipa: accompanist(pipa, -1, -8, 0.2),
  sheng: accompanist(inFifths(sheng), 0, -12, 0.5),
  bass: accompanist(daruan, -2, -5, 0.04),
  bigDrums: drummer({ d: greatDrum(82, 0.45), m: greatDrum(123, 0.2) }, -3, 0.2),
  smallDrum: drummer({ t: tanggu(247, 0.11) }, -9, 0.15),
  woodenFish: drummer({ o: woodblock(659, 0.09) }, -15, 0.25),
  cymbals: drummer({ c: cymbal(0.14), s: cymbal(1.3) }, -14, 0.3),
  // g is tuned to the night's home note, and s to the sunrise's.
  gongs: drummer({ g: bigGong(82.4, 3.2), s: bigGong(98, 3.2) }, -7, 0.35),
};

/** The tune takes its time; the kitchen cannot. */
const RUSH = {
  pipa: "1151 1'151 1151' 51'51",
  bass: '1..1 ..1. 1..1 ..5.',
  bigDrums: 'D.mD .mD. D.mD .mMm',
  smallDrum: 'Tttt TttT ttTt TtTt',
  woodenFish: 'Oo Oo Oo Oo',
};

/** "The Last Table": one theme that climbs from E minor in the horns to G major in the whole band. */
export const finale: Piece<keyof typeof band> = {
  ...onTour(16, 38.43),
  reverbSeconds: 1.9,
  band,
  sections: [
    // Dashiye takes his seat.
    {
      chords: '6 6 4 5',
      dynamics: [-0.5, -0.5],
      lines: {
        ...RUSH,
        horns: '/6, - -..6, 1 | 3 - -2 12 | 3 - -5 32 | 2 - - .',
        bells: '6, . . . | 3 . . . | 1 . . . | 2 . 5, 2',
        gongs: 'G . . . | . . . . | g . . . | . . . .',
        cymbals: bars('S . . .', rest(3)),
      },
    },
    // The suona announces the dishes.
    {
      chords: '6 1 4 2',
      dynamics: [-1.5, -1],
      lines: {
        ...RUSH,
        suona: "/3 - -..3 5 | ^6 - -5 35 | 6 - -1' 65 | ~6 - - .",
        horns: '6, - 3 - | 1 - 5 - | 3 - 1 - | 2 - 23 56',
        bells: bars(rest(3), '. 2 3 6'),
        gongs: bars('G . . .', rest(3)),
        cymbals: '. c . c',
      },
    },
    // The sky pales, a step with each bar.
    {
      chords: '4 5 6 5',
      dynamics: [-2, 0.5],
      lines: {
        ...RUSH,
        suona: "/5 -..3 5 6 | /6 -..5 6 1' | /1' -..6 1' 2' | ~2' - - 56",
        horns: '1 - - - | 2 - - - | 3 - - - | 5 - 6 -',
        sheng: '1 - - -',
        bells: '1 . 3 . | 2 . 5 . | 3 . 6 . | 2 3 5 6',
        bass: '11 11 11 11',
        bigDrums: bars(repeated(3, 'D.mm D.mm D.mm Dmmm'), 'Dmm Dmm DmDm DDDD'),
        smallDrum: bars(repeated(2, RUSH.smallDrum), repeated(2, 'TttTtt TttTtt TttTtt TttTtt')),
        cymbals: 'c c c c | c c c c | cc cc cc cc | Cc Cc CC CC',
      },
    },
    // First light: the horns' theme, in the major.
    {
      chords: '1 1 4 5',
      dynamics: [1, 0.5],
      lines: {
        ...RUSH,
        suona: "/1' - -..1' 3' | /5' - -3' 2'3' | ^3' -2' 1' 61' | ~2' - - .",
        horns: '1 - -..1 3 | 5 - -3 23 | 6 -5 3 1 | 5 - 32 15,',
        dizi: ". 5653 ~5 . | . 1'2'1'6 ~5 . | . 3565 ~6 . | 5656 1'656 ~2' .",
        sheng: '1 - - -',
        bells: "1 5 1' . | 1 3 5 . | 1 3 6 . | 2 5 2' .",
        gongs: 'S . . . | . . . . | s . . . | . . . .',
        cymbals: 'S c S c | S c C cc',
      },
    },
  ],
};
