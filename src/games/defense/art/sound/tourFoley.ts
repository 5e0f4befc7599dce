/** The sounds of the tour's streets, for its music and effects. */
import { glide, settle, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { overdrive } from '../../../../artkit/synth/electronic';
import { mix, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, tone } from '../../../../artkit/synth/oscillators';
import { tanggu } from '../../../../artkit/synth/percussion';
import { seededRandom } from '../../../../artkit/synth/random';
import { normalise, type Signal } from '../../../../artkit/synth/signal';
import { plateau } from './nightFoley';

/** A wave that gathers, breaks a third of the way in and drains away as foam. */
export function surf(seconds: number): Signal {
  const crest = seconds / 3;
  const foam = seconds - crest;
  return normalise(
    mix(
      [noise(seconds, 'low', glide(seconds, 250, 1900, 1000, 450), strike(1.7 * seconds, crest))],
      [noise(foam, 'band', glide(foam, 2400, 4200), strike(1.4 * foam, 0.15 * foam)), 0.45, crest],
      [crackle(foam, 220, 2900, swell(foam)), 0.25, crest],
    ),
  );
}

/** The largest temple drum, driven hard enough to carry on a phone. */
export function greatDrum(hz: number, seconds: number): Signal {
  return overdrive(tanggu(hz, seconds), 2);
}

/** A string of firecrackers, going off unevenly. */
export function firecrackers(seconds: number, count: number): Signal {
  const random = seededRandom(count);
  const bangs = Array.from({ length: count }, (_, n): Layer => {
    const bang = noise(0.07, 'low', settle(5500 + 1500 * random(), 1100, 0.015));
    return [overdrive(bang, 2.5), 0.7 + 0.3 * random(), (seconds * (n + 0.8 * Math.abs(random()))) / count];
  });
  return normalise(mix(...bangs));
}

/** One puff of a steam engine. */
export function chuff(seconds: number, hz: number): Signal {
  return noise(seconds, 'band', settle(1.6 * hz, hz, 0.03), strike(1.3 * seconds, 0.008), 1.3);
}

/** Three breathy pipes, on E, G and B, that come up to pitch with the steam. */
export function steamWhistle(seconds: number): Signal {
  const pipes = [659.3, 784, 987.8].flatMap((hz): Layer[] => [
    [tone(seconds, wobble(settle(0.93 * hz, hz, 0.04), 6, 0.002), plateau(seconds), [1, 0.15, 0.2])],
    [noise(seconds, 'band', 2 * hz, plateau(seconds), 8), 0.35],
  ]);
  return normalise(mix(...pipes));
}
