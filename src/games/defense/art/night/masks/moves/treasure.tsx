import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
} from '../../../../../../artkit/ink';
import { Twinkle, type Pose } from '../../../pictures/props/flourishes';
import { Lit, Paint } from '../../../vendor/materials';

const SHINE = '#fff8c4';

/** A cash coin, with its square hole. */
export function Coin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Lit d={ellipse(0, 0, 20)} fill="#ffd94e" shade={TONES.gold.shade} shadeBy={[-3, -3]}>
        <Line d={ellipse(0, 0, 14.5)} colour={TONES.gold.shade} width={2.2} />
        <Part d={roundRect(-5, -5, 10, 10, 1)} fill={TONES.lantern.shade} ink={2} />
      </Lit>
    </Place>
  );
}

/** 元寶, the boat-shaped gold ingot. */
export function Ingot(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-40 -16Q0 -22 40 -16L24 8H-24Z" fill={TONES.gold.shade} />
      <Part d={ellipse(0, -10, 20, 18)} fill="#ffd94e" shade="#f0a02a" shadeBy={[-5, -2]} ink={2.4}>
        <Paint d={taper([-12, -14], [-10, -22], [-1, -23], 5, 2)} fill={SHINE} />
      </Part>
      <Part
        d="M-41 -17C-24 -12 -22 -1 0 -1C22 -1 24 -12 41 -17C40 8 28 25 0 25C-28 25 -40 8 -41 -17Z"
        {...TONES.gold}
        shadeBy={[-6, -6]}
      >
        <Paint d={taper([-33, -7], [-29, 6], [-19, 11], 5.5, 2)} fill={SHINE} />
        <Lettering text="福" at={[0, 12]} size={17} bold={0.8} fill={TONES.lantern.shade} />
      </Part>
    </Place>
  );
}

export function GlintingIngot({ flash }: { flash: boolean }): ReactElement {
  return (
    <>
      <Figure ink={4.5}>
        <Ingot />
      </Figure>
      <Twinkle at={flash ? [22, -22] : [-27, -24]} scale={flash ? 1.15 : 0.75} fill="#fff" />
      <Twinkle at={flash ? [-36, 16] : [35, 14]} scale={0.55} />
    </>
  );
}
