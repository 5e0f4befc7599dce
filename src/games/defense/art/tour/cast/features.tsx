import type { ReactElement } from 'react';
import {
  Detail,
  ellipse,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  taper,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Mouth } from '../../ghosts/face';
import { BLUSH } from '../../night/ghosts/reactions';
import { Heart } from '../../night/guests/tokens';
import { WHITE, type Pose as Placing } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { Bowl } from '../../pictures/props/tableware';

export const WATER: Tone = { fill: '#6fd8ff', shade: '#2f8fe0' };

export interface BossPose {
  act: 'walk' | 'windup' | 'hit' | 'death' | 'eat';
  phase: number;
  masked?: boolean;
}

/** Two eyes closed in delight over rosy cheeks, about 100 across. */
export function SmilingEyes({ blush = BLUSH, ...place }: Placing & { blush?: string }): ReactElement {
  return (
    <Place {...place}>
      <Mirrored>
        <Patch d={ellipse(38, 17, 13, 8)} fill={blush} />
        <Line d="M11 3Q24 -17 38 3" width={6.5} />
      </Mirrored>
    </Place>
  );
}

/** A mouthful, about 60 across: open for the bite, then shut with a cheek full. */
export function Munch({ open, ...place }: Placing & { open: boolean }): ReactElement {
  return (
    <Place {...place}>
      {open ? (
        <Mouth d="M-28 -8Q0 -2 28 -8C28 34 -28 34 -28 -8Z" tongue={[2, 27]} />
      ) : (
        <Line d="M-24 0Q-12 14 0 4Q12 14 24 0M-27 -7Q-35 1 -28 10M27 -7Q35 1 28 10" width={4.5} />
      )}
    </Place>
  );
}

/** Hearts that rise a little between the two frames of a meal. */
export function Delight({ at, phase }: { at: readonly Point[]; phase: number }): ReactElement {
  return (
    <>
      {at.map(([x, y], i) => (
        <Heart
          key={i}
          at={[x, y - 14 * phase]}
          turn={x < 0 ? -16 : 16}
          scale={0.62 + 0.5 * (i % 2 ? 0.5 - phase : phase)}
          ink={4}
        />
      ))}
    </>
  );
}

/** A red bowl heaped with steamed buns, about 112 across. */
export function Meal(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Bowl glaze="red">
        <Dumpling at={[0, -22]} scale={0.66} />
        <Dumpling at={[-25, 0]} scale={0.66} turn={-14} />
        <Dumpling at={[25, 0]} scale={0.66} turn={14} />
      </Bowl>
    </Place>
  );
}

/** Streaks that trail to the right of each point. */
export function Streaks({ from, length }: { from: readonly Point[]; length: number }): ReactElement {
  return (
    <Patch
      d={from.map(([x, y]) => taper([x, y], [x + length / 2, y], [x + length, y], 8, 0.5)).join('')}
      fill="#7df3ff"
    />
  );
}

export function Bubble({ at: [x, y], radius }: { at: Point; radius: number }): ReactElement {
  return (
    <Detail>
      <Part
        d={ellipse(x, y, radius)}
        fill="#c8f4ff"
        shade={WATER.fill}
        shadeBy={[-radius / 4, -radius / 4]}
        ink={2.2}
      >
        <Patch d={ellipse(x - radius * 0.35, y - radius * 0.35, radius * 0.28)} fill={WHITE} />
      </Part>
    </Detail>
  );
}
