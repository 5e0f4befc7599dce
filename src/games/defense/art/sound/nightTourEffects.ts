/** The tour: each street's rule, the local ghosts, the bosses' courses and the road between markets. */
import { glide, settle, strike, swell, wobble, type Curve } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { bubble, whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, tone } from '../../../../artkit/synth/oscillators';
import { bell, bigGong, bronzeBell, cymbal, smallGong, woodblock } from '../../../../artkit/synth/percussion';
import { normalise, type Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi, suona } from '../../../../artkit/synth/winds';
import { BUZZ, HOLLOW, thump } from './foley';
import { chimes, plateau, wings, within } from './nightFoley';
import { greatDrum, surf } from './tourFoley';

const G = 67;

/** A cartoon voice. The two resonances of its mouth make the vowel. */
function vowel(seconds: number, hz: Curve, lowHz: number | Curve, highHz: number | Curve): Signal {
  const throat = tone(seconds, hz, plateau(seconds), BUZZ);
  return normalise(mix([filter(throat, 'band', lowHz, 3)], [filter(throat, 'band', highHz, 5), 0.9]));
}

function hee(hz: number): Signal {
  return mix(
    [noise(0.03, 'band', 3000, swell(0.03), 3), 0.2],
    [vowel(0.065, glide(0.065, hz, 1.12 * hz, 0.9 * hz), 600, 2900), 1, 0.015],
  );
}

/** The mouth opens from "oo" to "ah" as the pitch jumps, quavers and sags. */
function wah(seconds: number, hz: number): Signal {
  const pitch = wobble(glide(seconds, 0.75 * hz, 1.05 * hz, hz, 0.95 * hz, 0.7 * hz), 10, 0.04);
  return vowel(seconds, pitch, settle(380, 1050, 0.06), settle(800, 1900, 0.06));
}

function gulp(hz: number): Signal {
  return tone(0.14, glide(0.14, 1.8 * hz, 0.7 * hz, 1.5 * hz), wobble(plateau(0.14), 34, 0.4), [1, 0.6, 0.3]);
}

const footfalls = [620, 740, 680, 820, 760, 920].map((hz) =>
  mix([woodblock(hz, 0.03)], [thump(hz / 4, 0.04), 0.6]),
);
const droplets = [620, 940, 510, 1180, 760, 1040].map((hz, n): Layer => [
  bubble(hz),
  0.4 - 0.045 * n,
  0.24 + 0.085 * n,
]);

export const nightTourEffects: Record<string, Effect> = {
  'night-tide': { loudness: -20, sound: surf(1.2) },
  // The first notes of Raohe's tune.
  'night-procession': {
    loudness: -17,
    sound: within(
      1.2,
      withEcho(
        [bigGong(147, 1.3), 0.9],
        [cymbal(0.4), 0.35],
        [phrase(suona, G, 220, ".5 61' ~2' -")],
        [series(0.136, [smallGong(587, 0.25), smallGong(587, 0.4)]), 0.35, 0.41],
      ),
    ),
  },
  // Wind, its whistle in the poles, and banners flapping.
  'night-gust': {
    loudness: -22,
    sound: mix(
      [noise(0.8, 'band', glide(0.8, 350, 1100, 800, 450), swell(0.8), 2)],
      [noise(0.8, 'band', glide(0.8, 900, 1700, 1200), swell(0.8), 25), 0.5],
      [wings(0.5, 16, 1500), 0.45, 0.22],
    ),
  },
  // A falling whistle, and a soft bump 0.2 s in.
  'night-land': {
    loudness: -23,
    sound: mix(
      [tone(0.2, glide(0.2, 1568, 587), plateau(0.2), HOLLOW), 0.35],
      [thump(165, 0.14), 1, 0.2],
      [noise(0.1, 'band', 1100), 0.5, 0.2],
    ),
  },
  'night-dash': { loudness: -23, sound: mix([series(0.045, footfalls)], [whoosh(0.32, 700, 3400), 0.6]) },
  // "Ah", a catch of breath, and "choo" 0.26 s in.
  'night-sneeze': {
    loudness: -20,
    sound: mix(
      [vowel(0.2, glide(0.2, 330, 520), 900, 1400), 0.4],
      [whoosh(0.2, 900, 1800), 0.15],
      [noise(0.16, 'band', glide(0.16, 4400, 2600), strike(0.3, 0.006), 1.6), 1, 0.26],
      [vowel(0.18, glide(0.18, 620, 290), 450, 950), 0.65, 0.33],
    ),
  },
  'night-dive': {
    loudness: -18,
    sound: mix(
      [noise(0.06, 'band', 1500), 0.8],
      [thump(98, 0.2), 0.6],
      [bubble(150, 0.2), 0.6, 0.05],
      [noise(0.72, 'band', glide(0.72, 1300, 3200, 2000), strike(0.95, 0.05), 0.7), 1, 0.05],
      ...droplets,
    ),
  },
  'night-decoy': {
    loudness: -21,
    sound: mix(
      [noise(0.16, 'low', settle(3000, 500, 0.04), strike(0.2, 0.008))],
      [crackle(0.4, 600, 3600, strike(0.7, 0.03)), 0.7],
      [series(0.105, [988, 880, 784, 659].map(hee)), 0.5, 0.24],
    ),
  },
  // A sob, a gasp and the full wail.
  'night-cry': {
    loudness: -17,
    sound: mix([wah(0.27, 392), 0.8], [whoosh(0.09, 1200, 2400), 0.25, 0.27], [wah(0.78, 440), 1, 0.37]),
  },
  // Two gulps, and the gongs 0.34 s in.
  'night-course': {
    loudness: -16,
    sound: within(
      1.1,
      mix(
        [series(0.16, [gulp(220), gulp(175)]), 0.7],
        [bigGong(196, 1.3), 1, 0.34],
        [smallGong(784, 0.6), 0.5, 0.34],
        [chimes(0.08, 0.45, [1568, 1976]), 0.3, 0.48],
      ),
    ),
  },
  'night-banquet': {
    loudness: -14,
    sound: within(
      2.3,
      withEcho(
        [bigGong(82.4, 4), 0.6],
        [bigGong(164.8, 3.5)],
        [bronzeBell(329.6, 3.5), 0.9],
        [cymbal(1.2), 0.35],
        [series(0.6, [greatDrum(73, 0.6), greatDrum(73, 0.6), greatDrum(62, 0.9)]), 0.6],
      ),
    ),
  },
  // It may sound often, so it is brief and sits under the music.
  'night-charm': { loudness: -27, sound: mix([bell(2637, 0.1), 0.5], [bell(1976, 0.24), 1, 0.035]) },
  // A few steps up the scale, and a bicycle bell.
  'night-travel': {
    loudness: -17,
    sound: within(
      1.25,
      withEcho(
        [phrase(dizi, G, 230, "3-5 6-5 /1' -")],
        [phrase(pipa, G, 230, '1-2 3-2 ~5 .'), 0.5],
        [phrase(guzheng, G - 12, 230, '1, 5, 1 .'), 0.4],
        [
          series(
            0.13,
            [784, 587, 784, 587].map((hz) => woodblock(hz, 0.05)),
          ),
          0.3,
        ],
        [chimes(0.09, 0.35, [2349, 2349]), 0.35, 0.8],
      ),
    ),
  },
  'night-stamp': {
    loudness: -20,
    sound: mix(
      [thump(147, 0.14), 0.7],
      [woodblock(392, 0.1), 0.9],
      [noise(0.06, 'band', 1700), 0.8],
      [crackle(0.07, 700, 3000, swell(0.07)), 0.15, 0.13],
    ),
  },
};
