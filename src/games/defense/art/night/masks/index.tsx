import { Figure, frames, sway, type Box, type Drawing, type DrawingSpec } from '../../../../../artkit/ink';
import { earthGod } from './heads/earthGod';
import { farSight } from './heads/farSight';
import { granny } from './heads/granny';
import { prince } from './heads/prince';
import { tiger } from './heads/tiger';
import { zhongKui } from './heads/zhongKui';
import { Bat } from './moves/bat';
import { CosmicRing } from './moves/cosmicRing';
import { BEAM_LENGTH, Gaze } from './moves/gaze';
import { Roar } from './moves/roar';
import { GlintingIngot } from './moves/treasure';
import { Umbrella } from './moves/umbrella';
import {
  EarthGodPortrait,
  FarSightPortrait,
  GrannyPortrait,
  PrincePortrait,
  TigerPortrait,
  ZhongKuiPortrait,
} from './portraits';
import { MaskIcon, WornMask } from './wearing';

const CAST = [
  { id: 'tiger', mask: tiger, Portrait: TigerPortrait },
  { id: 'prince', mask: prince, Portrait: PrincePortrait },
  { id: 'granny', mask: granny, Portrait: GrannyPortrait },
  { id: 'earthGod', mask: earthGod, Portrait: EarthGodPortrait },
  { id: 'farSight', mask: farSight, Portrait: FarSightPortrait },
  { id: 'zhongKui', mask: zhongKui, Portrait: ZhongKuiPortrait },
];

function move(id: string, box: Box): DrawingSpec {
  return { name: `move/${id}`, box, use: 'night' };
}

export const drawings: Drawing[] = [
  ...CAST.flatMap(({ id, mask, Portrait }): Drawing[] => [
    { name: `vendor/head/${id}`, box: [-160, -160, 320, 320], use: 'night', art: <WornMask mask={mask} /> },
    { name: `mask-${id}`, box: [-170, -170, 340, 340], use: 'picture', density: 1.2, art: <Portrait /> },
    {
      name: `face-${id}`,
      box: [-90, -90, 180, 180],
      use: 'picture',
      density: 0.8,
      art: <MaskIcon mask={mask} />,
    },
  ]),
  ...frames(move('tiger', [-155, -180, 310, 360]), 4, (phase) => <Roar phase={phase} />),
  ...frames(move('prince', [-84, -84, 168, 168]), 4, (phase) => <CosmicRing phase={phase} />),
  ...frames(move('granny', [-66, -96, 132, 192]), 4, (phase) => <Umbrella phase={phase} />),
  ...frames(move('earthGod', [-50, -45, 100, 90]), 2, (phase) => <GlintingIngot flash={phase > 0} />),
  ...frames(move('farSight', [0, -60, BEAM_LENGTH, 120]), 3, (phase) => <Gaze phase={phase} />),
  ...frames(move('zhongKui', [-58, -58, 116, 110]), 4, (phase) => (
    <Figure ink={4}>
      <Bat at={[2, 3 * sway(phase)]} turn={12} lift={sway(phase, 0.09)} />
    </Figure>
  )),
];
