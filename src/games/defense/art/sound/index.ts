import type { Soundtrack } from '../../../../artkit/synth/soundtrack';
import { boss } from './boss';
import { combatEffects } from './combatEffects';
import { fight } from './fight';
import { finale } from './finale';
import { keelung } from './keelung';
import { night } from './night';
import { nightCombatEffects } from './nightCombatEffects';
import { nightCounterEffects } from './nightCounterEffects';
import { nightMoveEffects } from './nightMoveEffects';
import { nightSignalEffects } from './nightSignalEffects';
import { nightTourEffects } from './nightTourEffects';
import { pingxi } from './pingxi';
import { raohe } from './raohe';
import { signalEffects } from './signalEffects';
import { stallEffects } from './stallEffects';
import { tainan } from './tainan';
import { title } from './title';

export const soundtrack: Soundtrack = {
  music: { title, fight, boss, night, keelung, raohe, tainan, pingxi, finale },
  effects: {
    ...combatEffects,
    ...stallEffects,
    ...signalEffects,
    ...nightCombatEffects,
    ...nightCounterEffects,
    ...nightMoveEffects,
    ...nightSignalEffects,
    ...nightTourEffects,
  },
};
