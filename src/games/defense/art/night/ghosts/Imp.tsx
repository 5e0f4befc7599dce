import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  sway,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Limb, OpenHand, RIM } from '../../ghosts/body';
import { Eye, Fang, Mark, Mouth, Wince } from '../../ghosts/face';
import { squash, type Pose } from '../../ghosts/pose';
import { stride, Arm, Leg } from './limbs';
import { Sweat, SeeingStars, BareFace } from './reactions';

export const IMP_SKIN: Tone = { fill: '#ff86b8', shade: '#cf4488' };
const POSTURES: Record<Pose['mood'], { turn: number; mask: Point }> = {
  walk: { turn: -8, mask: [14, -53] },
  hit: { turn: 16, mask: [14, -68] },
  death: { turn: 34, mask: [-30, -98] },
};

function TinyMask(): ReactElement {
  return (
    <Part
      d="M-24 -26L-10 -17Q0 -20 10 -17L24 -26C32 4 16 20 0 22C-16 20 -32 4 -24 -26Z"
      {...TONES.gold}
      shadeBy={[-4, -4]}
    >
      <Mark d={ellipse(-10, -2, 4.5, 5.5) + ellipse(10, -2, 4.5, 5.5)} />
      <Line d="M-7 10Q0 16 7 10" width={3} colour={TONES.lantern.shade} />
    </Part>
  );
}

function ImpFace({ mood }: Pick<Pose, 'mood'>): ReactElement {
  if (mood === 'death') return <BareFace at={[-4, 2]} scale={0.9} eyes="spiral" mouth="tongue" />;
  if (mood === 'hit') {
    return (
      <Place at={[-10, -8]} scale={0.9}>
        <Wince />
        <Mouth d="M-20 20Q0 8 22 20C26 54 -24 54 -20 20Z" tongue={[2, 54]} />
      </Place>
    );
  }
  return (
    <>
      <Mark d={ellipse(28, 14, 10, 6)} fill="#ffc4d8" />
      <Eye at={[-30, -9]} size={[14, 18]} white="#fff" pupil={7.5} look={[-4, 1]} />
      <Eye at={[4, -9]} size={[17, 20]} white="#fff" pupil={8.5} look={[-5, 1]} />
      <Mouth d="M-36 16Q-10 24 16 15C12 48 -30 48 -36 16Z" tongue={[-6, 50]}>
        <Place at={[-20, 17]}>
          <Fang width={12} length={15} />
        </Place>
      </Mouth>
    </>
  );
}

/** Round, and about 120 across; it wears no mask and has no outline of its own. */
export function ImpBody({ mood, phase }: Pose): ReactElement {
  const flail = mood === 'walk' ? 14 * sway(phase) : -22;
  return (
    <>
      <Place at={[46, 28]} turn={16 * sway(phase, 0.2)}>
        <Limb d="M-4 -10Q22 -2 30 -20L22 -22L42 -38L46 -12L39 -16Q28 14 -4 8Z" tone={IMP_SKIN} />
      </Place>
      <Leg
        hip={[16, 40]}
        ankle={stride([20, 68], phase + 0.5, 22, 16)}
        tone={IMP_SKIN}
        girth={17}
        turn={-25 * sway(phase)}
      />
      <Leg
        hip={[-14, 40]}
        ankle={stride([-12, 68], phase, 22, 16)}
        tone={IMP_SKIN}
        girth={17}
        turn={25 * sway(phase)}
      />
      <Arm
        through={[
          [-42, 14],
          [-58, 20],
          [-68, 10 + flail],
        ]}
        tone={IMP_SKIN}
        girth={14}
        splay={-flail * 2}
      />
      <Part d="M-44 -26Q-56 -46 -46 -66Q-38 -50 -22 -46Z" {...TONES.paper} shadeBy={[-3, -3]} />
      <Limb d="M36 -28L70 -38Q66 -10 48 -2Z" tone={IMP_SKIN} />
      <Part d={ellipse(0, 0, 56, 53)} {...IMP_SKIN} shadeBy={[-9, -8]} rim={RIM} />
      <ImpFace mood={mood} />
      <OpenHand at={[40, 32 - flail * 0.4]} turn={-110 + flail * 2} scale={0.75} tone={IMP_SKIN} />
    </>
  );
}

export function Imp({ mood, phase }: Pose): ReactElement {
  const hop = sway(phase * 2, 0.1);
  const { turn, mask } = POSTURES[mood];
  return (
    <>
      <Place
        at={[0, mood === 'death' ? 14 : -4 * hop]}
        turn={turn + 4 * sway(phase)}
        scale={squash(-0.04 * hop)}
      >
        <Figure>
          <ImpBody mood={mood} phase={mood === 'walk' ? phase : 0.25} />
          <Place at={mask} turn={20}>
            <TinyMask />
          </Place>
        </Figure>
      </Place>
      {mood === 'hit' && <Sweat at={[-58, -72]} turn={-35} />}
      {mood === 'death' && (
        <SeeingStars
          at={[
            [-66, -64],
            [82, -40],
          ]}
        />
      )}
    </>
  );
}
