import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  TONES,
} from '../../../../artkit/ink';
import { glint, Piece } from '../strokes';
import { Face, Fist, Limb } from './anatomy';
import { Backdrop, Fire, repeat, STRAW, WHITE, type Pose } from './kit';

const LANTERN = 'M0 -84C40 -84 74 -68 68 -30Q60 20 38 62H-38Q-60 20 -68 -30C-74 -68 -40 -84 0 -84Z';

function Bat(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Patch d="M0 -8L8 -18L11 -4Q22 -22 42 -14Q32 -6 34 4Q24 -2 20 10Q12 4 0 16H-1V-8Z" />
        <Patch d={ellipse(5, 0, 3.4, 4.4)} fill={WHITE} />
      </Mirrored>
    </Place>
  );
}

export function Torch(): ReactElement {
  return (
    <>
      <Backdrop kind="tool" mid={ellipse(18, -20, 126)} light={ellipse(18, -20, 86)} />
      <Patch
        d="M-150 100V50l14 -30l14 64l14 -20l12 36ZM70 100l18 -36l12 22l22 -52l28 56v10Z"
        fill="#082c3c"
      />
      <Bat at={[-96, -24]} turn={-22} scale={0.95} />
      <Bat at={[116, 2]} turn={24} scale={0.65} />
      <Figure ink={4}>
        <Limb
          through={[
            [-100, 122],
            [-70, 84],
            [-28, 70],
          ]}
          tone={TONES.blue}
          width={44}
        />
        <Place at={[4, 22]} turn={24}>
          <Piece d="M-12 0H12L9 100H-9Z" {...TONES.wood} shadeBy={[-6, 0]} />
          <Fire at={[0, -50]} turn={-14} scale={1.18} />
          <Piece d="M-27 -6H27L19 24H-19Z" {...STRAW}>
            <Line d="M-26 2L22 10M-22 12L20 19M-4 -6L26 1" colour="#a86c38" />
          </Piece>
          <Fist at={[-2, 54]} turn={90} scale={1.2} />
        </Place>
        <Face eyes="fierce" mouth="grin" at={[22, -16]} turn={10} />
      </Figure>
      <Patch d={glint(-44, -62, 8) + glint(88, -56, 7)} fill={LIGHTS.warm} />
    </>
  );
}

export function SkyLantern(): ReactElement {
  const others = [
    [-106, -12, 0.3],
    [108, 14, 0.36],
    [-78, 44, 0.16],
    [92, -56, 0.16],
    [-130, 42, 0.11],
    [132, -32, 0.1],
  ] as const;
  return (
    <>
      <Backdrop kind="tool" mid={ellipse(0, -4, 124)} light={ellipse(0, -4, 94)} />
      <Patch d="M-150 100V72Q-110 48 -70 80T20 92T100 66T150 74V100Z" fill="#082c3c" />
      {others.map(([x, y, scale]) => (
        <Place key={x} at={[x, y]} scale={scale} turn={x / 14}>
          <Piece d={LANTERN} fill="#ff9a48" shade={LIGHTS.warm} shadeBy={[0, -44]} ink={7} />
        </Place>
      ))}
      <Place at={[0, -2]} turn={7}>
        <Figure ink={4}>
          <Piece d={LANTERN} fill="#f8583c">
            <Patch d={ellipse(0, 28, 76, 92)} fill="#ff9a3c" />
            <Patch d={ellipse(0, 40, 54, 82)} fill="#ffd468" />
            <Patch d={ellipse(0, 62, 34, 36)} fill="#fff4b8" />
            <Mirrored>
              <Line d="M0 -84C60 -70 44 0 24 62" colour="#e0602c" width={2} />
            </Mirrored>
            <Lettering text="平安" face="serif" size={42} at={[0, -10]} fill="#8c1430" vertical />
          </Piece>
          <Piece d={ellipse(0, 63, 38, 11)} fill="#c8502c" />
        </Figure>
        <Fire at={[0, 64]} scale={0.36} />
      </Place>
    </>
  );
}

function Firefly(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Patch d={ellipse(0, 10, 20)} fill="#fffcc8" />
      <Piece d={ellipse(0, 10, 10, 13)} fill="#ffe028" ink={1.8} />
      <Mirrored>
        <Piece d="M2 -4Q24 -14 24 2Q16 10 2 -4Z" fill={WHITE} ink={1.6} />
        <Line d="M3 -16q2 -8 8 -8" width={2} />
      </Mirrored>
      <Piece d={ellipse(0, -9, 9, 8)} fill="#f8683c" ink={1.8}>
        <Patch d={ellipse(-4, -10, 2) + ellipse(4, -10, 2)} />
      </Piece>
    </Place>
  );
}

export function Fireflies(): ReactElement {
  return (
    <>
      <Backdrop kind="tool" mid={ellipse(-8, 16, 122)} light={ellipse(-8, 16, 92)} />
      <Patch
        d={repeat(
          14,
          (i) =>
            `M${i * 23 - 160} 100q2 -30 ${i % 2 ? 22 : -8} ${-22 - Math.abs(i - 6.5) * 7}q-6 30 ${i % 2 ? -6 : 26} ${22 + Math.abs(i - 6.5) * 7}Z`,
        )}
        fill="#082c3c"
      />
      <Place at={[-8, 6]} turn={-8}>
        <Figure ink={4}>
          <Piece
            d="M-38 -60H38V-48Q62 -42 62 -18V58Q62 80 40 80H-40Q-62 80 -62 58V-18Q-62 -42 -38 -48Z"
            fill="#b4f0d0"
          >
            <Patch d={roundRect(-55, -42, 110, 114, 22)} fill="#68c068" />
            <Patch d={ellipse(0, 18, 54)} fill="#c4ec68" />
            <Firefly at={[-22, -8]} turn={-20} scale={1.05} />
            <Firefly at={[27, 10]} turn={24} scale={1.1} />
            <Firefly at={[-14, 46]} turn={-50} scale={0.9} />
            <Patch
              d={ellipse(26, -28, 4) + ellipse(28, 58, 5) + ellipse(-44, 26, 3)}
              fill={LIGHTS.lightning}
            />
          </Piece>
          <Piece
            d="M-40 -76Q0 -88 40 -76L42 -62L54 -46L30 -50L16 -42L0 -50L-18 -42L-32 -50L-54 -46L-42 -62Z"
            {...TONES.lantern}
          />
          <Line d="M-42 -63Q0 -56 42 -63q22 -16 20 0q-8 4 -20 0" colour={TONES.gold.fill} width={4} />
        </Figure>
      </Place>
      <Firefly at={[106, -12]} turn={30} scale={0.9} />
      <Patch
        d={ellipse(84, 22, 3) + ellipse(76, 36, 2) + glint(-112, -10, 10) + glint(-96, 28, 6)}
        fill={LIGHTS.lightning}
      />
    </>
  );
}
