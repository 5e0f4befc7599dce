import type { ReactElement } from 'react';
import { Place } from '../../../../../../artkit/ink';
import { PINGXI } from '../../../../content/markets/pingxi';
import { drawingsOf, type Painting } from '../painting';
import { Moved, postcard, Still } from '../postcard';
import { NightSky } from '../sky';
import { OldStreet, Railcar } from './OldStreet';
import { Railway } from './Railway';
import { sprites } from './sprites';
import { FarLanterns, MineGate, Valley } from './Valley';

function View(): ReactElement {
  return (
    <>
      <Moved from={1420} to={350} scale={0.8}>
        <Valley />
      </Moved>
      <Place at={[-500, -60]} scale={0.85}>
        <FarLanterns count={44} />
      </Place>
      <Moved from={886} to={-40} scale={0.95}>
        <Railcar />
      </Moved>
      <Still of={sprites} clip="pingxi/amberLantern" at={[120, 66]} scale={2.3} />
      <Still of={sprites} clip="pingxi/roseLantern" at={[224, 48]} scale={1.4} />
      <Still of={sprites} clip="pingxi/amberLantern" at={[410, 44]} scale={1.1} />
    </>
  );
}

const painting: Painting = {
  id: 'pingxi',
  layout: PINGXI,
  sky: (
    <NightSky
      colours={['#0e1444', '#20307c', '#4868a8', '#68a0b0']}
      moon={[1120, 116]}
      clouds={[
        [760, 116],
        [1250, 106],
        [1600, 108],
      ]}
      cloudColour="#34488c"
    />
  ),
  scenery: (
    <>
      <Valley />
      <FarLanterns count={90} />
      <MineGate />
      <OldStreet />
    </>
  ),
  ground: <Railway />,
  sprites,
  quality: 55,
};

export const drawings = [
  ...drawingsOf(painting),
  postcard('pingxi', {
    sky: ['#0e1444', '#20307c', '#4868a8', '#68a0b0'],
    ground: '#10282a',
    light: '#ffa840',
    quality: 58,
    art: <View />,
  }),
];
