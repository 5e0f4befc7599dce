import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Hand, Mouth } from './anatomy';
import { Cave } from './Cave';
import { dots, Solid, type Pose } from './marks';
import { Glint } from './props';

const SKIN: Tone = { fill: '#3fbfae', shade: '#22808c' };

function Coin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Solid d={ellipse(0, 0, 16)} tone={TONES.gold} depth={3} />
      <Line d={ellipse(0, 0, 11.5)} colour={TONES.gold.shade} width={1.6} />
      <Patch d={roundRect(-4.5, -4.5, 9, 9, 1)} />
    </Place>
  );
}

/** Squats on two legs over his hoard, and flips a coin with the third. */
export function Toad(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="rays" flipped />
      <Figure ink={4}>
        <Solid d="M-136 104Q-120 58 -70 54H60Q116 58 134 104Z" tone={TONES.gold} />
        <Solid d={taper([40, 36], [122, 56], [108, 0], 36, 13)} tone={SKIN} />
        <Hand at={[108, -4]} scale={1.15} tone={SKIN} />
        <Place at={[-18, 0]} turn={-4}>
          <Solid
            d={
              'M-58 -42C-78 -30 -88 -4 -84 22C-78 82 78 82 84 22C88 -4 78 -30 58 -42C58 -80 12 -82 10 -50H-10C-12 -82 -58 -80 -58 -42Z'
            }
            tone={SKIN}
            depth={9}
          >
            <Patch d="M-66 -6Q0 20 66 -6C62 90 -62 90 -66 -6Z" fill={TONES.paper.fill} />
            <Mirrored>
              <Patch d={dots(4.5, [64, -26], [74, 4]) + dots(3, [75, -12], [52, -24])} fill="#a8f0c8" />
            </Mirrored>
          </Solid>
          <Eye at={[-34, -50]} size={16} look={[0.7, 0.1]} white={LIGHTS.warm} lid={SKIN.shade} slope={8} />
          <Eye at={[34, -50]} size={16} look={[0.7, 0.1]} white={LIGHTS.warm} lid={SKIN.shade} slope={-8} />
          <Patch d={dots(2.4, [-7, -28], [7, -28])} />
          <Mouth d="M-62 -14Q0 2 62 -14C44 26 -44 26 -62 -14Z" />
          <Coin at={[0, 12]} turn={14} scale={1.35} />
          <Solid d="M-66 -17Q0 -6 66 -17Q68 -10 60 -8Q0 6 -60 -8Q-68 -10 -66 -17Z" tone={SKIN} depth={2} />
          <Mirrored>
            <Solid d={taper([66, 24], [88, 48], [52, 64], 26, 14)} tone={SKIN} depth={4} />
            <Hand at={[46, 66]} turn={-130} tone={SKIN} />
          </Mirrored>
        </Place>
        <Coin at={[-112, 80]} turn={20} />
        <Coin at={[-14, 82]} turn={-20} />
        <Coin at={[70, 78]} turn={30} />
        <Coin at={[102, 88]} turn={-10} />
        <Coin at={[86, -56]} turn={30} scale={[0.85, 1.05]} />
      </Figure>
      <Glint at={[-122, 36]} />
      <Glint at={[66, -80]} />
      <Glint at={[134, 56]} scale={0.8} />
    </>
  );
}
