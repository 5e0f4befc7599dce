import type { ReactElement } from 'react';
import {
  ellipse,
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
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Twinkle, WHITE, type Pose } from '../../../pictures/props/flourishes';
import { PALE_WOOD, STEEL } from '../../../street/colours';
import { PINK } from '../../../vendor/materials';
import { Wheel, type CartProps } from './fittings';

const ICE: Tone = { fill: '#62dcff', shade: '#2a88dc' };
const FLAVOURS = [TONES.boss, PINK, TONES.paper];
const SCOOP = 'M-16 2C-20 -22 20 -22 16 2Q20 9 11 8Q6 14 1 8Q-5 13 -9 8Q-20 10 -16 2Z';

/** The cone's tip is on the origin. */
function Cone({ scoops, ...pose }: Pose & { scoops: readonly Point[] }): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-15 -28H15L3 4H-3Z" {...PALE_WOOD} shadeBy={[-4, 0]} ink={2.5}>
        <Line
          d="M-14 -24l22 16M-4 -28l16 12M14 -24l-22 16M4 -28l-16 12"
          colour={PALE_WOOD.shade}
          width={1.8}
        />
      </Part>
      {scoops.map((at, i) => (
        <Place key={i} at={at}>
          <Part d={SCOOP} {...FLAVOURS[i]!} shadeBy={[-3, -3]} ink={2.4}>
            <Patch d={taper([-11, -4], [-9, -10], [-3, -11], 2, 4)} fill={WHITE} />
          </Part>
        </Place>
      ))}
    </Place>
  );
}

function Horn({ honking, ...pose }: Pose & { honking: boolean }): ReactElement {
  return (
    <Place {...pose}>
      <Part d="M-6 -2Q8 -2 16 -11V11Q8 2 -6 2Z" {...TONES.gold} shadeBy={[0, -3]} ink={2.2} />
      <Part d={ellipse(16, 0, 3.5, 11)} fill={TONES.gold.shade} ink={2} />
      <Part d={ellipse(-12, 0, 9, honking ? 5 : 8)} {...TONES.lantern} shadeBy={[-2, -2]} ink={2.2}>
        <Patch d={ellipse(-15, -3, 2.5, 1.6)} fill={WHITE} />
      </Part>
    </Place>
  );
}

function Parasol({ turn }: { turn: number }): ReactElement {
  return (
    <Place at={[-28, -44]} turn={turn}>
      <Part d={roundRect(-2, -26, 4, 84, 2)} fill={STEEL.fill} ink={2} />
      <Part
        d="M-42 2C-34 -30 34 -30 42 2q-8 8 -16.8 0q-8 8 -16.8 0q-8 8 -16.8 0q-8 8 -16.8 0q-8 8 -16.8 0Z"
        {...ICE}
        shadeBy={[-4, -3]}
        ink={2.5}
      >
        <Mirrored>
          <Patch d="M0 -24Q22 -18 26 8H9Q8 -12 0 -24Z" fill={WHITE} />
        </Mirrored>
      </Part>
    </Place>
  );
}

export function IceCart({ grand, phase, frame }: CartProps): ReactElement {
  const honking = frame === 1;
  return (
    <>
      {grand && <Parasol turn={-8 + 2 * sway(phase)} />}
      <Wheel at={[-55, 53]} hub={ICE.shade} />
      <Part
        d={
          taper([-55, 53], [-50, 40], [-50, 22], 5, 5) +
          taper([-55, 53], [-34, 52], [-16, 42], 5, 5) +
          taper([-50, 32], [-34, 32], [-16, 22], 5, 5) +
          taper([-18, 20], [-24, 2], [-38, 2], 5, 5)
        }
        fill={PINK.fill}
        ink={2.2}
      />
      <Part
        d="M-66 15Q-58 12 -52 16L-38 18Q-38 24 -52 24Q-68 25 -66 15Z"
        {...TONES.wood}
        shadeBy={[0, -3]}
        ink={2.4}
      />
      <Cone
        at={[grand ? 36 : 32, 4]}
        turn={6 + 3 * sway(phase)}
        scale={grand ? 1.1 : 1.08}
        scoops={
          grand
            ? [
                [-11, -33],
                [11, -33],
                [0, -52],
              ]
            : [[0, -33]]
        }
      />
      <Part d={roundRect(-20, 4, 88, 46, 8)} {...ICE} shadeBy={[-6, -6]}>
        <Patch d="M-22 2H70V14l-6 9l-5 -9l-8 2l-4 -3H0l-5 4l-4 9l-5 -11l-8 2Z" fill={WHITE} />
        <Lettering text="叭噗" at={[22, 29]} size={24} bold={0.8} fill={WHITE} ink={2} inkColour="#1c3c94" />
      </Part>
      <Part d={roundRect(-24, 0, 96, 9, 4)} {...(grand ? TONES.gold : STEEL)} shadeBy={[0, -3]} ink={2.4} />
      <Wheel at={[0, 58]} scale={0.76} hub={ICE.shade} />
      <Wheel at={[50, 58]} scale={0.76} hub={ICE.shade} />
      <Horn at={[-30, -11]} turn={honking ? -22 : -12} scale={honking ? 1.25 : 1.12} honking={honking} />
      {grand && <Twinkle at={[21, -62 + 3 * frame]} scale={0.4 + 0.1 * frame} fill={WHITE} />}
      {!grand && honking && <Line d="M-2 -32l6 -8M-13 -38l1 -9" colour={WHITE} width={3.5} />}
    </>
  );
}
