import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  frames,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  Steam,
  sway,
  TONES,
  type Drawing,
} from '../../../../artkit/ink';

export function Lantern(): ReactElement {
  return (
    <>
      <Line d="M0 0V8" width={3} />
      <Figure ink={2.8}>
        <Part d="M-3 44H3L5.5 57H-5.5Z" {...TONES.gold} shadeBy={[-3, 0]} ink={1.5} />
        <Part d={roundRect(-8, 6, 16, 40, 2)} {...TONES.gold} shadeBy={[-4, 0]} ink={1.5} />
        <Part d={ellipse(0, 26, 19.5, 16)} fill="#f23a30" shade="#c01f38" shadeBy={[-2, -3]} ink={1.8}>
          <Patch d={ellipse(-1, 25, 12.5, 13)} fill="#ff7a38" />
          <Patch d={ellipse(-1, 25, 6.5, 9.5)} fill="#ffd36a" />
          <Line
            d={ellipse(0, 26, 14, 17) + ellipse(0, 26, 6, 17)}
            colour={TONES.lantern.shade}
            width={1.1}
            opacity={0.5}
          />
        </Part>
      </Figure>
    </>
  );
}

function Wisp({ phase }: { phase: number }): ReactElement {
  const [waist, tip] = [4 * sway(phase), 8 * sway(phase, 0.25)];
  const flame = `M0 13C-17 13 -15 -4 ${waist - 7} -12Q${waist - 1} -19 ${tip} -29Q${waist + 9} -18 ${waist + 7} -9C16 -2 16 13 0 13Z`;
  return (
    <>
      <path d={flame} fill={LIGHTS.cold} stroke="#2a6ce0" strokeWidth={2.5} />
      <Place at={[0, 3]} scale={0.64}>
        <Patch d={flame} fill="#a8f4ff" />
      </Place>
      <Patch d={ellipse(0, 5, 4.5, 5)} fill="#fff" />
      <Patch d={ellipse(-9 - waist / 2, -16 - phase * 18, 2.6 - phase * 1.8)} fill="#a8f4ff" />
    </>
  );
}

export function JossPaper(): ReactElement {
  return (
    <Part
      d="M-12 -10Q0 -7 12 -11Q10 0 13 9Q0 13 -11 10Q-9 0 -12 -10Z"
      fill="#f4d078"
      shade="#d8a050"
      shadeBy={[-2, -2]}
      ink={1.4}
    >
      <Patch d={roundRect(-6, -5, 12, 11, 1)} fill="#d8443c" />
      <Patch d="M0 -3L3.5 0.5L0 4L-3.5 0.5Z" fill={LIGHTS.warm} />
    </Part>
  );
}

export const drawings: Drawing[] = [
  { name: 'street/lantern', box: [-28, -4, 56, 70], use: 'opening', art: <Lantern /> },
  { name: 'street/steam', box: [-40, -40, 80, 80], use: 'opening', art: <Steam look="soft" /> },
  { name: 'street/paper', box: [-18, -18, 36, 36], use: 'opening', art: <JossPaper /> },
  ...frames({ name: 'street/wisp', box: [-24, -38, 48, 58], use: 'opening' }, 4, (phase) => (
    <Wisp phase={phase} />
  )),
];
