/** Handling the cards, and a turn above ground. */
import { glide, strike, swell } from '../../../../artkit/synth/curve';
import { whoosh, withEcho } from '../../../../artkit/synth/foley';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, ring } from '../../../../artkit/synth/oscillators';
import { bell, smallGong, woodblock } from '../../../../artkit/synth/percussion';
import type { Signal } from '../../../../artkit/synth/signal';
import type { Effect } from '../../../../artkit/synth/soundtrack';
import { guzheng, pipa, yueqin } from '../../../../artkit/synth/strings';
import { phrase } from '../../../../artkit/synth/voice';
import { dizi, sheng } from '../../../../artkit/synth/winds';
import { TABLE_KEY } from './table';

/** Card meets table. */
function pat(hz: number): Signal {
  return mix([noise(0.05, 'low', hz)], [noise(0.02, 'band', 3 * hz), 0.35]);
}

/** Edges flick past the thumb, faster and faster. */
function riffle(count: number, seconds: number): Signal {
  return mix(
    ...Array.from({ length: count }, (_, n): Layer => {
      const progress = n / count;
      const flick = noise(0.022, 'band', (n % 2 ? 1700 : 2300) + 700 * progress, strike(0.022), 1.5);
      return [flick, 0.5 + 0.5 * Math.sin(Math.PI * progress), seconds * progress ** 0.8];
    }),
  );
}

function coin(hz: number, seconds: number): Signal {
  return ring(hz, [
    [1, 1, seconds],
    [1.73, 0.6, 0.7 * seconds],
    [2.33, 0.35, 0.5 * seconds],
  ]);
}

export const tableEffects: Record<string, Effect> = {
  'card-deal': {
    loudness: -29,
    sound: mix([noise(0.09, 'band', glide(0.09, 1600, 3400), swell(0.09), 1.5), 0.6], [pat(800), 1, 0.07]),
  },
  'card-shuffle': {
    loudness: -26,
    sound: mix(
      [riffle(18, 0.42)],
      [whoosh(0.16, 2600, 1300), 0.4, 0.42],
      [series(0.1, [pat(700), pat(600)]), 1, 0.57],
    ),
  },
  'card-slot': { loudness: -26, sound: mix([pat(650)], [woodblock(392, 0.1), 0.6, 0.005]) },
  'card-discard': { loudness: -28, sound: mix([whoosh(0.18, 2800, 900), 0.7], [pat(500), 0.8, 0.15]) },
  'card-buy': {
    loudness: -23,
    sound: mix(
      [pat(700), 0.6],
      [coin(2349, 0.16), 0.8],
      [coin(2794, 0.14), 0.6, 0.06],
      [coin(2093, 0.14), 0.5, 0.15],
      [coin(3136, 0.32), 0.8, 0.2],
    ),
  },
  'card-ability': {
    loudness: -24,
    sound: mix(
      [whoosh(0.16, 900, 3000), 0.3],
      [phrase(pipa, TABLE_KEY, 300, '36 - . .'), 0.7],
      [bell(1568, 0.35), 0.4, 0.1],
    ),
  },
  'card-level': {
    loudness: -18,
    sound: withEcho(
      [phrase(pipa, TABLE_KEY, 220, "6,12 356 ~1' -"), 0.7],
      [smallGong(466, 0.7), 0.6, 0.55],
      [series(0.08, [bell(1397, 0.4), bell(1865, 0.45)]), 0.4, 0.6],
    ),
  },
  // The card is torn across, and burns like an offering.
  'card-destroy': {
    loudness: -23,
    sound: mix(
      [crackle(0.2, 1400, 2400, swell(0.2))],
      [noise(0.2, 'band', glide(0.2, 1400, 3200), swell(0.2), 2), 0.4],
      [noise(0.45, 'low', glide(0.45, 1200, 300), strike(0.45, 0.08)), 0.7, 0.17],
      [crackle(0.4, 60, 3400), 0.4, 0.22],
    ),
  },
  // A pedlar's clapper and a cheerful lute.
  'card-village': {
    loudness: -21,
    sound: withEcho(
      [series(0.11, [woodblock(932), woodblock(698)]), 0.6],
      [phrase(yueqin, TABLE_KEY, 270, '. 12 35 -')],
      [phrase(yueqin, TABLE_KEY - 12, 270, '. 1 5 -'), 0.5],
    ),
  },
  // A long breath out.
  'card-rest': {
    loudness: -23,
    sound: withEcho(
      [phrase(dizi, TABLE_KEY, 220, '3 2 1 -'), 0.7],
      [phrase(sheng, TABLE_KEY - 12, 220, '5 - - -'), 0.3],
      [phrase(guzheng, TABLE_KEY - 12, 220, '1 . . .'), 0.5],
    ),
  },
};
