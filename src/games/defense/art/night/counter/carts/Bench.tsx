import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  Steam,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../../../artkit/ink';
import { WHITE, type Pose } from '../../../pictures/props/flourishes';
import { STEEL } from '../../../street/colours';
import { BAMBOO } from '../../../vendor/materials';
import { Lamp, type CartProps } from './fittings';

function Stool({ at }: { at: Point }): ReactElement {
  return (
    <Place at={at}>
      <Part d="M-11 0H11L15 25H9L7 16H-7L-9 25H-15Z" {...TONES.red} shadeBy={[-3, 0]} ink={2.4}>
        <Patch d={roundRect(-4.5, 7, 9, 5, 2)} />
      </Part>
      <Part d={ellipse(0, 0, 14, 5.5)} fill="#ff8a78" shade={TONES.red.shade} shadeBy={[0, -2]} ink={2.2}>
        <Patch d={ellipse(0, -1, 3, 1.4)} />
      </Part>
    </Place>
  );
}

function RiceBowl(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, -9, 8, 6)} fill={WHITE} ink={1.8} />
      <Part d="M-11 -8H11Q10 2 0 3Q-10 2 -11 -8Z" {...TONES.ghost} shadeBy={[-2, -2]} ink={1.8}>
        <Line d="M-11 -4H11" colour={TONES.blue.shade} width={2} />
      </Part>
    </Place>
  );
}

function Teapot(): ReactElement {
  return (
    <>
      <Part d={taper([12, -9], [24, -10], [26, -23], 9, 5)} fill={TONES.ghost.fill} ink={2.2} />
      <Part
        d={taper([-13, -23], [-36, -22], [-14, -6], 4, 4) + ellipse(0, -30, 4)}
        fill={TONES.gold.fill}
        ink={2}
      />
      <Part d={ellipse(0, -13, 18, 15)} {...TONES.ghost} shadeBy={[-4, -3]} ink={2.4}>
        <Line d="M-14 -23Q0 -18 14 -23" colour={TONES.blue.shade} />
        <Line d="M-12 -7q4 -8 8 -2q4 -8 8 -1q4 -7 8 0" colour={TONES.blue.shade} />
      </Part>
    </>
  );
}

/** The charcoal hot pot of a banquet, with a chimney in its middle. */
function HotPot(): ReactElement {
  return (
    <>
      <Part d="M-9 -8H9L14 3H-14Z" fill={TONES.gold.shade} ink={2.2} />
      <Part d="M-10 -20L-6 -38H6L10 -20Z" {...TONES.gold} shadeBy={[-4, 0]} ink={2.2} />
      {[TONES.green, TONES.paper, TONES.red, TONES.wood].map((tone, i) => (
        <Part key={i} d={ellipse(-19 + 12.5 * i, -20, 7)} {...tone} shadeBy={[-2, -2]} ink={1.8} />
      ))}
      <Part
        d="M-29 -19Q0 -14 29 -19Q26 -3 0 -3Q-26 -3 -29 -19Z"
        {...TONES.gold}
        shadeBy={[-4, -3]}
        ink={2.4}
      />
    </>
  );
}

/** What holds up the striped tarpaulin of a roadside banquet. */
function Poles({ phase }: { phase: number }): ReactElement {
  return (
    <Mirrored>
      <Part d={roundRect(58, -48, 5, 92, 2)} fill={BAMBOO.fill} ink={2.2} />
      <Lamp at={[46, -43]} turn={7 * sway(phase)} scale={0.9} />
    </Mirrored>
  );
}

export function Bench({ grand, phase, frame }: CartProps): ReactElement {
  return (
    <>
      {grand && (
        <>
          <Poles phase={phase} />
          <Part
            d="M-73 -42Q-34 -50 0 -72Q34 -50 73 -42L70 -36Q30 -40 0 -52Q-30 -40 -70 -36Z"
            fill={WHITE}
            ink={2.5}
          >
            <Mirrored>
              <Patch d="M-1 -74h9v40h-9ZM38 -70h14v40H38Z" fill={TONES.lantern.fill} />
              <Patch d="M16 -74h14v40H16ZM60 -70h14v40H60Z" fill={TONES.blue.fill} />
            </Mirrored>
          </Part>
        </>
      )}
      <Mirrored>
        <Part d={taper([24, 36], [27, 48], [30, 59], 6, 5)} fill={STEEL.shade} ink={2.2} />
      </Mirrored>
      <Part
        d="M-60 6H60L63 30Q54 40 42 37Q30 46 15 42Q0 48 -15 42Q-30 46 -42 37Q-54 40 -63 30Z"
        fill="#d02838"
        shade="#8c1838"
        shadeBy={[-8, 0]}
      >
        <Line d="M-42 24v13M-15 30v12M15 30v12M42 24v13" colour="#8c1838" />
        {grand && (
          <Line
            d="M63 28Q54 38 42 35Q30 44 15 40Q0 46 -15 40Q-30 44 -42 35Q-54 38 -63 28"
            colour={TONES.gold.fill}
            width={7}
          />
        )}
      </Part>
      <Part d={ellipse(0, 6, 61, 21)} fill="#ff5244" shade="#e03038" shadeBy={[-6, -3]} ink={2.4}>
        <Patch d={ellipse(0, 6, 33, 11)} fill={grand ? LIGHTS.warm : '#ff9484'} />
      </Part>
      <Place at={[0, 8]} scale={grand ? 1 : 1.15}>
        {grand ? <HotPot /> : <Teapot />}
      </Place>
      <Mirrored>
        <RiceBowl at={[42, 12]} />
        <Stool at={[56, 41]} />
      </Mirrored>
      <Stool at={[0, 46]} />
      <Steam
        at={grand ? [0, -29 - 2 * frame] : [31, -24 - 5 * frame]}
        turn={10 * sway(phase)}
        scale={(grand ? 0.26 : 0.46) + 0.08 * frame}
      />
    </>
  );
}
