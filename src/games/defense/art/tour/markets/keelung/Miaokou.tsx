import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  times,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Glow } from '../../../street/brushes';
import { Alley } from '../../../street/gates';
import { Board, CornerHouse, GhostDoor } from '../fixtures';
import { Bowl, Kiosk, Pot } from '../Kiosk';
import { joined, rect } from '../shapes';
import { TempleRoof } from '../TempleRoof';

const TEAL: Tone = { fill: '#1f8088', shade: '#14485c' };
const GRANITE: Tone = { fill: '#6c8c98', shade: '#42586c' };
const STALL_WIDTH = 108;

function LanternWall({ left, blessing }: { left: number; blessing: string }): ReactElement {
  return (
    <Place at={[left, 120]}>
      <Patch d={rect(0, 4, 232, 76)} fill="#6c3814" />
      <Line d="M0 -8V80M232 -8V80M-6 0H238" width={5} />
      <Line d="M0 -8V80M232 -8V80M-6 0H238" colour="#b8483c" width={2.4} />
      {times(33, (i) => (
        <Place
          key={i}
          at={[12 + (i % 11) * 20.8, 13 + Math.floor(i / 11) * 24]}
          turn={scatter(left + i, -4, 4)}
        >
          <Patch d={rect(-4, -12.5, 8, 25)} fill="#a02830" />
          <Part
            d={roundRect(-8.5, -10, 17, 20, 8)}
            fill="#ffd43c"
            shade="#f09c20"
            shadeBy={[-2, -2]}
            ink={1}
          />
          <Patch d={ellipse(-1, -1, 4.5, 7)} fill="#fff4a8" />
          {i > 10 && i < 22 && (
            <Lettering text={blessing.charAt(i - 11)} size={11} face="serif" fill="#c02828" />
          )}
        </Place>
      ))}
      <Glow at={[116, 36]} reach={[170, 76]} colour="#ffb020" strength={0.3} />
    </Place>
  );
}

function NumberedStall({
  left,
  number,
  dish,
  light,
  children,
}: {
  left: number;
  number: number;
  dish: string;
  light: string;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <Kiosk at={[left, 268]} width={STALL_WIDTH} light={light} front={TEAL} cookAt={88}>
        {children}
      </Kiosk>
      <Place at={[left, 196]}>
        <Part d={rect(-2, 0, STALL_WIDTH + 4, 25)} fill="#fff4d8" shade="#ecd4a0" shadeBy={[0, -4]} ink={2} />
        <Patch d={ellipse(11, 12.5, 10)} fill="#c82c34" />
        <Lettering text={String(number)} at={[11, 12.5]} size={13} fill="#fff" bold={0.6} />
        <Lettering
          text={dish}
          at={[66, 12.5]}
          size={dish.length > 3 ? 16.5 : 20}
          spacing={dish.length > 3 ? 0 : 4}
          face="serif"
          fill="#123c50"
        />
        <Line
          d={joined(5, (i) => `M${6 + i * 20} 84q5 -6 10 0t10 0`)}
          colour="#8ce0d8"
          width={1.6}
          opacity={0.6}
        />
      </Place>
    </>
  );
}

function Stalls(): ReactElement {
  return (
    <>
      <NumberedStall left={474} number={27} dish="鼎邊趖" light="#e8a850">
        <Pot x={26} broth="#fff4dc" />
        <Bowl x={61} food="#fff4dc" />
      </NumberedStall>
      <NumberedStall left={590} number={37} dish="泡泡冰" light="#68c8c8">
        <Bowl x={14} food="#ff9cb8" />
        <Bowl x={38} food="#c0a0f0" />
        <Bowl x={62} food="#ffd868" />
      </NumberedStall>
      <NumberedStall left={962} number={16} dish="天婦羅" light="#e89848">
        {times(5, (i) => (
          <Part
            key={i}
            d={ellipse(16 + (i % 3) * 16 + (i > 2 ? 8 : 0), i > 2 ? -23 : -15, 10, 6)}
            fill="#ffc858"
            shade="#c87428"
            shadeBy={[-2, -2]}
            ink={1.3}
          />
        ))}
        <Part d="M2 -13H62Q56 0 32 0T2 -13Z" fill="#3c3858" ink={1.6} />
      </NumberedStall>
      <NumberedStall left={1078} number={58} dish="營養三明治" light="#d8c060">
        {times(3, (i) => (
          <Place key={i} at={[14 + i * 22, -18]} turn={10}>
            <Part d={roundRect(-8, -16, 16, 34, 8)} fill="#e89838" ink={1.4} />
            <Line d="M0 -10V11" colour="#fff4dc" width={6} />
            <Line d="M0 -8h0M0 8h0" colour="#48a848" width={6} />
            <Line d="M0 0h0" colour="#e83c34" width={7} />
          </Place>
        ))}
      </NumberedStall>
    </>
  );
}

