/** Orders, tips, the ghosts that go for the vendor, and the counter between waves. */
import { glide, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { bubble, withEcho, whoosh } from '../../../../artkit/synth/foley';
import { mix, series } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, bigGong, cymbal, smallGong, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import { normalise, type Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { sheng, suona } from '../../../../artkit/synth/winds';
import { BUZZ, HOLLOW, thump } from './foley';
import { chimes, plateau, shower, within } from './nightFoley';

const G = 67;
const COIN_HZ = [2349, 2637, 3136, 3520, 3951];
const FLOURISH_BPM = 240;
/** The flourish runs up for one beat, and lands here. */
const LANDING = 60 / FLOURISH_BPM;

/** Two modes a few hertz apart make the dome shimmer. */
function counterBell(seconds: number): Signal {
  return ring(1976, [
    [1, 1, seconds],
    [1.004, 0.45, seconds],
    [2.41, 0.35, 0.5 * seconds],
    [4.2, 0.12, 0.2 * seconds],
  ]);
}

function clink(hz: number, seconds: number): Signal {
  return ring(hz, [
    [1, 1, seconds],
    [1.5, 0.3, 0.6 * seconds],
    [2.63, 0.15, 0.4 * seconds],
  ]);
}

function bite(hz: number): Signal {
  return normalise(
    mix([crackle(0.04, 1800, hz)], [noise(0.04, 'band', hz), 0.5], [thump(hz / 6, 0.05), 0.6]),
  );
}

function abacus(...pitches: number[]): Signal {
  return series(
    0.05,
    pitches.map((hz) => woodblock(hz, 0.035)),
  );
}

/** A muted horn that sags from `hz` to `toHz`. */
function sigh(seconds: number, hz: number, toHz: number): Signal {
  const lips = tone(seconds, wobble(glide(seconds, hz, hz, toHz), 7, 0.012), plateau(seconds), BUZZ);
  return normalise(filter(lips, 'low', glide(seconds, 700, 1700, 800, 400), 2.5));
}

/** A plastic leg that sticks and slips on the paving. */
function scrape(seconds: number, hz: number): Signal {
  const judder = wobble(plateau(seconds), 46, 0.7);
  const leg = tone(seconds, wobble(glide(seconds, hz, 1.3 * hz), 31, 0.06), judder, BUZZ);
  return normalise(
    mix([normalise(filter(leg, 'band', 800, 1.5))], [noise(seconds, 'band', 1200, judder, 2), 0.6]),
  );
}

export const nightCounterEffects: Record<string, Effect> = {
  'night-order': { loudness: -20, sound: mix([counterBell(0.2), 0.7], [counterBell(0.65), 1, 0.12]) },
  // Its only note is G, so that the game can play it up the scale.
  'night-serve': {
    loudness: -20,
    sound: within(
      0.2,
      mix(
        [bite(1500), 1.9],
        [bite(1100), 1.5, 0.04],
        [normalise(phrase(pipa, G, 240, "1' . . .")), 1, 0.065],
        [bell(1568, 0.2), 0.45, 0.065],
      ),
    ),
  },
  // The suona runs up to the tonic over two drum strokes, and the whole band lands with it.
  'night-table': {
    loudness: -14,
    sound: within(
      1.2,
      withEcho(
        [phrase(suona, G, FLOURISH_BPM, "356 1' - .")],
        [series(LANDING / 2, [tanggu(147, 0.15), tanggu(147, 0.15), tanggu(98, 0.4)]), 0.55],
        [smallGong(587, 0.3), 0.3],
        [bigGong(196, 1.1), 0.7, LANDING],
        [cymbal(0.7), 0.3, LANDING],
        [phrase(sheng, G, FLOURISH_BPM, '. 3 - .'), 0.22],
        [phrase(sheng, G, FLOURISH_BPM, '. 5 - .'), 0.22],
        [phrase(guzheng, G, FLOURISH_BPM, ". 1235 61'2'3' 5'"), 0.3],
        [chimes(0.075, 0.5, [1568, 1976, 2349, 2637, 3136]), 0.55, 2 * LANDING],
      ),
    ),
  },
  // It sounds many times a second, so it is brief and sits under the music.
  'night-coin': { loudness: -27, sound: mix([clink(2349, 0.04), 0.6], [clink(3136, 0.11), 1, 0.03]) },
  'night-spill': {
    loudness: -19,
    sound: mix(
      [thump(150, 0.09), 0.6],
      [crackle(0.08, 900, 4200), 0.5],
      [shower(0.6, 22, COIN_HZ, 0.12), 1, 0.02],
    ),
  },
  'night-streak-down': {
    loudness: -20,
    sound: mix(
      [sigh(0.17, 392, 380)],
      [sigh(0.42, 330, 247), 0.9, 0.18],
      [whoosh(0.4, 2400, 600), 0.12, 0.2],
    ),
  },
  'night-toss': {
    loudness: -21,
    sound: mix(
      [whoosh(0.14, 500, 1800), 0.6],
      [
        tone(0.65, wobble(glide(0.65, 1175, 1976, 1760, 1319, 880), 13, 0.015), swell(0.65), [1, 0.12]),
        0.8,
        0.04,
      ],
    ),
  },
  'night-smash': {
    loudness: -18,
    sound: mix(
      [noise(0.12, 'band', 3200)],
      [thump(130, 0.12), 0.7],
      [clink(1245, 0.09), 0.6],
      [crackle(0.25, 500, 4300), 0.6],
      [shower(0.34, 13, [1730, 2210, 2890, 3730, 4410], 0.05), 0.7, 0.04],
    ),
  },
  // It stretches, slaps 0.13 s in and drips.
  'night-tongue': {
    loudness: -19,
    sound: mix(
      [whoosh(0.15, 500, 3600), 0.6],
      [tone(0.14, wobble(glide(0.14, 220, 880), 38, 0.15), swell(0.14), HOLLOW), 0.35],
      [noise(0.04, 'band', 2600), 1, 0.13],
      [noise(0.16, 'band', glide(0.16, 1900, 450), wobble(strike(0.25), 55, 0.7), 4), 0.8, 0.13],
      [thump(180, 0.07), 0.5, 0.13],
      [series(0.05, [bubble(520), bubble(760), bubble(430)]), 0.35, 0.19],
    ),
  },
  'night-buy': {
    loudness: -19,
    sound: mix(
      [abacus(1175, 1480, 1319, 1760)],
      [shower(0.2, 7, COIN_HZ, 0.1), 0.55, 0.2],
      [chimes(0.07, 0.4, [1175, 1568]), 0.7, 0.22],
    ),
  },
  // The sale backwards: the bells fall, and the beads slide home.
  'night-undo': {
    loudness: -23,
    sound: mix(
      [chimes(0.07, 0.16, [1568, 1175]), 0.6],
      [whoosh(0.2, 2600, 700), 0.25],
      [abacus(1319, 988, 784), 1, 0.15],
    ),
  },
  'night-sit': {
    loudness: -26,
    sound: mix(
      [scrape(0.17, 150)],
      [scrape(0.14, 196), 0.7, 0.15],
      [woodblock(247, 0.07), 0.8, 0.3],
      [woodblock(330, 0.06), 0.5, 0.37],
    ),
  },
};
