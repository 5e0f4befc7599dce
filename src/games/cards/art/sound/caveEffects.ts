/** The caves, their monsters and the two endings. */
import { glide, settle, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { bubble, whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix, series } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, bigGong, cymbal, tanggu, woodblock } from '../../../../artkit/synth/percussion';
import { normalise, type Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { daruan, guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi, sheng, suona } from '../../../../artkit/synth/winds';
import { TABLE_KEY } from './table';

const THROAT_HARMONICS = Array.from({ length: 20 }, (_, n) => 1 / (n + 1) ** 0.8);

const bigDrum = tanggu(98, 0.45);

/** A low throat that flutters while the mouth opens and shuts. */
function growl(seconds: number): Signal {
  const throat = tone(seconds, glide(seconds, 73, 98, 65), wobble(swell(seconds), 27, 0.6), THROAT_HARMONICS);
  return normalise(filter(throat, 'low', glide(seconds, 350, 950, 300), 3));
}

/** One peal, which darkens as it rolls away. */
function peal(seconds: number, hz: number, attack: number): Signal {
  const roll = wobble(wobble(strike(seconds, attack), 6.3, 0.35), 10.7, 0.25);
  return noise(seconds, 'low', settle(hz, 260, seconds / 6), roll);
}

/** The ward rings like a cracked bell: each mode beats against a near twin. */
const barrier = ring(settle(415, 392, 0.15), [
  [1, 1, 0.9],
  [1.03, 0.7, 0.9],
  [1.41, 0.6, 0.7],
  [2.76, 0.4, 0.5],
  [2.83, 0.3, 0.5],
  [5.1, 0.15, 0.3],
]);

export const caveEffects: Record<string, Effect> = {
  // Steps lead down into a draught, and a drop falls.
  'card-dungeon': {
    loudness: -20,
    sound: withEcho(
      [phrase(daruan, TABLE_KEY - 12, 200, '32 16, - .'), 0.8],
      [bigGong(98, 0.9), 0.5, 0.45],
      [whoosh(0.9, 900, 250), 0.3],
      [bubble(932), 0.2, 0.95],
    ),
  },
  'card-strike': {
    loudness: -18,
    sound: mix(
      [whoosh(0.12, 900, 4200), 0.5],
      [tanggu(110, 0.3), 1, 0.1],
      [noise(0.12, 'band', 2000), 0.7, 0.1],
      [cymbal(0.4), 0.4, 0.1],
      [bell(1175, 0.4), 0.3, 0.14],
    ),
  },
  // The swing glances off, and the lute droops.
  'card-miss': {
    loudness: -21,
    sound: mix(
      [whoosh(0.24, 2400, 500), 0.7],
      [woodblock(262, 0.12), 0.6, 0.18],
      [phrase(pipa, TABLE_KEY - 12, 260, '. 32 6, -'), 0.7],
    ),
  },
  'card-escape': {
    loudness: -17,
    sound: withEcho([tanggu(73.4, 0.5)], [barrier, 0.8, 0.01], [crackle(0.5, 220, 2600), 0.5, 0.03]),
  },
  'card-monster': {
    loudness: -24,
    sound: mix([series(0.16, [tanggu(110, 0.2), tanggu(98, 0.2)]), 0.5], [growl(0.55), 1, 0.08]),
  },
  // A thunderclap, two more peals, and the stone's own hum.
  'card-stone': {
    loudness: -15,
    sound: withEcho(
      [crackle(0.25, 900, 2200), 0.7],
      [peal(1.6, 5000, 0.004), 1, 0.03],
      [peal(1.9, 1300, 0.12), 0.75, 0.4],
      [peal(1.6, 700, 0.25), 0.45, 1],
      [bigGong(98, 2.4), 0.35, 0.05],
      [bell(1175, 1.4), 0.1, 0.9],
    ),
  },
  // The music's question, answered at last in the major.
  'card-victory': {
    loudness: -15,
    sound: withEcho(
      [phrase(suona, TABLE_KEY, 170, "6,3 21 23 56 | /1' - - .")],
      [phrase(sheng, TABLE_KEY - 12, 170, '6 - 5 - | 3 - - .'), 0.4],
      [phrase(pipa, TABLE_KEY, 170, '6, . 5, . | ~5 - - .'), 0.4],
      [series(120 / 170, [bigDrum, bigDrum, bigDrum]), 0.6],
      [bigGong(116.5, 1.2), 0.55, 240 / 170],
      [cymbal(1.1), 0.3, 240 / 170],
    ),
  },
  // The same question sinks, and the lamp goes out.
  'card-defeat': {
    loudness: -18,
    sound: withEcho(
      [phrase(dizi, TABLE_KEY, 160, '3 ^2 1 5, | >6, - - .'), 0.8],
      [phrase(guzheng, TABLE_KEY - 12, 160, '6 . 3 . | 6, . . .'), 0.5],
      [tanggu(73.4, 0.7), 0.6, 1.5],
      [bigGong(98, 1.15), 0.5, 1.5],
    ),
  },
};
