import type { ReactElement } from 'react';
import { Mirrored, Part, Place, type Tone } from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { Flash, WHITE, type Pose } from '../../pictures/props/flourishes';
import { Leaf, Pearl, RiceBlock } from '../../pictures/props/ingredients';
import { band, zigzag } from '../../pictures/props/shapes';
import { Bowl } from '../../pictures/props/tableware';
import { Regalia } from './Regalia';

const THUNDER: Tone = { fill: '#8ce8ff', shade: '#38a8ff' };

/** Blue-white lightning that strikes right from the origin. */
function Thunderbolt({ length, seed, ...pose }: Pose & { length: number; seed: number }): ReactElement {
  const course = zigzag(length, 2, 16, seed);
  const girth = (along: number): number => (along === 1 ? 0 : 25 - along * 12);
  return (
    <Place {...pose}>
      <Part d={band(course, girth)} {...THUNDER} shadeBy={[0, -4]}>
        <path d={band(course, (along) => girth(along) * 0.42)} fill={WHITE} />
      </Part>
    </Place>
  );
}

/** The platter's tofu has taken up the Thunder God's trade. */
export function ThunderFeast(): ReactElement {
  return (
    <Regalia tone={{ fill: '#3558cc', shade: '#22308c' }}>
      <Mirrored>
        <Thunderbolt at={[44, -16]} turn={-42} length={134} seed={0} />
        <Thunderbolt at={[66, 22]} turn={-12} length={88} seed={2} />
      </Mirrored>
      <Flash at={[0, -50]} radius={62} tips={12} tone={THUNDER} />
      <Bowl glaze="red" at={[0, 30]} scale={1.58}>
        <RiceBlock at={[-34, -12]} turn={-20} scale={0.52} />
        <Pearl at={[36, -20]} r={11} ink={2} />
        <Part d="M-26 -38L-17 -49H24Q28 -49 28 -45V10H-26Z" fill="#ffeab8" ink={2.4}>
          <path d="M-28 -38L-17 -51H30L20 -38Z" fill="#fffdf0" />
          <path d="M20 -38L30 -51V12H20Z" fill="#e3b784" />
          <Expression eyes="fierce" mouth="yell" at={[-3, -21]} scale={0.86} />
        </Part>
        <Pearl at={[43, -1]} r={11} ink={2} />
        <Pearl at={[24, 6]} r={11} ink={2} />
        <Pearl at={[-24, 8]} r={10} ink={2} />
        <Leaf at={[-38, 2]} turn={-30} scale={0.8} />
      </Bowl>
      <Part d="M6 42L-16 74H-2L-8 100L18 64H4L14 42Z" fill={WHITE} shade={THUNDER.fill} shadeBy={[-4, 0]} />
    </Regalia>
  );
}
