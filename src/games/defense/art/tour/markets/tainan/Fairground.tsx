import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  INK,
  Lettering,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  times,
  type Tone,
} from '../../../../../../artkit/ink';
import { Wash } from '../../../street/brushes';
import { LitSign } from '../../../street/neon';
import { Board, Bulbs, Crowd } from '../fixtures';
import { Bowl, Kiosk, Pot } from '../Kiosk';
import { joined, rect } from '../shapes';
import { FarFlags, FLAG_COLOURS } from './FarFlags';

const PARTY = ['#fff0b0', '#ff8ab8', '#80f0e0'];

interface TentProps {
  left: number;
  width: number;
  name: string;
  slogan: string;
  canvas: Tone;
  light: string;
  children: ReactNode;
}

function Tent({ left, width, name, slogan, canvas, light, children }: TentProps): ReactElement {
  const half = width / 2 + 6;
  return (
    <>
      <Kiosk at={[left, 268]} width={width} light={light} front={canvas} cookAt={width - 24} slogan={slogan}>
        {children}
      </Kiosk>
      <Place at={[left + width / 2, 200]}>
        <Part d={`M${-half} 0Q-24 -8 0 -28Q24 -8 ${half} 0Z`} {...canvas} shadeBy={[-14, 0]} ink={2}>
          <Patch d="M0 -28Q-12 -8 -48 0H-18ZM0 -28Q12 -8 48 0H18Z" fill="#fff0e0" opacity={0.75} />
        </Part>
        <Part d={rect(-half, 0, half * 2, 25)} fill={canvas.fill} ink={2} />
        <Lettering text={name} at={[0, 12]} size={22} spacing={5} bold={0.45} ink={1.8} fill="#fff8e0" />
        <Bulbs from={[6 - half, 27]} to={[half - 6, 27]} gap={18} />
      </Place>
    </>
  );
}

function Tents(): ReactElement {
  return (
    <>
      <Tent
        left={492}
        width={156}
        name="棺材板"
        slogan="府城名產"
        canvas={{ fill: '#f07828', shade: '#a03c30' }}
        light="#f8b858"
      >
        {[10, 44, 78].map((x) => (
          <Place key={x} at={[x, -1]}>
            <Part d="M2 -14L8 -30l24 4L28 -14Z" fill="#e89838" ink={1.4} />
            <Part
              d={roundRect(0, -14, 28, 14, 2)}
              fill="#f8c860"
              shade="#c87428"
              shadeBy={[-4, 0]}
              ink={1.4}
            />
            <Part d={ellipse(14, -14, 11, 3.5)} fill="#fff8e0" ink={1} />
            <Line d="M10 -14h0M18 -14h0" colour="#58a840" width={3} />
          </Place>
        ))}
      </Tent>
      <Tent
        left={676}
        width={158}
        name="牛肉湯"
        slogan="溫體現切"
        canvas={{ fill: '#e03878', shade: '#8c1c5c' }}
        light="#f8a088"
      >
        <Pot x={34} broth="#c88848" />
        <Bowl x={76} food="#e86878" />
        <Bowl x={101} food="#e86878" />
      </Tent>
      <Tent
        left={1150}
        width={158}
        name="鱔魚意麵"
        slogan="大火快炒"
        canvas={{ fill: '#20a098', shade: '#185870' }}
        light="#f8c868"
      >
        <Part
          d="M20 -14Q12 -28 26 -36q0 8 6 8q0 -10 12 -14q-2 12 6 14q4 -2 4 -8q14 12 4 22Z"
          fill="#ffe070"
          shade="#f05828"
          shadeBy={[0, 6]}
          ink={1}
        />
        <Part d="M12 -15H84v3H66Q58 0 40 0T12 -15Z" fill="#3c3050" ink={1.6} />
        <Bowl x={100} food="#b87030" />
      </Tent>
      <Tent
        left={1336}
        width={180}
        name="套圈圈"
        slogan="一桶五十"
        canvas={{ fill: '#8850e0', shade: '#482c98' }}
        light="#d8a0f0"
      >
        {times(5, (i) => (
          <Place key={i} at={[16 + i * 27, -1]}>
            <Part
              d={
                i % 2
                  ? 'M-6 0V-16l4 -5v-9h4v9l4 5V0Z'
                  : ellipse(0, -7, 9, 7) +
                    ellipse(-7, -27, 3.5) +
                    ellipse(7, -27, 3.5) +
                    ellipse(0, -20, 9, 8)
              }
              fill={FLAG_COLOURS[i + 1] ?? INK}
              ink={1.3}
            />
            <Line
              d={i % 2 ? ellipse(0, -11, 11, 3.5) : 'M-3.5 -21h0M3.5 -21h0M0 -17h0'}
              colour={i % 2 ? '#e02858' : INK}
              width={2.4}
            />
          </Place>
        ))}
      </Tent>
    </>
  );
}

function Entrance(): ReactElement {
  const sign = {
    text: '花園夜市',
    colour: '#ff4fc0',
    board: 'M-100 28V-16Q0 -44 100 -16V28Z',
    width: 200,
    size: 38,
    turn: 0,
  };
  return (
    <>
      <Wash box={[850, 214, 290, 78]} colours={['#7c2c70', '#f08868', '#ffc078']} />
      {times(6, (i) => (
        <Part
          key={i}
          d={`M${852 + i * 48} 240v-8q16 -4 24 -16q8 12 24 16v8Z`}
          fill={FLAG_COLOURS[i] ?? INK}
          ink={1.2}
        />
      ))}
      <Line d={joined(7, (i) => `M${852 + i * 48} 240v50`)} colour="#682858" width={2} />
      <Place at={[0, -8]}>
        <Crowd left={868} count={14} colour="#a04468" />
      </Place>
      <Crowd left={920} count={9} colour="#30123c" />
      <Place at={[1000, 0]}>
        <Mirrored>
          <Line
            d={`M88 186V290M102 186V290${joined(7, (i) => `M88 ${190 + i * 14}l14 7l-14 7`)}`}
            width={4.5}
          />
          <Line
            d={`M88 186V290M102 186V290${joined(7, (i) => `M88 ${190 + i * 14}l14 7l-14 7`)}`}
            colour="#d8a8d8"
            width={1.6}
          />
        </Mirrored>
      </Place>
      <Bulbs from={[912, 198]} to={[1088, 198]} sag={13} colours={PARTY} />
      <Place at={[1000, 164]}>
        <LitSign sign={sign} />
      </Place>
      <Board at={[1000, 124]} text="台南" size={18} fill="#ffc83c" letters="#78184c" face="round" />
      {[906, 1094].map((x) => (
        <Place key={x} at={[x, 142]}>
          <Part d={star(0, 0, 6, 16, 10)} fill="#ff7838" ink={1.6} />
          <Part d={ellipse(0, 0, 5)} fill="#fff0b0" ink={1.2} />
        </Place>
      ))}
    </>
  );
}

export function Fairground(): ReactElement {
  return (
    <>
      <FarFlags />
      {[470, 660, 1130, 1320].map((x) => (
        <Bulbs key={x} from={[x, 164]} to={[x + 200, 164]} sag={16} gap={16} colours={PARTY} />
      ))}
      <Entrance />
      <Tents />
    </>
  );
}
