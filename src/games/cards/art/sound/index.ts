import type { Soundtrack } from '../../../../artkit/synth/soundtrack';
import { caveEffects } from './caveEffects';
import { table } from './table';
import { tableEffects } from './tableEffects';

export const soundtrack: Soundtrack = { music: { table }, effects: { ...tableEffects, ...caveEffects } };
