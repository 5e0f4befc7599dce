import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  star,
  taper,
  times,
  TONES,
  type Drawing,
} from '../../../../../artkit/ink';
import { Core, Debris, Shockwave, Splat, type Aging } from '../../effects/burst';
import { square } from '../../effects/sprite';
import { Cloud, Drop, Flame, Flash, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { polar, speckle } from '../../pictures/props/shapes';
import { animation } from './sprite';

const OIL = { fill: '#ffbe28', shade: '#e06a1c' };
const STEEL = { fill: '#dfe8ff', shade: '#8e9cd0' };

function PuffedGrain(): ReactElement {
  return (
    <Part d={ellipse(0, 0, 11, 6.5)} fill="#fffdf0" shade={TONES.paper.shade} shadeBy={[-1, -3]} ink={2.2} />
  );
}

function RicePop({ age }: Aging): ReactElement {
  return (
    <>
      <Shockwave age={age} reach={112} fill={LIGHTS.warm} />
      <Debris age={age} count={6} reach={80} offset={20} upright>
        <Cloud scale={1.25} ink={3} />
      </Debris>
      <Core age={age} until={0.56}>
        <Flash radius={128} tips={14} seed={3} />
        {times(age ? 26 : 12, (i) => (
          <Place key={i} at={polar(i * 137.5, 22 + i * 3.3)} turn={i * 137.5} scale={0.8 + speckle(i) * 0.5}>
            <PuffedGrain />
          </Place>
        ))}
      </Core>
      <Debris age={age} count={16} reach={120} spin={120}>
        <Place scale={1.35}>
          <PuffedGrain />
        </Place>
      </Debris>
    </>
  );
}

const OIL_CROWN =
  'M-78 40Q-84 10 -110 -8C-116 -30 -84 -26 -56 6Q-50 -20 -68 -58C-68 -84 -40 -68 -24 -14Q-8 -40 -10 -84C0 -112 20 -92 18 -18Q38 -30 50 -64C68 -82 76 -56 52 4Q74 0 94 -24C118 -30 106 0 80 40C96 76 -94 76 -78 40Z';

function OilSplash({ age }: Aging): ReactElement {
  return (
    <>
      <Debris age={age} count={4} reach={70} offset={50} upright>
        <Cloud scale={0.7} />
      </Debris>
      <Core age={age} until={0.6}>
        <Place turn={-age * 30}>
          <Flame at={[-24, -14]} turn={-9} scale={[-0.9, 1.15]} />
          <Flame at={[54, 4]} turn={28} scale={[0.85, 1.15]} />
          <Place at={[0, 54]} scale={[1, 0.4]}>
            <Splat tone={OIL} radius={128} arms={10} />
          </Place>
          <Part d={OIL_CROWN} {...OIL} shadeBy={[-6, -7]} ink={3.5}>
            <path d={ellipse(0, 38, 60, 18)} fill="#ffe680" />
            <path
              d={
                taper([-1, -86], [2, -60], [-4, -36], 6, 1) + taper([-60, -60], [-48, -44], [-43, -22], 5, 1)
              }
              fill={WHITE}
            />
          </Part>
          {times(5, (i) => (
            <Place key={i} at={[i * 24 - 48, i % 2 ? 20 : 40]} scale={0.6 + speckle(i + age) * 0.7}>
              <Line d={ellipse(0, 0, 10)} colour={OIL.shade} width={3} />
              <path d={ellipse(-3, -3, 4, 3)} fill={WHITE} />
            </Place>
          ))}
        </Place>
      </Core>
      <Debris age={age} count={10} reach={116}>
        <Drop tone={OIL} scale={1.4} />
      </Debris>
    </>
  );
}

/** The sparks fly back to the left, the way the shot came. */
function Clang({ age }: Aging): ReactElement {
  return (
    <>
      {[112, 146, 184, 218, 252].map((heading, i) => {
        const [from, to] = [10 + age * 27, 34 + age * 14 - (i % 2) * 5];
        return (
          <Part
            key={heading}
            d={taper(
              polar(heading, from),
              polar(heading, (from + to) / 2),
              polar(heading, to),
              1,
              7 - age * 3,
            )}
            fill={LIGHTS.lightning}
            ink={2}
          />
        );
      })}
      {age > 0 && (
        <Part
          d={taper([18 + age * 12, -26], [38 + age * 14, 0], [18 + age * 12, 26], 6 - age * 3, 2)}
          fill={STEEL.fill}
          ink={2}
        />
      )}
      {age < 1 ? (
        <Flash radius={34 - age * 14} tips={8} turn={age * 50} tone={STEEL} />
      ) : (
        <Twinkle fill={WHITE} scale={0.7} />
      )}
    </>
  );
}

const MOON_BLOCK = 'M-8 -27C26 -24 26 24 -8 27Q-12 26 -10 22Q4 0 -10 -22Q-12 -26 -8 -27Z';

/** One block lands flat side up and the other round side up: the throw that means yes. */
function MoonBlocks({ index }: { index: number }): ReactElement {
  const scale = [0.72, 1, 0.88][index];
  return (
    <>
      <Place scale={scale}>
        <Place turn={index * 14}>
          <Part d={star(0, 0, 12, 59, 42)} fill={TONES.gold.fill}>
            <path d={star(0, 0, 12, 46, 34)} fill="#fff6b0" />
          </Part>
        </Place>
        <Place at={[20, 7]} turn={6 + index * 6}>
          <Part d={MOON_BLOCK} {...TONES.lantern} shadeBy={[-4, -4]}>
            <path d={taper([0, -19], [9, -12], [9, 0], 4, 1.5)} fill="#ffd9c4" />
          </Part>
        </Place>
        <Place at={[-20, -7]} turn={196 - index * 6}>
          <Part d={MOON_BLOCK} fill="#ff6450" shade={TONES.lantern.shade} shadeBy={[-3, 0]} />
        </Place>
      </Place>
      {index > 0 && (
        <Mirrored>
          <Twinkle at={polar(-48, 50 + index * 8)} scale={0.9 - index * 0.15} fill={WHITE} />
        </Mirrored>
      )}
    </>
  );
}

export const drawings: Drawing[] = [
  ...animation('fx/pop', square(140), 5, (_, index) => <RicePop age={index / 4} />),
  ...animation('fx/oil', square(140), 5, (_, index) => <OilSplash age={index / 4} />),
  ...animation('fx/clang', square(56), 3, (_, index) => <Clang age={index / 2} />),
  ...animation('fx/crit', square(66), 3, (_, index) => <MoonBlocks index={index} />),
];
