import type { ReactElement } from 'react';
import { LIGHTS, Line, Place, type Drawing } from '../../../../../artkit/ink';
import { Lantern } from '../../street/ambience';
import { Wash } from '../../street/brushes';
import { GhostGate, TempleGate } from '../../street/gates';
import { LitSign, SIGNS } from '../../street/neon';
import { ChickenShop, PaperBurner, Shops } from '../../street/Shops';
import { Rooftops } from '../../street/Skyline';
import { skySprite } from './painting';
import { Moved, postcard } from './postcard';
import { rect } from './shapes';
import { OpenSky, Town } from './sky';

function Signs({ shown = SIGNS }: { shown?: typeof SIGNS }): ReactElement {
  return (
    <>
      {shown.map((sign) => (
        <Place key={sign.text} at={sign.at}>
          <LitSign sign={sign} />
        </Place>
      ))}
    </>
  );
}

/** Shilin's houses hide nearly all of its sky, so the low sun also spills down their walls. */
function Sky(): ReactElement {
  const fronts = (
    <>
      <Shops />
      <TempleGate />
      <GhostGate />
      <Signs />
    </>
  );
  return (
    <>
      <OpenSky horizon={90}>
        <Rooftops />
        {fronts}
      </OpenSky>
      <linearGradient id="spill" x2={0} y2={1}>
        <stop offset={0.3} stopColor="#fff" stopOpacity={0.5} />
        <stop offset={0.85} stopColor="#fff" stopOpacity={0} />
      </linearGradient>
      <mask id="walls">
        <path d={rect(340, 0, 1580, 290)} fill="url(#spill)" />
        <Wash box={[340, 0, 120, 290]} colours={['#000', '#00000000']} across />
      </mask>
      <g mask="url(#walls)">
        <OpenSky horizon={90}>{fronts}</OpenSky>
      </g>
    </>
  );
}

function View(): ReactElement {
  return (
    <Moved from={890} to={240} scale={0.86}>
      <Town left={600} count={21} ground={170} colour="#2a2058" />
      <ChickenShop />
      <PaperBurner />
      <TempleGate />
      <Signs shown={SIGNS.slice(1, 3)} />
      {[640, 686, 732, 1096, 1142].map((x) => (
        <Place key={x} at={[x, 98]}>
          <Lantern />
        </Place>
      ))}
      <Line d="M600 90Q686 108 760 94M1070 94Q1120 104 1180 94" colour="#8a5c68" />
    </Moved>
  );
}

export const drawings: Drawing[] = [
  skySprite('shilin', <Sky />),
  postcard('shilin', {
    sky: ['#120e32', '#2c1e5a', '#5c2c6c', '#7a3462'],
    ground: '#261d4a',
    light: LIGHTS.neon,
    quality: 50,
    art: <View />,
  }),
];
