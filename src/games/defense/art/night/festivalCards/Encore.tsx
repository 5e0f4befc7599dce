import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  times,
  TONES,
} from '../../../../../artkit/ink';
import { CloudWing } from '../../pictures/props/CloudWing';
import { Twinkle, type Pose } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { Bowl } from '../../pictures/props/tableware';
import { MaskedHead } from '../../vendor/Head';
import { general } from '../../vendor/masks/general';
import { JADE, SKIN } from '../../vendor/materials';

/** A glove puppet of the vendor, who has come back on with one more dish. */
function Puppet(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={3}>
        <Part d={ellipse(-46, 6, 7) + ellipse(50, -4, 7)} fill={SKIN.fill} />
        <Part d="M-12 8L-40 2Q-46 24 -22 34L-28 62H28L22 32Q48 20 44 -6L12 8Z" {...JADE} shadeBy={[-5, -3]}>
          <Line d="M-38 2Q-42 16 -34 28M41 -6Q44 10 36 24M-26 44H26" colour={TONES.gold.fill} width={5} />
        </Part>
        <Bowl glaze="blue" at={[52, -30]} turn={8} scale={0.44}>
          <Dumpling tone={TONES.gold} at={[0, -14]} scale={1.15} />
        </Bowl>
      </Figure>
      <Place at={[2, -2]} turn={-8} scale={0.42}>
        <MaskedHead costume={general} />
      </Place>
    </Place>
  );
}

/** The glove-puppet theatre lights up for one more turn. */
export function Encore(): ReactElement {
  return (
    <>
      <Figure>
        <Part d={roundRect(-96, -62, 192, 134, 0)} fill="#48208c" />
        <Mirrored>
          <Part d="M92 -60H44Q54 -18 86 4Q74 34 76 70H92Z" {...TONES.boss} shadeBy={[5, -3]}>
            <Line d="M66 -56Q70 -24 88 0" colour={TONES.boss.shade} width={3} />
          </Part>
          <Part d={roundRect(88, -62, 18, 134, 0)} {...TONES.lantern} shadeBy={[-5, 0]}>
            <Line
              d={times(5, (i) => `M86 ${i * 24 - 34}l22 -12`).join('')}
              colour={TONES.gold.fill}
              width={5}
            />
          </Part>
        </Mirrored>
      </Figure>
      <Mirrored>
        <path d="M104 80L-10 50L30 -30L128 56Z" fill={LIGHTS.lightning} opacity={0.82} />
      </Mirrored>
      <path d={ellipse(0, 14, 56)} fill="#fffad8" />
      <Puppet at={[-4, 12]} scale={1.16} />
      <Figure ink={4}>
        <Part
          d="M-136 -84Q-100 -66 -78 -90Q-92 -96 -94 -108Q0 -84 94 -108Q92 -96 78 -90Q100 -66 136 -84Q128 -54 96 -54H-96Q-128 -54 -136 -84Z"
          {...TONES.gold}
          shadeBy={[0, -7]}
        >
          <Line
            d={times(11, (i) => `M${(i - 5) * 14} -88L${(i - 5) * 20} -58`).join('')}
            colour={TONES.gold.shade}
            width={3}
          />
        </Part>
        <Part d={roundRect(-112, 68, 224, 40, 6)} {...TONES.lantern} shadeBy={[0, -7]}>
          <Line d="M-112 72H112" colour={TONES.gold.fill} width={7} />
        </Part>
        <Mirrored>
          <CloudWing at={[42, 92]} scale={0.56} />
          <Place at={[125, 78]} turn={42}>
            <Part d="M-14 -19L18 -12Q26 0 18 12L-14 19Z" {...TONES.blue} shadeBy={[0, -6]} />
            <Part d={ellipse(-14, 0, 8, 19)} fill="#fff8c4" />
          </Place>
          <Twinkle at={[132, -10]} />
        </Mirrored>
        <Lettering text="安可" face="serif" size={34} at={[0, 88]} fill={TONES.paper.fill} ink={3} />
      </Figure>
    </>
  );
}
