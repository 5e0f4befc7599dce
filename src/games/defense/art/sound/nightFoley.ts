/** Small noises that several Mask Night effects are built from. */
import { glide, strike, swell, wobble, type Curve } from '../../../../artkit/synth/curve';
import { overdrive } from '../../../../artkit/synth/electronic';
import { filter } from '../../../../artkit/synth/filter';
import { mix, series, type Layer } from '../../../../artkit/synth/mix';
import { crackle, noise, ring, tone } from '../../../../artkit/synth/oscillators';
import { bell } from '../../../../artkit/synth/percussion';
import { seededRandom } from '../../../../artkit/synth/random';
import { fadeEdges, normalise, toSamples, type Signal } from '../../../../artkit/synth/signal';
import { BUZZ } from './foley';

/** Bell pitches from E6 up the night music's scale. */
export const CHIME_HZ = [1319, 1568, 1760, 1976, 2349, 2637];

export function chimes(interval: number, seconds: number, pitches: number[]): Signal {
  return normalise(
    series(
      interval,
      pitches.map((hz) => bell(hz, seconds)),
    ),
  );
}

/** Rises quickly, stays up and falls quickly. */
export function plateau(seconds: number): Curve {
  return (time) => swell(seconds)(time) ** 0.3;
}

/** Fades a sound out over the last third of `seconds`. */
export function within(seconds: number, sound: Signal): Signal {
  return fadeEdges(sound.slice(0, toSamples(seconds)), 0.001, seconds / 3);
}

/** A rough animal voice: `mouthHz` is its vowel, and a flutter at `raspHz` its growl. */
export function growl(seconds: number, hz: Curve, mouthHz: Curve, volume: Curve, raspHz: number): Signal {
  const rasp = wobble(volume, raspHz, 0.6);
  const throat = tone(seconds, wobble(hz, 1.7 * raspHz, 0.1), rasp, BUZZ);
  const voice = overdrive(mix([throat], [noise(seconds, 'low', 2200, rasp), 0.6]), 2.5);
  return normalise(mix([filter(voice, 'band', mouthHz, 2.5)], [filter(voice, 'low', 350), 0.3]));
}

export function paperTear(seconds: number): Signal {
  const fibres = noise(seconds, 'band', glide(seconds, 1300, 3800), wobble(plateau(seconds), 70, 0.8), 1.5);
  return normalise(mix([fibres, 0.7], [crackle(seconds, 700, 2700, plateau(seconds))]));
}

/** Small hard things landing at uneven moments, ever fewer and softer. */
export function shower(seconds: number, count: number, pitches: number[], ringSeconds: number): Signal {
  const random = seededRandom(count);
  const pieces = Array.from({ length: count }, (_, n): Layer => {
    const hz = pitches[Math.floor(Math.abs(random()) * pitches.length)]!;
    const clink = ring(hz, [
      [1, 1, ringSeconds],
      [1.47, 0.4, 0.6 * ringSeconds],
      [2.63, 0.3, 0.4 * ringSeconds],
    ]);
    const progress = (n + 0.7 * Math.abs(random())) / count;
    return [clink, 1 - 0.7 * progress, seconds * progress ** 1.4];
  });
  return normalise(mix(...pieces));
}

/** One creature's wingbeats, coming and going. */
export function wings(seconds: number, beatsPerSecond: number, hz: number): Signal {
  const beat = strike(1.2 / beatsPerSecond, 0.008);
  return noise(
    seconds,
    'band',
    hz,
    (time) => plateau(seconds)(time) * beat(time % (1 / beatsPerSecond)),
    1.5,
  );
}
