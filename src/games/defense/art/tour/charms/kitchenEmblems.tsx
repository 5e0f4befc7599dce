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
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { WHITE, type Pose as Placing } from '../../pictures/props/flourishes';
import { PORCELAIN } from '../../pictures/props/tableware';

/** A plain bowl, 92 across, whose rim is on the origin. */
function RiceBowl({ tone, stripe, ...place }: Placing & { tone: Tone; stripe: string }): ReactElement {
  return (
    <Place {...place}>
      <Part d={roundRect(-17, 32, 34, 14, 3)} fill={stripe} />
      <Part d="M-46 0H46C44 28 24 38 0 38C-24 38 -44 28 -46 0Z" {...tone} shadeBy={[-7, -5]}>
        <Line d="M-46 10H46" colour={stripe} width={6} />
      </Part>
    </Place>
  );
}

export function TwinBowls(): ReactElement {
  return (
    <>
      <RiceBowl at={[17, -34]} turn={10} scale={0.88} tone={PORCELAIN} stripe={TONES.blue.shade} />
      <RiceBowl at={[-15, 2]} turn={-8} scale={0.95} tone={TONES.lantern} stripe={TONES.gold.fill} />
    </>
  );
}

export function StarredBowl(): ReactElement {
  return (
    <>
      <Part d={star(0, -18, 5, 42, 20)} fill={LIGHTS.lightning} shade={TONES.gold.fill} shadeBy={[-4, -4]} />
      <RiceBowl at={[0, 8]} tone={PORCELAIN} stripe={TONES.lantern.fill} />
    </>
  );
}

export function UpturnedBowl(): ReactElement {
  return (
    <>
      <RiceBowl at={[0, 4]} turn={172} scale={1.08} tone={PORCELAIN} stripe={TONES.blue.shade} />
      <Lettering text="空" size={40} at={[0, 38]} fill={LIGHTS.warm} bold={2} />
    </>
  );
}

export function RiceJar(): ReactElement {
  return (
    <>
      <Part d="M-26 -28Q0 -66 26 -28Z" fill={WHITE} />
      <Part d="M-26 -24C-62 -8 -52 42 -28 58H28C52 42 62 -8 26 -24Z" {...TONES.wood} shadeBy={[-8, -4]}>
        <Patch d="M0 -16L34 18L0 52L-34 18Z" fill={TONES.lantern.fill} />
        <Lettering text="米" size={38} at={[0, 18]} fill={WHITE} bold={2} />
      </Part>
      <Part d={roundRect(-34, -32, 68, 12, 6)} fill={TONES.wood.fill} />
    </>
  );
}

export function TurtleCake(): ReactElement {
  return (
    <Place at={[0, 3]} turn={-24}>
      <Mirrored>
        <Part d={ellipse(35, -22, 14, 10) + ellipse(33, 30, 13, 10)} fill={TONES.red.fill} />
      </Mirrored>
      <Part d="M-7 40L0 58L7 40Z" fill={TONES.red.fill} />
      <Part d={ellipse(0, -44, 15)} fill={TONES.red.fill}>
        <Patch d={ellipse(-6, -48, 3) + ellipse(6, -48, 3)} />
      </Part>
      <Part d={ellipse(0, 5, 36, 41)} {...TONES.red} shadeBy={[-5, -5]}>
        <Line
          d="M0 -16L16 -6V16L0 26L-16 16V-6ZM0 -16V-36M16 -6L34 -14M16 16L34 24M0 26V46M-16 16L-34 24M-16 -6L-34 -14"
          colour="#701430"
          width={3.6}
        />
      </Part>
    </Place>
  );
}

export function BurstingLantern(): ReactElement {
  return (
    <>
      <Part d={star(0, 0, 9, 62, 42)} {...TONES.red} shadeBy={[-4, -4]} />
      <Part d="M-17 34C-42 -8 -34 -38 0 -38C34 -38 42 -8 17 34Z" fill="#ffd850">
        <Patch d={ellipse(0, 20, 15, 26)} fill="#fffde8" />
        <Line d="M-9 34Q-22 -14 -6 -38M9 34Q22 -14 6 -38" colour={TONES.gold.shade} />
      </Part>
    </>
  );
}
