import { createMp3Encoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from './signal';

export async function encodeMp3(channels: Signal[], bitrate: 64 | 80): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    // Left to itself, LAME resamples at low bit rates.
    outputSampleRate: SAMPLE_RATE,
    channels: channels.length === 1 ? 1 : 2,
    bitrate,
  });
  // The encoder reuses its output buffer, so the body is copied before the next call.
  const body = Buffer.from(encoder.encode(channels));
  return Buffer.concat([body, encoder.finalize()]);
}
