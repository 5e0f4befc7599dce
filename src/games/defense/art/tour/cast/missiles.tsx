import type { ReactElement } from 'react';
import { Figure, Line, Part, Patch, Place, taper } from '../../../../../artkit/ink';
import { IVORY } from '../../bosses/anatomy';
import { WHITE } from '../../pictures/props/flourishes';

export function Bone(): ReactElement {
  return (
    <Figure ink={4}>
      <Place turn={-24}>
        <Part
          d="M-20 -7H20C24 -26 48 -16 37 0C48 16 24 26 20 7H-20C-24 26 -48 16 -37 0C-48 -16 -24 -26 -20 -7Z"
          fill={IVORY}
          shade="#d8b8a8"
          shadeBy={[-2, -5]}
          ink={2}
        >
          <Line d="M4 -7L8 -1M12 -7L14 -2" width={2} />
        </Part>
      </Place>
    </Figure>
  );
}

/** It flies left, with its tail behind. */
export function Tear(): ReactElement {
  return (
    <Figure ink={4}>
      <Part
        d="M38 -4C20 0 14 26 -10 26C-44 26 -44 -26 -10 -26C8 -26 18 -8 38 -4Z"
        fill="#b8ecff"
        shade="#58b8f8"
        shadeBy={[-3, -8]}
        ink={2}
      >
        <Patch d={taper([-27, -2], [-26, -16], [-12, -18], 3, 7)} fill={WHITE} />
      </Part>
    </Figure>
  );
}
