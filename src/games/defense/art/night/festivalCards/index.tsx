import type { Drawing } from '../../../../../artkit/ink';
import { Apprentice } from './Apprentice';
import { PearlStorm, SnowRoll } from './coldFeasts';
import { DAWN_BOX, Dawn } from './Dawn';
import { Encore } from './Encore';
import { Racket, Megaphone } from './gadgets';
import { HellTofu, GoldenOmelette } from './hotFeasts';
import { MarketDog } from './MarketDog';
import { Slippers } from './Slippers';
import { LanternRing, TempleDrum } from './templeFair';
import { ThunderFeast } from './ThunderFeast';

const SCENES = {
  apprentice: Apprentice,
  marketDog: MarketDog,
  lanternRing: LanternRing,
  racket: Racket,
  megaphone: Megaphone,
  templeDrum: TempleDrum,
  encore: Encore,
  slippers: Slippers,
  thunderFeast: ThunderFeast,
  hellTofu: HellTofu,
  pearlStorm: PearlStorm,
  snowRoll: SnowRoll,
  goldenOmelette: GoldenOmelette,
};

export const drawings: Drawing[] = [
  ...Object.entries(SCENES).map(([name, Scene]): Drawing => ({
    name: `upgrade-${name}`,
    box: [-160, -120, 320, 240],
    use: 'picture',
    art: <Scene />,
  })),
  { name: 'dawn', box: DAWN_BOX, use: 'picture', art: <Dawn /> },
];
