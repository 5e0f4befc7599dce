import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { WHITE, type Pose } from '../../pictures/props/flourishes';
import { polar, swoosh } from '../../pictures/props/shapes';

const COPPER: Tone = { fill: '#ffb878', shade: '#e87438' };
const BRIGHT: Tone = { fill: '#ffe04c', shade: '#f09c24' };

/** A copper cash coin of radius 19. Its square hole is painted dark. */
export function Cash(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 19)} {...COPPER} shadeBy={[-2, -3]} ink={2.2}>
        <Line d={ellipse(0, 0, 15)} colour={COPPER.shade} width={1.5} />
        <Line d="M-3 -11h6M-3 11h6M-11 -3v6M11 -3v6" colour={COPPER.shade} width={2.2} />
        <Patch d={roundRect(-5, -5, 10, 10, 1)} />
        <Patch d={swoosh(16, 185, 275, 4.5)} fill="#fff0d8" />
      </Part>
    </Place>
  );
}

/** Of radius 24. */
export function GoldCoin(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={ellipse(0, 0, 24)} {...BRIGHT} shadeBy={[-3, -3]} ink={2.6}>
        <Line d={ellipse(0, 0, 18)} colour={TONES.gold.shade} width={2} />
        <Patch d={times(5, (i) => ellipse(...polar(72 * i - 90, 8), 5.2)).join('')} fill={TONES.gold.shade} />
        <Patch d={ellipse(0, 0, 4.2)} fill="#fff6b0" />
        <Patch d={swoosh(20.5, 185, 275, 5)} fill={WHITE} />
      </Part>
    </Place>
  );
}

/** A 元寶, 58 by 38. */
export function Ingot(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-29 -11Q0 -14 29 -11L20 4H-20Z" fill={TONES.gold.shade} ink={2.2} />
      <Part d={ellipse(0, -6, 14, 14)} {...BRIGHT} shadeBy={[-3, -2]} ink={2}>
        <Patch d={taper([-9, -9], [-7, -15], [-1, -16], 2, 4)} fill={WHITE} />
      </Part>
      <Part
        d="M-29 -12Q-16 1 0 1Q16 1 29 -12C30 6 20 18 12 18H-12C-20 18 -30 6 -29 -12Z"
        {...BRIGHT}
        shadeBy={[-4, -4]}
        ink={2.2}
      >
        <Patch d={taper([-24, -3], [-18, 5], [-6, 6], 4, 1.5)} fill={WHITE} />
      </Part>
    </Place>
  );
}
