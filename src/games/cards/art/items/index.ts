import { createElement } from 'react';
import type { Drawing } from '../../../../artkit/ink';
import { Cleaver, Glaive, PeachSword, Spear } from './blades';
import { Bench, Pole } from './brawlers';
import { Dumpling, Rations, Soup } from './food';
import { Fireflies, SkyLantern, Torch } from './lights';
import { Cranes, FireCharm, Thunder } from './spells';
import { Firecrackers, Mirror } from './tools';
import { JunkDealer, Keeper, Storyteller } from './villagers';

const CARDS = {
  torch: Torch,
  spear: Spear,
  rations: Rations,
  cleaver: Cleaver,
  pole: Pole,
  bench: Bench,
  glaive: Glaive,
  peachSword: PeachSword,
  fireCharm: FireCharm,
  cranes: Cranes,
  thunder: Thunder,
  dumpling: Dumpling,
  soup: Soup,
  mirror: Mirror,
  firecrackers: Firecrackers,
  skyLantern: SkyLantern,
  fireflies: Fireflies,
  keeper: Keeper,
  junkDealer: JunkDealer,
  storyteller: Storyteller,
};

export const drawings: Drawing[] = Object.entries(CARDS).map(([id, Art]) => ({
  name: `card-${id}`,
  use: 'picture',
  box: [-150, -100, 300, 200],
  // 252 pixels wide: more than a card shows, and about 9 kB.
  density: 0.84,
  art: createElement(Art),
}));
