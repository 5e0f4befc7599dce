import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  taper,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Hand, PINK } from './anatomy';
import { Cave } from './Cave';
import { Chip, Solid, type Pose } from './marks';

const FUR: Tone = { fill: '#9a72b8', shade: '#65478e' };
const WING: Tone = { fill: '#5c3f86', shade: '#3e2a66' };
const GLOOM = '#234f48';

function Lurker(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Patch d="M3 0L17 -7C18 8 4 9 3 0Z" fill={LIGHTS.lightning} />
        <Patch d={ellipse(10, 1, 1.8, 3.4)} />
      </Mirrored>
    </Place>
  );
}

/** Draws one wing across his face like a cloak, while the rest of the colony watches from the dark. */
export function Bat(): ReactElement {
  return (
    <>
      <Cave rock="moss" walls="arch" glowAt={[10, -10]} />
      <Patch d={`M-150 -100H150V100H-150Z${ellipse(16, -12, 118, 92)}`} fill={GLOOM} />
      <Lurker at={[-122, -12]} turn={-10} />
      <Lurker at={[-112, 72]} turn={8} scale={1.2} />
      <Lurker at={[120, 76]} turn={-8} />
      <Place at={[-12, 2]} turn={-6}>
        <Figure ink={4}>
          <Solid
            d="M26 16Q60 0 78 -56Q132 -34 150 30Q126 14 114 44Q92 24 76 54Q54 36 30 56Z"
            tone={{ fill: '#e0709c', shade: '#a8487e' }}
          >
            <Line d="M78 -52Q110 -10 114 44M78 -52Q84 0 76 54" colour={WING.fill} width={4} />
          </Solid>
          <Solid
            d={taper([26, 20], [62, 2], [78, -56], 15, 8) + taper([78, -56], [132, -34], [150, 30], 8, 3)}
            tone={FUR}
            depth={2}
          />
          <Chip d="M73 -60L74 -75L84 -59Z" />
          <Hand at={[26, 72]} turn={170} scale={0.6} tone={PINK} />
          <Solid d={ellipse(4, 34, 34, 38)} tone={FUR} />
          <Mirrored>
            <Solid d="M8 -46Q20 -80 54 -90Q66 -50 42 -22Z" tone={FUR} depth={3}>
              <Patch d="M21 -44Q28 -68 48 -77Q52 -52 39 -32Z" fill={PINK.fill} />
            </Solid>
          </Mirrored>
          <Solid
            d="M-10 -52L-4 -64L2 -54L11 -61L13 -51Q42 -46 48 -18L58 -10L48 -4L54 6L42 8Q30 32 0 32T-42 8L-54 6L-48 -4L-58 -10L-48 -18Q-42 -48 -10 -52Z"
            tone={FUR}
          />
          <Eye
            at={[-19, -21]}
            size={15}
            look={[0.6, 0.2]}
            white={LIGHTS.lightning}
            lid={WING.fill}
            slope={16}
          />
          <Eye
            at={[19, -21]}
            size={15}
            look={[0.6, 0.2]}
            white={LIGHTS.lightning}
            lid={WING.fill}
            slope={-16}
          />
          <Chip d="M0 -13L8 -2Q0 3 -8 -2Z" fill={PINK.fill} />
          <Solid
            d="M-86 -6Q-50 -6 -24 14Q0 30 36 30Q16 48 18 76Q-4 60 -24 86Q-40 58 -66 72Q-66 34 -86 -6Z"
            tone={WING}
          >
            <Line d="M-80 -2Q-26 26 16 72M-80 -2Q-40 40 -24 82" colour={FUR.fill} width={3} />
          </Solid>
          <Solid
            d={taper([-86, -6], [-56, -4], [-28, 16], 9, 8) + taper([-28, 16], [0, 34], [36, 30], 8, 4)}
            tone={FUR}
            depth={2}
          />
          <Chip d="M-12 9L-7 22L-1 10ZM13 9L20 22L24 5Z" />
          <Line d="M-18 6Q6 15 31 1" width={3} />
        </Figure>
      </Place>
    </>
  );
}
