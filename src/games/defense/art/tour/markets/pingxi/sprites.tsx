import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  frames,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  scatter,
  sway,
  taper,
  TONES,
  type Drawing,
  type Tone,
} from '../../../../../../artkit/ink';
import { HangingLantern } from '../fixtures';
import { joined } from '../shapes';
import { CLOUD } from '../sky';
import { SKY_LANTERN } from './Valley';

const use = 'tour-pingxi';
const AMBER: Tone = { fill: '#ffa838', shade: '#f07030' };
const ROSE: Tone = { fill: '#ff7878', shade: '#d84060' };

function SkyLantern({
  tone,
  wish,
  flare = 0,
  ink,
}: {
  tone: Tone;
  wish: string;
  flare?: number;
  ink: number;
}): ReactElement {
  return (
    <>
      <Part d={SKY_LANTERN} {...tone} shadeBy={[-5, 4]} ink={ink}>
        <Patch d={ellipse(-1, -28, 33 + flare, 48 + flare * 2)} fill="#ffcc60" />
        <Patch d={ellipse(0, -8, 20 + flare, 26 + flare * 2)} fill="#fff0b0" />
        <Line d="M-14 2Q-38 -70 -12 -100M14 2Q38 -70 12 -100" colour={tone.shade} width={1.2} />
      </Part>
      <Lettering
        text={wish}
        at={[0, -56]}
        size={wish.length > 1 ? 30 : 44}
        vertical
        face="serif"
        fill="#681c20"
      />
      <Part d={ellipse(0, 0, 24, 5)} fill="#d86828" ink={ink * 0.6} />
      <Patch d={`M0 4Q-11 0 ${flare} -15Q11 0 0 4Z`} fill="#fff" />
    </>
  );
}

function Carrier({ phase }: { phase: number }): ReactElement {
  const ropes = `M-32 -46Q${-22 + 2 * sway(phase)} -20 -12 0M32 -46Q${22 + 2 * sway(phase)} -20 12 0`;
  return (
    <>
      <Line d={ropes} width={7} />
      <Line d={ropes} colour={TONES.paper.shade} width={3} />
      <Place at={[0, -46]} scale={1.44}>
        <SkyLantern tone={AMBER} wish="呷飽" flare={2 * sway(phase)} ink={3.2} />
      </Place>
    </>
  );
}

function Cat({ phase }: { phase: number }): ReactElement {
  return (
    <Figure ink={1.8}>
      <Part d={taper([7, -3], [22, -2], [19 + 5 * sway(phase), -18], 5, 3.5)} fill="#e89848" ink={0} />
      <Part
        d="M-10 0Q-12 -12 -7 -16Q-13 -22 -10 -32l6 4h5l6 -4Q10 -22 5 -16Q13 -10 10 0Z"
        fill="#f8ecd8"
        ink={0}
      >
        <Patch d={ellipse(7, -28, 7) + ellipse(9, -6, 6)} fill="#e89848" />
      </Part>
      <Line d="M-6 -22h0M2 -22h0" width={2.4} />
    </Figure>
  );
}

function Fireflies({ phase }: { phase: number }): ReactElement {
  const swarm = (size: number): string =>
    joined(5, (i) =>
      ellipse(i * 14 - 28 + 3 * sway(phase, i / 3), scatter(i, -14, 14), size * (1.1 + sway(phase, i * 0.4))),
    );
  return (
    <>
      <Patch d={swarm(2.8)} fill="#c8ff68" opacity={0.25} />
      <Patch d={swarm(1)} fill="#f0ffa8" />
    </>
  );
}

function risingLantern(name: string, tone: Tone, wish: string): Drawing {
  return {
    name: `pingxi/${name}`,
    box: [-24, -26, 48, 52],
    use,
    art: (
      <Place at={[0, 20]} scale={0.42}>
        <SkyLantern tone={tone} wish={wish} ink={3} />
      </Place>
    ),
  };
}

export const sprites: Drawing[] = [
  {
    name: 'pingxi/lantern',
    box: [-24, -4, 48, 70],
    use,
    art: (
      <HangingLantern d="M-10 46L-17 20Q-15 8 0 8T17 20L10 46Z" tone={AMBER} core="#ffe890" trim="#38786c">
        <Lettering text="願" at={[-0.5, 25]} size={17} face="serif" fill="#681c20" />
      </HangingLantern>
    ),
  },
  risingLantern('amberLantern', AMBER, '福'),
  risingLantern('roseLantern', ROSE, '安'),
  {
    name: 'pingxi/mist',
    box: [-74, -22, 168, 34],
    use,
    art: <Patch d={CLOUD} fill="#c8e8f0" opacity={0.25} />,
  },
  ...frames({ name: 'pingxi/cat', box: [-16, -36, 46, 42], use }, 4, (phase) => <Cat phase={phase} />),
  ...frames({ name: 'pingxi/fireflies', box: [-40, -22, 80, 44], use }, 6, (phase) => (
    <Fireflies phase={phase} />
  )),
  ...frames({ name: 'skyLantern/carrier', box: [-75, -196, 150, 202], use }, 4, (phase) => (
    <Carrier phase={phase} />
  )),
];
