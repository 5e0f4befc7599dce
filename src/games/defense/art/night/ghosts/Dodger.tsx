import type { ReactElement } from 'react';
import { ellipse, Figure, Part, Place, sway, TONES, type Point, type Tone } from '../../../../../artkit/ink';
import { RIM } from '../../ghosts/body';
import { Mark } from '../../ghosts/face';
import { ramp, warp, type Pose } from '../../ghosts/pose';
import { CYAN, MAGENTA, DoubleArrow, SplitMask, Headdress, Fan, SpringLeg } from './dodgerCostume';
import { Arm } from './limbs';
import { Sweat, SeeingStars, BareFace } from './reactions';

const ROBE: Tone = { fill: '#5a48d8', shade: '#35288c' };
const CAPE =
  'M-20 -34L24 -34C60 -34 96 -22 124 -34Q106 -4 116 22Q88 18 80 50Q56 36 36 62L-34 56Q-52 40 -72 46C-68 10 -50 -20 -20 -34Z';

/** `billow` lifts the cape's edge, as when falling. */
function Costume({ billow }: { billow: number }): ReactElement {
  const lift = ([x, y]: Point): Point => [x, y - billow * ramp(Math.abs(x), 30, 120)];
  return (
    <>
      <Part d={warp(CAPE, lift)} {...CYAN} shadeBy={[-9, -9]} rim={RIM}>
        <Mark d={warp('M20 -20L130 26L82 60Z', lift)} fill={MAGENTA.fill} />
        <Mark d="M0 -40V70H-90V-40Z" fill={MAGENTA.fill} />
      </Part>
      <Part d="M-26 -34H26Q42 0 42 60Q0 76 -44 60Q-42 0 -26 -34Z" {...ROBE} shadeBy={[-8, -4]} />
      <Place at={[-2, 21]} scale={[1.1, 0.98]}>
        <DoubleArrow />
      </Place>
    </>
  );
}

function Bouncing({ mood, phase }: Pose): ReactElement {
  const struck = mood === 'hit';
  const height = struck ? 0.65 : (1 - sway(phase, -0.25)) / 2;
  const drop = 12 - 28 * height;
  const clearance = 12 * ramp(height, 0.6, 1);
  const spread = struck ? 50 : 36 - 12 * height;
  return (
    <Figure>
      {[1, -1].map((side) => (
        <SpringLeg
          key={side}
          hip={[side * 18, 52 + drop]}
          ankle={[side * spread + 4, 110 - clearance]}
          tone={side > 0 ? MAGENTA : CYAN}
          turn={-2 * clearance}
        />
      ))}
      <Place at={[0, drop - 4]} turn={struck ? 11 : 3 * sway(phase) - 4} scale={0.94} pivot={[0, 40]}>
        <Costume billow={struck ? 34 : -20 * sway(phase, 0.05)} />
        <Arm
          through={[
            [30, -16],
            [62, -2],
            [76, -36 + 8 * sway(phase)],
          ]}
          tone={TONES.ghost}
          girth={16}
          splay={120}
        />
        <Place at={[-76, -6]} turn={(struck ? -62 : -38) + 16 * sway(phase, 0.1)}>
          <Fan />
        </Place>
        <Arm
          through={[
            [-32, -12],
            [-52, 12],
            [-76, -6],
          ]}
          tone={TONES.ghost}
          girth={16}
        />
        <Place at={[-6, -66]} turn={-4 * sway(phase, 0.15)} scale={[1.18, 1.02]}>
          <SplitMask mood={mood} />
          <Headdress bob={7 * sway(phase)} />
        </Place>
      </Place>
    </Figure>
  );
}

function Unsprung(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[4, 60]} turn={7} scale={[1, 0.85]}>
          <Costume billow={-34} />
        </Place>
        <SpringLeg hip={[-26, 104]} ankle={[-98, 52]} tone={CYAN} turn={60} />
        <SpringLeg hip={[30, 108]} ankle={[104, 60]} tone={MAGENTA} turn={130} />
        <Place at={[10, -10]} turn={12}>
          <Part d={ellipse(0, 0, 54, 48)} {...TONES.ghost} rim={RIM} />
          <Place at={[6, -20]} turn={14} scale={0.9}>
            <Headdress bob={20} />
          </Place>
          <BareFace at={[-2, 4]} scale={0.92} eyes="googly" mouth="tongue" />
        </Place>
        <Place at={[-90, -76]} turn={-32} scale={0.85}>
          <SplitMask mood="death" />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [108, -74],
          [-22, -108],
        ]}
      />
    </>
  );
}

export function Dodger({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Unsprung />;
  return (
    <>
      <Bouncing mood={mood} phase={phase} />
      {mood === 'hit' && <Sweat at={[-88, -104]} turn={-45} />}
    </>
  );
}
