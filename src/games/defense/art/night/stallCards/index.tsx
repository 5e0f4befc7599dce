import type { Drawing } from '../../../../../artkit/ink';
import { Banquet, LuckyCat, SkyLantern } from './blessings';
import { Aiyu, IcePick, ShavedIce } from './chilled';
import { DoggyBag, FullPantry, SoldOut } from './larder';
import { MadeToOrder, Restock, SecondHelping } from './service';
import { HotOil, Leftovers, WokHei } from './stove';

const SCENES = {
  shavedIce: ShavedIce,
  icePick: IcePick,
  aiyu: Aiyu,
  hotOil: HotOil,
  fullPantry: FullPantry,
  soldOut: SoldOut,
  doggyBag: DoggyBag,
  leftovers: Leftovers,
  restock: Restock,
  skyLantern: SkyLantern,
  secondHelping: SecondHelping,
  wokHei: WokHei,
  madeToOrder: MadeToOrder,
  luckyCat: LuckyCat,
  banquet: Banquet,
};

export const drawings: Drawing[] = Object.entries(SCENES).map(([name, Scene]) => ({
  name: `upgrade-${name}`,
  box: [-160, -120, 320, 240],
  use: 'picture',
  art: <Scene />,
}));
