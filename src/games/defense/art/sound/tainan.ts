import {
  clap,
  cowbell,
  hiHat,
  kick,
  organ,
  overdrive,
  snare,
  synthBass,
} from '../../../../artkit/synth/electronic';
import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import { mix } from '../../../../artkit/synth/mix';
import { cymbal, tanggu } from '../../../../artkit/synth/percussion';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import { yueqin } from '../../../../artkit/synth/strings';
import { inFifths, type Voice } from '../../../../artkit/synth/voice';
import { accompanist, drummer, machine, onTour, soloist } from './tourBand';

/** A yueqin through a busker's amplifier, which makes it sustain and adds a slap of echo. */
const amplifiedYueqin: Voice = (gesture) => {
  const string = overdrive(yueqin(gesture), 2.5);
  return mix([string], [string, 0.25, 0.117]);
};

const band = {
  yueqin: soloist(amplifiedYueqin, 0, 0, 0.25),
  organ: soloist(organ, 0, -0.5, 0.3),
  // The organist's left hand: root and fifth, and the note between them.
  chords: accompanist(inFifths(organ), -1, -9.5, 0.15),
  thirds: accompanist(organ, -1, -13, 0.15),
  bass: accompanist(synthBass, -2, -4, 0.03),
  kick: machine({ x: kick(49) }, -5, 0.02),
  snare: machine({ x: snare(), c: clap() }, -11.5, 0.25),
  hats: machine({ x: hiHat(0.05), o: hiHat(0.16) }, -18, 0.1),
  cowbell: machine({ x: cowbell(587) }, -15, 0.15),
  // h: high, l: low.
  congas: drummer({ h: tanggu(294, 0.13), l: tanggu(196, 0.2) }, -11, 0.2),
  crash: drummer({ s: cymbal(1) }, -15, 0.25),
};

/** The organ's rhythm box, set to cha-cha. */
const CHA_CHA = {
  chords: '. 1. .1 .1',
  thirds: '. 3. .3 .3',
  bass: "1 .3 5 1'.5.",
  kick: 'X .x X .',
  snare: '. X . Xx',
  hats: 'Xx Xo Xx Xxxx',
  cowbell: 'X x X xx',
  congas: '. h..h .h LL',
};

/** The same with the floor full. */
const FULL_FLOOR = {
  ...CHA_CHA,
  chords: '.1 .1 .1 1.1.',
  thirds: '.3 .3 .3 3.3.',
  bass: "1.1'. 1.1'. 5.1'. 3.5.",
  kick: 'X X X X',
  snare: '. C . CC',
  hats: 'xO xO xO xxO.',
};

/** "Sugar in Everything": a nakasi cha-cha in G major. */
export const tainan: Piece<keyof typeof band> = {
  ...onTour(28, 52.47),
  reverbSeconds: 1.1,
  band,
  sections: [
    // The organ shows off, and the band stops to admire it.
    {
      chords: '1 6 4 5',
      dynamics: [-0.5, 0],
      lines: {
        ...CHA_CHA,
        organ: "1'.1'. .6 1'. 3'2'1'6 | 6.6. .5 6. 1'653 | 3.3. .5 6. 5653 | 2. 2.2. 2. .",
        chords: bars(repeated(3, CHA_CHA.chords), '1. 1.1. 1. .'),
        thirds: bars(repeated(3, CHA_CHA.thirds), '3. 3.3. 3. .'),
        bass: bars(repeated(3, CHA_CHA.bass), '1. 1.1. 1. .'),
        kick: bars(repeated(3, CHA_CHA.kick), 'X XX X .'),
        snare: bars(repeated(3, CHA_CHA.snare), 'X XX X .'),
        crash: bars('S . . .', rest(3)),
      },
    },
    // The yueqin strolls in late, in flip-flops, and the organ whistles after it.
    {
      chords: '1 1 6 6 2 5 1 1',
      dynamics: [0.5, 0.5],
      lines: {
        ...CHA_CHA,
        yueqin: bars(
          '.3 55 ^65 33 | ~5 - .1 23 | .6, 11 ^32 11 | ~6, - .5, 6,1',
          '~2 -3 ^53 22 | ~2 -3 ^65 32 | 11 .3 ^21 6,5, | ~1 - - .',
        ),
        organ: bars(rest(1), ". 3'.2'. 1'. .", rest(1), ". 1'.6. 3. .", rest(3), '. . 5,6,12 3.56'),
      },
    },
    // The organ takes the chorus over the yueqin's tremolo.
    {
      chords: '4 6 1 6 2 6 5 1',
      dynamics: [0, 0],
      lines: {
        ...FULL_FLOOR,
        organ: bars(
          "1' -6 1'. 2'.2'. | 3' -2' 1'6 . | 5 -3 5. 6.6. | 1' -6 53 .",
          ".2 35 6. 6.6. | 1' -6 3. 5.5. | 6.6. 53 2 32 | 1 . 1'.1'. 1'.",
        ),
        yueqin: bars(
          '. . . . | . . . 3235 | . . . . | . . . 216,1',
          '~2 - . . | ~3 - . . | ~2 - ~5, - | ~1 - 55 5',
        ),
        crash: bars('S . . .', rest(3)),
      },
    },
    // They trade boasts over the congas.
    {
      chords: '6 6 2 5',
      dynamics: [-1, 0],
      lines: {
        yueqin: "6,6,13 .3.2 ^32 16, | . . . . | 2235 .6.5 . . | 2356 1'653 ~5 -",
        organ: ". . . . | 6.1'3' .3'.2' 3'2'1'6 56 | . . 2'.2'3' .2'1'6 | . . . 2356",
        bass: "1..1 ..1. .5 1'.5.",
        kick: 'X..x ..X. . x',
        snare: bars(repeated(3, '. C . C'), '. C xxXx XxXX'),
        hats: CHA_CHA.hats,
        cowbell: 'X.xx .xX. X.xx .xX.',
        congas: 'L.hh .hL. hhH. LL',
      },
    },
    // Both sing the end of the chorus, and sign off: cha-cha-cha.
    {
      chords: '4 6 5 1',
      dynamics: [0, 0],
      lines: {
        ...FULL_FLOOR,
        organ: "1' -6 1'. 2'.2'. | 3' -5' 3'2' 1'6 | 5.5. 61' 2' 3'2' | 1' . 1'.1'. 1'.",
        yueqin: '~1 -6, 1 22 | ~3 -5 32 16, | 5,5, 6,1 ~2 32 | ~1 - 11 1',
        crash: 'S . . . | . . . . | . . . . | . . . s',
      },
    },
  ],
};
