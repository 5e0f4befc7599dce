/** The drum machine and synthesisers of a procession's sound truck. */
import { settle, strike, wobble, type Curve } from './curve';
import { filter } from './filter';
import { mix, series, type Layer } from './mix';
import { noise, tone } from './oscillators';
import { fadeEdges, normalise, type Signal } from './signal';
import type { Voice } from './voice';

const SAW = Array.from({ length: 24 }, (_, n) => 1 / (n + 1));
const SQUARE = SAW.map((gain, n) => (n % 2 ? 0 : gain));
const DRAWBARS = [1, 0.85, 0.6, 0.5, 0, 0.28, 0, 0.22];
const STEADY: Curve = () => 1;

/** Soft clipping, whose overtones let a small speaker suggest a deep sound. */
export function overdrive(signal: Signal, drive: number): Signal {
  return normalise(signal.map((sample) => Math.tanh(drive * sample)));
}

export function kick(hz: number): Signal {
  const body = tone(0.24, settle(4 * hz, hz, 0.022), strike(0.36));
  return overdrive(mix([body], [noise(0.015, 'band', 2600), 0.35]), 2.2);
}

/** Several hands, not quite together. */
export function clap(): Signal {
  const slaps = [1150, 1500].map((hz) => noise(0.03, 'band', hz));
  return normalise(mix([series(0.01, slaps), 0.8], [noise(0.2, 'band', 1400, strike(0.2), 1.4), 1, 0.02]));
}

export function snare(): Signal {
  return normalise(mix([tone(0.09, settle(330, 196, 0.012))], [noise(0.16, 'band', 2800), 0.9]));
}

export function cowbell(hz: number): Signal {
  const squares = mix([tone(0.16, hz, strike(0.16), SQUARE)], [tone(0.16, 1.5 * hz, strike(0.16), SQUARE)]);
  return normalise(filter(squares, 'band', 2 * hz, 1.2));
}

export function hiHat(seconds: number): Signal {
  return normalise(filter(noise(seconds, 'band', 7500, strike(seconds), 2), 'high', 5000));
}

/** A hiss that climbs in pitch and level, to lead into a chorus. */
export function riser(seconds: number): Signal {
  const pitch: Curve = (time) => 400 * 14 ** (time / seconds);
  return noise(seconds, 'band', pitch, (time) => (time / seconds) ** 1.5, 3);
}

/** A plucked sawtooth whose filter snaps shut. */
export const synthBass: Voice = ({ hz, seconds }) => {
  const saw = tone(seconds, hz, strike(4 * seconds, 0.004), SAW);
  return fadeEdges(overdrive(filter(saw, 'low', settle(2400, 420, 0.06), 2), 1.5), 0.003, 0.015);
};

/** Three sawtooths a few cents apart. */
export const synthLead: Voice = ({ hz, seconds }) => {
  const saw = (cents: number): Signal => tone(seconds + 0.02, hz * 2 ** (cents / 1200), STEADY, SAW);
  const saws = mix([saw(0)], [saw(-12), 0.45, 0.0013], [saw(12), 0.45, 0.0031]);
  return normalise(filter(saws, 'low', settle(5200, 2400, 0.12), 1.2));
};

/** A short square wave, for arpeggios. */
export const synthBlip: Voice = ({ hz }) =>
  filter(tone(0.2, hz, strike(0.2), SQUARE), 'low', settle(4500, 1200, 0.05), 1.5);

/** Root, fifth and octave, swelling after the beat as if ducking the kick drum. */
export const synthPump: Voice = ({ hz, seconds }) => {
  const volume: Curve = (time) => Math.min(1, time / (0.6 * seconds)) ** 2;
  const saws = [0.997, 1.003, 1.498, 2.004].map((ratio): Layer => [tone(seconds, ratio * hz, volume, SAW)]);
  return normalise(filter(mix(...saws), 'low', 2000));
};

/** An electric organ through a spinning speaker, with a ping as the key goes down. */
export const organ: Voice = ({ hz, seconds }) =>
  mix(
    [tone(seconds + 0.02, wobble(hz, 6.6, 0.003), wobble(1, 6.6, 0.18), DRAWBARS)],
    [tone(0.1, 3 * hz), 0.3],
  );
