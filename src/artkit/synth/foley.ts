/** Small noises, and an echo, that every game's effects are built from. */
import { glide, strike, swell } from './curve';
import { mix, type Layer } from './mix';
import { noise, tone } from './oscillators';
import { reverberate } from './reverb';
import { SAMPLE_RATE, toSamples, type Signal } from './signal';

export function bubble(hz: number, seconds = 0.06): Signal {
  return tone(seconds, glide(seconds, hz, 2.2 * hz), strike(seconds, 0.005));
}

export function whoosh(seconds: number, fromHz: number, toHz: number): Signal {
  return noise(seconds, 'band', glide(seconds, fromHz, toHz), swell(seconds), 3);
}

/** Mixes layers with a short echo, so that a held note does not stop dead. */
export function withEcho(...layers: Layer[]): Signal {
  const dry = mix(...layers);
  const withTail = mix([dry], [new Float32Array(toSamples(0.3)), 1, dry.length / SAMPLE_RATE]);
  return mix([dry], [reverberate(withTail, 0.8)[0]!, 0.35]);
}
