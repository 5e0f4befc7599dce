import type { ReactElement } from 'react';
import { ellipse, Figure, Lettering, Line, Part, type Drawing } from '../../../../artkit/ink';

function Snores(): ReactElement {
  return (
    <>
      <Lettering text="Z" at={[-34, 34]} size={44} fill="#cfe6ff" bold={2} ink={5} />
      <Lettering text="Z" at={[0, 8]} size={58} fill="#cfe6ff" bold={2} ink={5} />
      <Lettering text="Z" at={[42, -22]} size={74} fill="#fff" bold={3} ink={5} />
    </>
  );
}

/** A road sign, with a steamed bun in flight struck through. */
function HoldFire(): ReactElement {
  return (
    <Figure>
      <Part d={ellipse(0, 0, 62)} fill="#e8333c" />
      <Part d={ellipse(0, 0, 47)} fill="#fff3d6" ink={0} />
      <Line d="M-38 -10H-18M-42 2H-20M-36 14H-18" width={4} />
      <Part d="M-12 18Q-18 -8 4 -18L9 -27L15 -18Q36 -8 32 18Q10 26 -12 18Z" fill="#fff" ink={4} />
      <Line d="M-36 -36L36 36" colour="#e8333c" width={13} />
    </Figure>
  );
}

export const drawings: Drawing[] = [
  { name: 'baby/zzz', box: [-90, -100, 180, 170], use: 'tour-tainan', art: <Snores /> },
  { name: 'baby/hush', box: [-80, -80, 160, 160], use: 'tour-tainan', art: <HoldFire /> },
];
