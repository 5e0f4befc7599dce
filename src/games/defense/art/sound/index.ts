import type { Soundtrack } from '../../../../artkit/synth/soundtrack';
import { boss } from './boss';
import { combatEffects } from './combatEffects';
import { fight } from './fight';
import { night } from './night';
import { nightCombatEffects } from './nightCombatEffects';
import { nightCounterEffects } from './nightCounterEffects';
import { nightMoveEffects } from './nightMoveEffects';
import { nightSignalEffects } from './nightSignalEffects';
import { signalEffects } from './signalEffects';
import { stallEffects } from './stallEffects';
import { title } from './title';

export const soundtrack: Soundtrack = {
  music: { title, fight, boss, night },
  effects: {
    ...combatEffects,
    ...stallEffects,
    ...signalEffects,
    ...nightCombatEffects,
    ...nightCounterEffects,
    ...nightMoveEffects,
    ...nightSignalEffects,
  },
};
