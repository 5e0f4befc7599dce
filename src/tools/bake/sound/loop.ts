import { toSamples, type Signal } from '../../../artkit/synth/signal';

/** Puts the loop's end before it and its beginning after it. */
export function padLoop(loop: Signal, seconds: number): Signal {
  const margin = toSamples(seconds);
  const padded = new Float32Array(loop.length + 2 * margin);
  padded.set(loop.subarray(loop.length - margin));
  padded.set(loop, margin);
  padded.set(loop.subarray(0, margin), margin + loop.length);
  return padded;
}

/** Runs a process that remembers up to `memorySeconds` as if the loop had always been playing. */
export function processLoop(
  channels: Signal[],
  memorySeconds: number,
  process: (padded: Signal[]) => Signal[],
): Signal[] {
  const margin = toSamples(memorySeconds);
  const processed = process(channels.map((channel) => padLoop(channel, memorySeconds)));
  return processed.map((channel) => channel.subarray(margin, channel.length - margin));
}
