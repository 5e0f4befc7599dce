import type { ReactElement } from 'react';
import {
  Figure,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  times,
  TONES,
} from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Drop, Flame, type Pose } from '../../pictures/props/flourishes';
import { polar } from '../../pictures/props/shapes';
import { BAMBOO } from '../../pictures/props/tableware';
import { IRON, LittleGhost, Streak } from './props';

const EMBER = { fill: '#ffd83c', shade: '#ff8a24' };

function Sausage({ children, ...pose }: Pose & { children: ReactElement }): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-4, 30, 8, 44, 3)} fill={BAMBOO.fill} />
      <Part
        d={taper([0, 30], [-10, 0], [2, -36], 46, 46)}
        fill="#e8484a"
        shade="#9c2440"
        shadeBy={[-8, -3]}
        ink={3.5}
      >
        <path d={taper([-15, -30], [-14, -46], [-2, -50], 2, 6)} fill="#ffd0c0" />
        <Line d="M-18 24L14 14M-14 38L16 28" colour="#5a1626" width={5} />
        {children}
      </Part>
    </Place>
  );
}

/** The sausages bask. The ghost that came to steal one has caught fire. */
export function Charcoal(): ReactElement {
  return (
    <Figure>
      <Flame at={[-92, 40]} turn={-14} scale={1.35} />
      <Flame at={[-22, 30]} scale={[1.9, 1.6]} />
      <Flame at={[88, 22]} turn={8} scale={[-1.55, 1.5]} />
      <Mirrored>
        <Part d={taper([82, 80], [86, 92], [94, 102], 14, 10)} fill={IRON.shade} />
      </Mirrored>
      <Part d="M-108 18H108L132 50H-132Z" fill="#ff7a24">
        <Line d={times(11, (i) => `M${(i - 5) * 20} 18L${(i - 5) * 24} 50`).join('')} width={4} />
      </Part>
      <Part d="M-128 52H128L116 90H-116Z" {...IRON} shadeBy={[-16, -6]}>
        <Part d={roundRect(-88, 62, 176, 22, 9)} fill="#ff7a24" ink={2}>
          {times(6, (i) => (
            <Place key={i} at={[i * 30 - 75, 78]} turn={i * 50}>
              <Part
                d="M-12 -5L-3 -11L10 -8L12 5L2 11L-9 8Z"
                fill="#3e1632"
                shade={EMBER.fill}
                shadeBy={[2, 2]}
                ink={0}
              />
            </Place>
          ))}
        </Part>
      </Part>
      <Part d={roundRect(-136, 46, 272, 10, 5)} fill="#b4bce4" />
      <Sausage at={[-68, -8]} turn={16}>
        <Expression eyes="serene" mouth="grin" at={[-4, -18]} scale={0.74} />
      </Sausage>
      <Sausage at={[-4, -10]} turn={18}>
        <Expression eyes="happy" mouth="grin" at={[-4, -18]} scale={0.74} />
      </Sausage>
      <LittleGhost eyes="shocked" mouth="yell" at={[88, -14]} turn={12} scale={0.9} />
      <Drop tone={EMBER} at={[-78, -94]} turn={-100} scale={0.8} />
      <Drop tone={EMBER} at={[40, -90]} turn={-70} scale={0.8} />
    </Figure>
  );
}

const PALM_LEAF = 'M0 44C-44 62 -78 26 -68 -16C-60 -52 -24 -68 0 -74C24 -68 60 -52 68 -16C78 26 44 62 0 44Z';

/** One puff of the fan, and the flame has a family. */
export function PalmFan(): ReactElement {
  return (
    <Figure>
      <Flame at={[66, 4]} turn={36} scale={[1.1, 1.3]} />
      <Place at={[22, 88]} turn={30}>
        <Flame scale={[1.7, 1.8]} />
        <Expression eyes="fierce" mouth="grin" at={[2, -38]} turn={-14} scale={1.2} />
      </Place>
      <Place at={[104, 100]} turn={24}>
        <Flame scale={0.86} />
        <Expression eyes="happy" mouth="grin" at={[1, -19]} turn={-12} scale={0.64} />
      </Place>
      <Place at={[-60, -24]} turn={24} scale={1.08}>
        <Part d={PALM_LEAF} fill="#a4e060" shade="#54b058" shadeBy={[-10, -6]} ink={4}>
          {times(9, (i) => {
            const [[x1, y1], [x2, y2]] = [polar(168 + i * 24, 120), polar(178 + i * 24, 120)];
            return (
              <path key={i} d={`M0 40L${x1} ${y1 + 40}L${x2} ${y2 + 40}Z`} fill="#2f9a4a" opacity={0.55} />
            );
          })}
          <Line d={PALM_LEAF} colour={BAMBOO.fill} width={13} />
        </Part>
        <Part d={taper([0, 14], [0, 60], [0, 112], 6, 17)} {...BAMBOO} shadeBy={[-5, 0]}>
          <Line d="M-12 84H12M-12 96H12" colour={TONES.lantern.fill} width={6} />
        </Part>
      </Place>
      <Streak from={[12, -98]} bend={[48, -110]} to={[84, -98]} />
      <Streak from={[32, -68]} bend={[50, -78]} to={[72, -74]} />
      <Streak from={[-146, -16]} bend={[-148, -66]} to={[-116, -96]} />
    </Figure>
  );
}
