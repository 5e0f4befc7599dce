import { fromDecibels, toSamples, type Signal } from '../../../artkit/synth/signal';

const ATTACK_STEP = 1 / toSamples(0.006);
const RELEASE_RATE = 1 / toSamples(0.05);

/** A look-ahead limiter. All channels share one gain, so the stereo image holds still. */
export function limit(channels: Signal[], ceilingDb: number): Signal[] {
  const ceiling = fromDecibels(ceilingDb);
  const gains = new Float32Array(channels[0]!.length);
  let gain = 1;
  for (let i = 0; i < gains.length; i++) {
    gain += (1 - gain) * RELEASE_RATE;
    for (const channel of channels) gain = Math.min(gain, ceiling / Math.abs(channel[i]!));
    gains[i] = gain;
  }
  // Walking backwards makes the gain start to fall before each peak arrives.
  for (let i = gains.length - 2; i >= 0; i--) gains[i] = Math.min(gains[i]!, gains[i + 1]! + ATTACK_STEP);
  return channels.map((channel) => channel.map((sample, i) => sample * gains[i]!));
}
