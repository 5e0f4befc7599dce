import type { ReactElement } from 'react';
import {
  ellipse,
  frames,
  LIGHTS,
  Part,
  TONES,
  type Drawing,
  type DrawingSpec,
  type Tone,
} from '../../../../tools/ink';
import { EGG, MILK_TEA, PEANUT } from '../pictures/props/dishes';
import { Bolt, Cloud, Drop, Flash, WHITE } from '../pictures/props/flourishes';
import { Cube, Leaf, Oyster, Pearl, RiceBlock, SAUCE } from '../pictures/props/ingredients';
import { scallops, splash } from '../pictures/props/shapes';
import { Core, Debris, Shockwave, Splat, type Aging } from './burst';
import { square } from './sprite';

const SOUP: Tone = { fill: '#ffd95e', shade: '#f0962c' };

function SoupImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Shockwave age={age} reach={52} fill={TONES.paper.fill} />
      <Debris age={age} count={7} reach={64}>
        <Drop tone={SOUP} scale={0.8} />
      </Debris>
      <Core age={age} until={0.52}>
        <Flash radius={60} />
      </Core>
    </>
  );
}

function LightningImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Shockwave age={age} reach={72} fill={LIGHTS.cold} />
      <Debris age={age} count={6} reach={76}>
        <Bolt at={[-26, 0]} length={58} swing={8} width={11} seed={Math.round(age * 5)} />
      </Debris>
      <Core age={age}>
        <Flash radius={78} tips={14} seed={age * 5} />
      </Core>
    </>
  );
}

function FumeImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Debris age={age} count={5} reach={70} upright>
        <Cloud tone={TONES.green} scale={0.85} />
      </Debris>
      <Core age={age}>
        <Flash radius={72} tone={{ fill: '#e6f78a', shade: TONES.green.fill }} seed={2} />
      </Core>
      <Debris age={age} count={4} reach={90} offset={40} spin={200}>
        <Cube kind="fried" scale={0.3} ink={8} />
      </Debris>
    </>
  );
}

function TeaImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Shockwave age={age} reach={68} fill={TONES.paper.fill} />
      <Debris age={age} count={7} reach={90}>
        <Drop tone={MILK_TEA} scale={1.1} />
      </Debris>
      <Core age={age}>
        <Splat tone={MILK_TEA} radius={72} arms={8} />
        <path d={splash(6, 32, 18, 0.4)} fill={TONES.paper.fill} />
      </Core>
      <Debris age={age} count={4} reach={70} offset={30} upright>
        <circle r={13} fill={TONES.paper.fill} />
        <Pearl r={9} ink={1.5} />
      </Debris>
    </>
  );
}

function PeanutImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Debris age={age} count={6} reach={62} offset={20} upright>
        <Part d={scallops(6, 18)} {...PEANUT} shadeBy={[-3, -5]} />
      </Debris>
      <Core age={age}>
        <Flash radius={82} tips={8} seed={4} tone={{ fill: '#ff9cb4', shade: '#d8386c' }} />
      </Core>
      <Debris age={age} count={12} reach={94} offset={8}>
        <circle r={4} fill="#ffeeb4" />
      </Debris>
      <Debris age={age} count={3} reach={86} spin={160}>
        <Leaf scale={1.1} />
      </Debris>
      <Debris age={age} count={3} reach={80} offset={60} spin={-140}>
        <RiceBlock scale={0.32} />
      </Debris>
    </>
  );
}

function OmeletteImpact({ age }: Aging): ReactElement {
  return (
    <>
      <Shockwave age={age} reach={172} fill={LIGHTS.warm} />
      <Core age={age}>
        <Flash radius={188} tips={14} seed={1} />
      </Core>
      {age > 0.5 && (
        <Debris age={age} count={6} reach={124} offset={10} upright>
          <Cloud tone={{ fill: '#fff6dc', shade: EGG.fill }} scale={1.25} ink={3} />
        </Debris>
      )}
      <Debris age={age} count={9} reach={184} offset={14}>
        <Drop tone={SAUCE} scale={1.8} />
      </Debris>
      {age > 0 && (
        <Core age={age} until={0.62}>
          <Splat tone={SAUCE} radius={142} arms={10} seed={0.3} />
          <Splat tone={TONES.paper} radius={104} arms={8} />
          <Part d={ellipse(0, 0, 38)} {...EGG} shadeBy={[-6, -8]}>
            <path d={ellipse(-13, -15, 11, 7)} fill={WHITE} />
          </Part>
        </Core>
      )}
      <Debris age={age} count={5} reach={166} offset={36} spin={150}>
        <Oyster scale={[1.6, 1.3]} />
      </Debris>
      <Debris age={age} count={3} reach={150} offset={70} spin={-200}>
        <Leaf scale={1.4} />
      </Debris>
    </>
  );
}

function impact(spec: DrawingSpec, count: number, Impact: (props: Aging) => ReactElement): Drawing[] {
  return frames(spec, count, (_, index) => <Impact age={index / (count - 1)} />);
}

const DISH_IMPACTS = {
  platter: LightningImpact,
  stinkyTofu: FumeImpact,
  bubbleTea: TeaImpact,
  bloodCake: PeanutImpact,
};

export const drawings: Drawing[] = [
  ...impact({ name: 'impact/normal', box: square(80), use: 'opening' }, 5, SoupImpact),
  ...Object.entries(DISH_IMPACTS).flatMap(([dish, Impact]) =>
    impact({ name: `impact/${dish}`, box: square(112), use: 'later' }, 6, Impact),
  ),
  ...impact({ name: 'impact/omelette', box: square(216), use: 'later' }, 6, OmeletteImpact),
];
