import type { ReactElement } from 'react';
import { Figure, Mirrored, Part, Place, taper, type Point } from '../../../../../artkit/ink';
import { Expression } from '../props/Expression';
import { BloodCake, EGG, Omelette, TeaCup } from '../props/dishes';
import { Bolt, Cloud, Drop, Flame, Flash, Twinkle, WHITE, type Pose } from '../props/flourishes';
import { Cube, Dumpling, Leaf, Oyster, Pearl, RiceBlock, SAUCE } from '../props/ingredients';
import { swoosh } from '../props/shapes';
import { Bowl, Chopsticks, Plate, Steamer, SteamerLid } from '../props/tableware';

const TOWER: Pose[] = [
  { at: [0, 76], scale: [1.3, 1.05] },
  { at: [-10, 45], turn: -5, scale: [1.2, 1.05] },
  { at: [4, 13], turn: 5, scale: [1.1, 1.05] },
];

/** A tottering tower of steamers. */
export function BigEater(): ReactElement {
  return (
    <Figure>
      <Cloud at={[-92, -8]} scale={0.8} />
      <Cloud at={[102, 14]} scale={[-0.7, 0.7]} />
      {TOWER.map((pose, i) => (
        <Steamer key={i} {...pose} />
      ))}
      <Steamer at={[-4, -19]} turn={-6}>
        <Dumpling at={[0, -34]} scale={1.08}>
          <Expression eyes="happy" mouth="grin" at={[0, 4]} scale={0.9} />
        </Dumpling>
      </Steamer>
      <SteamerLid at={[82, -66]} turn={36} scale={0.8} />
      <Dumpling at={[-106, 78]} turn={-14} scale={0.74}>
        <Expression eyes="shocked" mouth="yell" at={[3, 6]} scale={0.9} />
      </Dumpling>
      <Dumpling at={[106, 82]} turn={12} scale={0.64} />
      <Twinkle at={[-82, -78]} scale={1.2} />
    </Figure>
  );
}

const AFTERIMAGES = [
  [-54, '#ffb8a0'],
  [-25, '#fc8c78'],
  [4, '#f56050'],
] as const;

/** Chopsticks so quick that there seem to be four pairs. */
export function FastEater(): ReactElement {
  return (
    <>
      <Figure>
        <Plate at={[0, 50]} depth={28} scale={[1.9, 1.7]} />
        <Omelette at={[0, 40]} scale={[1.8, 1.05]} />
      </Figure>
      {AFTERIMAGES.map(([turn, fill]) => (
        <Place key={turn} at={[6, 26]} turn={turn}>
          <Mirrored>
            <path d={taper([5, -6], [8, -66], [12, -128], 5, 14)} fill={fill} />
          </Mirrored>
        </Place>
      ))}
      <Place at={[6, 26]}>
        <Part d={swoosh(108, 204, 298, 8) + swoosh(80, 212, 298, 6)} fill={WHITE} ink={2} />
      </Place>
      <Figure ink={4}>
        <Flash at={[6, 28]} radius={34} />
        <Chopsticks at={[6, 26]} turn={34} scale={1.18} />
        <Oyster at={[116, -18]} turn={-30} scale={1.35} />
        <Drop tone={SAUCE} at={[132, 18]} turn={-25} />
        <Drop tone={EGG} at={[-122, 4]} turn={210} scale={1.2} />
      </Figure>
    </>
  );
}

const BUFFET_PEARLS: Point[] = [
  [-44, 6],
  [-24, 11],
  [-3, 13],
  [44, 5],
];

/** Everything at once, and live. */
export function Buffet(): ReactElement {
  return (
    <Figure>
      <Mirrored>
        <Bolt at={[118, -74]} turn={94} length={140} kinks={2} swing={17} width={26} seed={1} />
        <Flash at={[116, -76]} radius={34} tips={8} />
      </Mirrored>
      <Bowl glaze="red" at={[0, 34]} scale={[1.6, 1.45]}>
        <BloodCake at={[-27, -34]} turn={-24} scale={0.6} />
        <TeaCup at={[30, -32]} turn={22} scale={0.6} />
        <Cube kind="fried" at={[-42, -10]} turn={-18} scale={0.48} />
        <RiceBlock at={[36, -6]} turn={14} scale={0.52} />
        <Cube kind="tofu" at={[1, -46]} turn={8} scale={0.46} />
        <Dumpling at={[1, -72]} turn={-8} scale={0.4} />
        <Dumpling at={[-3, -12]} scale={0.7}>
          <Expression eyes="shocked" mouth="yell" at={[0, 3]} scale={0.9} />
        </Dumpling>
        {BUFFET_PEARLS.map((at, i) => (
          <Pearl key={i} at={at} r={8.5} ink={2} />
        ))}
        <Leaf at={[20, 9]} />
      </Bowl>
    </Figure>
  );
}

/** A dumpling too keen to wait its turn. */
export function SoHungry(): ReactElement {
  return (
    <Figure>
      <SteamerLid at={[104, -34]} turn={52} scale={0.86} />
      <Steamer at={[62, 72]} turn={-8} scale={1.25}>
        <Dumpling at={[24, -18]} turn={10} scale={0.6}>
          <Expression eyes="shocked" mouth="yell" at={[-3, 4]} scale={0.9} />
        </Dumpling>
      </Steamer>
      <Cloud at={[-122, -36]} scale={0.56} />
      <Flame at={[-32, -24]} turn={-56} scale={1.6} />
      <Part d={taper([-118, 6], [-84, 14], [-58, 42], 2, 9)} fill={WHITE} />
      <Part d={taper([-46, -102], [-4, -96], [30, -68], 2, 9)} fill={WHITE} />
      <Dumpling at={[-8, -8]} turn={22} scale={1.32}>
        <Expression eyes="fierce" mouth="grin" at={[3, 7]} />
      </Dumpling>
      <Twinkle at={[-62, 80]} />
    </Figure>
  );
}
