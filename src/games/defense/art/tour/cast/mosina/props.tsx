import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  sway,
  taper,
  times,
  TONES,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled, IVORY, THROAT } from '../../../bosses/anatomy';
import { Eye } from '../../../ghosts/face';
import { Cloud, WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { polar } from '../../../pictures/props/shapes';

const LEAF: Tone = { fill: '#7cd850', shade: '#2f9058' };
const BARK: Tone = { fill: '#c08850', shade: '#7c4630' };

/** Grows up from the origin, 56 long. */
export function ForestLeaf({ tone = LEAF, ...place }: Placing & { tone?: Tone }): ReactElement {
  return (
    <Place {...place}>
      <Part d="M0 0C-22 -12 -18 -38 0 -56C18 -38 22 -12 0 0Z" fill={tone.fill} ink={2.5}>
        <Patch d="M0 0V-56H22V0Z" fill={tone.shade} />
      </Part>
    </Place>
  );
}

/** The "chicken leg" that it offers to the lost, held by the bone. The grasshopper is not well hidden. */
export function FalseDrumstick({ twitch, ...place }: Placing & { twitch: number }): ReactElement {
  return (
    <Place {...place}>
      <Part d="M-5 -24H5V16C18 18 12 34 0 27C-12 34 -18 18 -5 16Z" {...TONES.paper} shadeBy={[-3, 0]} />
      <Mirrored>
        <Part d={taper([14, -36], [26, -48], [34, -62 + twitch], 11, 6)} fill={LEAF.fill} ink={2.2} />
        <Part d={taper([34, -62 + twitch], [38, -44], [35, -26 + twitch], 5, 3)} fill={LEAF.fill} ink={2.2} />
        <Part d={taper([4, -88], [6, -108], [19 + twitch, -112], 3, 2)} fill={LEAF.fill} ink={1.4} />
      </Mirrored>
      <Part d={ellipse(0, -78, 14, 16)} {...LEAF} shadeBy={[-3, -2]} />
      <Mirrored>
        <Eye at={[9, -83]} size={[6.5, 7.5]} white={WHITE} pupil={3} />
      </Mirrored>
      <Part
        d="M-7 -14C-12 -28 -26 -34 -24 -54Q-20 -72 0 -67Q20 -72 24 -54C26 -34 12 -28 7 -14Z"
        fill="#f0a03c"
        shade="#b85820"
        shadeBy={[-6, -4]}
      >
        <Patch d={taper([-16, -46], [-17, -58], [-8, -61], 2, 5)} fill={LIGHTS.warm} />
      </Part>
    </Place>
  );
}

export function BarkMask({ phase }: { phase: number }): ReactElement {
  return (
    <>
      {[-104, 104, -72, 72, -38, 38, 0].map((turn, i) => (
        <Place key={turn} turn={turn + 4 * sway(phase, i / 4)}>
          <ForestLeaf
            at={[0, -36]}
            scale={turn ? 0.92 : 1.05}
            tone={Math.abs(turn) === 38 ? TONES.gold : LEAF}
          />
        </Place>
      ))}
      <Chilled
        d="M-48 -46L-30 -56L-20 -46L-2 -60L12 -48L30 -56L48 -44C58 0 48 40 28 60L16 54L2 74L-12 56L-26 62C-48 40 -58 0 -48 -46Z"
        {...BARK}
        shadeBy={[-9, -5]}
      >
        <Line
          d="M-20 -46Q-16 -38 -18 -32M12 -48Q8 -38 10 -32M-44 8Q-42 20 -38 26M44 6Q42 20 38 26M-12 56V48M16 54V46"
          colour="#5c3020"
        />
        <Mirrored about={-2}>
          <Part d="M-44 -28Q-18 -30 -9 -6C-22 10 -50 0 -44 -28Z" fill={INK} />
          <Patch d={ellipse(-26, -11, 8, 9)} fill={LIGHTS.lightning} />
          <Patch d={ellipse(-27, -11, 2.4, 6.5)} />
          <Line d="M-46 10L-30 14" colour={IVORY} width={4.5} />
        </Mirrored>
        <Part
          d="M-34 22L-22 28L-14 22L-3 31L8 22L17 28L30 20L20 42L10 37L-2 48L-14 38L-24 43Z"
          fill={THROAT}
          ink={2}
        />
      </Chilled>
      <Part d="M4 -4L-14 2L-18 14L4 14Z" {...BARK} shadeBy={[0, -4]} ink={2.4} />
      <Place at={[36, -46]} turn={26}>
        <Part d={roundRect(-4, -10, 8, 14, 3)} fill={IVORY} ink={2} />
        <Part d="M-15 -8C-14 -28 14 -28 15 -8Z" fill={TONES.lantern.fill} ink={2.2}>
          <Patch d={ellipse(-5, -16, 3) + ellipse(6, -13, 2.5)} fill={WHITE} />
        </Part>
      </Place>
    </>
  );
}

/** Hangs from the origin. */
export function LitLantern(): ReactElement {
  return (
    <>
      <Patch d={star(0, 50, 12, 52, 38)} fill={LIGHTS.lightning} />
      <Figure ink={3.5}>
        <Part d={roundRect(-1.5, 0, 3, 20, 1)} fill={TONES.lantern.fill} ink={1} />
        <Part d={roundRect(-14, 14, 28, 72, 4)} {...TONES.lantern} shadeBy={[-5, 0]} ink={2} />
        <Part d={ellipse(0, 50, 31, 29)} fill="#ffdc50" ink={2.4}>
          <Patch d={ellipse(0, 50, 21, 22)} fill="#fffde8" />
          <Line d={ellipse(0, 50, 22, 30)} colour="#ffa830" width={2} />
          <Lettering text="山" face="serif" size={27} at={[0, 49]} fill={TONES.lantern.fill} />
        </Part>
      </Figure>
    </>
  );
}

export function Stone(): ReactElement {
  return (
    <Figure ink={4}>
      <Part
        d="M-32 -6L-18 -27L10 -30L31 -12L30 14L8 30L-22 23Z"
        fill="#c4bcd4"
        shade="#7c7498"
        shadeBy={[-7, -8]}
      >
        <Patch d="M-34 -8Q-22 0 -16 -12Q-4 -6 0 -18Q12 -16 14 -34H-34Z" fill={LEAF.fill} />
        <Line d="M30 0L14 4L8 16M14 4L6 -2" />
      </Part>
    </Figure>
  );
}

/** What it vanishes in, and what a false copy turns out to be. */
export function LeafPuff({ frame }: { frame: number }): ReactElement {
  const reach = [30, 62, 88, 106][frame] ?? 0;
  return (
    <Figure ink={3}>
      {frame < 3 &&
        times(5, (i) => (
          <Cloud
            key={i}
            at={polar(i * 72, reach * 0.72)}
            turn={i * 50}
            scale={[1, 1.3, 0.7][frame]}
            tone={{ fill: '#e8ffd8', shade: '#a0d8a0' }}
            ink={1.5}
          />
        ))}
      {times(9, (i) => (
        <ForestLeaf
          key={i}
          at={polar(i * 40 + frame * 14, reach * (i % 2 ? 0.78 : 1))}
          turn={i * 40 + 110 + frame * 36}
          scale={frame === 3 ? 0.55 : 0.8}
          tone={i % 3 ? LEAF : TONES.gold}
        />
      ))}
    </Figure>
  );
}
