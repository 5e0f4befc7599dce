import { filter } from '../../../artkit/synth/filter';
import { addWrapped, mix } from '../../../artkit/synth/mix';
import { reverberate } from '../../../artkit/synth/reverb';
import type { Score } from '../../../artkit/synth/score';
import { amplify, fadeEdges, fromDecibels, toSamples, type Signal } from '../../../artkit/synth/signal';
import type { Effect } from '../../../artkit/synth/soundtrack';
import { limit } from './limiter';
import { processLoop } from './loop';
import { burstLoudness, integratedLoudness } from './loudness';
import { performPart, scoreSeconds } from './perform';

/** The encoder takes about 0.4 dB off, which lands this at -20. */
const MUSIC_LUFS = -19.6;
/** Leaves room under -6 dB for the overshoot that MP3 coding adds. */
const CEILING_DB = -7;
const RUMBLE_HZ = 35;
/** Decoders recognise an MP3 by a run of frames, so even a tick gets several. */
const SHORTEST_EFFECT_SECONDS = 0.15;

function mixBand(score: Score): Signal[] {
  const silence = (): Signal => new Float32Array(toSamples(scoreSeconds(score)));
  const [left, right, send] = [silence(), silence(), silence()];
  for (const [name, { level, pan, reverb }] of Object.entries(score.band)) {
    const part = performPart(score, name);
    const gain = fromDecibels(MUSIC_LUFS + level - integratedLoudness([part]));
    if (Number.isNaN(gain)) throw new Error(`The ${name} never plays, so its level cannot be set`);
    const angle = ((pan + 1) * Math.PI) / 4;
    addWrapped(left, part, gain * Math.cos(angle));
    addWrapped(right, part, gain * Math.sin(angle));
    addWrapped(send, part, gain * reverb);
  }
  const room = processLoop([send], 1.5 * score.reverbSeconds, ([dry]) =>
    reverberate(dry!, score.reverbSeconds),
  );
  addWrapped(left, room[0]!, 1);
  addWrapped(right, room[1]!, 1);
  return [left, right];
}

/** Exactly one period of the piece, at its final level. */
export function masterMusic(score: Score, mono = false): Signal[] {
  const stereo = mixBand(score);
  const mixed = mono ? [mix([stereo[0]!], [stereo[1]!])] : stereo;
  // One channel plays on both speakers, so it counts twice.
  const heard = mono ? [...mixed, ...mixed] : mixed;
  const gain = fromDecibels(MUSIC_LUFS + (score.level ?? 0) - integratedLoudness(heard));
  return processLoop(mixed, 1, (channels) =>
    limit(
      channels.map((channel) => filter(amplify(channel, gain), 'high', RUMBLE_HZ)),
      CEILING_DB,
    ),
  );
}

export function masterEffect({ sound, loudness }: Effect): Signal {
  const padded = mix([sound], [new Float32Array(toSamples(SHORTEST_EFFECT_SECONDS))]);
  const clean = fadeEdges(filter(filter(padded, 'high', RUMBLE_HZ), 'low', 11_000), 0.001, 0.015);
  return limit([amplify(clean, fromDecibels(loudness - burstLoudness(clean)))], CEILING_DB)[0]!;
}
