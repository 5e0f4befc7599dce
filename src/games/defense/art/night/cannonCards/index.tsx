import type { Drawing } from '../../../../../artkit/ink';
import { Charcoal, PalmFan } from './fire';
import { Beehive, Firecrackers, PopRice } from './gunpowder';
import { Jumbo, OldHand } from './heavyweights';
import { FreshBatch, LastBite, TwinSteamer } from './steamers';
import { Mallet, MoonBlocks, Pinball, Skewer } from './trickShots';

const SCENES = {
  skewer: Skewer,
  twinSteamer: TwinSteamer,
  pinball: Pinball,
  lastBite: LastBite,
  freshBatch: FreshBatch,
  firecrackers: Firecrackers,
  moonBlocks: MoonBlocks,
  mallet: Mallet,
  oldHand: OldHand,
  jumbo: Jumbo,
  charcoal: Charcoal,
  palmFan: PalmFan,
  popRice: PopRice,
  beehive: Beehive,
};

export const drawings: Drawing[] = Object.entries(SCENES).map(([name, Scene]) => ({
  name: `upgrade-${name}`,
  box: [-160, -120, 320, 240],
  use: 'picture',
  art: <Scene />,
}));
