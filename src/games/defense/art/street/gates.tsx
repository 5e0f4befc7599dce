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
  scatter,
  star,
  taper,
  times,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { Glow, Wash } from './brushes';
import { STONE } from './colours';
import { Onlooker } from './Onlooker';

const LACQUER: Tone = { fill: '#b02c44', shade: '#701a3c' };
const OLD_GOLD: Tone = { fill: '#e0a040', shade: '#a8602c' };
const JADE: Tone = { fill: '#26808c', shade: '#1a5070' };
const SIDES = [-1, 1] as const;

/** A tiled roof with swallowtail tips. `at` is the middle of its eaves. */
export function Roof({ at, reach, tiles }: { at: Point; reach: number; tiles: Tone }): ReactElement {
  const ridge = reach * 0.68;
  const eaves = `M${-reach} -18Q${20 - reach} 0 ${-ridge} 0H${ridge}Q${reach - 20} 0 ${reach} -18`;
  const ribs = times(
    21,
    (i) => `M${(i / 10 - 1) * ridge} -38Q${(i / 10 - 1) * ridge} -16 ${(i / 10 - 1) * reach * 0.9} 0`,
  );
  return (
    <Place at={at}>
      <Part
        d={`${eaves}Q${ridge + 8} -14 ${ridge} -38H${-ridge}Q${-ridge - 8} -14 ${-reach} -18Z`}
        {...tiles}
        shadeBy={[0, 10]}
        ink={2.5}
      >
        <Line d={ribs.join('')} width={2} opacity={0.4} />
      </Part>
      <Line d={eaves} width={8} />
      <Line d={eaves} colour={tiles.fill} width={4} />
      {SIDES.map((side) => (
        <Part
          key={side}
          d={taper([0, -37], [side * ridge * 1.05, -30], [side * (ridge + 20), -58], 9, 3)}
          fill={tiles.fill}
          ink={2}
        />
      ))}
      <Part d={ellipse(0, -46, 10)} {...tiles} shadeBy={[-3, -3]} ink={2} />
    </Place>
  );
}

function Pillar({
  x,
  tone,
  couplet,
  lettering,
}: {
  x: number;
  tone: Tone;
  couplet: string;
  lettering: string;
}): ReactElement {
  return (
    <>
      <Part d={roundRect(x - 15, -170, 30, 160, 0)} {...tone} shadeBy={[-7, 0]} ink={2.5} />
      <Lettering
        text={couplet}
        at={[x - 1, -59]}
        size={17}
        face="serif"
        vertical
        spacing={1}
        fill={lettering}
      />
      <Part d={roundRect(x - 21, -18, 42, 20, 5)} {...STONE} shadeBy={[-5, -5]} ink={2.5} />
    </>
  );
}

/** The rest of the market, seen through the gate. */
export function Alley(): ReactElement {
  return (
    <>
      <Wash box={[-130, -130, 260, 130]} colours={['#2a1a48', '#7a3462', '#f08868']} />
      <Patch d="M-130 0V-100L-50 -56V0ZM130 0V-100L50 -56V0Z" fill="#3a1e4c" />
      <Patch
        d="M-120 -62L-94 -54V-24L-120 -22ZM-84 -50L-62 -44V-24H-84ZM120 -62L94 -54V-24L120 -22ZM84 -50L62 -44V-24H84Z"
        fill="#c06850"
      />
      {[1, 0.62, 0.36].map((depth) => (
        <Patch
          key={depth}
          d={times(13, (i) =>
            ellipse((i - 6) * 19 * depth, -34 - depth * (44 + (i - 6) ** 2 * 0.55), 4.6 * depth),
          ).join('')}
          fill={depth === 1 ? '#ff8a5c' : '#ffd28a'}
        />
      ))}
      {times(9, (i) => (
        <Onlooker key={i} at={[i * 14 - 56, -4]} scale={scatter(i, 0.45, 0.62)} colour="#74345c" />
      ))}
      {[-104, -72, -34, 26, 66, 100].map((x) => (
        <Onlooker key={x} at={[x, 0]} scale={scatter(x, 0.66, 0.9)} colour="#2c163c" />
      ))}
    </>
  );
}

export function TempleGate(): ReactElement {
  return (
    <Place at={[915, 291]}>
      <Alley />
      <Pillar x={-140} tone={LACQUER} couplet="風調雨順" lettering={OLD_GOLD.fill} />
      <Pillar x={140} tone={LACQUER} couplet="國泰民安" lettering={OLD_GOLD.fill} />
      <Part d={roundRect(-155, -204, 310, 86, 0)} fill={LACQUER.shade} ink={2.5}>
        <Line d={times(16, (i) => `M${-150 + i * 20} -204v14`).join('')} colour={JADE.fill} width={9} />
      </Part>
      <Part d={roundRect(-168, -118, 336, 16, 3)} {...JADE} shadeBy={[0, -4]} ink={2.5}>
        <Patch d={times(14, (i) => star(-156 + i * 24, -111, 4, 6, 2.6)).join('')} fill={OLD_GOLD.fill} />
      </Part>
      <Roof at={[0, -202]} reach={204} tiles={{ fill: '#d87438', shade: '#983c34' }} />
    </Place>
  );
}

/** The gate of the underworld, ajar for Ghost Month. */
export function GhostGate(): ReactElement {
  const slate = { fill: '#42488c', shade: '#2a2c64' };
  return (
    <Place at={[1690, 291]}>
      <Wash box={[-90, -130, 180, 130]} colours={['#2040a0', '#38a8e8', '#b0f4ff']} />
      <Patch d="M-16 0C-20 -30 -18 -62 2 -64C22 -62 20 -30 18 0Z" fill="#2858b0" opacity={0.75} />
      <Patch d={ellipse(-5, -44, 3, 4.5) + ellipse(7, -44, 3, 4.5)} fill="#e8fcff" />
      {SIDES.map((side) => (
        <Place key={side} scale={[side, 1]}>
          <Part d="M26 -120L88 -130V0L26 5Z" fill="#3c2860" rim="#80e0ff" rimBy={[3, 0]} ink={2.5}>
            <Line
              d={times(15, (i) => `M${50 + (i % 3) * 13} ${-100 + Math.floor(i / 3) * 20}h0`).join('')}
              colour="#8878b8"
              width={5}
            />
            <Line d={ellipse(38, -48, 6, 8)} colour="#b0a0d8" width={2.5} />
          </Part>
        </Place>
      ))}
      <Pillar x={-100} tone={slate} couplet="慶讚中元" lettering="#98b8f0" />
      <Pillar x={100} tone={slate} couplet="普渡眾生" lettering="#98b8f0" />
      <Part d={roundRect(-118, -182, 236, 66, 2)} {...slate} shadeBy={[0, -8]} ink={2.5} />
      <Roof at={[0, -176]} reach={150} tiles={{ fill: '#3c6098', shade: '#28386c' }} />
      <Glow at={[0, -30]} reach={[150, 120]} colour={LIGHTS.cold} strength={0.36} />
    </Place>
  );
}
