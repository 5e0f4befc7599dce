import type { Soundtrack } from '../../../../tools/synth/master';
import { garden } from './garden';
import { gardenEffects } from './gardenEffects';

export const soundtrack: Soundtrack = { music: { garden }, effects: gardenEffects };
