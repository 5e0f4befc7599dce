import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Mirrored,
  Part,
  Patch,
  Place,
  sway,
  taper,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled } from '../../../bosses/anatomy';
import { Eye, Fang, LollingTongue, Mouth, SpiralEye, Tooth, Wince } from '../../../ghosts/face';
import { ramp, warp } from '../../../ghosts/pose';
import { WHITE } from '../../../pictures/props/flourishes';
import { Munch, SmilingEyes, type BossPose } from '../features';
import { BarkMask, ForestLeaf } from './props';

export const FUR: Tone = { fill: '#ff5c3c', shade: '#b82440' };
export const HIDE: Tone = { fill: '#ffd0a0', shade: '#e08868' };
const MANE =
  'M-58 30L-80 26L-66 8L-88 -8L-66 -18L-80 -48L-54 -44C-60 -62 -52 -74 -44 -82L-28 -60C-26 -80 -10 -92 8 -96L6 -68C20 -82 40 -84 58 -80L44 -58C60 -62 78 -56 90 -46L68 -32L94 -10L72 -2L86 26L62 24L62 50L38 44L0 60L-36 46L-58 54Z';

function Eyes({ act }: Pick<BossPose, 'act'>): ReactElement {
  if (act === 'eat') return <SmilingEyes at={[-8, -12]} scale={0.9} />;
  if (act === 'hit') {
    return (
      <Place at={[-8, -14]}>
        <Wince />
      </Place>
    );
  }
  return (
    <>
      {[-1, 1].map((side) =>
        act === 'death' ? (
          <SpiralEye key={side} at={[side * 21 - 8, -15]} radius={16} white={WHITE} />
        ) : (
          <Eye
            key={side}
            at={[side * 21 - 8, -15]}
            size={[16 + side, 18 + side]}
            white={LIGHTS.lightning}
            pupil={act === 'windup' ? 4 : 6.5}
            look={[-5, 3]}
            lid={{ fill: '#a050a8', height: side > 0 ? -10 : -5, turn: -side * 20 }}
          />
        ),
      )}
    </>
  );
}

function Grin({ act, phase }: BossPose): ReactElement {
  if (act === 'eat') return <Munch at={[-10, 24]} open={phase === 0} />;
  if (act === 'hit' || act === 'death') {
    return (
      <Place at={[-10, 30]}>
        <Mouth d={ellipse(0, 0, 24, 13)} tongue={[0, 20]} />
        {act === 'death' && <LollingTongue length={34} swing={-8} />}
      </Place>
    );
  }
  const jaw = act === 'windup' ? 62 : 52 + 4 * sway(phase);
  return (
    <Mouth d={`M-50 12Q-10 28 34 8C28 ${jaw} -42 ${jaw + 2} -50 12Z`} tongue={[-6, jaw]}>
      {[-22, -9, 4].map((x) => (
        <Tooth key={x} at={[x, 13]} width={12} />
      ))}
      {[-37, 19].map((x) => (
        <Place key={x} at={[x, 13]}>
          <Fang width={14} length={22} />
        </Place>
      ))}
    </Mouth>
  );
}

/** Drawn round the middle of the face. */
export function MosinaHead(pose: BossPose): ReactElement {
  const { act, phase, masked } = pose;
  const toss = ([x, y]: Point): Point => [x + 6 * sway(phase, 0.2) * ramp(y, -30, -90), y];
  return (
    <>
      <Chilled d={warp(MANE, toss)} {...FUR} shadeBy={[-9, -8]}>
        <Patch
          d={taper([-18, -54], [-16, -72], [-4, -82], 6, 1) + taper([16, -54], [26, -68], [40, -72], 6, 1)}
          fill="#ffa060"
        />
      </Chilled>
      {masked ? (
        <Place at={[-8, 0]} turn={-4}>
          <BarkMask phase={phase} />
        </Place>
      ) : (
        <>
          <Mirrored about={-5}>
            <Part d="M38 -16Q58 -34 80 -30C80 0 62 16 40 10Z" {...HIDE} shadeBy={[-2, -4]}>
              <Patch d="M48 -8Q60 -22 71 -21Q68 0 50 3Z" fill="#e86878" />
            </Part>
          </Mirrored>
          <Part
            d="M-8 -36C10 -60 54 -44 42 -2C58 34 24 56 -8 56C-44 56 -72 34 -56 -2C-66 -42 -28 -58 -8 -36Z"
            {...HIDE}
            shadeBy={[-7, -5]}
          />
          <Eyes act={act} />
          <Patch d={ellipse(-16, 9, 2.8, 3.6) + ellipse(-6, 9, 2.8, 3.6)} />
          <Grin {...pose} />
          <ForestLeaf at={[-4, -50]} turn={-34 + 8 * sway(phase)} scale={0.62} />
        </>
      )}
    </>
  );
}
