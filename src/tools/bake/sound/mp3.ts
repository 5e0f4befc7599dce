import { createMp3Encoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from '../../../artkit/synth/signal';
import type { Mp3Format } from '../../../artkit/synth/soundtrack';

export async function encodeMp3(channels: Signal[], { bitrate, sampleRate }: Mp3Format): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    // Left to itself, LAME picks a rate of its own at low bit rates.
    outputSampleRate: sampleRate,
    channels: channels.length === 1 ? 1 : 2,
    bitrate,
  });
  // The encoder reuses its output buffer, so the body is copied before the next call.
  const body = Buffer.from(encoder.encode(channels));
  return Buffer.concat([body, encoder.finalize()]);
}
