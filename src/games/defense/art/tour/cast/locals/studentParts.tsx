import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { IVORY } from '../../../bosses/anatomy';
import { Limb } from '../../../ghosts/body';
import { Eye, Mouth, Tooth, Wince } from '../../../ghosts/face';
import { BareFace, BLUSH } from '../../../night/ghosts/reactions';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';

const SKIN = TONES.ghost;
const CRUST: Tone = { fill: '#ec9430', shade: '#b0521c' };

export type StudentLook = 'cheeky' | 'set' | 'whooping' | 'hurt' | 'dazed';

/** Held by the foot of its paper bag. */
export function Cutlet(place: Placing): ReactElement {
  const crumbs = times(13, (i) => `M${-40 + ((i * 29) % 72)} ${-116 + i * 5.6}q4 5 9 0`);
  return (
    <Place {...place}>
      <Place scale={[1.12, 0.94]} turn={-5}>
        <Part
          d="M-32 -24Q-50 -34 -46 -50Q-60 -62 -51 -76Q-60 -94 -45 -103Q-45 -123 -26 -123Q-16 -138 0 -130Q10 -134 17 -127Q6 -114 20 -109Q19 -94 34 -98Q38 -88 46 -90Q54 -78 45 -66Q51 -50 39 -43Q41 -28 28 -22Z"
          {...CRUST}
          shadeBy={[-7, -6]}
        >
          <Line d={crumbs.join('')} colour={CRUST.shade} width={3.4} />
          <Line d="M17 -127Q6 -114 20 -109Q19 -94 34 -98Q38 -88 46 -90" colour="#fff3d6" width={12} />
          <Patch d={taper([-44, -84], [-38, -112], [-14, -121], 2, 7)} fill="#ffe08a" />
          <Patch
            d={times(9, (i) => ellipse(scatter(i, -40, 14), -108 + i * 7, 2.6)).join('')}
            fill={TONES.lantern.shade}
          />
        </Part>
      </Place>
      <Part
        d="M-40 -42L-27 -36L-14 -43L0 -36L13 -43L26 -36L38 -43L31 12H-32Z"
        {...TONES.paper}
        shadeBy={[-6, -3]}
      >
        <Lettering text="雞排" size={26} at={[-2, -15]} fill={TONES.lantern.fill} bold={1.4} />
      </Part>
    </Place>
  );
}

function Face({ look }: { look: StudentLook }): ReactElement {
  if (look === 'dazed') return <BareFace at={[-6, 6]} scale={0.85} eyes="spiral" mouth="tongue" />;
  if (look === 'hurt') {
    return (
      <Place at={[-8, 0]} scale={0.85}>
        <Wince />
        <Mouth d={ellipse(0, 32, 18, 14)} tongue={[0, 52]} />
      </Place>
    );
  }
  const lid = (turn: number): { fill: string; height: number; turn: number } => ({
    fill: SKIN.shade,
    height: look === 'whooping' ? -13 : -5,
    turn,
  });
  const gaze: Point = look === 'cheeky' ? [5, 3] : [-5, 3];
  return (
    <>
      <Patch d={ellipse(30, 19, 10, 7)} fill={BLUSH} />
      <Eye
        at={[-28, -2]}
        size={[12, 15]}
        white={WHITE}
        pupil={6}
        look={gaze}
        lid={lid(look === 'cheeky' ? -4 : 22)}
      />
      <Eye
        at={[8, -2]}
        size={[15, 16]}
        white={WHITE}
        pupil={7}
        look={gaze}
        lid={lid(look === 'cheeky' ? -8 : -22)}
      />
      {look === 'set' ? (
        <Part d={roundRect(-30, 22, 44, 15, 6)} fill={IVORY} ink={2.6}>
          <Line d="M-19 22v16M-8 22v16M3 22v16" />
        </Part>
      ) : (
        <Mouth d="M-32 21Q-6 27 20 16C16 50 -26 48 -32 21Z" tongue={[0, 52]}>
          <Tooth at={[-14, 17]} width={11} />
          <Tooth at={[-2, 16]} width={11} />
        </Mouth>
      )}
    </>
  );
}

/** He wears a schoolchild's yellow cap back to front. */
export function StudentHead({ look, ...place }: Placing & { look: StudentLook }): ReactElement {
  return (
    <Place {...place}>
      <Limb
        d="M-52 -4C-54 -62 50 -64 52 -8C56 6 68 6 78 0C76 20 62 28 46 28C26 60 -56 62 -52 -4Z"
        tone={SKIN}
      />
      <Face look={look} />
      <Part d="M34 -32Q66 -42 86 -24Q66 -10 44 -14Z" {...TONES.gold} shadeBy={[-2, -5]} />
      <Part
        d="M-50 -24C-46 -76 50 -78 53 -14Q4 -34 -50 -24Z"
        fill="#ffdc3c"
        shade="#e89c24"
        shadeBy={[-8, -3]}
      >
        <Line d="M8 -64Q22 -48 22 -24" colour="#c47a1c" />
        <Part d="M-32 -24Q-22 -54 -4 -26Z" fill={SKIN.fill} ink={2.4} />
      </Part>
    </Place>
  );
}
