import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Wash } from '../../../street/brushes';
import { Alley } from '../../../street/gates';
import { Board, Bulbs } from '../fixtures';
import { alongRope, joined, rect, rope } from '../shapes';
import { TempleRoof } from '../TempleRoof';

const LACQUER: Tone = { fill: '#d02c34', shade: '#861834' };
const GLAZE: Tone = { fill: '#ffb838', shade: '#cc6824' };
const TERRACOTTA: Tone = { fill: '#f07834', shade: '#a83c2c' };

export function Paifang(): ReactElement {
  return (
    <Place at={[690, 291]}>
      <Place scale={[1.16, 0.8]}>
        <Alley />
      </Place>
      <Part d={rect(-156, -116, 312, 34)} {...LACQUER} shadeBy={[0, -5]} ink={2} />
      <Mirrored>
        {[98, 146].map((x) => (
          <g key={x}>
            <Part d={rect(x - 9, -100, 18, 100)} {...LACQUER} shadeBy={[-5, 0]} ink={2} />
            <Bulbs from={[x - 1, -74]} to={[x - 1, -24]} gap={12} />
            <Part d={roundRect(x - 13, -15, 26, 16, 3)} {...TONES.gold} shadeBy={[-4, -3]} ink={2} />
          </g>
        ))}
        <Part d="M89 -82H50q6 10 20 9q4 14 19 14ZM107 -82h30v14q-15 -14 -30 0Z" fill="#28a090" ink={1.6} />
        <Line d="M64 -79q16 -1 20 13" colour={TONES.gold.fill} width={2.4} />
        <Part d={roundRect(43, -18, 38, 19, 3)} fill="#8c5c60" shade="#5c3448" shadeBy={[-6, 0]} ink={2} />
        <TempleRoof at={[128, -116]} width={116} tiles={GLAZE} />
      </Mirrored>
      <Part d={rect(-84, -150, 168, 40)} fill="#1c6c74" ink={2} />
      <TempleRoof at={[0, -158]} width={250} tiles={GLAZE} dragons />
      <Line d="M-70 -137H70" colour="#ff7a8a" width={7} dashes="0 14" />
      <Board
        at={[0, -108]}
        text="饒河街觀光夜市"
        size={27}
        fill="#8c1024"
        letters="#ffe888"
        frame={TONES.gold.fill}
      />
      <Bulbs from={[-108, -84]} to={[108, -84]} gap={11} colours={['#fff0b0', '#ff9a5c']} />
    </Place>
  );
}

function Storey({ bottom, height, bays }: { bottom: number; height: number; bays: number }): ReactElement {
  const left = -bays * 19;
  return (
    <>
      <Part d={rect(left, bottom - height, bays * 38, height)} fill="#f0a040" ink={2}>
        <Wash box={[left, bottom - height, bays * 38, height]} colours={['#781c28', '#e88038', '#ffc868']} />
        <Line
          d={joined(bays * 5, (i) => `M${left + i * 7.6} ${bottom}v${-height}`)}
          colour="#861834"
          width={1.2}
          opacity={0.6}
        />
      </Part>
      {times(bays + 1, (i) => (
        <Part key={i} d={rect(left + i * 38 - 4, bottom - height, 8, height)} fill={LACQUER.fill} ink={1.4} />
      ))}
    </>
  );
}

export function CiyouTemple(): ReactElement {
  return (
    <Place at={[1236, 291]}>
      <Storey bottom={-120} height={40} bays={3} />
      <TempleRoof at={[0, -162]} width={176} tiles={TERRACOTTA} dragons />
      <Mirrored>
        <Place at={[134, 0]}>
          <Storey bottom={-76} height={44} bays={1} />
        </Place>
        <TempleRoof at={[134, -124]} width={84} tiles={TERRACOTTA} />
      </Mirrored>
      <Storey bottom={-70} height={48} bays={5} />
      <TempleRoof at={[0, -120]} width={250} tiles={TERRACOTTA} />
      <Storey bottom={-6} height={62} bays={9} />
      <TempleRoof at={[0, -68]} width={392} tiles={TERRACOTTA} />
      <Board at={[0, -97]} text="慈祐宮" size={21} fill="#183868" letters="#ffd868" frame={TONES.gold.fill} />
      {times(8, (i) => (
        <Part
          key={i}
          d={ellipse((i - 3.5) * 38 + (i < 4 ? -19 : 19), -44, 8, 7)}
          fill="#ff4838"
          shade="#c01f38"
          shadeBy={[-2, -2]}
          ink={1.3}
        />
      ))}
      <Part d={rect(-178, -7, 356, 7)} fill="#9c7078" ink={1.6} />
      <Line d="M-5 -28l-2 -11M0 -28v-13M5 -28l2 -11" colour="#861834" width={1.8} />
      <Part
        d="M-12 -2l2 -8q-9 -5 -7 -14l-5 -8l8 4h28l8 -4l-5 8q2 9 -7 14l2 8l-7 -6h-10Z"
        fill="#b87c30"
        shade="#704428"
        shadeBy={[-4, -2]}
        ink={1.8}
      />
    </Place>
  );
}

export function Taipei101(): ReactElement {
  return (
    <Place at={[984, 96]}>
      <Patch
        d={`M-1 -8h2V8h4v8H-5V8h4Z${joined(8, (i) => `M-14 ${16 + i * 9}h28l-5 9h-18Z`)}M-10 88h20l5 30h-30Z`}
        fill="#3c6890"
      />
      <Line d={joined(8, (i) => `M-12 ${17 + i * 9}h24`)} colour="#78f0d8" width={2} />
      <Line d="M0 -6V12" colour="#fff0b0" width={2} />
    </Place>
  );
}

export function RainbowBridge(): ReactElement {
  const [from, to]: [Point, Point] = [
    [1424, 174],
    [1630, 174],
  ];
  const hangers = joined(
    11,
    (i) => `M${alongRope(from, to, -58, (i + 1) / 12).join(' ')}L${1450 + i * 15.5} 168`,
  );
  return (
    <>
      <Line d={hangers} colour="#ffc8c0" width={1.1} />
      <Line d={rope(from, to, -58)} width={10} />
      <Line d={rope(from, to, -58)} colour="#ff4850" width={6.5} />
      <Line d="M1390 174Q1520 164 1660 172M1440 172v40M1606 172v40" width={8} />
      <Bulbs
        from={[1420, 170]}
        to={[1640, 169]}
        gap={8}
        colours={['#ff6868', '#ffd858', '#68e890', '#68b8ff', '#c890ff']}
      />
    </>
  );
}
