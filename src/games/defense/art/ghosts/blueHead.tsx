import type { ReactElement } from 'react';
import { ellipse, Line, Part, Place, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { RIM } from './body';
import { CrossEye, Eye, Fang, LollingTongue, Mark, Mouth } from './face';
import type { Pose } from './pose';

const STRAW = { fill: '#e6c27c', shade: '#ab7c4c' };
const LEER = {
  d: 'M-62 -88C-40 -76 4 -76 24 -92C22 -62 -2 -50 -22 -50C-44 -50 -60 -66 -62 -88Z',
  fangs: [
    [-52, -87],
    [-36, -83],
    [-20, -82],
    [-4, -83],
    [12, -88],
  ] satisfies Point[],
};
const WAIL = {
  d: 'M-60 -58C-58 -98 16 -100 22 -60C20 -46 0 -54 -20 -54C-40 -54 -58 -46 -60 -58Z',
  fangs: [
    [-43, -86],
    [-27, -91],
    [-11, -91],
    [5, -86],
  ] satisfies Point[],
};

/** A farmer's bamboo hat; the origin is the middle of its brim. */
export function Hat(): ReactElement {
  return (
    <>
      <Part
        d="M-100 8C-62 -10 -26 -42 -2 -72C24 -42 62 -10 96 8C50 20 -52 20 -100 8Z"
        {...STRAW}
        shadeBy={[-20, -4]}
        rim={RIM}
      >
        {[-68, -41, -14, 12, 38, 65].map((x) => (
          <Mark key={x} d={taper([-2, -70], [x * 0.55, -17], [x, 16], 1, 3)} fill="#7a4c36" />
        ))}
        <Line d="M-46 -26Q0 -12 44 -26" width={8} colour={TONES.blue.shade} />
      </Part>
      <Part d={ellipse(-2, -70, 7, 6)} fill={STRAW.shade} />
    </>
  );
}

export function BlueFace({ mood, phase }: Pose): ReactElement {
  const mouth = mood === 'walk' ? LEER : WAIL;
  const lid = { fill: TONES.blue.shade, height: 2 * sway(phase, 0.2) - 10, turn: 8 };
  return (
    <>
      {mood === 'walk' && (
        <Eye
          at={[-20, -118]}
          size={[27, 25]}
          white="#fff"
          pupil={11}
          look={[2 * sway(phase) - 9, 4]}
          lid={lid}
        />
      )}
      {mood === 'hit' && <Eye at={[-18, -128]} size={[29, 30]} white="#fff" pupil={4} />}
      {mood === 'death' && (
        <Part d={ellipse(-18, -124, 28, 27)} fill="#fff">
          <CrossEye at={[-18, -124]} reach={12} />
        </Part>
      )}
      <Mouth d={mouth.d}>
        {mouth.fangs.map((at, i) => (
          <Place key={i} at={at}>
            <Fang width={14} length={17} />
          </Place>
        ))}
      </Mouth>
      <Place at={[-23, -61]}>
        <LollingTongue
          length={mood === 'death' ? 54 : 33 + 3 * sway(phase * 2)}
          swing={11 * sway(phase, 0.25)}
        />
      </Place>
    </>
  );
}
