import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Fist, Limb, RIM } from '../../../ghosts/body';
import { Eye, Mouth, Tooth, Wince } from '../../../ghosts/face';
import type { Pose } from '../../../ghosts/pose';
import { IRON, Wheel } from '../../../night/counter/carts/fittings';
import { Arm } from '../../../night/ghosts/limbs';
import { BareFace, SeeingStars } from '../../../night/ghosts/reactions';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { PORCELAIN } from '../../../pictures/props/tableware';
import { Streaks } from '../features';

const SKIN: Tone = { fill: '#d4e4ff', shade: '#8898d8' };
const TUB: Tone = { fill: '#38b8a8', shade: '#1e6c80' };
const COAL: Tone = { fill: '#625a88', shade: '#342c50' };
const RUST = '#e08040';

function Lump(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d="M-20 2L-12 -16L8 -19L21 -4L14 16L-10 17Z" {...COAL} shadeBy={[-5, -6]}>
        <Patch d="M-15 0L-9 -13L3 -14Z" fill="#b0a8d8" />
      </Part>
    </Place>
  );
}

function Helmet({ lit, ...place }: Placing & { lit: boolean }): ReactElement {
  return (
    <Place {...place}>
      <Limb d="M-48 0C-48 -62 50 -62 50 0Z" tone={TONES.gold}>
        <Line d="M-40 -26Q6 -30 50 -12" colour={TONES.wood.shade} width={7} />
      </Limb>
      <Part d={taper([-64, 2], [0, -8], [60, 4], 10, 10)} {...TONES.gold} shadeBy={[0, -4]} />
      <Part d={ellipse(-38, -28, 18, 20)} {...IRON} shadeBy={[-3, -2]} />
      {lit && <Patch d={star(-46, -28, 8, 36, 17)} fill={LIGHTS.lightning} />}
      <Part d={ellipse(-44, -28, 12, 16)} fill={lit ? '#fffde8' : IRON.shade} ink={2.2} />
    </Place>
  );
}

function Face({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <BareFace at={[-6, 6]} scale={0.85} eyes="spiral" mouth="buckTeeth" />;
  return (
    <Place at={[-10, 0]}>
      {mood === 'hit' ? (
        <Place scale={0.85}>
          <Wince />
        </Place>
      ) : (
        [-1, 1].map((side) => (
          <Eye
            key={side}
            at={[side * 18, -1]}
            size={[14 + side, 16]}
            white={WHITE}
            pupil={5.5}
            look={[-5, 1]}
          />
        ))
      )}
      <Mouth d={`M-24 22Q2 26 30 17C30 ${54 + 4 * sway(phase)} -20 56 -24 22Z`} tongue={[6, 54]}>
        <Tooth at={[-8, 16]} width={11} />
        <Part d={roundRect(2, 16, 11, 16, 3)} fill={TONES.gold.fill} ink={1.8} />
      </Mouth>
    </Place>
  );
}

function Pickaxe(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d={taper([0, 18], [0, -20], [0, -58], 9, 9)} {...TONES.wood} shadeBy={[-3, 0]} />
      <Limb d="M-42 -38Q0 -84 42 -38Q0 -56 -42 -38Z" tone={PORCELAIN} />
    </Place>
  );
}

function Tub(): ReactElement {
  return (
    <>
      <Part d="M-88 34H88L72 96H-72Z" {...TUB} shadeBy={[-12, -8]} rim={RIM}>
        <Patch d="M-80 72Q-58 66 -56 82Q-40 84 -42 98H-80Z" fill={RUST} />
        <Line d="M-50 36L-44 96M50 36L44 96" />
        <Lettering text="煤" face="serif" size={38} at={[0, 67]} fill={TONES.paper.fill} />
      </Part>
      <Part d={roundRect(-96, 26, 192, 17, 5)} {...TUB} shadeBy={[0, -5]}>
        <Patch d={times(5, (i) => ellipse(-80 + i * 40, 34, 3)).join('')} />
      </Part>
    </>
  );
}

export function Miner({ mood, phase }: Pose): ReactElement {
  const [rolling, dead] = [mood === 'walk', mood === 'death'];
  const jolt = rolling ? 3 * sway(phase * 2, 0.25) : 0;
  const flap = 9 * sway(phase);
  const hand: Point = [72, -38 + flap / 2];
  return (
    <>
      {rolling && (
        <Streaks
          from={[
            [104 + flap, 56],
            [92 - flap, 82],
          ]}
          length={42}
        />
      )}
      <Figure>
        <Place
          at={[0, dead ? 12 : jolt / 2]}
          turn={rolling ? -2 + 2 * sway(phase) : dead ? -9 : 9}
          pivot={[0, 100]}
        >
          <Place at={[0, dead ? 22 : -jolt]}>
            {!dead && <Pickaxe at={hand} turn={18 + flap} />}
            {!dead && <Arm through={[[20, 8], [64, 4], hand]} tone={SKIN} />}
            <Limb d={`M-52 34C-66 -10 -74 -92 -12 -92C44 -92 40 -20 44 34Z`} tone={SKIN}>
              <Patch
                d={
                  taper([18, -30], [26, -34], [34, -30], 7, 4) + taper([20, -19], [27, -22], [34, -19], 5, 3)
                }
                fill={COAL.fill}
              />
            </Limb>
            <Part d={taper([-54, 10], [-6, 28], [40, 4], 13, 15)} {...TONES.lantern} shadeBy={[0, -4]} />
            <Place at={[-12, -40]}>
              <Face mood={mood} phase={phase} />
            </Place>
            <Helmet at={dead ? [10, -84] : [-10, rolling ? -66 : -78]} turn={dead ? 26 : 4} lit={!dead} />
          </Place>
          <Lump at={[72, 16 - jolt]} turn={30} />
          <Lump at={[46, 24]} scale={0.85} />
          <Lump at={rolling ? [108, -2 + flap] : [104, -26]} turn={phase * 200} scale={0.5} />
          <Tub />
          <Fist at={[-68, 26]} turn={90} tone={SKIN} />
        </Place>
        <Wheel at={dead ? [-112, 70] : [-48, 100]} turn={-phase * 45} scale={1.3} />
        <Wheel at={[48, mood === 'hit' ? 104 : 100]} turn={-phase * 45} scale={1.3} />
      </Figure>
      {rolling && <Patch d={star(80, 112, 6, 15 + jolt * 1.5, 5)} fill={LIGHTS.lightning} />}
      {dead && (
        <SeeingStars
          at={[
            [-100, -44],
            [64, -70],
          ]}
        />
      )}
    </>
  );
}
