import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { BONE, Eye } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, WHITE, type Pose } from './marks';

const HIDE: Tone = { fill: '#8a6450', shade: '#583c48' };
const HOOF = '#3c2c44';
const MUZZLE: Tone = { fill: '#f0c0a0', shade: '#cc8878' };
const RUBBLE: Tone = { fill: '#dca878', shade: '#a86858' };

function Boulder(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Solid d="M-14 -4L-4 -13L12 -9L15 6L2 13L-11 9Z" tone={RUBBLE} depth={4} />
    </Place>
  );
}

function Head(): ReactElement {
  return (
    <Place at={[-6, 0]} turn={-7}>
      <Mirrored>
        <Solid d="M36 -22Q62 -30 76 -12Q56 4 36 -6Z" tone={HIDE} depth={3}>
          <Patch d={ellipse(54, -13, 11, 4)} fill={MUZZLE.shade} />
        </Solid>
        <Solid d="M22 -48C60 -46 76 -56 62 -84C110 -62 94 -20 30 -26Z" tone={BONE} depth={4}>
          <Line d="M46 -48Q52 -38 48 -26M62 -52Q72 -44 68 -30" width={2} />
        </Solid>
      </Mirrored>
      <Solid d="M0 -52Q40 -52 42 -16L36 30H-36L-42 -16Q-40 -52 0 -52Z" tone={HIDE} />
      <Solid
        d="M-22 -46L-28 -60L-14 -53L-12 -68L-3 -55L6 -72L9 -55L24 -64L20 -46L14 -37L6 -42L-2 -34L-9 -42L-17 -37Z"
        tone={TONES.green}
        depth={3}
      />
      <Mirrored>
        <Eye at={[20, -11]} size={12} look={[-0.3, 0]} pupil={0.32} />
        <Patch d={taper([6, -14], [20, -24], [37, -27], 10, 5)} />
      </Mirrored>
      <Solid d={roundRect(-44, 4, 88, 52, 25)} tone={MUZZLE} />
      <Chip d="M-27 37Q0 30 27 37L24 47Q0 43 -24 47Z" />
      <Mirrored>
        <Patch d={ellipse(19, 18, 7, 5.5)} />
        <Line d="M6 35V44M17 36V45" width={1.8} />
      </Mirrored>
    </Place>
  );
}

/** Woken under the ground, he brings both hooves down and splits it. */
export function EarthOx(): ReactElement {
  return (
    <>
      <Cave rock="ember" walls="rays" flipped />
      <Figure ink={4}>
        <Solid
          d="M-84 80C-96 0 -40 -44 24 -44C80 -42 104 10 100 80Z"
          tone={{ fill: HIDE.shade, shade: HOOF }}
          depth={12}
        >
          <Line d="M62 -22L58 -4L72 4L68 16M72 4L86 0" colour={TONES.gold.fill} width={3} />
        </Solid>
        <Solid
          d="M-156 44L-104 58L-62 72L-50 106H-156ZM-38 106L-46 76L10 68L44 78L34 106ZM54 106L62 78L110 66L156 42V106Z"
          tone={RUBBLE}
        />
        <Mirrored>
          <Solid d="M50 30Q72 8 90 30L96 58H54Z" tone={HIDE} />
          <Solid d="M52 52Q74 44 97 50L104 72H82L78 62L74 74H50Z" tone={BONE} depth={4} />
        </Mirrored>
        <Head />
      </Figure>
      <Patch d="M-62 74L-46 76L-38 100H-52ZM46 80L60 78L54 100H39Z" fill={LIGHTS.lightning} />
      <Line d="M-116 58L-108 74L-120 84L-114 100M112 68L108 82L120 88L116 100M0 72L-6 84L6 92" width={3.5} />
      <Boulder at={[-122, 18]} turn={20} />
      <Boulder at={[124, 14]} turn={-40} scale={1.1} />
      <Boulder at={[108, -30]} scale={0.65} />
      <Line d="M-140 -20l6 8l-6 8l6 8M140 -30l-6 8l6 8l-6 8M-122 36v8M126 34v9" colour={WHITE} width={3} />
    </>
  );
}
