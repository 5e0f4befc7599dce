import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  sway,
  taper,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, RIM } from '../../ghosts/body';
import { ramp, warp, type Pose } from '../../ghosts/pose';
import { stride, Arm, Foot, Leg } from './limbs';
import { BLUSH, Sweat, SeeingStars, BareFace } from './reactions';
import { Kerchief, RatMask, EmptySack, FullSack } from './thiefProps';

const SKIN: Tone = { fill: '#c09aff', shade: '#7350c0' };
const TAIL: Tone = { fill: BLUSH, shade: '#e05580' };
const HIP: Point = [8, 44];

/** Lands on its toes, and brings the knee right up as the foot swings forward. */
function TiptoeLeg({ phase, reach }: { phase: number; reach: number }): ReactElement {
  const ankle = stride([6, 96], phase, reach, 34);
  const lift = 96 - ankle[1];
  const knee: Point = [(HIP[0] + ankle[0]) / 2 - 24 - lift * 1.2, 66 - lift * 1.1];
  return (
    <>
      <Limb d={taper(HIP, knee, ankle, 21, 11)} tone={SKIN} />
      <Foot at={ankle} turn={-52 + 22 * sway(phase)} scale={0.9} tone={SKIN} />
    </>
  );
}

function Torso(): ReactElement {
  return (
    <Part
      d="M-44 -26C-20 -44 14 -30 24 0C30 20 34 42 22 54Q2 62 -12 48C-12 22 -36 8 -44 -26Z"
      fill="#f4eeff"
      shade="#a89cc8"
      shadeBy={[-7, -3]}
      rim={RIM}
    >
      <Line d="M-44 4L20 -22M-34 22L34 -2M-24 40L40 20M-20 58L40 42" width={10} colour="#5a3c98" />
    </Part>
  );
}

function Tail({ flick }: { flick: number }): ReactElement {
  const whip = ([x, y]: Point): Point => [x, y + flick * ramp(x, 40, 120)];
  return (
    <Limb
      d={warp('M16 38C60 40 60 92 96 88Q114 86 126 70C120 100 92 104 78 98C52 88 50 52 16 50Z', whip)}
      tone={TAIL}
    />
  );
}

function Sneaking({ look, phase }: { look: 'sly' | 'gleeful' | 'hurt'; phase: number }): ReactElement {
  const [laden, hurt] = [look === 'gleeful', look === 'hurt'];
  const reach = laden ? 56 : 40;
  const bob = 5 * sway(phase * 2, 0.25);
  const paw: Point = hurt ? [-84, -4] : [-78 - 8 * sway(phase), 18 + 6 * sway(phase, 0.25)];
  return (
    <Figure>
      <Tail flick={9 * sway(phase, 0.2)} />
      <TiptoeLeg phase={phase + 0.5} reach={reach} />
      <TiptoeLeg phase={phase} reach={reach} />
      <Place at={[0, -bob]} turn={hurt ? 20 : -2 + 3 * sway(phase)} pivot={HIP}>
        <Place at={[18, laden ? -28 + bob * 1.6 : -26]}>
          {laden ? <FullSack jiggle={bob} /> : <EmptySack swing={hurt ? 22 : 10 * sway(phase, 0.2)} />}
        </Place>
        <Arm through={[[-24, -6], [-44, 40], paw]} tone={SKIN} girth={15} splay={hurt ? 40 : -40} />
        <Torso />
        <Place at={[-44 - 5 * sway(phase * 2), -58]} turn={laden ? 6 : -4}>
          <Kerchief flap={14 * sway(phase * 2, 0.2)} />
          <RatMask look={look} />
        </Place>
        <Arm
          through={[
            [-8, -4],
            [26, 30],
            [20, -22],
          ]}
          tone={SKIN}
          girth={15}
        />
      </Place>
    </Figure>
  );
}

function Caught(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[34, 66]} scale={[1, 0.62]}>
          <EmptySack swing={0} />
        </Place>
        <Leg hip={[10, 106]} ankle={[-62, 72]} tone={SKIN} girth={20} turn={50} />
        <Arm
          through={[
            [-16, 48],
            [-54, 52],
            [-76, 24],
          ]}
          tone={SKIN}
          girth={15}
          splay={50}
        />
        <Place at={[4, 60]} turn={14}>
          <Torso />
        </Place>
        <Leg hip={[6, 110]} ankle={[-68, 112]} tone={SKIN} girth={20} turn={60} />
        <Arm
          through={[
            [14, 52],
            [54, 60],
            [74, 30],
          ]}
          tone={SKIN}
          girth={15}
          splay={130}
        />
        <Place at={[-4, -12]} turn={8} scale={1.2}>
          <Kerchief flap={40} />
          <Limb d={ellipse(-3, 4, 37, 35)} tone={SKIN} />
          <BareFace at={[-3, 2]} scale={0.72} eyes="spiral" mouth="buckTeeth" />
        </Place>
        <Place at={[-72, -92]} turn={24} scale={0.72}>
          <RatMask look="empty" />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [22, -92],
          [70, -70],
        ]}
      />
    </>
  );
}

export function Thief({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Caught />;
  if (mood === 'walk') return <Sneaking look="sly" phase={phase} />;
  return (
    <>
      <Sneaking look="hurt" phase={0.12} />
      <Sweat at={[-86, -112]} turn={-40} />
    </>
  );
}

export function FleeingThief({ phase }: { phase: number }): ReactElement {
  return (
    <Place scale={[-1, 1]}>
      <Sneaking look="gleeful" phase={phase} />
    </Place>
  );
}
