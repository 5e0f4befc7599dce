import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { SKIN, WHITE, type Pose } from './marks';

const BLACK_HAIR = { fill: '#443c5e', shade: '#2a2240' };
const FRINGE = 'M-35 -2C-46 -52 46 -52 35 -2Q28 -20 0 -25Q-28 -20 -35 -2Z';

const HAIR = {
  headband: (
    <>
      <Piece d="M-34 -14L-42 -36L-26 -34L-22 -52L-6 -42L6 -56L16 -41L34 -46L34 -14Z" {...BLACK_HAIR} />
      <Piece d="M32 -22L58 -34L52 -20L60 -8ZM-35 -26Q0 -36 35 -26V-14Q0 -24 -35 -14Z" {...TONES.lantern} />
    </>
  ),
  bun: (
    <>
      <Piece d={ellipse(0, -45, 15, 12)} {...TONES.ghost} />
      <Piece d={FRINGE} {...TONES.ghost} />
    </>
  ),
  strawHat: (
    <Piece d="M0 -58L58 -16Q0 -26 -58 -16Z" fill="#f0c878" shade="#c8904c">
      <Line d="M0 -58L-28 -20M0 -58V-20M0 -58L28 -20" colour="#a86c38" width={2} />
    </Piece>
  ),
  bunches: (
    <>
      <Mirrored>
        <Piece d={ellipse(33, -33, 13)} {...BLACK_HAIR} />
      </Mirrored>
      <Piece d={FRINGE} {...BLACK_HAIR} />
      <Patch d={ellipse(-27, -27, 5) + ellipse(27, -27, 5)} fill="#ff4f9a" />
    </>
  ),
  moustache: (
    <Mirrored>
      <Piece d="M26 -24Q46 -22 36 -2Q28 -8 26 -24Z" fill={WHITE} />
      <Piece d="M0 4Q16 0 30 16Q10 18 0 9Z" fill={WHITE} ink={1.8} />
    </Mirrored>
  ),
};

interface VillagerProps extends Pose {
  hair: keyof typeof HAIR;
  shirt: Tone;
  hands: readonly [left: Point, right: Point];
  aghast?: boolean;
}

/** A villager from the waist up, with the middle of the face at the origin. */
export function Villager({ hair, shirt, hands, aghast, ...pose }: VillagerProps): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={4.5}>
        {hands.map(([x, y], i) => (
          <g key={i}>
            <Piece d={taper([i ? 24 : -24, 46], [i ? 68 : -68, 34], [x, y], 23, 15)} {...shirt} />
            <Piece d={ellipse(x, y - 5, 12)} {...SKIN}>
              <Line d={`M${x - 4} ${y - 17}v7m8 -7v7`} width={2} />
            </Piece>
          </g>
        ))}
        <Piece d="M-28 30H28Q42 70 38 120H-38Q-42 70 -28 30Z" {...shirt} shadeBy={[-9, 0]}>
          <Line d="M0 34V120" width={2} />
          <Line d="M-7 50H7M-7 66H7M-7 82H7" colour={TONES.paper.fill} width={3.5} />
        </Piece>
        <Piece d={ellipse(-35, 4, 7) + ellipse(35, 4, 7)} fill={SKIN.shade} />
        <Piece d="M-33 -6C-34 -46 34 -46 33 -6C42 46 -42 46 -33 -6Z" {...SKIN}>
          <Patch d={ellipse(-23, 9, 7, 4.5) + ellipse(23, 9, 7, 4.5)} fill="#ff7a70" />
          {aghast ? (
            <Mirrored>
              <Piece d={ellipse(13, -6, 9, 10)} fill={WHITE} ink={2} />
              <Patch d={ellipse(12, -6, 2.6)} />
            </Mirrored>
          ) : (
            <Mirrored>
              <Line d="M8 -3Q14 -13 21 -3" width={3.6} />
            </Mirrored>
          )}
          <Piece
            d={aghast ? 'M-12 27C-14 3 14 3 12 27Z' : 'M-14 7Q0 10 14 7C14 34 -14 34 -14 7Z'}
            fill="#5a1230"
            ink={2}
          >
            <Patch d={ellipse(0, 27, 9, 6)} fill="#ff6a80" />
            <Patch d={roundRect(-11, 4, 22, 9, 2)} fill={WHITE} />
          </Piece>
        </Piece>
        {HAIR[hair]}
      </Figure>
    </Place>
  );
}

/** A horned raider at a run, with its loot, the children, held overhead. */
export function Imp({
  tone,
  oneEyed,
  children,
  ...pose
}: Pose & { tone: Tone; oneEyed?: boolean; children?: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={4.5}>
        <Piece d="M30 20Q62 26 64 0L56 0L70 -18L78 2L71 1Q68 36 30 30Z" {...tone} />
        <Piece d={taper([-14, 30], [-34, 36], [-40, 54], 17, 11) + ellipse(-46, 55, 12, 6)} {...tone} />
        <Piece d={taper([14, 32], [20, 58], [44, 48], 17, 11) + ellipse(48, 52, 6, 11)} {...tone} />
        {children}
        <Mirrored>
          <Piece d={taper([32, -2], [62, -20], [42, -54], 14, 10)} {...tone} />
          <Piece d={ellipse(41, -56, 9)} {...tone} />
          <Piece d="M12 -34L28 -54L30 -26Z" {...TONES.paper} />
        </Mirrored>
        <Piece d="M-38 -6C-38 -50 38 -50 38 -6C52 56 -52 56 -38 -6Z" {...tone} shadeBy={[-7, -6]}>
          {(oneEyed ? [-4] : [-18, 11]).map((x) => (
            <Piece key={x} d={ellipse(x, -13, oneEyed ? 15 : 10, 12)} fill="#fff8b0" ink={2}>
              <Patch d={ellipse(x - 3, -11, 4.5)} />
            </Piece>
          ))}
          <Line d="M-29 -28L-4 -21L22 -29" width={5} />
          <Piece d="M-30 4Q-2 12 26 2C22 40 -26 40 -30 4Z" fill="#4a1230" ink={2}>
            <Patch d={ellipse(0, 30, 13, 8)} fill="#ff6a80" />
            <Patch d="M-28 2l7 17l7 -11l6 8l6 -8l6 8l6 -9l7 11l6 -18Z" fill={WHITE} />
          </Piece>
        </Piece>
      </Figure>
    </Place>
  );
}
