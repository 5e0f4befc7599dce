import type { ReactElement } from 'react';
import { ellipse, Part, Place, roundRect, taper, TONES, type Point } from '../../../../artkit/ink';
import { Chilled, IVORY, Mark, THROAT, TONGUE, type Mood } from './anatomy';

export const SKIN = { fill: '#c2f7ea', shade: '#62bdc0' };
const HAIR = '#3a5c98';
const HORN = { fill: '#fff3d6', shade: '#e0b088' };

/** `side` is 1 for the eye on the left of the picture and -1 for the other. */
function Eye({
  at,
  radius,
  side,
  mood,
}: {
  at: Point;
  radius: number;
  side: number;
  mood: Mood;
}): ReactElement {
  if (mood === 'dead') return <Mark d={`M${at[0] - 13} ${at[1]}q13 15 26 0`} width={5.5} />;
  if (mood === 'hit') {
    return (
      <Place at={at} scale={[side, 1]}>
        <Part
          d="M-10 8C-22 20 -22 40 -20 58Q-12 66 -4 58C-6 40 -4 22 4 6Z"
          fill="#b8ecff"
          shade="#58b8f8"
          shadeBy={[-4, 0]}
          ink={2}
        />
        <Mark d="M-12 -12L13 1L-14 7" width={6} />
      </Place>
    );
  }
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, radius, radius + 1)} fill="#fff">
        <Mark d={ellipse(-5, 3, radius * 0.58, radius * 0.7)} />
        <Mark d={ellipse(-8, 1, 3) + ellipse(-1, 9, 1.5)} colour="#fff" />
      </Part>
      <Place scale={[side, 1]}>
        <Mark d={`M${-radius - 3} -16Q0 ${-radius - 12} ${radius + 4} -18V-3Z`} colour={SKIN.fill} />
        <Mark d={taper([-radius - 2, -17], [0, -12], [radius + 2, -3], 3, 7)} />
      </Place>
    </Place>
  );
}

function Dummy(): ReactElement {
  return (
    <>
      <Part d={ellipse(-18, -133, 25, 15)} {...TONES.gold} shadeBy={[-3, -4]} />
      <Mark d={ellipse(-21, -119, 12)} width={10} />
      <Mark d={ellipse(-21, -119, 12)} colour={TONES.lantern.fill} width={4.5} />
      <Part d={ellipse(-20, -133, 8)} {...TONES.lantern} shadeBy={[-2, -2]} />
    </>
  );
}

function Wail({ size }: { size: number }): ReactElement {
  return (
    <Place scale={[0.7 + 0.3 * size, size]} pivot={[-18, -146]}>
      <Part
        d="M-48 -140C-40 -154 2 -154 12 -140C20 -118 6 -108 -18 -110C-42 -108 -56 -118 -48 -140Z"
        fill={THROAT}
      >
        <Mark d={ellipse(-18, -108, 20, 13)} colour={TONGUE.fill} />
        <Part d={roundRect(-26, -154, 14, 18, 3)} fill={IVORY} ink={1.5} />
      </Part>
    </Place>
  );
}

/** The chin is at (-8, -100). `wail` sizes the mouth and `curlTurn` drags the one lock of hair. */
export function BabyHead({
  mood,
  wail,
  curlTurn,
  mask,
  face,
}: {
  mood: Mood;
  wail: number;
  curlTurn: number;
  mask?: ReactElement;
  /** Drawn in place of the eyes and mouth. */
  face?: ReactElement;
}): ReactElement {
  return (
    <>
      <Place turn={curlTurn} pivot={[-8, -224]}>
        <Part
          d="M-16 -222C-28 -262 22 -270 24 -246C24 -234 8 -230 4 -242C10 -238 16 -242 14 -248C8 -258 -10 -248 -1 -222Z"
          fill={HAIR}
          ink={2.4}
        />
      </Place>
      <Chilled d={ellipse(62, -160, 13, 15)} {...SKIN} />
      <Part d="M-58 -204Q-68 -220 -62 -238Q-44 -234 -32 -220Z" {...HORN} shadeBy={[-4, -2]} />
      <Chilled d="M24 -218Q38 -234 54 -236Q58 -218 50 -200Z" {...HORN} />
      <Chilled
        d="M-76 -168C-76 -246 60 -250 62 -170C76 -130 50 -100 -8 -100C-64 -100 -90 -128 -76 -168Z"
        {...SKIN}
        shadeBy={[-12, -9]}
        rimBy={[-4.5, 1.5]}
      >
        <Mark d="M-34 -232H18C18 -208 2 -202 -10 -200C-24 -202 -34 -212 -34 -232Z" colour={HAIR} />
        <Mark d={ellipse(36, -140, 15, 10) + ellipse(-68, -140, 11, 9)} colour="#ff9ab8" />
        <Mark d={taper([-62, -196], [-56, -208], [-44, -212], 2, 5)} colour="#fff" />
      </Chilled>
      {face ?? (
        <>
          {mood === 'dead' ? <Dummy /> : <Wail size={wail} />}
          <Eye at={[-48, -172]} radius={15} side={1} mood={mood} />
          <Eye at={[12, -172]} radius={18} side={-1} mood={mood} />
        </>
      )}
      <Mark d="M-26 -160q4 -3 8 0" colour={SKIN.shade} width={3} />
      {mask && <Place at={[-16, -160]}>{mask}</Place>}
    </>
  );
}
