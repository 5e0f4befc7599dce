import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { Mist, RIM } from '../../ghosts/body';
import { Mark, Mouth, TOOTH } from '../../ghosts/face';
import { HungryFace, HurtFace } from '../../ghosts/ghostFace';
import { Talisman } from '../../ghosts/ghostProps';
import { WHITE, type Pose } from '../../pictures/props/flourishes';

const SHEET =
  'M-42 0C-44 -28 -24 -43 -4 -44C6 -45 10 -51 8 -61C22 -55 26 -46 24 -37C36 -27 39 -10 38 4C38 18 44 26 53 25C59 24 62 19 62 13C70 28 62 44 48 47C50 50 53 52 57 52C46 60 33 58 26 52C22 58 17 60 10 61C11 57 9 53 5 51C-22 48 -41 28 -42 0Z';
const CHILLED: Tone = { fill: '#a8e4ff', shade: '#5f92ec' };

const STARE = (
  <Place at={[-10, -10]}>
    <Mirrored>
      <Mark d={ellipse(14, 0, 11.5, 13.5)} />
      <Mark d={ellipse(13, 1, 4.5, 5.5)} fill={WHITE} />
      <Mark d={taper([5, -22], [12, -17], [21, -17], 3.6, 1.5)} />
    </Mirrored>
  </Place>
);

/** Moves a face drawn for the full-sized ghost onto the little one. */
const SHRUNK: Pose = { at: [7, 75], scale: 0.56 };

const FACES = {
  eager: (
    <Place {...SHRUNK}>
      <HungryFace phase={0.2} eager />
    </Place>
  ),
  hurt: (
    <Place {...SHRUNK}>
      <HurtFace />
    </Place>
  ),
  startled: (
    <>
      {STARE}
      <Mouth d={ellipse(-9, 23, 13, 14)} tongue={[-8, 45]} />
    </>
  ),
  freezing: (
    <>
      {STARE}
      <Part d={roundRect(-30, 13, 44, 18, 7)} fill={TOOTH} ink={2.6}>
        <Line d="M-30 22H14M-19 13V31M-8 13V31M3 13V31" width={2} />
      </Part>
      <Part d="M-17 6H-9L-14 42Z" fill={WHITE} ink={1.8} />
    </>
  ),
};

/** The plain ghost as a bit player: the real one's ink is too thin at this size. It faces left. */
export function LittleGhost({ mood, ...pose }: Pose & { mood: keyof typeof FACES }): ReactElement {
  const skin = mood === 'freezing' ? CHILLED : TONES.ghost;
  const flailing = mood === 'hurt' || mood === 'startled';
  return (
    <Place {...pose}>
      {flailing && <Part d={taper([-30, 20], [-54, 18], [-58, -4], 16, 12)} {...skin} shadeBy={[-2, -4]} />}
      {flailing && <Part d={taper([28, 8], [52, 4], [54, -20], 16, 12)} {...skin} shadeBy={[-3, -3]} />}
      <Part d={SHEET} {...skin} shadeBy={[-9, -9]} rim={RIM} rimBy={[-3, 1]}>
        <Place at={[0, 66]} scale={0.55}>
          <Mist top={-70} colours={['#6fd8ff', '#3fb8ff']} phase={0} />
        </Place>
      </Part>
      {FACES[mood]}
      {mood === 'freezing' && (
        <Part d={taper([32, 22], [26, 44], [0, 41], 11, 13)} {...skin} shadeBy={[-1, -3]} ink={2.4} />
      )}
      <Place at={[17, -38]} turn={flailing ? -110 : -36} scale={0.56}>
        <Talisman word={mood === 'freezing' ? '冷' : '餓'} phase={0.2} />
      </Place>
    </Place>
  );
}
