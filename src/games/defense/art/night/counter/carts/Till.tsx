import type { ReactElement } from 'react';
import {
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
} from '../../../../../../artkit/ink';
import type { Pose } from '../../../pictures/props/flourishes';
import { DARK_WOOD, PALE_WOOD, STEEL, WOOD_SEAM } from '../../../street/colours';
import { JADE } from '../../../vendor/materials';
import { Abacus } from '../Abacus';
import { GoldCoin, Ingot } from '../money';
import type { CartProps } from './fittings';

/** A horseshoe magnet with its poles upward and its bend on the origin. */
function Magnet(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d="M-22 -48H-8C-12 -26 -10 -15 0 -15C10 -15 12 -26 8 -48H22C30 -14 20 0 0 0C-20 0 -30 -14 -22 -48Z"
        {...TONES.lantern}
        shadeBy={[-3, -4]}
        ink={2.6}
      >
        <Patch d="M-30 -50H30V-37H-30Z" fill={TONES.ghost.fill} />
        <Line d="M-30 -37H30" width={2} />
        <Patch d={taper([-20, -30], [-21, -18], [-15, -11], 3.5, 1.5)} fill="#ffb0a0" />
      </Part>
    </Place>
  );
}

export function Till({ grand, phase, frame }: CartProps): ReactElement {
  const half = grand ? 62 : 48;
  const body = grand ? JADE : TONES.wood;
  return (
    <>
      <Mirrored>
        <Part
          d={roundRect(half - 20, 58, 17, 12, 4)}
          {...(grand ? TONES.gold : DARK_WOOD)}
          shadeBy={[-2, -2]}
          ink={2.4}
        />
      </Mirrored>
      <Part d={roundRect(-4, -14, 8, 20, 2)} {...STEEL} shadeBy={[-3, 0]} ink={2.2} />
      <Magnet at={[0, -8]} turn={(grand ? 0 : 14) + 6 * sway(phase)} scale={grand ? 1.26 : 1} />
      {grand && (
        <Mirrored>
          <Ingot at={[44, -9]} scale={0.72} turn={8} />
        </Mirrored>
      )}
      <Part d={roundRect(-half, 8, 2 * half, 54, 4)} {...body} shadeBy={[-7, -5]}>
        <Mirrored>
          <Part d={`M${half} 62h-16v-6h10v-10h6Z`} fill={TONES.gold.fill} ink={1.5} />
        </Mirrored>
        {!grand && <Line d="M-42 20h22M14 19h24M-44 30h6" colour={body.shade} width={2} />}
      </Part>
      <Part
        d={roundRect(-half - 5, 2, 2 * half + 10, 11, 4)}
        {...(grand ? TONES.gold : PALE_WOOD)}
        shadeBy={[0, -3]}
        ink={2.5}
      />
      {grand ? (
        <Abacus at={[0, 37]} flick={frame} />
      ) : (
        <>
          <Part d={roundRect(-34, 26, 68, 14, 2)} fill={WOOD_SEAM} ink={2} />
          {[-22, 21, -7, 8].map((x, i) => (
            <GoldCoin key={x} at={[x, 33 - 2 * sway(phase, i / 3)]} scale={0.42} />
          ))}
          <Part d={roundRect(-38, 36, 76, 22, 3)} {...PALE_WOOD} shadeBy={[-3, -4]} ink={2.4} />
          <Part d="M0 35l12 12l-12 12l-12 -12Z" fill={TONES.lantern.fill} ink={1.5} />
          <Lettering text="財" at={[0, 47]} size={13} bold={0.5} fill={LIGHTS.warm} />
        </>
      )}
      <GoldCoin at={[62 - 7 * frame, -36 - 10 * frame]} scale={0.46} turn={30 * frame} />
      <GoldCoin
        at={[-60 + 7 * ((frame + 1) % 3), -34 - 10 * ((frame + 1) % 3)]}
        scale={0.42}
        turn={-30 * frame}
      />
    </>
  );
}
