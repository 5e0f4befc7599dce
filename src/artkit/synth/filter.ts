import type { Curve } from './curve';
import { SAMPLE_RATE, type Signal } from './signal';

export type Band = 'low' | 'band' | 'high';

/** A two-pole state-variable filter, a form that stays stable while its cutoff sweeps. */
export function filter(signal: Signal, band: Band, cutoffHz: number | Curve, q = Math.SQRT1_2): Signal {
  const warp = (hz: number): number => Math.tan((Math.PI * hz) / SAMPLE_RATE);
  const filtered = new Float32Array(signal.length);
  let gain = typeof cutoffHz === 'number' ? warp(cutoffHz) : 0;
  let bandState = 0;
  let lowState = 0;
  for (let i = 0; i < signal.length; i++) {
    if (typeof cutoffHz !== 'number') gain = warp(cutoffHz(i / SAMPLE_RATE));
    // The offset keeps the states out of the slow denormal range during long rests.
    const input = signal[i]! + 1e-20;
    const high = (input - (1 / q + gain) * bandState - lowState) / (1 + gain * (gain + 1 / q));
    const middle = gain * high + bandState;
    const low = gain * middle + lowState;
    bandState = gain * high + middle;
    lowState = gain * middle + low;
    filtered[i] = band === 'low' ? low : band === 'high' ? high : middle / q;
  }
  return filtered;
}
