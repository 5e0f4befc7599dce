import type { ReactElement } from 'react';
import { Lettering, Place, TONES, type Box } from '../../../../../artkit/ink';
import { BloodCake } from '../../pictures/props/dishes';
import { Cube, Dumpling } from '../../pictures/props/ingredients';
import { Wash } from '../../street/brushes';
import { TempleGate } from '../../street/gates';
import { HomewardGhost, Rooster } from './dawnFolk';
import { QUAY, STALLS, Sky, Roofs, ClosedStall, FadingLanterns, River } from './dawnScenery';

export const DAWN_BOX: Box = [-600, -170, 1200, 340];

/** The last of the night lingers on the left, where the vendor's portrait goes. */
export function Dawn(): ReactElement {
  return (
    <>
      <Sky />
      <Roofs />
      <FadingLanterns />
      {/* The gate is drawn where it stands in the street, so it is first brought back to the origin. */}
      <Place at={[-104, QUAY]} scale={0.62}>
        <Place at={[-915, -291]}>
          <TempleGate />
        </Place>
        <Lettering
          text="明晚再來"
          face="serif"
          size={46}
          spacing={8}
          at={[0, -154]}
          fill={TONES.gold.fill}
          ink={3}
        />
      </Place>
      {STALLS.map((stall) => (
        <ClosedStall key={stall.x} {...stall} />
      ))}
      <River />
      <Wash box={[-600, -170, 400, 340]} colours={['#2c2260d8', '#2c226098', '#2c226000']} across />
      <Rooster at={[-56, -46]} scale={[-0.84, 0.84]} />
      <HomewardGhost at={[548, -100]} turn={10} scale={0.2} tone={TONES.boss} />
      <HomewardGhost at={[538, 24]} turn={4} scale={0.34} tone={TONES.green} />
      <HomewardGhost at={[446, -58]} turn={12} scale={0.33} tone={TONES.blue}>
        <BloodCake at={[14, -40]} turn={24} />
      </HomewardGhost>
      <HomewardGhost at={[428, 86]} turn={-4} scale={0.44} tone={TONES.red}>
        <Cube kind="fried" at={[-22, 4]} />
      </HomewardGhost>
      <HomewardGhost at={[276, -6]} turn={9} scale={0.6}>
        <Dumpling at={[-30, 6]} />
      </HomewardGhost>
    </>
  );
}
