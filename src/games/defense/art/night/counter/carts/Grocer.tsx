import type { ReactElement } from 'react';
import {
  ellipse,
  Lettering,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  sway,
  taper,
  TONES,
} from '../../../../../../artkit/ink';
import type { Pose } from '../../../pictures/props/flourishes';
import { scallops } from '../../../pictures/props/shapes';
import { Awning } from '../../../street/Awning';
import { LIVERY, PALE_WOOD, type Food } from '../../../street/colours';
import { Cube, Pearl, RiceGrains } from '../../../street/stock';
import { BAMBOO, COTTON } from '../../../vendor/materials';
import { Lamp, Wheel, type CartProps } from './fittings';

const GREEN = LIVERY.pearl.paint;
const STOCK: Record<Food, ReactElement> = {
  tofu: <Cube top="#fffdf0" left="#ffeab8" right="#e3b784" />,
  pearl: (
    <>
      {(
        [
          [-9, 5],
          [9, 5],
          [0, -9],
        ] as const
      ).map((at) => (
        <Place key={at[0]} at={at} scale={0.56}>
          <Pearl />
        </Place>
      ))}
    </>
  ),
  bloodCake: (
    <>
      <Cube top="#c05880" left="#822c58" right="#50183c" />
      <RiceGrains />
    </>
  ),
};

/** The food stands against the cloth of its own stall. */
function Basket({ food, hop, ...pose }: Pose & { food: Food; hop: boolean }): ReactElement {
  return (
    <Place {...pose}>
      <Place at={[0, -4]}>
        <Part d={scallops(9, 20)} fill={LIVERY[food].cloth} ink={2} />
      </Place>
      <Place at={[0, hop ? -8 : -3]} turn={hop ? 8 : 0} scale={0.76}>
        {STOCK[food]}
      </Place>
      <Part d="M-22 7Q0 12 22 7Q21 24 13 24H-13Q-21 24 -22 7Z" {...BAMBOO} shadeBy={[-3, -3]} ink={2.2}>
        <Line d="M-22 15Q0 20 22 15M-12 9l2 16M0 10v16M12 9l-2 16" colour={TONES.wood.fill} width={1.8} />
      </Part>
    </Place>
  );
}

function Radish(pose: Pose): ReactElement {
  return (
    <Place {...pose}>
      <Part
        d={
          taper([0, -8], [-4, -16], [-9, -20], 4, 9) +
          taper([0, -8], [4, -16], [9, -20], 4, 9) +
          taper([0, -8], [0, -16], [0, -24], 4, 9)
        }
        {...TONES.green}
        shadeBy={[-2, -1]}
        ink={2}
      />
      <Part d={taper([0, -2], [1, 10], [-1, 22], 16, 3)} {...COTTON} shadeBy={[-3, 0]} ink={2} />
    </Place>
  );
}

export function Grocer({ grand, phase, frame }: CartProps): ReactElement {
  return (
    <>
      {grand ? (
        <>
          <Mirrored>
            <Part d={roundRect(58, -50, 6, 80, 2)} fill={BAMBOO.fill} ink={2.2} />
          </Mirrored>
          <Part
            d={roundRect(-57, -50, 114, 76, 0)}
            fill="#ffc868"
            shade="#e08a3c"
            shadeBy={[0, 18]}
            ink={1}
          />
          <Mirrored>
            <Lamp at={[61, -42]} scale={0.85} turn={8 * sway(phase)} />
          </Mirrored>
          <Awning box={[-72, -64, 144, 16]} stripes={[GREEN, TONES.paper]} count={7} ink={2} />
          <Part d={ellipse(0, -56, 16)} {...TONES.gold} shadeBy={[-2, -3]} ink={2.4} />
          <Lettering text="菜" at={[0, -56]} size={23} bold={0.8} fill="#14503c" />
        </>
      ) : (
        <>
          <Place at={[-24, 0]} turn={-6 + 2 * sway(phase)}>
            <Part d={roundRect(-2, -40, 4, 44, 1)} fill={BAMBOO.fill} ink={2} />
            <Part d={roundRect(-17, -58, 34, 32, 4)} {...TONES.paper} shadeBy={[-2, -3]} ink={2.4} />
            <Lettering text="菜" at={[0, -42]} size={26} bold={0.9} fill={GREEN.shade} />
          </Place>
          <Radish at={[23, -25]} turn={6 + 5 * sway(phase)} scale={1.1} />
        </>
      )}
      {(['pearl', 'bloodCake', 'tofu'] as const).map((food, i) => (
        <Basket key={food} food={food} hop={frame === i} at={[[-45, 45, 0][i]!, 3]} />
      ))}
      <Part d={roundRect(-60, 30, 120, 25, 3)} {...GREEN} shadeBy={[-6, -5]}>
        <Line d="M-20 32v24M0 32v24M20 32v24" colour={GREEN.shade} />
      </Part>
      <Part
        d={roundRect(-70, 25, 140, 9, 4)}
        {...(grand ? TONES.gold : PALE_WOOD)}
        shadeBy={[0, -3]}
        ink={2.4}
      />
      <Mirrored>
        <Wheel at={[40, 55]} scale={0.9} hub={GREEN.fill} />
      </Mirrored>
    </>
  );
}
