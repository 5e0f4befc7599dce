import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  times,
  type Tone,
} from '../../../../../../artkit/ink';
import { Awning } from '../../../street/Awning';
import { Board, Crowd, GhostDoor } from '../fixtures';
import { Bowl, Kiosk, Pot } from '../Kiosk';
import { joined, rect } from '../shapes';
import { TempleRoof } from '../TempleRoof';

const RED: Tone = { fill: '#a82434', shade: '#64142c' };
const GOLD_CANVAS: Tone = { fill: '#f0b858', shade: '#c07c38' };

/** Pepper buns bake on the inside wall of a charcoal drum. */
function Oven({ x }: { x: number }): ReactElement {
  return (
    <Place at={[x, 291]}>
      <Part
        d="M-19 -44Q-25 -20 -19 0H19Q25 -20 19 -44Z"
        fill="#b8b0c0"
        shade="#70647c"
        shadeBy={[-8, 0]}
        ink={2}
      >
        <Line d="M-24 -32q24 6 48 0M-24 -14q24 6 48 0" width={1.4} opacity={0.6} />
        <Patch d={roundRect(-7, -9, 14, 7, 2)} fill="#ff7828" />
      </Part>
      <Part d={ellipse(0, -44, 19, 8)} fill="#ff6820" ink={2}>
        <Patch d={ellipse(0, -40, 11, 4)} fill="#ffe070" />
        <Line d="M-12 -46h0M-4 -48h0M4 -48h0M12 -46h0" colour="#fff0c8" width={6} />
      </Part>
    </Place>
  );
}

export function FoodShops(): ReactElement {
  return (
    <>
      <Kiosk at={[896, 268]} width={146} light="#f09040" front={RED} cookAt={76}>
        {times(5, (i) => (
          <Place key={i} at={[106 + (i % 3) * 15 + (i > 2 ? 7 : 0), i > 2 ? -18 : -7]}>
            <Part d={ellipse(0, 0, 7.5, 6)} fill="#f8cc78" shade="#c07434" shadeBy={[0, 3]} ink={1.2} />
          </Place>
        ))}
      </Kiosk>
      <Oven x={926} />
      <Lettering text="炭火現烤" at={[996, 281]} size={14} spacing={4} fill="#f8e0c0" bold={0.5} />
      <Awning box={[888, 204, 162, 14]} stripes={[RED, GOLD_CANVAS]} count={9} ink={1.6} />
      <Board
        at={[966, 194]}
        text="胡椒餅"
        size={26}
        fill="#ffd868"
        letters="#8c1024"
        frame={RED.fill}
        turn={-3}
      />
      <Kiosk at={[1438, 268]} width={148} light="#e07868" front={RED} cookAt={124} slogan="十全大補">
        <Line d="M20 -20l-5 -13M30 -20v-15" colour="#fff0d8" width={4} />
        <Pot x={32} broth="#582818" />
        <Bowl x={72} food="#784028" />
        <Bowl x={96} food="#784028" />
      </Kiosk>
      <Board
        at={[1512, 210]}
        text="藥燉排骨"
        size={27}
        fill="#301020"
        letters="#ffd0d8"
        frame="#ff5a7a"
        turn={1.5}
      />
      <Crowd left={1090} count={3} colour="#40122c" />
      <Crowd left={1320} count={4} colour="#40122c" />
    </>
  );
}

/** A moon gate in an old brick wall. */
export function MoonGate(): ReactElement {
  return (
    <Place at={[1715, 291]}>
      <Part d="M-102 0V-112H102V-92H214V0Z" fill="#4c3060" ink={2.5}>
        <Line
          d={
            joined(10, (i) => `M-102 ${-11 - i * 11}h316`) +
            joined(
              110,
              (i) =>
                `M${-96 + (i % 11) * 28 + (Math.floor(i / 11) % 2) * 14} ${-Math.floor(i / 11) * 11}v-11`,
            )
          }
          width={1.2}
          opacity={0.35}
        />
      </Part>
      <Part d={rect(100, -100, 116, 9)} fill="#486098" ink={2} />
      <Part d="M-42 0A62 62 0 1 1 42 0Z" fill="#7880b8" ink={2.5} />
      <GhostDoor d="M-30 0A52 52 0 1 1 30 0Z" />
      <Lettering text="錫口普渡" at={[-77, -40]} size={15} face="serif" vertical fill="#a8c8f8" />
      <Lettering text="香火綿延" at={[77, -40]} size={15} face="serif" vertical fill="#a8c8f8" />
      <TempleRoof at={[0, -122]} width={232} tiles={{ fill: '#5068a8', shade: '#303870' }} />
      <Board at={[0, -120]} text="鬼門開" size={24} fill="#141c40" letters="#c8f4ff" frame={LIGHTS.cold} />
    </Place>
  );
}
