import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Part,
  Patch,
  Place,
  sway,
  taper,
  TONES,
  type Point,
  type Tone,
} from '../../../../../artkit/ink';
import { Drop, Limb, RIM } from '../../ghosts/body';
import { CrossEye, Eye, Mouth, Tooth, Wince } from '../../ghosts/face';
import { ramp, warp, type Pose } from '../../ghosts/pose';
import type { Pose as Placing } from '../../pictures/props/flourishes';
import { Arm } from '../ghosts/limbs';
import { BLUSH, SeeingStars, Sweat } from '../ghosts/reactions';
import { Coil, TONGUE } from './tongue';

const SKIN: Tone = { fill: '#e2d0ff', shade: '#a286e0' };
const HAIR: Tone = { fill: '#8660e0', shade: '#5436a8' };
const GOWN: Tone = { fill: '#d8f05c', shade: '#86b034' };
const ROBE =
  'M2 8C14 -2 38 -2 48 8C56 40 52 70 66 90Q82 106 104 92C100 124 68 132 50 122Q34 136 16 122Q-2 132 -20 120C-2 84 -10 40 2 8Z';

/** The middle of the open mouth in the lashing pose. */
const LASH_MOUTH: Point = [-88, 0];

/** Its hair and skull. The children are its face. */
function Head({ swing, children, ...place }: Placing & { swing: number; children: ReactNode }): ReactElement {
  return (
    <Place {...place}>
      <Place turn={swing} pivot={[20, -30]}>
        <Limb
          d="M0 -48C50 -58 62 -10 62 20Q62 44 80 54Q60 62 52 48Q52 66 60 76C24 70 20 20 0 -48Z"
          tone={HAIR}
        />
      </Place>
      <Part d={taper([10, -52], [40, -46], [72, -40], 5, 8)} {...TONES.gold} shadeBy={[0, -2]} />
      <Limb d={ellipse(32, -42, 19, 16)} tone={HAIR} />
      <Part
        d="M0 -48C28 -48 42 -26 40 2C38 34 18 52 -8 52C-34 52 -46 30 -44 0C-44 -28 -28 -48 0 -48Z"
        {...SKIN}
        shadeBy={[-8, -6]}
      >
        <Part d="M-50 -20Q-24 -26 -12 -42Q10 -20 46 -10V-56H-50Z" {...HAIR} shadeBy={[0, -5]} />
        <Patch d={ellipse(27, 12, 9, 7)} fill={BLUSH} />
      </Part>
      {children}
    </Place>
  );
}

function Goggle({ lid, pupil }: { lid: number; pupil: number }): ReactElement {
  return (
    <>
      {[-32, 2].map((x, i) => (
        <Eye
          key={x}
          at={[x, -10]}
          size={[16 + 2 * i, 18 + 2 * i]}
          white="#fff"
          pupil={pupil}
          look={[-6, 4]}
          lid={{ fill: SKIN.shade, height: lid, turn: i ? -10 : 10 }}
        />
      ))}
    </>
  );
}

/** A grin with the rolled tongue hanging from it, `out` further than at rest. */
function RolledTongue({ out }: { out: number }): ReactElement {
  return (
    <>
      <Mouth d="M-40 16Q-12 24 18 12C16 52 -38 52 -40 16Z">
        <Patch d="M-40 10H20V20Q-10 31 -40 24Z" fill="#fffbea" />
      </Mouth>
      <Part
        d={taper([-12, 37], [-44, 28 + out / 2], [-66 - out, 32 + out], 15, 22)}
        {...TONGUE}
        shadeBy={[0, -5]}
      />
      <Coil at={[-66 - out, 60 + out]} turn={-2 * out} />
    </>
  );
}

interface FrameProps {
  phase: number;
  /** Where the neck bends, and where it ends. */
  neck: readonly [bend: Point, head: Point];
  lean: number;
  /** How high its limp hands are held. */
  lift: number;
  children: ReactNode;
}

function Lanky({ phase, neck, lean, lift, children }: FrameProps): ReactElement {
  const drift = ([x, y]: Point): Point => [
    x + lean * ramp(y, 120, 0) + 7 * ramp(y, 50, 125) * sway(phase, y / 200),
    y,
  ];
  const arm = (x: number, y: number, lag: number): ReactElement => (
    <Arm
      through={[
        [x + lean, 20],
        [x + 4, y + 26],
        [x - 42, y - lift + 4 * sway(phase, lag)],
      ]}
      tone={SKIN}
      girth={16}
      splay={lift * 2 - 60}
    />
  );
  return (
    <Figure>
      {arm(8, 52, 0.4)}
      <Limb d={taper([25 + lean, 10], ...neck, 24, 19)} tone={SKIN} />
      <Part d={warp(ROBE, drift)} {...GOWN} shadeBy={[-10, -6]} rim={RIM}>
        <Line d={warp('M10 0L26 22M42 0L8 42', drift)} width={3} />
        <Line d={warp('M-10 58L60 56', drift)} colour={TONES.lantern.fill} width={10} />
      </Part>
      {arm(40, 70, 0.2)}
      {children}
    </Figure>
  );
}

