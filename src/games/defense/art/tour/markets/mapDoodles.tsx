import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, TONES } from '../../../../../artkit/ink';
import { joined } from './shapes';

export function Whale(): ReactElement {
  return (
    <Place at={[770, 790]}>
      <Line d="M-24 -40v-18q-4 -12 -16 -6M-24 -58q4 -14 18 -8" colour="#a8e8ff" width={4} />
      <Part
        d="M-58 0C-62 -46 4 -46 24 -14Q40 -10 42 -28L30 -42l18 4l14 -12Q66 0 30 6H-50Z"
        {...TONES.blue}
        shadeBy={[0, -9]}
      />
      <Line d="M-36 -18h0" width={6} />
      <Line d="M-54 -8q12 6 22 0" width={2.5} />
      <Line d={`M-76 6${joined(5, () => 'q14 10 28 0')}`} colour="#68a0e0" width={5} />
    </Place>
  );
}

export function Junk(): ReactElement {
  return (
    <Place at={[176, 268]} turn={-5}>
      <Part d="M-4 -14V-86Q36 -70 38 -18ZM-12 -16V-62Q-38 -50 -40 -20Z" {...TONES.lantern} shadeBy={[-6, 0]}>
        <Line d="M-40 -34H40M-40 -50H40M-4 -68H40" width={2} opacity={0.5} />
      </Part>
      <Part d="M-54 -18Q0 -4 54 -22L38 8H-36Z" {...TONES.wood} shadeBy={[0, -7]} />
      <Line d={`M-56 8${joined(4, () => 'q14 10 28 0')}`} colour="#68a0e0" width={5} />
    </Place>
  );
}

export function Bear(): ReactElement {
  return (
    <Place at={[636, 712]} scale={0.8}>
      <Part
        d={ellipse(-15, -52, 7) + ellipse(15, -52, 7) + ellipse(0, -10, 21, 20) + ellipse(0, -38, 19, 16)}
        fill="#38304c"
        ink={2.5}
      />
      <Line d="M-11 -19L0 -7L11 -19M-8 -41h0M8 -41h0" colour="#fff3d6" width={4.5} />
      <Patch d={ellipse(0, -32, 7, 5)} fill="#d8b088" />
      <Patch d={ellipse(0, -34, 3, 2)} />
    </Place>
  );
}
