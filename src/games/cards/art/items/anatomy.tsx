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
import { WHITE, type Pose } from './kit';

export const SKIN = { fill: '#ffc08e', shade: '#e88a62' };
export const HAIR = { fill: '#443c5e', shade: '#2a2240' };

const EYES = {
  fierce: (
    <>
      <Piece d="M5 -3L23 -11C26 6 8 8 5 -3Z" fill={WHITE} ink={1.8}>
        <Patch d={ellipse(13, -3, 4, 5)} />
      </Piece>
      <Patch d={taper([3, -4], [14, -10], [27, -15], 6, 3)} />
    </>
  ),
  happy: <Line d="M8 -2Q14 -12 21 -2" width={3.5} />,
  calm: <Line d="M8 -5Q14 2 21 -5" width={3.2} />,
  bright: (
    <>
      <Patch d={ellipse(14, -5, 5, 6.5)} />
      <Patch d={ellipse(13, -7.5, 2)} fill={WHITE} />
    </>
  ),
  bored: (
    <>
      <Piece d="M6 -7H23C23 6 6 6 6 -7Z" fill={WHITE} ink={1.8}>
        <Patch d={ellipse(14, -6, 4, 5)} />
      </Piece>
      <Line d="M4 -8H25" width={3.5} />
    </>
  ),
  shocked: (
    <Piece d={ellipse(13, -7, 10, 11)} fill={WHITE} ink={1.8}>
      <Patch d={ellipse(12, -6, 2.6)} />
    </Piece>
  ),
  squeezed: <Line d="M21 -12L8 -5L21 0" width={3.5} />,
};

function OpenMouth({ d }: { d: string }): ReactElement {
  return (
    <Piece d={d} fill="#5a1230" ink={1.8}>
      <Patch d={ellipse(0, 27, 9, 7)} fill="#ff6a80" />
      <Patch d="M-14 4H14V13H-14Z" fill={WHITE} />
    </Piece>
  );
}

const MOUTHS = {
  grin: <OpenMouth d="M-14 8Q0 11 14 7C13 32 -13 32 -14 8Z" />,
  yell: <OpenMouth d="M-14 27C-18 1 18 1 14 27Q0 24 -14 27Z" />,
  gritted: (
    <Piece d={roundRect(-15, 10, 30, 12, 5)} fill={WHITE} ink={2}>
      <Line d="M-7 10v12M0 10v12M7 10v12" width={1.5} />
    </Piece>
  ),
  smile: <Line d="M-7 8Q0 16 7 8" width={3} />,
  flat: <Line d="M-8 15Q0 11 9 14" width={3} />,
};

interface Mood {
  eyes: keyof typeof EYES;
  mouth: keyof typeof MOUTHS;
}

export function Face({ eyes, mouth, ...pose }: Pose & Mood): ReactElement {
  return (
    <Place {...pose}>
      <Mirrored>
        <Patch d={ellipse(23, 9, 6.5, 4)} fill="#ff8a78" />
        {EYES[eyes]}
      </Mirrored>
      {MOUTHS[mouth]}
    </Place>
  );
}

/** A bald head. Hair, hats and beards are its children. */
export function Head({
  eyes,
  mouth,
  children,
  ...pose
}: Pose & Mood & { children: ReactNode }): ReactElement {
  return (
    <Place {...pose}>
      <Piece d={ellipse(-35, 3, 7, 8) + ellipse(35, 3, 7, 8)} fill={SKIN.shade} />
      <Piece d="M-33 -8C-34 -50 34 -50 33 -8C44 48 -44 48 -33 -8Z" {...SKIN} />
      <Face eyes={eyes} mouth={mouth} at={[2, 0]} />
      <Line d="M0 3q3 3 6 0" colour="#b8583c" width={2} />
      {children}
    </Place>
  );
}

/** A fist closed round a shaft that runs along the x axis. */
export function Fist(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Piece d={roundRect(-16, -13, 32, 29, 9)} {...SKIN} shadeBy={[-2, -4]}>
        <Line d="M-8 -13V2M0 -13V2M8 -13V2" width={2} />
      </Piece>
      <Piece d={taper([15, 8], [12, 10], [2, 7], 11, 9)} fill={SKIN.fill} ink={1.8} />
    </Place>
  );
}

export function Limb({
  through,
  tone = SKIN,
  width = 22,
}: {
  through: readonly [Point, Point, Point];
  tone?: Tone;
  width?: number;
}): ReactElement {
  return <Piece d={taper(...through, width, width * 0.72)} {...tone} />;
}

/** A small cave monster having a bad day. */
export function Imp({ tone, eyes, ...pose }: Pose & { tone: Tone; eyes: Mood['eyes'] }): ReactElement {
  return (
    <Place {...pose}>
      <Figure ink={4.5}>
        <Mirrored>
          <Piece d="M10 -30L28 -52L29 -22Z" {...TONES.paper} />
          <Limb
            through={[
              [30, 8],
              [48, 6],
              [52, -12],
            ]}
            tone={tone}
            width={14}
          />
          <Limb
            through={[
              [14, 30],
              [20, 44],
              [32, 46],
            ]}
            tone={tone}
            width={16}
          />
        </Mirrored>
        <Piece d="M-35 -6C-35 -48 35 -48 35 -6C48 54 -48 54 -35 -6Z" {...tone} shadeBy={[-6, -5]} />
        <Face eyes={eyes} mouth="yell" />
      </Figure>
    </Place>
  );
}
