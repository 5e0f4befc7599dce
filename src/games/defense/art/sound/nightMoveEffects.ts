import { glide, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { withEcho, whoosh } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, bigGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { BUZZ, thump } from './foley';
import { CHIME_HZ, chimes, growl, plateau, shower, wings } from './nightFoley';

const squeaks = [3300, 3900, 3000, 3600].map((hz) => tone(0.04, glide(0.04, hz, 0.7 * hz), swell(0.04)));

/** The masks' special moves. They are rare and earned, so they stand above the music. */
export const nightMoveEffects: Record<string, Effect> = {
  'night-move-tiger': {
    loudness: -15,
    sound: withEcho(
      [
        growl(
          1.05,
          glide(1.05, 95, 175, 150, 115, 70),
          glide(1.05, 400, 1050, 900, 650, 330),
          plateau(1.05),
          29,
        ),
      ],
      [tanggu(82, 0.45), 0.55],
    ),
  },
  // His golden ring is struck and circles on wheels of fire.
  'night-move-prince': {
    loudness: -16,
    sound: withEcho(
      [bell(1319, 0.4), 0.7],
      [
        ring(
          wobble(glide(0.7, 659, 1319), 10, 0.035),
          [
            [1, 1, 1.2],
            [1.5, 0.6, 1.1],
            [2.76, 0.35, 0.9],
          ],
          0.3,
        ),
      ],
      [noise(0.95, 'band', wobble(glide(0.95, 700, 2600), 10, 0.4), wobble(plateau(0.95), 10, 0.8), 3), 0.8],
    ),
  },
  // The runner slides up, the oiled paper snaps taut and a blessing rings.
  'night-move-granny': {
    loudness: -17,
    sound: withEcho(
      [whoosh(0.13, 600, 2400), 0.5],
      [mix([noise(0.1, 'band', 1000)], [thump(165, 0.14), 0.8], [woodblock(1400, 0.03), 0.6]), 1, 0.1],
      [chimes(0.09, 0.7, [1175, 1568, 1976]), 0.6, 0.24],
    ),
  },
  'night-move-earthGod': {
    loudness: -16,
    sound: withEcho(
      [thump(131, 0.16), 0.6],
      [shower(1.1, 34, CHIME_HZ, 0.2)],
      [shower(1, 9, [587, 659, 784], 0.12), 0.5, 0.06],
    ),
  },
  // A glint in his eye, then a humming beam.
  'night-move-farSight': {
    loudness: -16,
    sound: withEcho(
      [tone(0.14, glide(0.14, 660, 2637), swell(0.14)), 0.45],
      [tone(0.2, glide(0.2, 2637, 330), strike(0.3)), 0.7, 0.1],
      ...[164, 165.8, 247].map((hz): Layer => [
        filter(tone(0.85, hz, plateau(0.85), BUZZ), 'low', glide(0.85, 4200, 2400, 600), 4),
        0.4,
        0.1,
      ]),
      [tone(0.85, wobble(1319, 26, 0.025), plateau(0.85)), 0.25, 0.1],
    ),
  },
  'night-move-zhongKui': {
    loudness: -15,
    sound: withEcho(
      [bigGong(165, 1.5), 0.8],
      [wings(0.9, 13, 750), 0.9],
      [wings(0.9, 17, 1300), 0.8, 0.2],
      [wings(0.8, 21, 2000), 0.5, 0.45],
      [series(0.19, squeaks), 0.18, 0.25],
    ),
  },
  'night-move-ready': { loudness: -22, sound: chimes(0.08, 0.4, [1976, 2637]) },
};
