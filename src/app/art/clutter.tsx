import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, roundRect, taper, TONES, type Tone } from '../../artkit/ink';
import { JADE, RAVEN, ROUGE, STEEL } from './materials';
import { Leaf } from './props';

// Each thing stands on the origin.

const GINGER = { fill: '#ffb050', shade: '#dc7430' };

export function Scooter(): ReactElement {
  return (
    <>
      {[-72, 82].map((x) => (
        <Part key={x} d={ellipse(x, -27, 27)} fill={RAVEN.shade}>
          <Patch d={ellipse(x, -27, 14)} fill={STEEL.shade} />
          <Patch d={ellipse(x, -27, 5)} />
        </Part>
      ))}
      <Part d={taper([52, -136], [44, -152], [38, -166], 3, 3)} fill={STEEL.shade} ink={2} />
      <Part d={ellipse(35, -171, 10, 8)} {...STEEL} shadeBy={[-3, -3]} />
      <Part
        d="M-110 -36C-114 -70 -92 -86 -66 -86H-14C-20 -56 -12 -44 8 -44H24C46 -48 50 -80 44 -120H64C80 -96 82 -70 72 -52Q52 -44 46 -26H-30L-42 -36Z"
        {...JADE}
        shadeBy={[-4, -9]}
      >
        <Patch d={taper([-98, -52], [-84, -74], [-46, -70], 3, 8)} fill={TONES.paper.fill} />
        <Patch d="M-16 -48H24Q44 -52 42 -122H51C58 -70 48 -40 24 -38H-16Z" fill={TONES.paper.fill} />
      </Part>
      <Part d="M54 -36C56 -72 106 -72 112 -38Q84 -50 54 -36Z" {...JADE} shadeBy={[-2, -5]} />
      <Part d={roundRect(-98, -101, 92, 17, 8)} fill="#8a4a3a" />
      <Part d={taper([22, -134], [36, -132], [50, -130], 9, 9)} fill={RAVEN.fill} />
      <Part d="M44 -122Q40 -144 70 -143V-119Z" fill={JADE.fill} />
      <Part d={ellipse(71, -131, 6, 11)} fill={TONES.paper.fill} ink={2.4} />
    </>
  );
}

export function SleepingCat(): ReactElement {
  return (
    <>
      <Part d={taper([-34, -10], [-58, 0], [-44, 30], 12, 9)} fill={GINGER.shade} />
      <Part d="M-40 0C-52 -46 22 -52 26 0Z" {...GINGER} shadeBy={[2, -6]}>
        <Patch d="M-34 -32l10 14l-2 -20ZM-18 -40l6 18l4 -18Z" fill={GINGER.shade} />
      </Part>
      <Part d="M2 -22L3 -44L17 -34H29L43 -43L44 -21C52 6 -6 6 2 -22Z" fill={GINGER.fill}>
        <Patch d={ellipse(23, -4, 13, 9)} fill={TONES.paper.fill} />
        <Line d="M8 -18q5 5 10 0M28 -18q5 5 10 0" />
        <Patch d="M19 -12h8l-4 5Z" fill={ROUGE} />
      </Part>
    </>
  );
}

export function Stool({ tone = TONES.lantern }: { tone?: Tone }): ReactElement {
  return (
    <>
      <Part
        d="M-23 -54H23L31 0H22L19 -16H-19L-22 0H-31ZM-14 -42L-17 -24H17L14 -42Z"
        {...tone}
        shadeBy={[-5, 0]}
      />
      <Part d={roundRect(-27, -61, 54, 11, 5)} {...tone} shadeBy={[0, -3]} />
    </>
  );
}

export function GasBottle(): ReactElement {
  return (
    <>
      <Part d={roundRect(-4, -104, 8, 16, 0)} fill={TONES.gold.fill} />
      <Part d={roundRect(-12, -109, 24, 7, 3)} fill={TONES.lantern.fill} />
      <Part d={roundRect(-20, -10, 40, 10, 2)} fill={RAVEN.fill} />
      <Part d={roundRect(-26, -92, 52, 86, 22)} {...STEEL} shadeBy={[-12, -4]}>
        <Line d="M-28 -56Q0 -48 28 -56" colour={TONES.lantern.fill} width={11} />
      </Part>
    </>
  );
}

export function PottedPlant(): ReactElement {
  return (
    <>
      {[-6, -36, 30, -64, 60].map((turn, i) => (
        <Leaf key={turn} at={[turn / 8, -44]} turn={turn} scale={1.9 - i * 0.2} tone={JADE} />
      ))}
      <Part
        d="M-26 -42H26C34 -20 24 -6 18 0H-18C-24 -6 -34 -20 -26 -42Z"
        fill="#c8683c"
        shade="#8a3c34"
        shadeBy={[-9, -3]}
      />
      <Part d={roundRect(-30, -48, 60, 10, 4)} fill="#e08c50" />
    </>
  );
}

/** One of Taiwan's paired post boxes, bent by a typhoon like the famous two in Taipei. */
export function PostBox({ tone }: { tone: Tone }): ReactElement {
  return (
    <>
      <Part d={taper([0, -4], [-2, -40], [8, -70], 16, 16)} fill={tone.shade} />
      <Place at={[6, -62]} turn={11}>
        <Part d={roundRect(-29, -78, 58, 78, 5)} {...tone} shadeBy={[-9, -5]}>
          <Patch d={roundRect(-20, -60, 34, 8, 3)} />
          <Patch d={roundRect(-18, -38, 30, 20, 2)} fill={TONES.paper.fill} />
          <Line d="M-17 -37L-3 -27L11 -37" colour={tone.shade} />
        </Part>
        <Part d="M-34 -72Q-34 -90 0 -90T34 -72Z" {...tone} shadeBy={[-6, -3]} />
      </Place>
    </>
  );
}
