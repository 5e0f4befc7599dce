import type { ReactElement } from 'react';
import { ellipse, Part, Place, roundRect, taper, TONES } from '../../../../artkit/ink';
import { Chilled, CrossedEye, IVORY, Mark, THROAT, TONGUE, type Mood } from './anatomy';

export const CREASE = '#45288a';
const HAIR = { fill: '#f1f4ff', shade: '#a7aede' };
const EMBER = '#ffe95c';

function Eyes({ mood }: { mood: Mood }): ReactElement {
  if (mood === 'hungry') {
    return (
      <>
        <Mark d="M-54 -250L-28 -240C-26 -222 -56 -220 -54 -250ZM10 -252L-20 -240C-20 -218 14 -220 10 -252Z" />
        <Mark d={ellipse(-43, -235, 4.8) + ellipse(-8, -235, 5.8)} colour={EMBER} />
        <Part d={taper([-58, -257], [-44, -250], [-28, -244], 2, 7)} fill={HAIR.fill} ink={2} />
        <Part d={taper([15, -259], [-2, -252], [-19, -244], 2, 7)} fill={HAIR.fill} ink={2} />
      </>
    );
  }
  return (
    <>
      <Mark d={ellipse(-42, -241, 14, 16) + ellipse(-5, -243, 17, 18)} />
      {mood === 'hit' ? (
        <>
          <Mark d={ellipse(-43, -241, 10.5, 12.5) + ellipse(-6, -243, 13.5, 14.5)} colour={EMBER} />
          <Mark d={ellipse(-42, -238, 2.6) + ellipse(-9, -240, 2.6)} />
        </>
      ) : (
        <>
          <CrossedEye at={[-42, -241]} size={6} colour={EMBER} />
          <CrossedEye at={[-5, -243]} size={7.5} colour={EMBER} />
        </>
      )}
    </>
  );
}

/** A skull whose neck is at (-22, -196). `gape` parts its teeth and `hairTurn` drags its hair. */
export function StarvedHead({
  mood,
  gape,
  hairTurn,
  mask,
  face,
}: {
  mood: Mood;
  gape: number;
  hairTurn: number;
  mask?: ReactElement;
  /** Drawn in place of the eyes. */
  face?: ReactElement;
}): ReactElement {
  const hair =
    'M-50 -240C-70 -268 -52 -282 -58 -298C-38 -290 -34 -280 -30 -274C-26 -292 -10 -296 -6 -312C6 -296 4 -284 4 -276C16 -286 30 -284 42 -294C42 -276 34 -268 30 -262C42 -264 50 -260 60 -264C52 -240 30 -226 10 -218Z';
  const chin = -192 + gape;
  const skull = `M-58 -246C-58 -282 16 -284 18 -246C20 -230 10 -222 2 -218C2 ${chin - 10} -8 ${chin} -24 ${chin}C-40 ${chin} -48 ${chin - 12} -46 -218C-54 -224 -60 -232 -58 -246Z`;
  return (
    <>
      <Place turn={hairTurn} pivot={[-20, -240]} scale={[1, mood === 'dead' ? 0.8 : 1]}>
        <Chilled d={hair} {...HAIR} shadeBy={[-9, -6]}>
          <Mark
            d={
              taper([-14, -272], [-12, -284], [-8, -294], 4, 0.5) +
              taper([12, -260], [24, -268], [30, -279], 4, 0.5)
            }
            colour={HAIR.shade}
          />
        </Chilled>
      </Place>
      <Chilled d={skull} {...TONES.boss} shadeBy={[-8, -7]}>
        <Mark d="M-35 -265q10 -4 20 -1M-32 -259q7 -3 14 -1" colour={CREASE} width={2} />
      </Chilled>
      {face ?? <Eyes mood={mood} />}
      <Mark d="M-24 -228L-29 -219H-19Z" />
      <Part d={roundRect(-39, -213, 32, 12 + gape, 4)} fill={IVORY} ink={2.4}>
        <Mark d="M-31 -214v30M-23 -214v30M-15 -214v30" width={1.8} />
        <Mark d={`M-40 -207.5h34v${gape + 1.4}h-34Z`} colour={THROAT} />
      </Part>
      {mood === 'dead' && (
        <Part
          d={taper([-24, -202], [-32, -196], [-32, -184], 10, 13)}
          {...TONGUE}
          shadeBy={[-3, -2]}
          ink={2}
        />
      )}
      {mask && <Place at={[-22, -226]}>{mask}</Place>}
    </>
  );
}
