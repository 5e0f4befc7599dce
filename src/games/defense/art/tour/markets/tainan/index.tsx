import type { ReactElement } from 'react';
import { TAINAN } from '../../../../content/markets/tainan';
import { CornerHouse } from '../fixtures';
import { drawingsOf, type Painting } from '../painting';
import { Moved, postcard, Still } from '../postcard';
import { NightSky, Town } from '../sky';
import { CarPark } from './CarPark';
import { Fairground } from './Fairground';
import { CityGate, FlameTree, Scooter } from './outskirts';
import { sprites } from './sprites';

function View(): ReactElement {
  return (
    <>
      <Moved from={1000} to={240} scale={1}>
        <Fairground />
      </Moved>
      {[14, 76, 366, 428].map((x, i) => (
        <Still key={x} of={sprites} clip={`wind/flag-${i % 3}`} at={[x, 242]} scale={i % 3 ? 1.04 : 1.14} />
      ))}
    </>
  );
}

const painting: Painting = {
  id: 'tainan',
  layout: TAINAN,
  sky: (
    <NightSky
      colours={['#28145c', '#682888', '#c84488', '#ff9058']}
      moon={[1624, 116]}
      clouds={[
        [600, 118],
        [820, 104],
        [1220, 112],
        [1440, 104],
        [1860, 126],
      ]}
      cloudColour="#9c3c94"
    />
  ),
  scenery: (
    <>
      <Town left={450} count={53} ground={234} colour="#54246c" />
      <CornerHouse wall="#3c1c50" trim={{ fill: '#8850b8', shade: '#502c80' }} />
      <FlameTree at={[420, 291]} scale={1.22} />
      <FlameTree at={[1900, 291]} scale={0.9} />
      <Fairground />
      <FlameTree at={[1574, 291]} scale={0.72} />
      <CityGate />
      <Scooter x={1570} paint="#58c8c0" />
      <Scooter x={1884} paint="#e878a8" />
    </>
  ),
  ground: <CarPark />,
  sprites,
  quality: 55,
};

export const drawings = [
  ...drawingsOf(painting),
  postcard('tainan', {
    sky: ['#28145c', '#682888', '#c84488', '#ff9058', '#ff9058'],
    ground: '#2c1a40',
    light: '#ff4fc0',
    quality: 45,
    art: <View />,
  }),
];
