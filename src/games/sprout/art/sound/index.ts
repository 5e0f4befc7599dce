import type { Soundtrack } from '../../../../artkit/synth/soundtrack';
import { garden } from './garden';
import { gardenEffects } from './gardenEffects';

export const soundtrack: Soundtrack = { music: { garden }, effects: gardenEffects };
