import { createElement } from 'react';
import type { Drawing } from '../../../../artkit/ink';
import { HillHunter, SlingshotKid, SunArcher } from './archer';
import { BanquetMaster, KitchenHand, WokCook } from './chef';
import { GoldenLion, LionDancer, LionsTail } from './lion';
import { PalanquinBearer, Porter, TempleGiant } from './porter';
import { Regular } from './Regular';
import { CelestialMaster, TalismanPupil, TaoistPriest } from './taoist';
import { GallantOutlaw, Pickpocket, RooftopThief } from './thief';
import { BeaconKeeper, LampCarrier, NightWatch } from './watch';

const SCENES = {
  lion1: LionsTail,
  lion2: LionDancer,
  lion3: GoldenLion,
  porter1: Porter,
  porter2: PalanquinBearer,
  porter3: TempleGiant,
  taoist1: TalismanPupil,
  taoist2: TaoistPriest,
  taoist3: CelestialMaster,
  archer1: SlingshotKid,
  archer2: HillHunter,
  archer3: SunArcher,
  watch1: LampCarrier,
  watch2: NightWatch,
  watch3: BeaconKeeper,
  thief1: Pickpocket,
  thief2: RooftopThief,
  thief3: GallantOutlaw,
  chef1: KitchenHand,
  chef2: WokCook,
  chef3: BanquetMaster,
  regular: Regular,
};

/** 225 pixels across: a little over the size shown, and about 9 kB a card. */
const DENSITY = 0.75;

export const drawings: Drawing[] = Object.entries(SCENES).map(([id, Scene]) => ({
  name: `card-${id}`,
  box: [-150, -100, 300, 200],
  use: 'picture',
  density: DENSITY,
  art: createElement(Scene),
}));
