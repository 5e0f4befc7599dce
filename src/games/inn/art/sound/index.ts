import type { Soundtrack } from '../../../../artkit/synth/soundtrack';
import { duel } from './duel';
import { duelEffects } from './duelEffects';
import { houseEffects } from './houseEffects';
import { inn } from './inn';
import { lamplight } from './lamplight';

export const soundtrack: Soundtrack = {
  music: { inn, lamplight, duel },
  effects: { ...houseEffects, ...duelEffects },
  // 5 kB a second, to fit everything into 620 kB.
  encoding: {
    music: { bitrate: 40, sampleRate: 32_000, mono: true },
    effects: { bitrate: 40, sampleRate: 32_000 },
  },
};
