import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  polygon,
  roundRect,
  Steam,
  taper,
  times,
  TONES,
} from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { BloodCake, PearlTea, Steamer, TofuWok } from './dishes';
import { JADE, RAVEN } from './materials';
import { DroolingGhost, Grip, SlyGhost } from './peekingGhosts';
import { Lantern } from './props';

const MIDDLE = 960;
const STRIPES = 11;

function Kitchen(): ReactElement {
  const rays = times(9, (i) => {
    const edge = (step: number): [number, number] => {
      const angle = (Math.PI * step) / 17;
      return [MIDDLE + 260 * Math.cos(angle), 780 - 260 * Math.sin(angle)];
    };
    return polygon([[MIDDLE, 780], edge(2 * i), edge(2 * i + 1)]);
  });
  return (
    <>
      <Part d={roundRect(756, 660, 408, 120, 0)} fill="#ffd470">
        <Patch d={rays.join('')} fill="#ffeaa8" />
        <Patch d={roundRect(756, 660, 408, 32, 0)} fill="#f09440" />
      </Part>
      <Mirrored about={MIDDLE}>
        <Part d={roundRect(746, 660, 15, 120, 0)} {...TONES.lantern} shadeBy={[-5, 0]} />
      </Mirrored>
    </>
  );
}

/** Striped canvas that sweeps up at the corners, like a temple's eaves. */
function Awning(): ReactElement {
  const back = (i: number): string => `${780 + (360 * i) / STRIPES} 630`;
  const front = (i: number): [number, number] => [
    690 + (540 * i) / STRIPES,
    664 - 0.42 * (i - STRIPES / 2) ** 2,
  ];
  return (
    <>
      {times(STRIPES, (i) => {
        const { fill, shade } = i % 2 ? TONES.paper : TONES.lantern;
        const [[x0, y0], [x1, y1]] = [front(i), front(i + 1)];
        return (
          <g key={i}>
            <Part d={`M${back(i)}L${back(i + 1)}L${x1} ${y1}L${x0} ${y0}Z`} fill={fill} ink={0} />
            <Part
              d={`M${x0} ${y0}L${x1} ${y1}C${x1} ${y1 + 25} ${x0} ${y0 + 25} ${x0} ${y0}Z`}
              fill={fill}
              shade={shade}
              shadeBy={[-3, -6]}
              ink={2.4}
            />
          </g>
        );
      })}
      <Mirrored about={MIDDLE}>
        <Part
          d="M960 626H800Q772 626 752 617Q760 637 800 637H960Z"
          {...TONES.gold}
          shadeBy={[0, -4]}
          ink={2.4}
        />
        <Part
          d="M940 654C920 664 896 658 892 648Q874 648 862 636Q882 638 892 632C898 618 920 618 940 630Z"
          {...JADE}
          shadeBy={[0, -5]}
          ink={2.4}
        >
          <Line d="M924 646C908 652 902 636 912 634" colour={TONES.paper.fill} />
        </Part>
      </Mirrored>
      <Part d={ellipse(MIDDLE, 644, 28)} {...TONES.gold} shadeBy={[-2, -3]}>
        <Patch d={ellipse(MIDDLE, 644, 22)} fill={TONES.lantern.shade} />
        <Lettering text="食" at={[MIDDLE, 643]} size={31} bold={1.2} fill={TONES.paper.fill} />
      </Part>
    </>
  );
}

function Spread(): ReactElement {
  return (
    <>
      <Steam at={[898, 730]} turn={-16} scale={0.8} />
      <Steam at={[1024, 728]} turn={18} scale={0.72} />
      <Place at={[850, 768]} turn={4} scale={0.76}>
        <PearlTea straw={JADE.fill} />
      </Place>
      <Place at={[800, 770]} turn={-4} scale={0.96}>
        <PearlTea straw={LIGHTS.neon} />
      </Place>
      <Place at={[MIDDLE, 768]} scale={0.95}>
        <TofuWok />
      </Place>
      {[-15, 17, 1].map((turn) => (
        <Place key={turn} at={[1096 + turn * 0.7, 761]} turn={turn * 1.2} scale={0.92}>
          <BloodCake />
        </Place>
      ))}
      <Place at={[1097, 770]} scale={0.8}>
        <Steamer />
      </Place>
    </>
  );
}

function Wheel(): ReactElement {
  return (
    <>
      <Part d={ellipse(0, 0, 38)} {...RAVEN} shadeBy={[-3, -4]} />
      <Part d={ellipse(0, 0, 27)} fill="#7a2434" ink={2}>
        <Line
          d={`M-27 0H27M0 -27V27M-19 -19L19 19M19 -19L-19 19${ellipse(0, 0, 26)}`}
          colour={TONES.gold.fill}
          width={5}
        />
      </Part>
      <Part d={ellipse(0, 0, 8)} fill={TONES.lantern.fill} ink={2.4} />
    </>
  );
}

function Chassis(): ReactElement {
  return (
    <>
      <Part d={roundRect(718, 778, 484, 176, 8)} {...TONES.wood} shadeBy={[0, -34]} />
      <Mirrored about={MIDDLE}>
        <Place at={[714, 937]}>
          <Wheel />
        </Place>
      </Mirrored>
      <Part d={roundRect(722, 767, 476, 14, 5)} fill="#f0b470" shade={TONES.wood.fill} shadeBy={[0, -5]} />
      <CaptionStrip box={[760, 922, 400, 42]} edge={TONES.gold.shade} />
      <NameBoard box={[730, 790, 460, 120]} colour="#d62d33" trim={8} />
      <Mirrored about={MIDDLE}>
        {times(4, (i) => (
          <Part key={i} d={ellipse(720, 800 + i * 33, 6.5)} fill="#fffbe0" ink={2} />
        ))}
      </Mirrored>
    </>
  );
}

/** The way into the main game: the vendor's cart, with two customers who will not be paying. */
export function FoodCart(): ReactElement {
  return (
    <Figure ink={5}>
      <Kitchen />
      <Mirrored about={MIDDLE}>
        <Part d={taper([716, 651], [680, 650], [664, 624], 9, 4)} fill={TONES.gold.fill} ink={2.4} />
        <Lantern at={[668, 638]} turn={3} scale={0.8} />
      </Mirrored>
      <Awning />
      <Place at={[707, 729]} turn={13} scale={0.88}>
        <DroolingGhost />
      </Place>
      <Place at={[1215, 735]} turn={-12} scale={[-0.86, 0.86]}>
        <SlyGhost />
      </Place>
      <Spread />
      <Chassis />
      <Part
        d={
          taper([1180, 758], [1160, 742], [1136, 720], 6, 3) +
          taper([1182, 752], [1158, 747], [1130, 741], 6, 3)
        }
        fill={JADE.fill}
        ink={2}
      />
      <Place at={[1172, 754]} scale={[-0.85, 0.85]} turn={24}>
        <Grip />
      </Place>
      <Place at={[748, 767]} turn={80} scale={0.85}>
        <Grip />
      </Place>
    </Figure>
  );
}
