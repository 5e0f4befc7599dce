import type { ReactElement } from 'react';
import { Figure, INK, Mirrored, Part, Place, sway, taper, TONES, type Tone } from '../../../../../artkit/ink';
import { Fist, Limb, RIM } from '../../ghosts/body';
import { Eye, Fang, Mark, Mouth, Wince } from '../../ghosts/face';
import type { Pose } from '../../ghosts/pose';
import { IRON, Lid } from './doorGodLid';
import { stride, Arm, Foot, Leg } from './limbs';
import { Sweat, SeeingStars, BareFace } from './reactions';

const SKIN: Tone = { fill: '#ffa04a', shade: '#d2582e' };
const BULK = 'M-14 -50C-16 -112 70 -122 88 -66C124 -48 126 10 104 48C98 84 70 92 40 90C0 92 -24 70 -24 30Z';

/** An iron half mask with stubby horns. */
function Visor({ mood }: Pick<Pose, 'mood'>): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d="M20 -16Q38 -24 38 -46Q56 -26 42 -4Z" {...TONES.paper} shadeBy={[-3, -3]} />
      </Mirrored>
      <Part
        d="M-46 -16Q0 -32 46 -16Q52 6 42 20Q18 24 0 14Q-18 24 -42 20Q-52 6 -46 -16Z"
        {...IRON}
        shadeBy={[-5, -5]}
      />
      {mood === 'hit' ? (
        <Place scale={0.85}>
          <Wince />
        </Place>
      ) : (
        [-1, 1].map((side) => (
          <Eye
            key={side}
            at={[side * 21, 0]}
            size={[15, 13]}
            white={mood === 'death' ? INK : '#fff6a8'}
            pupil={mood === 'death' ? 0 : 5.5}
            look={[-5, 3]}
            lid={{ fill: IRON.shade, height: -6, turn: -side * 20 }}
          />
        ))
      )}
    </>
  );
}

function Bulk(): ReactElement {
  return (
    <Part d={BULK} {...SKIN} shadeBy={[-14, -10]} rim={RIM}>
      <Part d="M-30 50Q40 66 120 42V100H-30Z" fill="#2f9e8c" shade="#1f6470" />
      <Part d={taper([-30, 48], [40, 66], [120, 40], 13, 13)} {...TONES.paper} shadeBy={[0, -4]} ink={2.4} />
    </Part>
  );
}

function Advancing({ mood, phase }: Pose): ReactElement {
  const struck = mood === 'hit';
  const heave = -6 * Math.abs(sway(phase, 0.25));
  return (
    <Figure>
      <Leg hip={[76, 70]} ankle={stride([92, 108], phase + 0.5, 15, 16)} tone={SKIN} girth={36} />
      <Leg hip={[34, 70]} ankle={stride([34, 109], phase, 15, 16)} tone={SKIN} girth={36} />
      <Place at={[4, heave]} turn={struck ? 8 : 2 * sway(phase) - 2} pivot={[50, 90]}>
        <Bulk />
        <Place at={[46, -70]} turn={-6} scale={0.92}>
          <Visor mood={mood} />
        </Place>
        <Mouth
          d={
            struck
              ? 'M22 -42Q46 -52 72 -42L74 -18Q46 -26 20 -16Z'
              : 'M20 -38Q46 -46 74 -40L74 -24Q46 -28 20 -22Z'
          }
        />
        {[30, 64].map((x) => (
          <Place key={x} at={[x, -22]} turn={180}>
            <Fang width={13} length={22} />
          </Place>
        ))}
        <Limb
          d="M88 -24C118 -32 132 8 116 32C100 56 50 50 22 40L24 10Q50 6 68 12C62 -6 72 -20 88 -24Z"
          tone={SKIN}
        >
          <Part d="M40 0H56L54 56H36Z" {...TONES.gold} shadeBy={[-3, -4]} ink={2.4} />
          <Mark d={taper([68, 12], [80, 14], [88, 20], 5, 1)} />
        </Limb>
      </Place>
      <Place
        at={[struck ? -50 : -58 - 4 * sway(phase * 2), heave * 0.6 + 4]}
        turn={struck ? 9 : 2.5 * sway(phase, 0.15) + 2}
      >
        <Lid glint={struck ? 0.5 : phase} />
      </Place>
      <Fist at={[26, 24 + heave]} turn={180} scale={1.35} tone={SKIN} />
    </Figure>
  );
}

/** The lid stays upright: it is the ghost who is made a fool of, not the god. */
function Floored(): ReactElement {
  return (
    <>
      <Figure>
        <Place at={[-84, 34]} turn={-9} scale={0.76}>
          <Lid glint={0.1} />
        </Place>
        <Place at={[-4, 32]} scale={[1.02, 0.94]}>
          <Bulk />
          <Limb d="M32 -94Q22 -116 44 -122Q38 -110 48 -94Z" tone={SKIN} />
          <BareFace at={[38, -46]} scale={0.95} eyes="crossed" mouth="buckTeeth" />
        </Place>
        <Arm
          through={[
            [94, 10],
            [126, 30],
            [120, 66],
          ]}
          tone={SKIN}
          girth={28}
          splay={-100}
        />
        <Foot at={[6, 106]} turn={62} scale={1.4} tone={SKIN} />
        <Foot at={[78, 106]} turn={98} scale={1.4} tone={SKIN} />
        <Place at={[92, -102]} turn={30} scale={0.8}>
          <Visor mood="death" />
        </Place>
      </Figure>
      <SeeingStars
        at={[
          [-26, -76],
          [14, -110],
        ]}
      />
    </>
  );
}

export function PotLid({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Floored />;
  return (
    <>
      <Advancing mood={mood} phase={phase} />
      {mood === 'hit' && <Sweat at={[130, -104]} turn={55} />}
    </>
  );
}
