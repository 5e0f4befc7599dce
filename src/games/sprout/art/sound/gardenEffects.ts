import { glide, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { bubble, whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell, smallGong } from '../../../../artkit/synth/percussion';
import { seededRandom } from '../../../../artkit/synth/random';
import { fadeEdges, generate, type Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi } from '../../../../artkit/synth/winds';
import { GARDEN_KEY } from './garden';

/** When the gong of a new stage sounds. */
const REVEAL_SECONDS = 1.6;

/** Pads `sound` or fades it out, so that it ends with its animation. */
function lasting(seconds: number, sound: Signal): Signal {
  return fadeEdges(
    generate(seconds, (_, i) => sound[i] ?? 0),
    0,
    seconds / 5,
  );
}

/** Uneven drops, each a plip and a dull pat of soil, thinning out at the end. */
function patter(count: number, seconds: number): Signal {
  const random = seededRandom(count);
  return mix(
    ...Array.from({ length: count }, (_, n): Layer => {
      const hz = 820 * 1.6 ** random();
      const drop = mix([bubble(hz, 0.045)], [noise(0.035, 'low', hz), 0.9]);
      const progress = (n + 0.4 + 0.4 * random()) / count;
      return [drop, (0.75 + 0.25 * random()) * (1 - 0.6 * progress), seconds * progress ** 1.3];
    }),
  );
}

function twinkle(interval: number, pitches: number[]): Signal {
  return series(
    interval,
    pitches.map((hz) => bell(hz, 0.5)),
  );
}

/** Blades slide, then click shut. */
const snip = mix(
  [noise(0.06, 'band', glide(0.06, 3000, 6000), swell(0.06), 2), 0.5],
  [
    ring(2600, [
      [1, 1, 0.05],
      [1.71, 0.7, 0.04],
      [2.63, 0.4, 0.03],
    ]),
    0.8,
    0.05,
  ],
  [noise(0.025, 'band', 1800), 0.8, 0.05],
);

export const gardenEffects: Record<string, Effect> = {
  'sprout-water': {
    loudness: -21,
    sound: lasting(0.7, mix([patter(14, 0.62)], [crackle(0.65, 120, 3200, swell(0.65)), 0.25])),
  },
  // A stem stretches up an octave, with the zither climbing beside it.
  'sprout-grow': {
    loudness: -21,
    sound: lasting(
      1.4,
      withEcho(
        [tone(1.25, wobble(glide(0.85, 262, 330, 523), 6, 0.008), swell(1.25), [1, 0.35, 0.12]), 0.6],
        [whoosh(1.2, 600, 2600), 0.15],
        [phrase(guzheng, GARDEN_KEY, 140, '.5, 12 3 .'), 0.5],
      ),
    ),
  },
  'sprout-sparkle': {
    loudness: -23,
    sound: lasting(0.9, withEcho([twinkle(0.065, [1568, 2093, 1760, 2637, 2349, 3136])])),
  },
  // Two sweeps of the zither gather towards the gong, and the flute holds the top note.
  'sprout-stage': {
    loudness: -16,
    sound: lasting(
      2.9,
      withEcho(
        [phrase(guzheng, GARDEN_KEY - 12, 150, "123 561' . ."), 0.28],
        [phrase(guzheng, GARDEN_KEY, 150, ". . 5,6,12 3561'"), 0.38],
        [whoosh(1.1, 900, 4200), 0.1, 0.7],
        [smallGong(523, 1.5), 1, REVEAL_SECONDS],
        [phrase(guzheng, GARDEN_KEY - 12, 150, '1 - . .'), 0.4, REVEAL_SECONDS],
        [phrase(dizi, GARDEN_KEY, 150, "^1' - . ."), 0.3, REVEAL_SECONDS],
        [twinkle(0.09, [2093, 2637, 3136]), 0.2, REVEAL_SECONDS + 0.15],
      ),
    ),
  },
  'sprout-harvest': {
    loudness: -17,
    sound: lasting(
      1.5,
      withEcho(
        [snip, 1.2],
        [phrase(pipa, GARDEN_KEY, 200, ". 35 65 1'"), 0.6],
        [phrase(dizi, GARDEN_KEY, 200, ". 35 65 ^1'"), 0.45],
        [phrase(guzheng, GARDEN_KEY - 12, 200, '. 1 5, 1'), 0.4],
        [twinkle(0.07, [2093, 3136]), 0.3, 0.9],
      ),
    ),
  },
  'sprout-rustle': {
    loudness: -27,
    sound: lasting(
      0.3,
      mix(
        [noise(0.3, 'band', glide(0.3, 3600, 2200), wobble(strike(0.5, 0.04), 14, 0.6), 1.5)],
        [crackle(0.26, 260, 4200, swell(0.26)), 0.7],
      ),
    ),
  },
};
