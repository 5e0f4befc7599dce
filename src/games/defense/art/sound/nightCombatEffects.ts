import { glide, settle, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { overdrive } from '../../../../artkit/synth/electronic';
import { bubble, withEcho, whoosh } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bigGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { blast, BUZZ, HOLLOW, thump } from './foley';
import { chimes, growl, paperTear, plateau, shower } from './nightFoley';

const ROLL_STROKES = 20;

/** Ever faster, higher and louder, and over in 1.2 s, when the blow lands. */
const drumRoll = Array.from({ length: ROLL_STROKES }, (_, n): Layer => {
  const progress = n / (ROLL_STROKES - 1);
  return [
    tanggu(130 * 2 ** progress, 0.12),
    0.45 + 0.55 * progress,
    1.08 * progress * (1.4 - 0.4 * progress),
  ];
});

const woof = growl(
  0.13,
  glide(0.13, 330, 470, 350, 230),
  glide(0.13, 700, 1300, 550),
  strike(0.22, 0.012),
  75,
);

export const nightCombatEffects: Record<string, Effect> = {
  // These five sound many times a second, so they are brief and sit under the music.
  'night-clang': {
    loudness: -25,
    sound: mix(
      [
        ring(690, [
          [1, 1, 0.15],
          [1.72, 0.8, 0.13],
          [2.94, 0.6, 0.1],
          [4.37, 0.35, 0.06],
        ]),
      ],
      [noise(0.015, 'band', 3000), 0.5],
    ),
  },
  'night-freeze': {
    loudness: -26,
    sound: mix([chimes(0.03, 0.1, [3520, 2637, 3136])], [crackle(0.16, 1400, 5200, strike(0.3)), 1.8]),
  },
  // The puffed-rice cannon, and grains pattering down.
  'night-pop': {
    loudness: -23,
    sound: mix(
      [thump(150, 0.1)],
      [noise(0.08, 'low', settle(5000, 900, 0.02))],
      [crackle(0.16, 200, 2500), 0.45, 0.04],
    ),
  },
  'night-zap': {
    loudness: -26,
    sound: mix(
      [tone(0.12, wobble(glide(0.12, 1100, 260), 130, 0.45), wobble(strike(0.2), 60, 0.7), BUZZ)],
      [crackle(0.12, 900, 4300), 0.7],
    ),
  },
  // A pair of moon blocks hitting the floor.
  'night-crit': {
    loudness: -23,
    sound: mix([woodblock(1040, 0.06), 0.85], [woodblock(1390, 0.07), 1, 0.055], [thump(260, 0.03), 0.3]),
  },
  'night-crack': {
    loudness: -21,
    sound: mix([noise(0.03, 'band', 1700)], [thump(210, 0.05), 0.4], [paperTear(0.24), 0.9, 0.02]),
  },
  // Two steps on tiptoe, then a slide whistle.
  'night-steal': {
    loudness: -20,
    sound: mix(
      [series(0.09, [woodblock(659, 0.05), woodblock(784, 0.05)]), 0.9],
      [tone(0.36, wobble(glide(0.36, 620, 470, 700, 1400), 11, 0.02), plateau(0.36), HOLLOW), 0.6, 0.17],
      [whoosh(0.3, 900, 3000), 0.2, 0.23],
    ),
  },
  'night-split': {
    loudness: -22,
    sound: series(
      0.085,
      [330, 440, 587].map((hz) => mix([bubble(hz, 0.07)], [noise(0.015, 'band', 4 * hz), 0.4])),
    ),
  },
  'night-dodge': { loudness: -24, sound: noise(0.22, 'band', glide(0.22, 700, 2800, 1100), swell(0.22), 3) },
  'night-windup': {
    loudness: -16,
    sound: mix(...drumRoll, [noise(1.2, 'band', glide(1.2, 500, 3000), (time) => time ** 2, 5), 0.35]),
  },
  'night-boss-move': {
    loudness: -16,
    sound: mix(
      [noise(0.32, 'band', glide(0.32, 250, 1100, 350), swell(0.32), 2), 0.8],
      [overdrive(mix([tanggu(73, 0.5)], [blast(0.35), 0.7]), 1.8), 1, 0.24],
    ),
  },
  'night-rage': {
    loudness: -14,
    sound: withEcho(
      [blast(0.35), 0.8],
      [paperTear(0.16), 0.7],
      [shower(0.6, 22, [1730, 2210, 2870, 3350, 4100], 0.07), 0.7, 0.03],
      [bigGong(110, 1.9), 1, 0.1],
    ),
  },
  // A bonk, and stars going round.
  'night-stun': {
    loudness: -21,
    sound: mix(
      [woodblock(392, 0.1)],
      [tone(0.7, wobble(glide(0.7, 1050, 620), 7, 0.16), strike(1.4, 0.03), HOLLOW), 0.55, 0.04],
      [chimes(0.14, 0.16, [2349, 1976, 2349, 1976]), 0.25, 0.08],
    ),
  },
  'night-sizzle': {
    loudness: -24,
    sound: mix(
      [noise(0.5, 'band', 5600, wobble(strike(0.9, 0.02), 13, 0.25)), 0.6],
      [crackle(0.5, 260, 3100, strike(1.1))],
      [series(0.07, [bubble(380, 0.04), bubble(520, 0.04)]), 0.2],
    ),
  },
  // A beehive rocket.
  'night-rocket': {
    loudness: -24,
    sound: mix(
      [noise(0.07, 'band', 1400), 0.8],
      [tone(0.42, wobble(glide(0.42, 1300, 2300, 2800), 38, 0.015), strike(0.9, 0.06), [1, 0.15]), 0.7],
      [whoosh(0.4, 2000, 5000), 0.35],
    ),
  },
  'night-bark': { loudness: -21, sound: mix([woof], [woof, 0.85, 0.18]) },
};
