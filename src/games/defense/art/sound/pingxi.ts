import { kick } from '../../../../artkit/synth/electronic';
import { bars, repeated, rest } from '../../../../artkit/synth/lines';
import { bell, handBells, woodblock } from '../../../../artkit/synth/percussion';
import type { Piece } from '../../../../artkit/synth/soundtrack';
import { daruan, guzheng } from '../../../../artkit/synth/strings';
import { inFifths } from '../../../../artkit/synth/voice';
import { dizi, sheng } from '../../../../artkit/synth/winds';
import { accompanist, drummer, machine, onTour, soloist } from './tourBand';
import { chuff, steamWhistle } from './tourFoley';

const band = {
  dizi: soloist(dizi, 0, 0, 0.5),
  guzheng: soloist(guzheng, 0, -1, 0.35),
  ripples: accompanist(guzheng, -1, -6.5, 0.35),
  bells: soloist(handBells, 1, -6, 0.55),
  sheng: accompanist(inFifths(sheng), -1, -12, 0.5),
  bass: accompanist(daruan, -2, -4, 0.04),
  piston: machine({ x: kick(49) }, -5, 0.03),
  // c: a deep puff, h: the hiss between puffs.
  steam: machine({ c: chuff(0.13, 800), h: chuff(0.08, 2100) }, -10, 0.1),
  // Two wheels over a joint in the rail.
  rails: drummer({ k: woodblock(659, 0.06), o: woodblock(494, 0.08) }, -14, 0.25),
  // w: long, t: a toot.
  whistle: drummer({ w: steamWhistle(1.1), t: steamWhistle(0.3) }, -4, 0.6),
  crossing: machine({ b: bell(1175, 0.4), d: bell(988, 0.4) }, -12, 0.3),
};

const TRAIN = {
  bass: "11 51 11 51'",
  piston: 'X x X x',
  steam: 'Chch CHch Chch CHcH',
  rails: '. KO . . | . KO .k O',
};
const RIPPLES = "15 1'3' 5'3' 1'5";

/** "Wishes Up the Line": long notes in G major that float over a branch-line train. */
export const pingxi: Piece<keyof typeof band> = {
  ...onTour(32, 52.56),
  reverbSeconds: 2.2,
  band,
  sections: [
    // The train pulls out between the shops.
    {
      chords: '1 1 6 5',
      dynamics: [0.5, 1],
      lines: {
        ...TRAIN,
        whistle: bars('T W . .', rest(3)),
        crossing: '. . . . | B D B D | B D B D | b d . .',
        ripples: RIPPLES,
        guzheng: bars(rest(3), '. . 5,6,12 3235'),
      },
    },
    // The dizi lets the first lantern go.
    {
      chords: '1 1 6 6 4 4 5 5',
      dynamics: [-0.5, -0.5],
      lines: {
        ...TRAIN,
        dizi: bars(
          "/5 - - 61' | ^2' - 3' - | ^3' - -2' 1'2' | 6 - - .",
          "/1' - - 65 | 3 - 5 6 | ^2' - -1' 61' | ~5 - - .",
        ),
        ripples: RIPPLES,
        bells: bars(rest(3), '. 65 3 6', rest(3), '. 53 2 5'),
      },
    },
    // The guzheng runs beside the river.
    {
      chords: '6 6 4 4 2 2 5 5',
      dynamics: [-0.5, 0.5],
      lines: {
        ...TRAIN,
        guzheng: bars(
          "6,1 23 ^6 -5 | 35 32 ~3 - | 6,1 23 ^6 -1' | 65 35 ~6 -",
          "23 56 ^2' -1' | 61' 65 ~6 - | 56 53 23 56 | ~2' - 5'3'2'1' 6532",
        ),
        dizi: bars(rest(3), ". . ^3' 2'1' | 6 - - .", rest(3)),
        sheng: '1 - - -',
        bass: "1-.1 -.1- 51 1'5",
        piston: 'X..x ..X. X x',
        rails: 'KO . KO .k',
      },
    },
    // In the tunnel, bells remember the tune.
    {
      chords: '6 4 2 5',
      dynamics: [0, 1.5],
      lines: {
        ...TRAIN,
        bells: "3 - - 56 | 1' - 6 - | 2' - -1' 65 | 2 3 5 6",
        sheng: '1 - - -',
        bass: '11 11 11 11',
        piston: bars(repeated(3, TRAIN.piston), 'Xx Xx Xx XX'),
        whistle: bars(rest(3), 'T T . .'),
        guzheng: bars(rest(3), ". . 1235 61'2'3'"),
      },
    },
    // Out under a sky full of lanterns.
    {
      chords: '4 5 6 1 4 2 5 1',
      dynamics: [-0.5, -1],
      lines: {
        ...TRAIN,
        dizi: bars(
          "/3' - - 5'6' | ^5' - 2' - | /3' - -5' 3'2' | 1' - - 61'",
          "/3' - - 5'6' | 6' - 5' 3' | ^2' - -3' 2'6 | ~1' - - .",
        ),
        ripples: "151'3' 5'3'1'5 151'3' 5'1'3'5",
        bells: "1 . . . | 2 . . . | 3 . . . | 5 35 1' 5 | 1 . . . | 2 . . . | 5 . . . | 1' 53 1 .",
        sheng: '1 - - -',
        piston: 'X X X X',
      },
    },
  ],
};
