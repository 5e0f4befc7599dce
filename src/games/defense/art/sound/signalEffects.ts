import { withEcho } from '../../../../artkit/synth/foley';
import { mix, series } from '../../../../artkit/synth/mix';
import { bell, bigGong, cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa, yueqin } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi, sheng, suona } from '../../../../artkit/synth/winds';
import { thump, wail } from './foley';

/** Jingles that play over the fight music share its key. */
const G = 67;
const D = 74;

const bigDrum = tanggu(98, 0.45);
const smallDrum = tanggu(196, 0.16);

export const signalEffects: Record<string, Effect> = {
  // The watchman's gong, higher and faster than any in the music.
  warning: {
    loudness: -17,
    sound: series(
      0.13,
      [1245, 880, 1245, 880].map((hz) => smallGong(hz, 0.35)),
    ),
  },
  'wave-start': {
    loudness: -15,
    sound: withEcho(
      [series(0.075, [smallDrum, smallDrum, smallDrum, smallDrum]), 0.55],
      [bigDrum, 0.8, 0.3],
      [bigGong(196, 1.2), 0.6, 0.3],
      [phrase(suona, G, 200, ". 5 /1' -"), 0.6],
    ),
  },
  'wave-clear': {
    loudness: -16,
    sound: withEcho(
      [phrase(dizi, G + 12, 170, "3561' .6 ^1' -"), 0.8],
      [phrase(guzheng, G, 170, "1 5, 1351' ."), 0.5],
      [cymbal(0.7), 0.25, 0.7],
    ),
  },
  // Two footfalls, the great gong and a belly laugh.
  'boss-enter': {
    loudness: -14,
    sound: withEcho(
      [series(0.32, [tanggu(110, 0.5), tanggu(110, 0.5), tanggu(87, 0.8)]), 0.8],
      [bigGong(147, 2), 0.9, 0.64],
      [cymbal(1.1), 0.35, 0.64],
      [series(0.25, [wail(0.2, 165, 135), wail(0.2, 150, 120), wail(0.65, 140, 125, 80)]), 1.2, 1],
    ),
  },
  upgrade: {
    loudness: -17,
    sound: mix(
      [phrase(guzheng, G, 260, "1235 61'2'3' . .")],
      [series(0.07, [bell(1568), bell(2349)]), 0.9, 0.46],
    ),
  },
  // The suona sobs, and the small gong has the last laugh.
  'game-over': {
    loudness: -16,
    sound: withEcho(
      [phrase(suona, 65, 150, '^65 ^32 ^1 2 | >6, - . .')],
      [phrase(pipa, 53, 150, '6 5 4 3 | ~6, - . .'), 0.5],
      [thump(73, 0.4), 0.7, 2.45],
      [smallGong(587, 0.45), 0.5, 2.65],
    ),
  },
  record: {
    loudness: -14.5,
    sound: withEcho(
      [phrase(suona, D, 160, "5,6,1 3.23 5. 35 | /1' - - .")],
      [phrase(sheng, D - 12, 160, '1 1 5, 5 | 3 - - .'), 0.45],
      [phrase(pipa, D, 160, '. 1 2 5, | ~5 - - .'), 0.4],
      [series(0.375, [bigDrum, smallDrum, bigDrum, smallDrum, bigDrum]), 0.6],
      [bigGong(147, 1.5), 0.55, 1.5],
      [cymbal(1.2), 0.35, 1.5],
    ),
  },
  'ui-move': { loudness: -29, sound: woodblock(1175, 0.05) },
  'ui-confirm': {
    loudness: -22,
    sound: mix([phrase(yueqin, D, 400, "5 1' - .")], [bell(1175, 0.25), 0.4, 0.15]),
  },
};
