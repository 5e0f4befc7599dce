import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Limb } from '../../../ghosts/body';
import type { Pose } from '../../../ghosts/pose';
import { Arm, stride } from '../../../night/ghosts/limbs';
import { SeeingStars, Sweat } from '../../../night/ghosts/reactions';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { Streaks } from '../features';
import { Cutlet, StudentHead, type StudentLook } from './studentParts';

const SKIN = TONES.ghost;
const SATCHEL: Tone = { fill: '#3cb878', shade: '#1e7a58' };
const SHORTS: Tone = { fill: '#4a6ee0', shade: '#3040a0' };
const HIP: Point = [22, 62];

function SneakerLeg({ ankle }: { ankle: Point }): ReactElement {
  const knee: Point = [(HIP[0] + ankle[0]) / 2 - 12, (HIP[1] + ankle[1]) / 2];
  return (
    <>
      <Limb d={taper(HIP, knee, ankle, 20, 13)} tone={SKIN} />
      <Place at={ankle} turn={(HIP[0] - ankle[0]) * 0.6}>
        <Part d="M12 -10Q19 4 15 14H-30Q-36 -2 -16 -4L-8 -12Z" {...TONES.lantern} shadeBy={[-4, 0]}>
          <Patch d={`M-36 7H20V16H-36Z${ellipse(-28, 0, 9, 7)}`} fill={WHITE} />
        </Part>
      </Place>
    </>
  );
}

interface Stance {
  look: StudentLook;
  lean: number;
  /** How far the hips sink. */
  sink: number;
  feet: readonly [far: Point, near: Point];
  /** Degrees that the satchel swings out behind. */
  swing: number;
  cutlet: Placing & { at: Point };
}

function Student({ look, lean, sink, feet, swing, cutlet }: Stance): ReactElement {
  return (
    <Figure>
      <Place at={[0, sink]}>
        {feet.map(([x, y], i) => (
          <SneakerLeg key={i} ankle={[x, y - sink]} />
        ))}
        {look !== 'dazed' && (
          <Arm
            through={[
              [0, 28],
              [-26, 56],
              [cutlet.at[0] + 24, cutlet.at[1] - sink],
            ]}
            tone={SKIN}
          />
        )}
        <Place turn={lean} pivot={HIP}>
          <Limb d="M-8 52H52L56 78H28L22 70L16 78H-12Z" tone={SHORTS} />
          <Part d="M-6 0H46L56 58Q22 68 -12 56Z" fill="#ffe9b8" shade="#d8ac6c" shadeBy={[-8, -3]}>
            <Line d="M-4 10L56 48" colour={SATCHEL.shade} width={8} />
          </Part>
          <Place at={[52, 34]} turn={-swing}>
            <Limb d={roundRect(-8, 0, 54, 44, 6)} tone={SATCHEL}>
              <Line d="M-8 33H46" />
              <Lettering text="夜校" size={21} at={[18, 17]} fill={WHITE} bold={0.8} />
            </Limb>
          </Place>
          <StudentHead at={[20, -36]} turn={-lean * 0.6} look={look} />
        </Place>
      </Place>
      <Cutlet {...cutlet} />
    </Figure>
  );
}

export function QueueJumper({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') {
    return (
      <>
        <Student
          look="dazed"
          lean={20}
          sink={36}
          feet={[
            [-44, 84],
            [-30, 106],
          ]}
          swing={30}
          cutlet={{ at: [-70, -4], turn: -24, scale: 0.85 }}
        />
        <SeeingStars
          at={[
            [18, -82],
            [96, -76],
          ]}
        />
      </>
    );
  }
  if (mood === 'hit') {
    return (
      <>
        <Student
          look="hurt"
          lean={16}
          sink={0}
          feet={[
            [40, 104],
            [-26, 90],
          ]}
          swing={-8}
          cutlet={{ at: [-60, 24], turn: -16 }}
        />
        <Sweat at={[14, -116]} />
      </>
    );
  }
  return (
    <Student
      look="cheeky"
      lean={-3 + 3 * sway(phase)}
      sink={-4 + 4 * sway(phase * 2, 0.25)}
      feet={[stride([32, 104], phase + 0.5, 30, 20), stride([16, 104], phase, 30, 20)]}
      swing={14 + 12 * sway(phase, 0.2)}
      cutlet={{ at: [-66, 44 + 4 * sway(phase, 0.15)], turn: -10 + 4 * sway(phase, 0.3) }}
    />
  );
}

export function CrouchingJumper(): ReactElement {
  return (
    <Student
      look="set"
      lean={-30}
      sink={26}
      feet={[
        [86, 100],
        [4, 106],
      ]}
      swing={10}
      cutlet={{ at: [-80, 104], turn: -6, scale: 0.85 }}
    />
  );
}

export function DashingJumper(): ReactElement {
  return (
    <>
      <Streaks
        from={[
          [84, -70],
          [104, -30],
          [106, 36],
        ]}
        length={48}
      />
      <Student
        look="whooping"
        lean={-20}
        sink={-6}
        feet={[
          [96, 76],
          [-38, 94],
        ]}
        swing={56}
        cutlet={{ at: [-76, 52], turn: -14, scale: 0.9 }}
      />
    </>
  );
}
