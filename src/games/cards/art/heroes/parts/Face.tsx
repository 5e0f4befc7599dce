import type { ReactElement } from 'react';
import {
  Detail,
  ellipse,
  INK,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  taper,
  type Point,
} from '../../../../../artkit/ink';

const THROAT = '#5a1230';
const TONGUE = '#ff6a80';

const EYE_WHITES = {
  round: ellipse(0, 0, 8, 9.5),
  wide: ellipse(0, -1, 10, 12),
  fierce: 'M-9 -1L9 -8Q12 8 0 8Q-8 8 -9 -1Z',
  sly: 'M-9 -2L10 -4Q9 7 0 7Q-7 7 -9 -2Z',
};
const EYE_LIDS = { happy: 'M-7 3Q0 -8 7 3', calm: 'M-7 0Q0 6 8 -1', squeezed: 'M7 -5L-6 1L7 5' };

type EyeShape = keyof typeof EYE_WHITES | keyof typeof EYE_LIDS;

/** Heights of a brow's inner end, middle and outer end. */
const BROWS = { raised: [-17, -23, -16], worried: [-23, -17, -15], fierce: [-9, -15, -19] } as const;

const MOUTHS = {
  laugh: (
    <Part d="M-14 -3Q0 1 14 -4C13 17 -11 17 -14 -3Z" fill={THROAT} ink={1.8}>
      <Patch d={ellipse(0, 12, 8, 5)} fill={TONGUE} />
      <Patch d="M-14 -5H14V1Q0 5 -14 2Z" fill="#fff" />
    </Part>
  ),
  shout: (
    <Part d="M-10 -3Q0 -7 10 -3Q14 15 0 15Q-14 15 -10 -3Z" fill={THROAT} ink={1.8}>
      <Patch d={ellipse(0, 14, 8, 6)} fill={TONGUE} />
      <Patch d="M-12 -7H12V0H-12Z" fill="#fff" />
    </Part>
  ),
  grin: <Part d="M-14 -2Q2 2 15 -5Q13 10 1 10Q-10 10 -14 -2Z" fill="#fff" ink={1.8} />,
  grit: (
    <Part d="M-12 -1Q0 -4 12 -1Q18 9 11 10Q0 7 -11 10Q-18 9 -12 -1Z" fill="#fff" ink={1.8}>
      <Line d="M-7 -3V10M0 -3V10M7 -3V10" width={1.3} />
    </Part>
  ),
  smirk: <Line d="M-8 3Q4 9 12 -2" width={2.6} />,
  tongue: (
    <>
      <Part d="M3 4Q8 15 14 10Q17 6 11 0Z" fill={TONGUE} ink={1.6} />
      <Line d="M-8 3Q4 7 13 -1" width={2.6} />
    </>
  ),
  oh: <Part d={ellipse(1, 5, 4.5, 6)} fill={THROAT} ink={1.8} />,
};

export interface Mood {
  eyes: EyeShape;
  brows: keyof typeof BROWS;
  mouth: keyof typeof MOUTHS;
  look?: Point;
  wink?: boolean;
}

function Eye({ shape, side, look }: { shape: EyeShape; side: 1 | -1; look: Point }): ReactElement {
  const [x, y] = [look[0] * side, look[1]];
  return (
    <Place at={[14 * side, 0]} scale={[side, 1]}>
      {shape === 'happy' || shape === 'calm' || shape === 'squeezed' ? (
        <Line d={EYE_LIDS[shape]} width={3.2} />
      ) : (
        <Part d={EYE_WHITES[shape]} fill="#fff" ink={1.8}>
          <Patch d={shape === 'wide' ? ellipse(x, y, 3.6) : ellipse(x, y + 0.5, 5, 6.2)} />
          {shape !== 'wide' && <Patch d={ellipse(x - 1.8 * side, y - 1, 1.7)} fill="#fff" />}
        </Part>
      )}
    </Place>
  );
}

/** Features for a head about 72 across, turned a little to the right. */
export function Face({ mood, browWidth = 4.5 }: { mood: Mood; browWidth?: number }): ReactElement {
  const { eyes, brows, mouth, look = [2, 0], wink } = mood;
  const [inner, middle, outer] = BROWS[brows];
  return (
    <Detail>
      <Place at={[4, 1]}>
        <Mirrored>
          <Patch d={ellipse(23, 14, 6.5, 4.2)} fill="#ff8a78" />
          <Patch d={taper([6, inner], [14, middle], [23, outer], browWidth, browWidth * 0.6)} fill={INK} />
        </Mirrored>
        <Eye shape={wink ? 'squeezed' : eyes} side={-1} look={look} />
        <Eye shape={eyes} side={1} look={look} />
        <Line d="M1 8Q6 11 1 13" colour="#a8503c" width={2} />
        <Place at={[0, 20]}>{MOUTHS[mouth]}</Place>
      </Place>
    </Detail>
  );
}
