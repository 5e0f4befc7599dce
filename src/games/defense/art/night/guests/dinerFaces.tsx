import type { ReactElement } from 'react';
import { ellipse, INK, Line, Mirrored, Part, Patch, Place, taper, TONES } from '../../../../../artkit/ink';
import { Mouth, Wince } from '../../ghosts/face';
import { PEACH } from './dinerParts';
import { Glint } from './tokens';

// Each face is about 150 wide, with the origin between its eyes.

const BROW = '#9a4a2e';
const CHEEK = 'M74 -7C128 -4 128 74 66 75C6 72 6 -6 74 -7Z';

function Blush({ size = 1 }: { size?: number }): ReactElement {
  return (
    <Mirrored>
      <Patch d={ellipse(55, 22, 16 * size, 10 * size)} fill="#ff8a86" />
    </Mirrored>
  );
}

/** Shut eyes, arched up by `arch` in joy, or down in sleep if it is negative. */
function ShutEyes({ arch }: { arch: number }): ReactElement {
  const y = arch * 0.3;
  return (
    <Mirrored>
      <Patch d={`M14 ${y}Q32 ${y - arch * 1.5} 50 ${y}Q32 ${y - arch * 0.9} 14 ${y}Z`} />
      <Line d={`M14 ${y}Q32 ${y - arch * 1.2} 50 ${y}`} width={4.5} />
    </Mirrored>
  );
}

export function HopefulFace(): ReactElement {
  return (
    <>
      <Blush />
      <Mirrored>
        <Patch d={taper([18, -34], [34, -36], [46, -26], 7, 3)} fill={BROW} />
      </Mirrored>
      {[-31, 31].map((x) => (
        <Part key={x} d={ellipse(x, -2, 16, 20)} fill={INK} ink={1}>
          <Patch d={ellipse(x, 17, 13, 11)} fill="#b8622e" />
          <Patch d={ellipse(x - 5, -9, 7, 8) + ellipse(x + 7, 5, 3.2)} fill="#fff" />
        </Part>
      ))}
      <Mouth d="M-18 22Q0 27 18 22C18 50 -18 50 -18 22Z" tongue={[2, 51]} />
    </>
  );
}

export function HurtFace(): ReactElement {
  return (
    <>
      <Blush />
      <Place scale={1.25}>
        <Wince />
      </Place>
      <Mouth d="M-20 44C-22 16 22 16 20 44Q0 38 -20 44Z" />
    </>
  );
}

export function OffendedFace(): ReactElement {
  return (
    <>
      <Blush size={1.3} />
      <ShutEyes arch={-9} />
      <Mirrored>
        <Patch d={taper([10, -15], [28, -20], [48, -32], 11, 4)} fill={BROW} />
      </Mirrored>
      <Patch d={taper([-17, 36], [0, 14], [17, 36], 5, 7)} />
      <Line d="M-6 39Q0 35 6 39" colour={BROW} width={3.5} />
    </>
  );
}

export function RavenousFace(): ReactElement {
  return (
    <>
      <Blush />
      {[-32, 32].map((x) => (
        <Part key={x} d={ellipse(x, -8, 21, 23)} fill={INK} ink={1}>
          <Glint at={[x, -8]} scale={1.5} fill={TONES.gold.fill} />
          <Glint at={[x, -8]} scale={0.8} fill="#fff" />
        </Part>
      ))}
      <Mouth d="M-38 20Q0 26 38 20C44 88 -44 88 -38 20Z" tongue={[0, 68]} />
    </>
  );
}

export function GobblingFace(): ReactElement {
  return (
    <>
      <Blush size={1.2} />
      <Place at={[0, -12]}>
        <ShutEyes arch={18} />
      </Place>
      <Mouth d={ellipse(0, 40, 40, 30)} />
    </>
  );
}

export function StuffedFace(): ReactElement {
  return (
    <>
      <Place at={[0, -10]}>
        <ShutEyes arch={16} />
      </Place>
      <Mirrored>
        <Part d={CHEEK} {...PEACH} shadeBy={[-3, -8]} ink={0}>
          <Patch d={ellipse(72, 30, 24, 17)} fill="#ff8a86" />
          <Patch d={ellipse(80, 21, 7, 5)} fill="#fff" />
        </Part>
        <Line d="M74 -7C128 -4 128 74 66 75Q44 75 30 60M25 20Q18 33 24 46" width={4} />
      </Mirrored>
      <Line d="M-17 32Q-8 42 0 33Q8 42 17 32" width={5.5} />
      <Part d={ellipse(-34, 52, 7, 4)} fill="#fff" ink={2} />
    </>
  );
}

export function BlissfulFace(): ReactElement {
  return (
    <>
      <Blush size={1.35} />
      <Place at={[0, -4]}>
        <ShutEyes arch={20} />
      </Place>
      <Mouth d="M-28 18Q0 24 28 18C28 62 -28 62 -28 18Z" tongue={[0, 54]} />
    </>
  );
}

export function SleepingFace(): ReactElement {
  return (
    <>
      <Blush size={1.1} />
      <ShutEyes arch={-13} />
      <Line d="M-15 26Q-8 37 0 28Q8 37 15 26" width={5} />
    </>
  );
}
