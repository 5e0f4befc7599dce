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
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { IVORY } from '../../../bosses/anatomy';
import { ramp, warp } from '../../../ghosts/pose';
import type { Pose as Placing } from '../../../pictures/props/flourishes';
import { curl, scallops } from '../../../pictures/props/shapes';
import { JADE, Jewel } from './DashiyeHead';

/** Rows of scales, to be clipped by the plate that holds them. */
function Scales({
  from: [left, top],
  columns,
  rows,
  colour,
}: {
  from: Point;
  columns: number;
  rows: number;
  colour: string;
}): ReactElement {
  const d = times(
    rows,
    (row) => `M${left - (row % 2) * 13} ${top + row * 18}${'q13 24 26 0'.repeat(columns)}`,
  );
  return <Line d={d.join('')} colour={colour} width={3} />;
}

/** A plate of armour with a gold border. */
function Plate({ d, tone, children }: { d: string; tone: Tone; children?: ReactNode }): ReactElement {
  return (
    <Part d={d} {...tone} shadeBy={[-14, -12]}>
      {children}
      <Line d={d} width={21} />
      <Line d={d} colour={TONES.gold.fill} width={16} />
    </Part>
  );
}

/** The gilt lion that guards a shoulder or a belt, about 90 across. */
function Lion(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d={scallops(11, 42)} fill={TONES.gold.shade} />
      <Part d={ellipse(0, 0, 34, 32)} fill={TONES.gold.fill} ink={2.2} />
      <Part d="M-20 10Q0 16 20 10Q18 26 0 26Q-18 26 -20 10Z" fill={TONES.lantern.shade} ink={2} />
      <Mirrored>
        <Part d="M5 -7L26 -15Q24 2 5 -7Z" fill={IVORY} ink={2.2} />
        <Patch d={ellipse(15, -8, 3.6) + taper([4, -12], [14, -22], [27, -21], 5, 2)} />
        <Patch d="M8 13H17L13 23Z" fill={IVORY} />
      </Mirrored>
      <Part d="M-8 1Q0 -3 8 1L0 10Z" fill={JADE.fill} ink={2} />
    </Place>
  );
}

/** A general's back flag. Its pole rises from the origin and its cloth flies to the right. */
export function BackFlag({
  tone,
  flutter,
  ...place
}: Placing & { tone: Tone; flutter: number }): ReactElement {
  const wave = ([x, y]: Point): Point => [x, y + flutter * 7 * ramp(x, 10, 90)];
  return (
    <Place {...place}>
      <Part
        d={warp(
          'M0 -276L26 -274L28 -260L52 -256L52 -242L76 -234L72 -222L98 -204L72 -196L72 -184L50 -184L46 -170L26 -174L20 -160L0 -166Z',
          wave,
        )}
        fill={TONES.paper.fill}
        ink={2.4}
      />
      <Part d={warp('M0 -264Q34 -244 76 -207Q36 -190 0 -178Z', wave)} {...tone} shadeBy={[0, -8]} ink={2}>
        <Place at={[26, -216]}>
          <Patch d={curl(17, 6)} fill={LIGHTS.warm} />
        </Place>
      </Part>
      <Part d={roundRect(-3.5, -280, 7, 280, 2)} fill={TONES.lantern.shade} ink={2.2} />
      <Part d="M0 -306L9 -286L0 -276L-9 -286Z" {...TONES.gold} shadeBy={[-4, 0]} ink={2.2} />
    </Place>
  );
}

