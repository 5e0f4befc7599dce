import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Place,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Grip } from '../../../bosses/anatomy';
import { brush } from '../../../pictures/props/shapes';
import { BackFlag, Cuirass, Pauldron, Pennant, Skirts } from './armour';
import { DashiyeHead, INDIGO, JADE, Jewel } from './DashiyeHead';

const SASH: Tone = { fill: '#ff88b8', shade: '#d04888' };

interface Joints {
  elbow: Point;
  wrist: Point;
}

function Vambrace({ elbow, wrist }: Joints): ReactElement {
  const middle: Point = [(elbow[0] + wrist[0]) / 2, (elbow[1] + wrist[1]) / 2];
  return (
    <>
      <Part d={taper(elbow, middle, wrist, 56, 46)} {...TONES.gold} shadeBy={[-7, -6]}>
        <Line d={ellipse(...wrist, 16)} colour={TONES.lantern.fill} width={18} />
        <Line d={ellipse(...wrist, 25) + ellipse(...elbow, 19)} />
      </Part>
      <Jewel at={elbow} radius={11} tone={JADE} />
    </>
  );
}

/** An arm on the right of the picture. Its hand is drawn apart, over what it holds. */
function ArmouredArm(joints: Joints): ReactElement {
  return (
    <>
      <Part d={taper([126, -10], [150, 20], joints.elbow, 62, 58)} {...TONES.lantern} shadeBy={[-8, -8]} />
      <Vambrace {...joints} />
    </>
  );
}

/** 大士爺, the paper effigy who keeps order at the Ghost Month feast. */
export function Dashiye({ pleased = false, flutter }: { pleased?: boolean; flutter: number }): ReactElement {
  const fist: Point = pleased ? [-160, -108] : [-136, 112];
  return (
    <Figure ink={6}>
      <Mirrored>
        <BackFlag at={[30, -26]} turn={21} tone={JADE} flutter={flutter} />
        <BackFlag at={[20, 10]} turn={40} scale={0.86} tone={TONES.lantern} flutter={-flutter} />
        <Part
          d={brush((along) => [186 + 24 * sway(along * 1.4, 0.08 + flutter * 0.03), -30 + along * 330], 30)}
          {...SASH}
          shadeBy={[-7, 0]}
        />
      </Mirrored>
      <Skirts />
      <Cuirass />
      <ArmouredArm elbow={[172, 72]} wrist={[142, 128]} />
      <Grip at={[134, 146]} turn={110} scale={1.9} skin={INDIGO} />
      {pleased ? (
        <Part d={taper([-104, 10], [-150, 26], [-184, -6], 62, 58)} {...TONES.lantern} />
      ) : (
        <Place scale={[-1, 1]}>
          <ArmouredArm elbow={[166, 76]} wrist={[142, 106]} />
        </Place>
      )}
      <Mirrored>
        <Pauldron />
      </Mirrored>
      {pleased && (
        <Place scale={[-1, 1]}>
          <Vambrace elbow={[186, -14]} wrist={[166, -84]} />
        </Place>
      )}
      <Place at={[-4, -124]}>
        <DashiyeHead pleased={pleased} flicker={flutter} />
      </Place>
      <Pennant at={fist} turn={pleased ? 13 : -1} scale={pleased ? 1.05 : 1} flutter={flutter} />
      <Grip at={fist} scale={1.9} skin={INDIGO} />
    </Figure>
  );
}