export function DianjiGate(): ReactElement {
  const tiles = { fill: '#f09838', shade: '#b05030' };
  return (
    <Place at={[830, 291]}>
      <Place scale={0.74}>
        <Alley />
      </Place>
      <Part d={rect(-100, -128, 200, 44)} fill="#8c2438" ink={2} />
      <Mirrored>
        <Part d={rect(78, -90, 26, 90)} {...GRANITE} shadeBy={[-7, 0]} ink={2}>
          <Line d={joined(4, (i) => `M78 ${-66 + i * 20}q14 -2 26 -16`)} colour="#b0ccd0" width={4} />
        </Part>
        <Part d="M78 -84H48q4 10 16 9q2 12 14 12Z" {...TONES.gold} shadeBy={[0, -3]} ink={1.5} />
        <Part
          d="M98 0v-10h3q-3 -10 1 -14q-8 -16 8 -17q14 1 9 15q7 6 3 16h3V0Z"
          {...GRANITE}
          shadeBy={[-4, 0]}
          ink={1.8}
        />
        <Line d="M106 -32h0M114 -32h0M107 -26h6M99 -10h24" width={2} />
        <TempleRoof at={[76, -128]} width={104} tiles={tiles} />
      </Mirrored>
      <Part d={rect(-58, -152, 116, 50)} fill="#8c2438" ink={2} />
      <TempleRoof at={[0, -158]} width={176} tiles={tiles} dragons />
      <Board
        at={[0, -124]}
        text="奠濟宮"
        size={26}
        fill="#183868"
        letters="#ffd868"
        frame={TONES.gold.fill}
      />
      <Board at={[0, -90]} text="基隆廟口" size={16} fill="#ffd43c" letters="#a01c2c" />
    </Place>
  );
}

/** The iron gate that is unlocked to open Keelung's Ghost Festival. */
function IronGate(): ReactElement {
  const bars = `M28 -84L58 -94V0L28 4Z${joined(3, (i) => `M${35 + i * 8} ${-87 - i * 2}V2`)}M28 -40H58`;
  return (
    <Place at={[1715, 291]}>
      <Part d={rect(-90, -122, 180, 122)} fill="#2c5074" shade="#1c345c" ink={2.5}>
        <Line d={joined(6, (i) => `M-90 ${-18 - i * 18}h180`)} width={1.4} opacity={0.35} />
      </Part>
      <GhostDoor d="M-56 0V-70Q-56 -96 0 -96T56 -70V0Z" />
      <Mirrored>
        <Line d={bars} width={5} />
        <Line d={bars} colour="#68a8c8" width={1.8} />
      </Mirrored>
      <Lettering text="雞籠中元" at={[-73, -46]} size={16} face="serif" vertical fill="#a8d8f8" />
      <Lettering text="普施十方" at={[73, -46]} size={16} face="serif" vertical fill="#a8d8f8" />
      <TempleRoof at={[0, -126]} width={226} tiles={{ fill: '#3c80a0', shade: '#24486c' }} />
      <Board at={[0, -106]} text="開龕門" size={22} fill="#141c40" letters="#c8f4ff" frame={LIGHTS.cold} />
    </Place>
  );
}

export function Miaokou(): ReactElement {
  return (
    <>
      <Patch d={rect(460, 196, 732, 96)} fill="#10303c" />
      <CornerHouse wall="#173848" trim={TEAL} />
      <LanternWall left={470} blessing="風調雨順慶中元國泰民安" />
      <LanternWall left={958} blessing="漁獲滿載好年冬四海平安" />
      <Line d="M1190 124h28" width={4} />
      <Stalls />
      <DianjiGate />
      <IronGate />
    </>
  );
}
