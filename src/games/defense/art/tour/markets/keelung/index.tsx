import type { ReactElement } from 'react';
import { Line, times } from '../../../../../../artkit/ink';
import { KEELUNG } from '../../../../content/markets/keelung';
import { drawingsOf, type Painting } from '../painting';
import { Moved, postcard, Still } from '../postcard';
import { alongRope, rope } from '../shapes';
import { NightSky } from '../sky';
import { Harbour } from './Harbour';
import { DianjiGate, Miaokou } from './Miaokou';
import { Quay } from './Quay';
import { sprites } from './sprites';

function View(): ReactElement {
  return (
    <>
      <Moved from={1400} to={350} scale={0.74}>
        <Harbour />
      </Moved>
      <Moved from={830} to={128} scale={1.02}>
        <DianjiGate />
      </Moved>
      <Line d={rope([-10, -6], [490, 16], 12)} width={2.5} />
      {times(11, (i) => (
        <Still
          key={i}
          of={sprites}
          clip="keelung/lantern"
          at={alongRope([-10, -6], [490, 16], 12, (i + 0.7) / 11.4)}
          scale={0.55 + i * 0.06}
        />
      ))}
      <Still of={sprites} clip="keelung/boat" at={[330, 218]} scale={0.85} />
      <Still of={sprites} clip="keelung/waterLantern" at={[410, 226]} />
      <Still of={sprites} clip="keelung/waterLantern" at={[452, 220]} scale={0.8} />
    </>
  );
}

const painting: Painting = {
  id: 'keelung',
  layout: KEELUNG,
  sky: (
    <NightSky
      colours={['#0a2444', '#125470', '#38a0a0', '#70c8b0']}
      moon={[1610, 116]}
      clouds={[
        [640, 106],
        [1010, 104],
        [1270, 108],
        [1790, 112],
      ]}
      cloudColour="#2c7488"
    />
  ),
  scenery: (
    <>
      <Harbour />
      <Miaokou />
    </>
  ),
  ground: <Quay />,
  sprites,
  quality: 55,
};

export const drawings = [
  ...drawingsOf(painting),
  postcard('keelung', {
    sky: ['#0a2444', '#125470', '#38a0a0', '#70c8b0'],
    ground: '#0e3440',
    light: '#ffd43c',
    quality: 42,
    art: <View />,
  }),
];
