import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  taper,
  times,
  type Tone,
} from '../../../../../../artkit/ink';
import { Glow } from '../../../street/brushes';
import { Onlooker } from '../../../street/Onlooker';
import { Board, CornerHouse } from '../fixtures';
import { Kiosk, Pot } from '../Kiosk';
import { joined, rect } from '../shapes';
import { SKY_LANTERN } from './Valley';

const TIMBER: Tone = { fill: '#84502c', shade: '#502c24' };
const SLATE: Tone = { fill: '#48586c', shade: '#28344c' };
const PAPERS = ['#ff6858', '#ffd050', '#ff98c0', '#78d8a8'];

function ShopHouse({
  left,
  name,
  slogan,
  gabled,
  children,
}: {
  left: number;
  name: string;
  slogan: string;
  gabled: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <Place at={[left, 291]}>
        <Part
          d={gabled ? 'M0 0V-124L90 -158L180 -124V0Z' : rect(0, -116, 180, 116)}
          {...TIMBER}
          shadeBy={[-6, 0]}
          ink={2}
        >
          <Line d={joined(17, (i) => `M0 ${-9 - i * 9}h180`)} width={1.2} opacity={0.35} />
        </Part>
        {gabled &&
          [12, 142].map((x) => (
            <Part key={x} d={rect(x, -120, 26, 22)} fill="#ffc868" ink={1.8}>
              <Line d={`M${x + 9} -120v22m8 0v-22M${x} -109h26`} width={1.4} />
            </Part>
          ))}
        <Part
          d={gabled ? 'M-12 -118L90 -156L192 -118v-11L90 -168L-12 -129Z' : 'M-10 -112L8 -136H172L190 -112Z'}
          {...SLATE}
          shadeBy={[0, -4]}
          ink={2}
        >
          <Line d={joined(20, (i) => `M${-6 + i * 10} -170v60`)} width={1.3} opacity={0.4} />
        </Part>
      </Place>
      <Kiosk at={[left + 10, 268]} width={160} light="#f8b058" front={TIMBER} cookAt={138} slogan={slogan}>
        {children}
      </Kiosk>
      <Part
        d={`M${left - 2} 198h184l8 14H${left - 10}Z`}
        fill="#38786c"
        shade="#204c50"
        shadeBy={[0, -4]}
        ink={1.8}
      >
        <Line d={joined(24, (i) => `M${left - 4 + i * 8} 198v14`)} width={1.2} opacity={0.35} />
      </Part>
      <Board
        at={[left + 90, gabled ? 174 : 192]}
        text={name}
        size={gabled ? 21 : 22}
        fill="#f8e0a8"
        letters="#582018"
        frame={TIMBER.fill}
        turn={gabled ? 0 : -2}
      />
    </>
  );
}

/** The branch line's yellow and orange railcar, waiting in the middle of the street. */
export function Railcar(): ReactElement {
  return (
    <Place at={[886, 291]}>
      <Part d={roundRect(40, -97, 56, 12, 3) + roundRect(170, -97, 56, 12, 3)} fill="#88909c" ink={1.8} />
      <Patch d={rect(14, -18, 296, 13)} />
      {[40, 70, 240, 270].map((x) => (
        <Part key={x} d={ellipse(x, -9, 8)} fill="#585c74" ink={2} />
      ))}
      <Part
        d="M0 -16V-76q0 -13 14 -13H296q20 0 26 34l2 39Z"
        fill="#ffc830"
        shade="#d88c20"
        shadeBy={[0, -5]}
        ink={2.5}
      >
        <Patch d={rect(0, -90, 330, 10)} fill="#c8ccd0" />
        <Patch d="M0 -42H236l20 10h70v12H250l-20 -10H0Z" fill="#f06020" />
        <Patch d={rect(0, -28, 226, 3)} fill="#c02c28" />
      </Part>
      {times(5, (i) => (
        <Part key={i} d={roundRect(44 + i * 39, -73, 31, 25, 4)} fill="#fff0c0" ink={2}>
          {i !== 2 && <Onlooker at={[58 + i * 39, -42]} scale={scatter(i, 0.5, 0.62)} colour="#6c3c38" />}
        </Part>
      ))}
      {[10, 244].map((x) => (
        <g key={x}>
          <Line d={roundRect(x, -76, 24, 56, 3)} width={1.6} />
          <Part d={roundRect(x + 5, -71, 14, 21, 3)} fill="#fff0c0" ink={1.5} />
        </g>
      ))}
      <Part d="M278 -74h26q9 6 12 26H278Z" fill="#285868" ink={2}>
        <Line d="M288 -50l12 -24" colour="#88d0d0" width={4} />
      </Part>
      <Lettering text="平溪線" at={[140, -36]} size={12} spacing={6} bold={0.6} fill="#fff8e0" />
      <Part d={ellipse(317, -38, 5)} fill="#fffbe0" ink={1.5} />
      <Glow at={[340, -38]} reach={[70, 26]} colour="#fff0b0" strength={0.5} />
    </Place>
  );
}

/** Wishes are written on lengths of bamboo and hung on the fence. */
function WishFence(): ReactElement {
  return (
    <>
      <Line d="M1320 250H1596M1324 244v46M1458 244v46M1592 244v46" width={6} />
      <Line d="M1320 250H1596M1324 244v46M1458 244v46M1592 244v46" colour={TIMBER.fill} width={3} />
      {times(22, (i) => (
        <Place key={i} at={[1335 + i * 11.8, 251]} turn={scatter(i, -7, 7)}>
          <Line d="M0 0v12" colour="#e84840" width={1.5} />
          <Place at={[0, scatter(i + 30, 4, 13)]}>
            <Part d={roundRect(-3.5, 0, 7, 23, 2)} fill={i % 3 ? '#d8b868' : '#88b058'} ink={1.2} />
            <Line d="M0 5v14" width={1.6} dashes="2 3" opacity={0.6} />
          </Place>
        </Place>
      ))}
    </>
  );
}

export function OldStreet(): ReactElement {
  return (
    <>
      <CornerHouse wall="#38282c" trim={SLATE} />
      <ShopHouse left={476} name="十分天燈" slogan="四色祈福" gabled>
        {PAPERS.map((paper, i) => (
          <Place key={paper} at={[17 + i * 30, -4]} scale={[0.29, 0.38]}>
            <Part d={SKY_LANTERN} fill={paper} ink={4.5} />
            <Lettering text={'福財緣安'.charAt(i)} at={[0, -56]} size={50} face="serif" />
          </Place>
        ))}
      </ShopHouse>
      <ShopHouse left={672} name="雞翅包飯" slogan="老街古早味" gabled={false}>
        <Pot x={30} broth="#f8e8c0" />
        {times(3, (i) => (
          <Part
            key={i}
            d={taper([66 + i * 18, -9], [74 + i * 18, -14], [72 + i * 18, -26], 14, 4)}
            fill="#c86428"
            ink={1.4}
          />
        ))}
      </ShopHouse>
      <Railcar />
      <WishFence />
      <Line d="M1244 250v40M1292 250v40" width={4} />
      <Part d={roundRect(1232, 230, 72, 42, 3)} fill="#f0f0e0" ink={2} />
      <Lettering text="十分" at={[1268, 245]} size={23} spacing={6} face="serif" fill="#183868" />
      <Patch d={rect(1232, 259, 72, 12)} fill="#2858a0" />
      <Lettering text="SHIFEN" at={[1268, 265]} size={10} spacing={2} bold={0.4} fill="#fff" />
    </>
  );
}
