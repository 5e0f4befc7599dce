/** Small noises that several effects are built from. */
import { glide, settle, strike, swell, wobble } from '../../../../artkit/synth/curve';
import { filter } from '../../../../artkit/synth/filter';
import { mix } from '../../../../artkit/synth/mix';
import { noise, tone } from '../../../../artkit/synth/oscillators';
import { normalise, type Signal } from '../../../../artkit/synth/signal';

/** Harmonic gains of a sawtooth. */
export const BUZZ = Array.from({ length: 18 }, (_, n) => 1 / (n + 1));
/** Harmonic gains of a soft square wave. */
export const HOLLOW = [1, 0, 0.3, 0, 0.12, 0, 0.05];

/** The overtones keep it audible on a phone's speaker. */
export function thump(hz: number, seconds: number): Signal {
  return tone(seconds, settle(2.4 * hz, hz, seconds / 6), strike(seconds), [1, 0.45, 0.25, 0.1]);
}

export function blast(seconds: number): Signal {
  return normalise(
    mix([noise(seconds, 'low', settle(3800, 350, seconds / 5))], [thump(62, 0.8 * seconds), 0.7]),
  );
}

/** A cartoon ghost saying "oo-wa-oo" along the given pitches. */
export function wail(seconds: number, ...pitches: [number, number, ...number[]]): Signal {
  const throat = tone(
    seconds,
    wobble(glide(seconds, ...pitches), 9, 0.04),
    (time) => swell(seconds)(time) ** 0.3,
    BUZZ,
  );
  return normalise(filter(throat, 'low', glide(seconds, 500, 1400, 900, 400), 3.5));
}
