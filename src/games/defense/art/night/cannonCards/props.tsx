import type { ComponentProps, ReactElement } from 'react';
import { Part, Place, taper, TONES, type Point, type Tone } from '../../../../../artkit/ink';
import { Expression } from '../../pictures/props/Expression';
import { WHITE, type Pose } from '../../pictures/props/flourishes';

export const IRON: Tone = { fill: '#727aa8', shade: '#403e6c' };
export const SWEAT: Tone = { fill: '#d6fcff', shade: '#7cc8f0' };

const SHEET =
  'M-38 -2C-38 -26 -22 -38 -4 -40Q6 -42 4 -54C18 -49 22 -41 20 -33C34 -24 38 -10 37 4C37 16 44 22 54 14C57 30 46 38 36 37Q37 43 43 46Q26 52 16 43Q8 50 -3 49Q0 44 -4 41C-26 38 -38 20 -38 -2Z';

type Mood = Pick<ComponentProps<typeof Expression>, 'eyes' | 'mouth'>;

/** The hungry ghost without its bowl and talisman, which turn to noise at the size of a card's extra. */
export function LittleGhost(props: Pose & Mood & { tone?: Tone }): ReactElement {
  const { tone = TONES.ghost, eyes, mouth, ...pose } = props;
  return (
    <Place {...pose}>
      <Part d={SHEET} {...tone} shadeBy={[-8, -9]} ink={3.5}>
        <path d={taper([-28, -21], [-22, -31], [-9, -33], 1.5, 4.5)} fill={WHITE} />
        <Expression eyes={eyes} mouth={mouth} at={[-3, -5]} scale={1.08} />
      </Part>
    </Place>
  );
}

/** A speed line, thin where the motion began. */
export function Streak({ from, bend, to }: { from: Point; bend: Point; to: Point }): ReactElement {
  return <Part d={taper(from, bend, to, 1.5, 8)} fill={WHITE} ink={2} />;
}
