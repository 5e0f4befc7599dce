import { glide, strike, wobble } from '../../../../artkit/synth/curve';
import { kick, synthLead } from '../../../../artkit/synth/electronic';
import { filter } from '../../../../artkit/synth/filter';
import { withEcho } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { noise, tone } from '../../../../artkit/synth/oscillators';
import { bigGong, cymbal, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { daruan, guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase, type Voice } from '../../../../artkit/synth/voice';
import { dizi, sheng, suona } from '../../../../artkit/synth/winds';
import { BUZZ } from './foley';
import { CHIME_HZ, chimes, plateau } from './nightFoley';

/** The night music's scale, whose home is degree 6. Good news ends on degree 1, in the major. */
const G = 67;
const DAWN_BPM = 132;
const CADENCE_START = 1.7;
const LAST_CHORD_START = CADENCE_START + (4 * 60) / DAWN_BPM;

const riffle = Array.from({ length: 11 }, (_, n) => noise(0.035, 'band', 1500 + 170 * n, strike(0.035), 2));

/** The long horn that clears the road for a procession. */
function roadHorn(hz: number): Layer {
  const lips = tone(1.4, wobble(glide(0.5, 0.84 * hz, hz), 5, 0.008), plateau(1.4), BUZZ);
  return [filter(lips, 'low', glide(1.4, 400, 1500, 1100, 350), 2), 0.35, 0.15];
}

/** One voice of the closing chords: C, D suspended, G. */
function cadence(voice: Voice, key: number, line: string, gain: number): Layer {
  return [phrase(voice, key, DAWN_BPM, line), gain, CADENCE_START];
}

export const nightSignalEffects: Record<string, Effect> = {
  // Cards riffled, then squared with a tap.
  'night-reroll': { loudness: -23, sound: mix([series(0.028, riffle)], [woodblock(784, 0.06), 0.7, 0.37]) },
  // The strut of the night's hook, turned to the major.
  'night-evolve': {
    loudness: -14.5,
    sound: withEcho(
      [phrase(suona, G, 140, "1-.5 -.56 /1' -")],
      [phrase(synthLead, G - 12, 140, '1-.5 -.56 3 -'), 0.4],
      [phrase(guzheng, G, 140, ". 1235 1'3'5' ."), 0.35],
      [series(0.32, [kick(55), kick(55)]), 0.6],
      [bigGong(196, 1.15), 0.6, 0.857],
      [cymbal(1), 0.35, 0.857],
      [chimes(0.07, 0.5, CHIME_HZ.slice(1, 5)), 0.3, 1.1],
    ),
  },
  // Two horns a tritone apart, over a heartbeat.
  'night-twist': {
    loudness: -16,
    sound: withEcho(
      [series(0.2, [tanggu(82, 0.4), tanggu(73, 0.6)]), 0.7],
      roadHorn(165),
      roadHorn(233),
      [phrase(pipa, G, 170, '. ~7, ~6, -'), 0.25],
      [bigGong(82, 1.6), 0.5, 0.2],
    ),
  },
  'night-feat': {
    loudness: -17,
    sound: withEcho(
      [phrase(pipa, G, 200, "561' .6 ~3' ."), 0.8],
      [phrase(guzheng, G - 12, 200, "1 5 1' ."), 0.4],
      [chimes(0.06, 0.6, [1568, 1976, 2349, 3136]), 0.6, 0.6],
    ),
  },
  // The suona crows like a rooster, and the band greets the sun.
  'night-dawn': {
    loudness: -14.5,
    sound: withEcho(
      [phrase(suona, G, 150, "/5./1'. /6./2'- -- >2'")],
      cadence(dizi, G, "^6 1'6 5 ^32' | /1' - - .", 0.7),
      cadence(sheng, G - 12, '6 - 5 - | 5 - - .', 0.25),
      cadence(sheng, G, '1 - 2 - | 3 - - .', 0.25),
      cadence(guzheng, G, "4,1 46 5,2 56 | 1351' 3'5' . .", 0.35),
      cadence(daruan, G - 12, '4, - 5, - | 1, - - -', 0.5),
      [bigGong(196, 2), 0.4, LAST_CHORD_START],
      [chimes(0.12, 1.1, [1568, 1976, 2349]), 0.2, LAST_CHORD_START + 0.6],
    ),
  },
};
