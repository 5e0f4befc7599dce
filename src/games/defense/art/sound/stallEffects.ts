import { glide, strike, wobble } from '../../../../artkit/synth/curve';
import { bubble, withEcho, whoosh } from '../../../../artkit/synth/foley';
import { mix, series } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, cymbal, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { suona } from '../../../../artkit/synth/winds';
import { HOLLOW, thump } from './foley';

const wokClang = ring(410, [
  [1, 1, 0.22],
  [2.32, 0.8, 0.18],
  [3.87, 0.5, 0.12],
  [5.9, 0.3, 0.07],
]);

export const stallEffects: Record<string, Effect> = {
  cook: {
    loudness: -17,
    sound: mix(
      [wokClang, 0.7],
      [noise(0.8, 'band', 5200, wobble(strike(1.2, 0.05), 6, 0.35)), 0.55],
      [crackle(0.75, 220, 3400, strike(1.6)), 0.6],
      [series(0.1, [bell(1175, 0.5), bell(1760, 0.7)]), 0.55, 0.3],
    ),
  },
  // "Nuh-uh."
  refuse: {
    loudness: -21,
    sound: series(
      0.12,
      [233, 185].map((hz) => tone(0.1, glide(0.1, hz, 0.94 * hz), strike(0.5, 0.008), HOLLOW)),
    ),
  },
  // The flavour fizzles out.
  'buff-end': {
    loudness: -22,
    sound: mix([phrase(pipa, 67, 170, "2'65 2 . .")], [whoosh(0.5, 3800, 700), 0.2]),
  },
  'food-land': {
    loudness: -26,
    sound: mix([thump(230, 0.08)], [bubble(600, 0.05), 0.45, 0.08], [bell(2349, 0.14), 0.2]),
  },
  'crate-block': {
    loudness: -23,
    sound: mix([woodblock(290, 0.13)], [woodblock(437, 0.08), 0.6], [noise(0.06, 'low', 1400), 0.4]),
  },
  // A crack, then planks clattering down.
  'crate-break': {
    loudness: -19,
    sound: mix(
      [noise(0.2, 'band', 1500)],
      [thump(100, 0.2), 0.6],
      [crackle(0.35, 300, 2100), 0.8],
      [woodblock(520), 0.55, 0.11],
      [woodblock(350), 0.5, 0.2],
      [woodblock(610), 0.35, 0.26],
      [woodblock(410), 0.25, 0.37],
    ),
  },
  // Three hammer blows, rising as the nail goes in.
  'crate-build': {
    loudness: -20,
    sound: series(
      0.12,
      [392, 494, 587].map((hz) =>
        mix([woodblock(hz, 0.11)], [bell(4 * hz, 0.06), 0.3], [thump(130, 0.05), 0.4]),
      ),
    ),
  },
  // A ghost takes a bite, the crockery jumps and the suona yelps.
  'life-lost': {
    loudness: -15,
    sound: withEcho(
      [tanggu(80, 0.4)],
      [series(0.1, [crackle(0.09, 900, 1300), crackle(0.09, 900, 950)]), 0.7],
      [cymbal(0.4), 0.4],
      [phrase(suona, 65, 210, '.6 >3 - .'), 0.75],
    ),
  },
};
