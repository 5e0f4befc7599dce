import type { ReactElement } from 'react';
import {
  Lettering,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Flame, type Pose } from '../../../pictures/props/flourishes';
import { STEEL } from '../../../street/colours';
import { BAMBOO } from '../../../vendor/materials';
import { IRON, Wheel, type CartProps } from './fittings';

const SAUSAGE: Tone = { fill: '#e8443c', shade: '#9c1c3c' };
const ENAMEL: Tone = { fill: '#ff8a24', shade: '#c8481e' };

/** Its stick is planted on the origin. */
function Sausage(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part d={roundRect(-1.5, -16, 3, 18, 1)} fill={BAMBOO.fill} ink={2} />
      <Part d={taper([0, -19], [6, -32], [0, -46], 17, 17)} {...SAUSAGE} shadeBy={[-4, -2]} ink={2.6}>
        <Line d="M0 -42l9 -3M1 -33l10 -3M0 -24l10 -3" colour="#5c1230" />
        <Patch d={taper([-4, -47], [0, -36], [-2, -26], 4, 1.5)} fill="#ffd0b0" />
      </Part>
    </Place>
  );
}

function Fire({ grand, phase, frame }: CartProps): ReactElement {
  const tongues = grand
    ? ([
        [-46, 0.72],
        [46, 0.72],
        [-22, 0.86],
        [22, 0.86],
        [0, 0.9],
      ] as const)
    : ([
        [-28, 0.62],
        [30, 0.64],
        [0, 0.8],
      ] as const);
  return (
    <>
      {tongues.map(([x, size], i) => (
        <Flame
          key={x}
          at={[x, 6]}
          turn={x / 5}
          scale={[0.72 * ((frame + i) % 3 ? 1 : -1), size * (1 + 0.08 * sway(phase, i / 3))]}
        />
      ))}
    </>
  );
}

export function Grill(props: CartProps): ReactElement {
  const { grand, phase } = props;
  const half = grand ? 64 : 52;
  return (
    <>
      <Fire {...props} />
      {(grand ? [-42, -21, 0, 21, 42] : [-24, 0, 24]).map((x, i) => (
        <Sausage
          key={x}
          at={[x - 2, 10 + 1.5 * sway(phase, i / 3)]}
          turn={x / 3}
          scale={grand ? 0.98 : 0.92}
        />
      ))}
      <Mirrored>
        <Part d={taper([30, 40], [36, 54], [42, 66], 9, 7)} {...IRON} shadeBy={[-2, 0]} />
      </Mirrored>
      {!grand && <Part d={taper([-50, 24], [-64, 22], [-69, 10], 5, 8)} {...TONES.wood} shadeBy={[0, -2]} />}
      <Part
        d={`M${-half} 10H${half}C${half} 44 ${half - 10} 54 ${half - 28} 54H${28 - half}C${10 - half} 54 ${-half} 44 ${-half} 10Z`}
        {...(grand ? TONES.lantern : ENAMEL)}
        shadeBy={[-7, -6]}
      >
        <Line
          d={`M${13 - half} 12v44M${half - 13} 12v44`}
          colour={grand ? TONES.gold.fill : ENAMEL.shade}
          width={4}
        />
      </Part>
      <Part
        d={roundRect(-half - 5, 5, 2 * half + 10, 10, 4)}
        {...(grand ? TONES.gold : STEEL)}
        shadeBy={[0, -3]}
        ink={2.5}
      />
      <Place at={[0, 35]} turn={-3}>
        <Part
          d={roundRect(-28, -14, 56, 28, 4)}
          {...(grand ? TONES.gold : TONES.paper)}
          shadeBy={[0, -3]}
          ink={2.2}
        />
        <Lettering text="香腸" size={24} bold={0.9} fill="#7a1428" />
      </Place>
      {grand ? (
        <Mirrored>
          <Wheel at={[49, 54]} />
        </Mirrored>
      ) : (
        <Wheel at={[44, 57]} scale={0.8} />
      )}
    </>
  );
}
