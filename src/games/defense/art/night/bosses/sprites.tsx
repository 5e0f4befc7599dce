import { frames, type Drawing } from '../../../../../artkit/ink';
import { Baby } from '../../bosses/Baby';
import { Frenzied } from '../../bosses/Frenzied';
import { Starved } from '../../bosses/Starved';
import { square } from '../../effects/sprite';
import { BeautyMask } from './BeautyMask';
import { BrokenMask } from './BrokenMask';
import { ElderMask } from './ElderMask';
import { GluttonMask } from './GluttonMask';
import { BabyWindup, FrenziedWindup, StarvedWindup } from './windups';

const SPRITE = { box: square(170), use: 'night', density: 0.85 } as const;
const BOSSES = {
  starved: { Boss: Starved, Windup: StarvedWindup, Mask: GluttonMask },
  frenzied: { Boss: Frenzied, Windup: FrenziedWindup, Mask: BeautyMask },
  baby: { Boss: Baby, Windup: BabyWindup, Mask: ElderMask },
};

export const drawings: Drawing[] = Object.entries(BOSSES).flatMap(([kind, { Boss, Windup, Mask }]) => [
  ...frames({ ...SPRITE, name: `${kind}/masked` }, 6, (phase) => (
    <Boss mood="hungry" phase={phase} mask={<Mask phase={phase} />} />
  )),
  { ...SPRITE, name: `${kind}/maskedWindup`, art: <Windup mask={<Mask phase={0} />} /> },
  {
    name: `portrait-${kind}-masked`,
    box: square(165),
    use: 'picture',
    density: 1.5,
    art: <Boss mood="hungry" phase={0} mask={<Mask phase={0} />} />,
  },
  { ...SPRITE, name: `${kind}/windup`, art: <Windup /> },
  {
    ...SPRITE,
    name: `${kind}/mask`,
    art: (
      <BrokenMask>
        <Mask phase={0} />
      </BrokenMask>
    ),
  },
]);