/** The pennant of command, held at the origin. */
export function Pennant({ flutter, ...place }: Placing & { flutter: number }): ReactElement {
  const wave = ([x, y]: Point): Point => [x, y + flutter * 6 * ramp(x, -20, -90)];
  return (
    <Place {...place}>
      <Part
        d={warp(
          'M0 -150L-26 -148L-28 -134L-52 -128L-50 -116L-74 -106L-70 -96L-92 -78L-68 -70L-68 -56L-46 -56L-42 -42L-22 -44L-18 -30L0 -34Z',
          wave,
        )}
        {...TONES.lantern}
        shadeBy={[0, -4]}
      />
      <Part d={warp('M0 -138Q-40 -118 -74 -80Q-40 -58 0 -46Z', wave)} fill="#ffe060" ink={2}>
        <Lettering text="令" face="serif" size={44} at={[-29, -87]} fill={TONES.lantern.shade} />
      </Part>
      <Part d={roundRect(-4, -154, 9, 196, 3)} {...TONES.wood} shadeBy={[-3, 0]} />
      <Jewel at={[0, -160]} radius={9} tone={TONES.gold} />
    </Place>
  );
}

/** Seated with his knees wide, from the waist down to the dais. */
export function Skirts(): ReactElement {
  return (
    <>
      <Part d={roundRect(-206, 304, 412, 34, 6)} {...TONES.lantern} shadeBy={[0, -9]}>
        <Line d={`M-200 328${'v-14h18v8h-8m8 6h14'.repeat(13)}`} colour={TONES.gold.fill} width={3} />
      </Part>
      <Part d="M-110 120H110L176 302H-176Z" fill="#7848b8" shade="#4c2c88" shadeBy={[0, -20]} />
      <Mirrored>
        <Part
          d="M80 220H146L140 280Q176 276 182 262Q194 290 176 304H82Z"
          fill="#3c3868"
          shade="#242044"
          shadeBy={[-8, 0]}
        >
          <Patch d="M76 292H196V306H76Z" fill={IVORY} />
          <Place at={[116, 270]}>
            <Patch d={curl(15, 5)} fill={TONES.gold.fill} />
          </Place>
        </Part>
        <Part
          d="M44 220L174 196L180 238L160 234L152 254L132 246L120 262L102 252L86 264L72 250L50 256Z"
          {...TONES.lantern}
          shadeBy={[0, -6]}
        />
        <Plate d="M20 110H96C150 120 182 160 176 212Q116 246 44 234Z" tone={JADE}>
          <Scales from={[30, 118]} columns={7} rows={7} colour="#a8f0c0" />
        </Plate>
      </Mirrored>
      <Plate d="M-52 120H40L44 250Q24 280 -6 296Q-36 280 -56 250Z" tone={TONES.lantern}>
        <Lettering text="普渡" face="serif" vertical size={44} at={[-6, 218]} fill={LIGHTS.warm} />
      </Plate>
    </>
  );
}

export function Cuirass(): ReactElement {
  return (
    <>
      <Plate d="M-104 -52H104C116 10 100 70 88 116H-88C-100 70 -116 10 -104 -52Z" tone={TONES.gold}>
        <Scales from={[-110, -20]} columns={9} rows={7} colour="#a85818" />
      </Plate>
      <Plate
        d="M-100 -62H100Q104 -14 70 -10Q62 26 24 22Q10 44 -6 52Q-22 44 -34 22Q-68 26 -74 -10Q-104 -14 -100 -62Z"
        tone={JADE}
      />
      <Part d="M-98 90Q0 106 98 90L102 124Q0 142 -102 124Z" {...TONES.lantern} shadeBy={[0, -7]} />
      {[-82, -60, 52, 78].map((x) => (
        <Jewel key={x} at={[x, 116 - Math.abs(x) / 14]} radius={8} tone={JADE} />
      ))}
      <Lion at={[-6, 116]} />
    </>
  );
}

/** Over the shoulder on the right of the picture. */
export function Pauldron(): ReactElement {
  return (
    <>
      <Plate d="M92 -30L164 -34Q186 -4 184 28Q146 44 108 26Z" tone={JADE} />
      <Plate d="M80 -56Q124 -74 156 -54Q174 -52 188 -68C192 -26 150 6 96 -2Z" tone={TONES.lantern} />
      <Lion at={[128, -30]} turn={14} scale={0.72} />
    </>
  );
}
