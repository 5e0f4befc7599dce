import type { Drawing } from '../../../../../artkit/ink';
import { BigEater, Buffet, FastEater, SoHungry } from './appetites';
import { Discount, LongFast } from './bargains';
import { ExtraChilli, ExtraCilantro, ExtraCoconut } from './seasonings';

const SCENES = {
  chili: ExtraChilli,
  coconut: ExtraCoconut,
  cilantro: ExtraCilantro,
  discount: Discount,
  bigEater: BigEater,
  fastEater: FastEater,
  longFast: LongFast,
  buffet: Buffet,
  soHungry: SoHungry,
};

export const drawings: Drawing[] = Object.entries(SCENES).map(([name, Scene]) => ({
  name: `upgrade-${name}`,
  box: [-160, -120, 320, 240],
  use: 'picture',
  art: <Scene />,
}));
