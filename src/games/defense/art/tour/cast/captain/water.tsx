import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Part, Patch, Place, sway, times } from '../../../../../../artkit/ink';
import { Drop } from '../../../ghosts/body';
import { WHITE } from '../../../pictures/props/flourishes';
import { polar } from '../../../pictures/props/shapes';
import { Bubble, WATER } from '../features';
import { Cap } from './gear';

/** Where he is about to come up. */
export function Ripple({ phase }: { phase: number }): ReactElement {
  const spread = 98 + 26 * phase;
  return (
    <>
      <Line d={ellipse(0, 16, spread, spread * 0.3)} colour={WATER.fill} width={7 - 6 * phase} />
      <Part d={ellipse(0, 16, 88, 26)} fill={WATER.shade}>
        <Line d={ellipse(0, 16, 58 + 24 * phase, 13 + 9 * phase)} colour="#c8f4ff" width={4} />
      </Part>
      <Figure ink={4}>
        <Cap at={[2, 10 + 3 * sway(phase)]} turn={4 * sway(phase, 0.25)} scale={0.85} />
      </Figure>
      <Patch
        d={times(7, (i) => ellipse(-54 + i * 17, 21 + 2 * sway(phase, i / 3), 12, 7)).join('')}
        fill={WHITE}
      />
      {[-80, 72, 96].map((x, i) => {
        const risen = (phase + i / 3) % 1;
        return <Bubble key={x} at={[x, 6 - 50 * risen]} radius={6 + 6 * risen} />;
      })}
    </>
  );
}

const CROWN =
  'M-84 0C-92 -30 -104 -56 -122 -74C-110 -96 -84 -62 -66 -48C-64 -80 -76 -110 -62 -130C-40 -126 -42 -84 -26 -66C-16 -100 -18 -150 2 -160C22 -148 16 -100 28 -68C44 -88 46 -122 66 -122C78 -104 62 -76 68 -46C86 -62 108 -92 122 -70C104 -54 92 -30 84 0Q0 34 -84 0Z';

/** A crown of water that leaps and falls back. Its pool is 70 below the origin. */
export function Splash({ frame }: { frame: number }): ReactElement {
  const height = [0.5, 1.1, 0.8, 0.26][frame] ?? 0;
  return (
    <Place at={[0, 70]}>
      <Line d={ellipse(0, 4, 90 + frame * 16, 26 + frame * 5)} colour="#c8f4ff" width={10 - frame * 2} />
      <Figure ink={4}>
        <Place scale={[0.7 + frame * 0.14, height]}>
          <Part d={CROWN} fill={WHITE} ink={1}>
            <Place at={[0, 22]}>
              <Part d={CROWN} {...WATER} shadeBy={[-12, 0]} ink={0} />
            </Place>
          </Part>
        </Place>
        {frame > 0 &&
          times(6, (i) => {
            const angle = -155 + i * 26;
            const [x, y] = polar(angle, 116 + frame * 8);
            return (
              <Drop
                key={i}
                at={[x, y * 1.5 - 10 + (frame - 1) ** 2 * 12]}
                turn={frame < 3 ? angle - 90 : 0}
                scale={1.5 - frame * 0.2}
              />
            );
          })}
      </Figure>
    </Place>
  );
}
