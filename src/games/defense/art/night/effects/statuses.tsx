import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  LIGHTS,
  Line,
  Part,
  Place,
  roundRect,
  star,
  sway,
  taper,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { square } from '../../effects/sprite';
import { Flame, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { polar, swoosh } from '../../pictures/props/shapes';
import { animation, still, type Looping } from './sprite';

const IRON = { fill: '#aab6d8', shade: '#626c9c' };
const AIYU = { fill: '#ffd04a', shade: '#e8962a' };

function Flames({ phase }: Looping): ReactElement {
  const tongues = [
    [-27, 36, 0.5],
    [28, 38, 0.46],
    [0, 40, 0.78],
  ] as const;
  return (
    <>
      {tongues.map(([x, y, size], i) => (
        <Flame
          key={x}
          at={[x, y]}
          turn={x / 3 + 6 * sway(phase, i / 3)}
          scale={[(phase + i / 4) % 1 < 0.5 ? size : -size, size * (1 + 0.16 * sway(phase, i / 3 + 0.1))]}
        />
      ))}
      {[-22, 22].map((x, i) => {
        const age = (phase + i / 2) % 1;
        return (
          <Part key={x} d={star(x, -12 - age * 32, 2, 8 - age * 5, 4 - age * 2)} fill="#ffd83c" ink={1.6} />
        );
      })}
    </>
  );
}

const ICE = 'M-76 -52L-52 -78L58 -80L78 -58L80 54L58 78L-60 80L-79 60Z';

/** Clear in the middle, so that the ghost's face shows through. */
function IceBlock(): ReactElement {
  return (
    <>
      <path d={ICE} fill="#8fe0ff" opacity={0.4} />
      <path d="M-76 -52L-52 -78L58 -80L78 -58L56 -56L-56 -54L-58 58L-79 60Z" fill="#e4faff" opacity={0.8} />
      <path d="M78 -58L80 54L58 78L-60 80L-79 60L-58 58L58 56L56 -56Z" fill="#48a8f0" opacity={0.72} />
      <Line
        d="M-56 -54L56 -56L58 56L-58 58ZM-56 -54L-64 -65M56 -56L68 -69M58 56L69 66M-58 58L-69 70"
        colour={WHITE}
        width={2}
      />
      <Line d="M58 16L42 24L44 36L30 46M44 36L52 46" colour={WHITE} width={2.4} />
      <path
        d={taper([-46, -12], [-32, -28], [-14, -45], 3, 8) + taper([-47, -32], [-42, -38], [-35, -45], 2, 5)}
        fill={WHITE}
      />
      <Line d={ICE} width={4.5} />
      <Twinkle at={[62, -68]} fill={WHITE} scale={1.1} />
    </>
  );
}

function Ward(): ReactElement {
  return (
    <Figure ink={3}>
      <Part d="M0 -21Q9 -15 18 -16C20 4 12 15 0 21C-12 15 -20 4 -18 -16Q-9 -15 0 -21Z" fill="#e4ecff" ink={1}>
        <path d="M0 -16Q7 -12 14 -12C15 3 9 11 0 16C-9 11 -15 3 -14 -12Q-7 -12 0 -16Z" fill={IRON.fill} />
        <path d="M0 -16Q7 -12 14 -12C15 3 9 11 0 16Z" fill={IRON.shade} />
      </Part>
      <Part d={ellipse(0, -1, 5)} {...TONES.gold} shadeBy={[-1, -1.5]} ink={1.6} />
    </Figure>
  );
}

function Haste({ phase }: Looping): ReactElement {
  return (
    <>
      {[-1, 0, 1].map((row) => {
        const [x, y] = [-26 + Math.abs(row) * 6 + 5 * sway(phase, row / 2 + 0.25), row * 19];
        return (
          <Part
            key={row}
            d={taper([x, y], [x + 20, y - 2], [x + 58 - Math.abs(row) * 16, y - 2], 9, 0.5)}
            {...TONES.red}
            shadeBy={[0, -3]}
            ink={2.2}
          />
        );
      })}
    </>
  );
}

function Dizzy({ phase }: Looping): ReactElement {
  return (
    <>
      <Place scale={[1, 0.36]}>
        {times(3, (i) => (
          <Part
            key={i}
            d={swoosh(44, (i + phase) * 120 - 100, (i + phase) * 120, 9)}
            fill={TONES.paper.fill}
            ink={2}
          />
        ))}
      </Place>
      {times(3, (i) => {
        const [x, y] = polar((i + phase) * 120, 43);
        return (
          <Place key={i} at={[x, y * 0.36]} turn={x / 2} scale={0.9 + y / 190}>
            <Part
              d={star(0, 0, 5, 14, 7)}
              fill={LIGHTS.lightning}
              shade={TONES.gold.fill}
              shadeBy={[-2, -3]}
              ink={2.5}
            />
          </Place>
        );
      })}
    </>
  );
}

const PUDDLE =
  'M-98 4C-112 -26 -72 -42 -48 -40C-28 -60 26 -58 46 -42C84 -48 112 -22 98 4C114 32 76 50 48 44C28 64 -22 62 -40 46C-76 54 -114 34 -98 4Z';
const JELLY_CUBES: readonly Point[] = [
  [-18, -26],
  [-58, -4],
  [-10, 16],
  [56, 16],
];

function Jelly({ phase }: Looping): ReactElement {
  const wobble = sway(phase, 0.25);
  return (
    <>
      <Place scale={[1 + wobble * 0.015, 1 - wobble * 0.025]}>
        <Part d={PUDDLE} {...AIYU} shadeBy={[-2, -10]} ink={4}>
          <path
            d={taper([-92, -10], [-84, -30], [-58, -31], 2, 6) + taper([-70, 30], [-56, 35], [-42, 31], 2, 4)}
            fill="#fffbe0"
          />
          <path d={ellipse(26, 34, 7, 4) + ellipse(82, -6, 5, 3)} fill="#fffbe0" />
        </Part>
      </Place>
      {JELLY_CUBES.map((at, i) => (
        <Place key={i} at={at} turn={(i % 2 ? 7 : -7) * (1 + wobble)}>
          <path d={ellipse(2, 13, 23, 8)} fill={AIYU.shade} />
          <path d={roundRect(-18, -15, 36, 30, 8)} fill="#ffdc68" stroke="#b8641c" strokeWidth={2.5} />
          <path d={roundRect(-15, -12, 30, 11, 5)} fill="#fff4b8" />
          <path d={ellipse(-8, -7, 4, 2.4)} fill={WHITE} />
        </Place>
      ))}
      <Place at={[42, -24 + wobble * 2]} turn={14} scale={[1, 0.78]}>
        <Part d={ellipse(0, 0, 28)} fill="#3cae48">
          <circle r={23} fill="#f4ffd8" />
          {times(7, (i) => (
            <path key={i} d="M4 0L18 -7Q22 0 18 7Z" fill="#a8e04c" transform={`rotate(${(i * 360) / 7})`} />
          ))}
        </Part>
      </Place>
    </>
  );
}

export function Eyes({ open }: { open: boolean }): ReactElement {
  return (
    <>
      {[-1, 1].map((side) => (
        <Place key={side} at={[side * 19, 0]} scale={[side, 1]}>
          <Part
            d={open ? 'M-12 -3L14 -13C19 16 -12 20 -12 -3Z' : 'M-12 3Q2 5 15 -2Q6 14 -12 3Z'}
            fill="#fffbc8"
            shade={LIGHTS.lightning}
            shadeBy={[0, -3]}
            ink={2}
          >
            {open && <path d={ellipse(-side * 3 + 1, 1, 3.4, 6.5)} fill={INK} />}
          </Part>
        </Place>
      ))}
    </>
  );
}

export const drawings: Drawing[] = [
  ...animation('fx/flame', square(56), 4, (phase) => <Flames phase={phase} />),
  still('fx/ice', square(90), <IceBlock />),
  still('fx/ward', square(28), <Ward />),
  ...animation('fx/haste', square(42), 2, (phase) => <Haste phase={phase} />),
  ...animation('fx/dizzy', [-64, -38, 128, 76], 4, (phase) => <Dizzy phase={phase} />),
  ...animation('fx/jelly', [-116, -68, 232, 136], 2, (phase) => <Jelly phase={phase} />),
  ...animation('fx/eyes', [-40, -20, 80, 40], 2, (_, index) => <Eyes open={index === 0} />),
];
