import type { ReactElement } from 'react';
import { RAOHE } from '../../../../content/markets/raohe';
import { CornerHouse, Crowd } from '../fixtures';
import { drawingsOf, type Painting } from '../painting';
import { Moved, postcard, Still } from '../postcard';
import { NightSky, Town } from '../sky';
import { Bricks } from './Bricks';
import { CiyouTemple, Paifang, RainbowBridge, Taipei101 } from './landmarks';
import { FoodShops, MoonGate } from './shops';
import { sprites } from './sprites';

function View(): ReactElement {
  return (
    <>
      <Moved from={984} to={446} scale={1.05}>
        <Taipei101 />
        <Town left={560} count={17} ground={216} colour="#481634" />
      </Moved>
      <Still of={sprites} clip="raohe/firework" at={[44, 42]} scale={1.3} />
      <Still of={sprites} clip="raohe/firework" at={[392, 34]} />
      <Moved from={690} to={220} scale={1.13}>
        <Paifang />
        {[628, 752].map((x) => (
          <Still key={x} of={sprites} clip="raohe/owl" at={[x, 274]} />
        ))}
        {[516, 864].map((x) => (
          <Still key={x} of={sprites} clip="raohe/lantern" at={[x, 176]} />
        ))}
      </Moved>
    </>
  );
}

const painting: Painting = {
  id: 'raohe',
  layout: RAOHE,
  sky: (
    <NightSky
      colours={['#240c30', '#58163c', '#a83440', '#e06840']}
      moon={[1648, 114]}
      clouds={[
        [520, 126],
        [1070, 122],
        [1470, 104],
        [1800, 134],
      ]}
      cloudColour="#7c2848"
    />
  ),
  scenery: (
    <>
      <Town left={450} count={53} ground={216} colour="#481634" />
      <Taipei101 />
      <RainbowBridge />
      <CornerHouse wall="#4c1828" trim={{ fill: '#c86030', shade: '#84302c' }} />
      <Crowd left={480} count={3} colour="#240c20" />
      <CiyouTemple />
      <Paifang />
      <MoonGate />
      <FoodShops />
    </>
  ),
  ground: <Bricks />,
  sprites,
  quality: 54,
};

export const drawings = [
  ...drawingsOf(painting),
  postcard('raohe', {
    sky: ['#240c30', '#58163c', '#a83440', '#e06840'],
    ground: '#401420',
    light: '#ffb03c',
    quality: 44,
    art: <View />,
  }),
];
