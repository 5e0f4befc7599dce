import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  taper,
  TONES,
} from '../../artkit/ink';
import { ROUGE, THROAT, TONGUE } from './materials';

// Both face right, with the origin in the middle of the face.

function Body(): ReactElement {
  return (
    <Part
      d="M-22 -70C4 -68 8 -50 24 -40C50 -24 52 10 48 40C46 80 40 112 4 112C-14 112 -28 104 -34 90Q-18 94 -14 82Q-34 80 -40 62Q-30 64 -30 54C-50 30 -50 -16 -28 -38Q-14 -52 -22 -70Z"
      {...TONES.ghost}
      shadeBy={[7, -8]}
    />
  );
}

export function DroolingGhost(): ReactElement {
  return (
    <>
      <Body />
      <Patch d={ellipse(-14, -8, 12, 14) + ellipse(22, -9, 11, 14)} />
      <Patch d={star(-12, -9, 4, 10, 3.6) + star(23, -10, 4, 10, 3.6)} fill={LIGHTS.lightning} />
      <Patch d={ellipse(-28, 12, 8, 5)} fill={ROUGE} />
      <Part d="M-14 14Q6 19 26 12C28 34 18 44 6 44C-6 44 -14 34 -14 14Z" fill={THROAT} ink={2.2}>
        <Patch d={ellipse(6, 43, 14, 11)} fill={TONGUE} />
        <Patch d="M-4 12h9v12h-9ZM8 12h9v11h-9Z" fill="#fff" />
      </Part>
      <Part d="M-9 36C-8 46 -15 52 -10 58C-2 62 0 52 -3 42Z" fill="#9ce4ff" ink={1.6} />
      <Place at={[-14, -42]} turn={-16}>
        <Part d={roundRect(-10, -13, 20, 27, 2)} fill={TONES.gold.fill} ink={2} />
        <Lettering text="餓" size={16} bold={0.5} fill={TONES.lantern.shade} />
      </Place>
    </>
  );
}

export function SlyGhost(): ReactElement {
  return (
    <>
      <Body />
      <Part d="M-27 -15L-3 -11C-2 8 -28 8 -27 -15ZM10 -11L33 -17C36 6 10 8 10 -11Z" fill="#fff" ink={2.2}>
        <Patch d={ellipse(-9, -9, 7, 8) + ellipse(27, -11, 7, 8)} />
      </Part>
      <Patch
        d={taper([-29, -23], [-16, -25], [-3, -17], 2, 5) + taper([10, -22], [20, -34], [33, -27], 5, 2)}
      />
      <Patch d={ellipse(-27, 12, 8, 5)} fill={ROUGE} />
      <Part d="M11 23C10 8 28 4 28 19Z" fill={TONGUE} ink={2} />
      <Line d="M-13 17Q8 32 31 17" width={3.4} />
    </>
  );
}

/** Fingers curled round whatever is at the origin. */
export function Grip(): ReactElement {
  return (
    <Part
      d="M-10 -12C2 -18 16 -14 12 -6C18 -4 18 3 12 5C15 14 0 16 -10 11Q-17 0 -10 -12Z"
      {...TONES.ghost}
      shadeBy={[0, -4]}
      ink={2.5}
    >
      <Line d="M4 -5h8M4 4h8" width={2} />
    </Part>
  );
}