/** It draws its head back and fills its cheeks. */
export function LongTongueWindup({ frame }: { frame: number }): ReactElement {
  const head: Point = [34 + 14 * frame, -88];
  const puff = 27 + 7 * frame;
  return (
    <>
      <Lanky phase={frame / 2} neck={[[-6, -30], head]} lean={8 + 5 * frame} lift={18}>
        <Head at={head} turn={8 + 4 * frame} swing={-8}>
          {[-30 - puff / 2, 4 + puff / 2].map((x) => (
            <Part
              key={x}
              d={ellipse(x, 28, puff, puff * 0.92)}
              fill="#ffa6c4"
              shade="#e0709e"
              shadeBy={[-4, -6]}
            >
              <Patch d={ellipse(x - 9, 17, 8, 5)} fill="#fff" />
            </Part>
          ))}
          <Goggle lid={-14} pupil={3.5} />
          <Part d={ellipse(-15, 32, 11, 10)} {...TONGUE} shadeBy={[-2, -3]}>
            <Patch d={ellipse(-16, 32, 3.5)} />
          </Part>
        </Head>
      </Lanky>
      <Drop at={[head[0] - 76, -116]} turn={130} scale={1 + 0.3 * frame} />
    </>
  );
}

/** It lunges until its mouth is level with its row. */
export function LongTongueLash(): ReactElement {
  const head: Point = [LASH_MOUTH[0] + 26, LASH_MOUTH[1] - 50];
  return (
    <Lanky phase={0.3} neck={[[24, -76], head]} lean={-10} lift={-14}>
      <Head at={head} swing={-52}>
        <Part d={ellipse(-22, 50, 46, 50)} {...SKIN} shadeBy={[-6, -5]} />
        <Mouth d={ellipse(-26, 50, 34, 39)}>
          <Tooth at={[-34, 8]} width={13} />
          <Tooth at={[-19, 8]} width={13} />
        </Mouth>
        <Place at={[0, -6]}>
          <Goggle lid={-11} pupil={4.5} />
        </Place>
      </Head>
    </Lanky>
  );
}

/** Trussed up in its own tongue. */
function Tangled(): ReactElement {
  const wrap = (y: number, tilt: number): ReactElement => (
    <Part d={taper([-10, y - tilt], [24, y + 16], [58, y + tilt], 21, 21)} {...TONGUE} shadeBy={[0, -6]} />
  );
  return (
    <Place at={[-8, 0]}>
      <Lanky
        phase={0.6}
        neck={[
          [58, -50],
          [-10, -66],
        ]}
        lean={0}
        lift={0}
      >
        <Head at={[-14, -68]} turn={-20} swing={10}>
          <CrossEye at={[-26, -6]} reach={9} />
          <CrossEye at={[6, -4]} reach={10} />
          <Mouth d={ellipse(-14, 30, 20, 14)} />
        </Head>
        <Part d={taper([-18, -34], [-78, 6], [-10, 20], 20, 21)} {...TONGUE} shadeBy={[-3, -5]} />
        {wrap(22, 2)}
        {wrap(50, -7)}
        {wrap(78, 6)}
        <Coil at={[82, 88]} scale={[-0.62, 0.62]} />
      </Lanky>
      <SeeingStars
        at={[
          [-84, -104],
          [70, -108],
        ]}
      />
    </Place>
  );
}

export function LongTongue({ mood, phase }: Pose): ReactElement {
  if (mood === 'death') return <Tangled />;
  const struck = mood === 'hit';
  const head: Point = struck ? [34, -90] : [-4 - 7 * sway(phase), -85 + 4 * sway(phase, 0.25)];
  return (
    <>
      <Lanky
        phase={phase}
        neck={[[struck ? -4 : 48, -40], head]}
        lean={struck ? 10 : -4}
        lift={struck ? 30 : 0}
      >
        <Head at={head} turn={struck ? 16 : 4 * sway(phase, 0.1) - 3} swing={7 * sway(phase, 0.25)}>
          {struck ? (
            <Place at={[-10, -6]} scale={0.78}>
              <Wince />
            </Place>
          ) : (
            <Goggle lid={-4} pupil={6} />
          )}
          <RolledTongue out={struck ? 14 : 4 + 4 * sway(phase, 0.2)} />
        </Head>
      </Lanky>
      {struck && <Sweat at={[-44, -128]} turn={-50} />}
    </>
  );
}
