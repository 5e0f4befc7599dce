import { filter } from '../../../artkit/synth/filter';
import { fromDecibels, toSamples, type Signal } from '../../../artkit/synth/signal';

const HOP_SECONDS = 0.025;
const SHELF_LIFT = fromDecibels(4) - 1;

/** Close to the K-weighting of ITU-R BS.1770: less deep bass, and 4 dB more treble. */
function weigh(signal: Signal): Signal {
  const weighted = filter(signal, 'high', 38, 0.5);
  const treble = filter(weighted, 'high', 1682);
  const middle = filter(weighted, 'band', 1682);
  for (let i = 0; i < weighted.length; i++) weighted[i]! += SHELF_LIFT * treble[i]! + 0.259 * middle[i]!;
  return weighted;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function windowPowers(channels: Signal[], windowSeconds: number): number[] {
  const hop = toSamples(HOP_SECONDS);
  const hopsPerWindow = Math.round(windowSeconds / HOP_SECONDS);
  const hops = new Float64Array(Math.ceil(channels[0]!.length / hop));
  for (const channel of channels.map(weigh)) {
    for (let i = 0; i < channel.length; i++) hops[Math.floor(i / hop)]! += channel[i]! * channel[i]!;
  }
  return Array.from(
    hops,
    (_, start) => hops.subarray(start, start + hopsPerWindow).reduce((a, b) => a + b) / (hop * hopsPerWindow),
  );
}

function toLufs(power: number): number {
  return 10 * Math.log10(power) - 0.691;
}

/** Gated loudness in LUFS, so an instrument's rests do not count against it. */
export function integratedLoudness(channels: Signal[]): number {
  const audible = windowPowers(channels, 0.4).filter((power) => toLufs(power) > -70);
  const gate = mean(audible) / 10;
  return toLufs(mean(audible.filter((power) => power > gate)));
}

/** The loudest 100 ms of a mono signal played on both speakers: most effects are too short to gate. */
export function burstLoudness(signal: Signal): number {
  return toLufs(2 * Math.max(...windowPowers([signal], 0.1)));
}
