import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Part, Place, roundRect, type Point } from '../../../../../artkit/ink';
import { DizzyStar, Drop } from '../../ghosts/body';
import { CrossEye, Eye, LollingTongue, Mark, Mouth, SpiralEye, TOOTH } from '../../ghosts/face';

export const BLUSH = '#ff8fa8';

/** Sweat flung off a ghost that has just been hit. */
export function Sweat({ at, turn = 0 }: { at: Point; turn?: number }): ReactElement {
  return (
    <Place at={at} turn={turn}>
      <Drop at={[-14, 0]} turn={150} scale={1.3} />
      <Drop at={[14, -2]} turn={205} />
    </Place>
  );
}

export function SeeingStars({ at }: { at: readonly Point[] }): ReactElement {
  return (
    <Figure ink={3.5}>
      {at.map((point, i) => (
        <DizzyStar key={i} at={point} turn={i * 28 - 10} scale={i % 2 ? 0.9 : 1.2} />
      ))}
    </Figure>
  );
}

interface BareFaceProps {
  at: Point;
  scale?: number;
  eyes: 'spiral' | 'crossed' | 'googly';
  mouth: 'tongue' | 'buckTeeth' | 'tiny';
}

/** What a mask was hiding. It is about 100 wide, with the origin between its cheeks. */
export function BareFace({ eyes, mouth, ...place }: BareFaceProps): ReactElement {
  return (
    <Place {...place}>
      <Mark d={ellipse(-38, 12, 11, 7) + ellipse(38, 12, 11, 7)} fill={BLUSH} />
      {eyes === 'spiral' && (
        <>
          <SpiralEye at={[-21, -14]} radius={16} white="#fff" />
          <SpiralEye at={[19, -16]} radius={20} white="#fff" />
        </>
      )}
      {eyes === 'crossed' && [-21, 21].map((x) => <CrossEye key={x} at={[x, -13]} reach={11} />)}
      {eyes === 'googly' && (
        <>
          <Eye at={[-20, -16]} size={[19, 22]} white="#fff" pupil={5} look={[-7, -9]} />
          <Eye at={[20, -12]} size={[15, 17]} white="#fff" pupil={5} look={[5, 6]} />
        </>
      )}
      {mouth === 'tiny' ? (
        <Line d="M-18 20Q-12 10 -6 19Q0 27 6 18Q12 10 18 20" width={4.5} />
      ) : (
        <Mouth d="M-24 14Q0 19 24 12C24 44 -22 46 -24 14Z" tongue={[4, 46]} />
      )}
      {mouth === 'buckTeeth' && (
        <Part d={roundRect(-13, 16, 12, 19, 3) + roundRect(2, 16, 12, 16, 3)} fill={TOOTH} ink={2} />
      )}
      {mouth === 'tongue' && (
        <Place at={[2, 28]} scale={0.85}>
          <LollingTongue length={36} swing={-7} />
        </Place>
      )}
    </Place>
  );
}
