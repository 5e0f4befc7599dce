import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { WHITE, type Pose as Placing } from '../../pictures/props/flourishes';
import { polar } from '../../pictures/props/shapes';
import { BAMBOO } from '../../pictures/props/tableware';

const SMALL_SHADE: Point = [-4, -4];

/** A plain gold cash coin of radius 24, which stays clear when it is small. */
function Coin(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d={ellipse(0, 0, 24)} fill="#ffe04c" shade="#f09c24" shadeBy={SMALL_SHADE}>
        <Patch d={roundRect(-7, -7, 14, 14, 2)} />
      </Part>
    </Place>
  );
}

export function SproutingCoin(): ReactElement {
  return (
    <>
      <Part d={roundRect(-3, -26, 6, 36, 2)} fill={TONES.green.fill} />
      <Mirrored>
        <Part d="M0 -16C2 -44 24 -48 44 -42C42 -18 22 -10 0 -16Z" {...TONES.green} shadeBy={[0, -6]} />
      </Mirrored>
      <Coin at={[0, 30]} scale={1.3} />
    </>
  );
}

export function Magnet(): ReactElement {
  return (
    <Place turn={24}>
      <Part
        d="M-42 16V-12C-42 -66 42 -66 42 -12V16H17V-12C17 -34 -17 -34 -17 -12V16Z"
        {...TONES.lantern}
        shadeBy={SMALL_SHADE}
      >
        <Part d="M-46 0H46V20H-46Z" fill={WHITE} />
      </Part>
      <Coin at={[0, 42]} scale={0.8} />
    </Place>
  );
}

export function FlungCoin(): ReactElement {
  return (
    <Place turn={-30}>
      <Part d="M20 -30L-40 -28L-22 -14L-64 0L-22 14L-40 28L20 30Z" fill={WHITE} />
      <Coin at={[22, 0]} scale={1.36} />
    </Place>
  );
}

export function SnippedTag(): ReactElement {
  return (
    <>
      <Place at={[6, -24]} turn={-14}>
        <Part d="M-50 0L-30 -24H44V24H-30Z" {...TONES.lantern} shadeBy={SMALL_SHADE}>
          <Patch d={ellipse(-31, 0, 5)} fill={WHITE} />
          <Lettering text="$" size={42} at={[4, 0]} fill={WHITE} bold={2} />
        </Part>
      </Place>
      {[-1, 1].map((side) => (
        <Place key={side} at={[0, 30]} scale={[1, side]} turn={side * 22}>
          <Part d="M-18 -5L8 -9Q36 -8 52 4L-18 5Z" fill={WHITE} />
          <Part d={ellipse(-30, 0, 16, 12)} fill={TONES.blue.fill}>
            <Patch d={ellipse(-30, 0, 8, 5)} />
          </Part>
        </Place>
      ))}
    </>
  );
}

export function Broom(): ReactElement {
  return (
    <>
      <Place at={[-6, -4]} turn={28}>
        <Part d={roundRect(-5, -56, 10, 56, 4)} fill={TONES.wood.fill} />
        <Part d="M-13 -12H13Q28 14 32 48Q0 58 -32 48Q-28 14 -13 -12Z" {...BAMBOO} shadeBy={[-6, 0]}>
          <Line d="M-12 26L-16 54M0 28V54M12 26L16 54" width={3} />
          <Part d="M-26 0H26V9H-26Z" fill={TONES.lantern.fill} />
        </Part>
      </Place>
      <Coin at={[36, 16]} scale={0.7} />
    </>
  );
}

export function HeapedBasket(): ReactElement {
  return (
    <>
      <Part d={ellipse(0, -32, 20)} {...TONES.paper} shadeBy={SMALL_SHADE} />
      <Part d={ellipse(-27, -12, 20)} {...TONES.green} shadeBy={SMALL_SHADE} />
      <Part d={ellipse(27, -12, 20)} {...TONES.red} shadeBy={SMALL_SHADE} />
      <Part d="M-54 -4H54Q52 54 26 54H-26Q-52 54 -54 -4Z" {...BAMBOO} shadeBy={[-7, -4]}>
        <Lettering text="滿" size={46} at={[0, 25]} fill={TONES.lantern.shade} bold={1.6} />
      </Part>
    </>
  );
}

export function RedSeat(): ReactElement {
  return (
    <>
      <Part d="M-36 36H36L40 56H26L22 46H-22L-26 56H-40Z" fill={TONES.gold.fill} />
      <Part d="M-32 20V-28C-32 -62 32 -62 32 -28V20Z" {...TONES.lantern} shadeBy={[-6, 0]}>
        <Patch d={star(0, -20, 5, 19, 8.5)} fill={LIGHTS.warm} />
      </Part>
      <Part d={roundRect(-38, 14, 76, 24, 8)} {...TONES.red} shadeBy={[0, -7]} />
      <Mirrored>
        <Part d={roundRect(32, -4, 17, 42, 8)} fill={TONES.gold.fill} />
      </Mirrored>
    </>
  );
}

/** Seen from above, with its stools round it. */
export function RoundTable(): ReactElement {
  return (
    <>
      {times(6, (i) => (
        <Part key={i} d={ellipse(...polar(i * 60, 51), 11)} fill={TONES.blue.fill} />
      ))}
      <Part d={ellipse(0, 0, 43)} {...TONES.lantern} shadeBy={SMALL_SHADE}>
        <Part d={times(6, (i) => ellipse(...polar(i * 60, 31), 6.5)).join('')} fill={WHITE} ink={2} />
        <Part d={ellipse(0, 0, 18)} fill={WHITE} ink={2} />
        <Patch d="M-14 0Q-4 -13 7 -2L14 -7V7L7 2Q-4 13 -14 0Z" fill={TONES.gold.shade} />
      </Part>
    </>
  );
}

export function Rooster(): ReactElement {
  return (
    <Place at={[4, 4]}>
      <Part
        d="M-22 -22C-42 -40 -22 -54 -14 -42C-14 -64 10 -62 8 -44C22 -58 38 -38 20 -28Q40 -22 24 -8Z"
        fill={TONES.lantern.fill}
      />
      <Part d="M-24 -16L-52 -16L-32 -4L-48 8L-24 6Z" fill={TONES.gold.fill} />
      <Part
        d="M-28 -8C-28 -40 22 -40 24 -6Q26 18 40 36L22 34L18 50L2 38L-12 50L-18 34L-30 38Q-22 16 -28 -8Z"
        {...TONES.paper}
        shadeBy={[-6, -2]}
      >
        <Patch d={ellipse(-8, -11, 5.5)} />
      </Part>
      <Part d="M-24 6C-40 30 -10 34 -16 8Z" fill={TONES.lantern.fill} />
    </Place>
  );
}
