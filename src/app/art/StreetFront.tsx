import { useId, type ReactElement, type ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  times,
  TONES,
  type Point,
} from '../../artkit/ink';
import { GasBottle, PostBox, PottedPlant, Scooter, SleepingCat, Stool } from './clutter';
import { Lantern } from './props';

const MIDDLE = 960;
const WALL_TOP = 862;
const WALL_FOOT = 938;
const LAMPLIGHT = '#ff9a48';
/** The centre and reach of the light that each place, and each string of lanterns, throws on the ground. */
const POOLS = [
  [160, 150],
  [485, 190],
  [MIDDLE, 350],
  [1435, 180],
  [1760, 150],
] as const;

const LANTERNS: readonly Point[] = [
  [74, 697],
  [158, 719],
  [244, 721],
];

/** Darkens and cools the scenery, so that the places stand out from it. */
function InShadow({ children }: { children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <>
      <filter id={id} colorInterpolationFilters="sRGB">
        <feColorMatrix values=".68 0 0 0 .04  0 .62 0 0 .02  0 0 .7 0 .08  0 0 0 1 0" />
      </filter>
      <g filter={`url(#${id})`}>{children}</g>
    </>
  );
}

/** A row of leafy bumps whose dips are at `dips`, filled down to the wall. */
function Foliage({ dips, fill, rim }: { dips: readonly Point[]; fill: string; rim: string }): ReactElement {
  const top = dips.map(([x, y], i) => (i === 0 ? `M${x} 880V${y}` : `A30 26 0 0 1 ${x} ${y}`)).join('');
  return <Part d={`${top}V880Z`} fill={fill} rim={rim} rimBy={[0, 7]} ink={3.5} />;
}

/** A dark ground for the lanterns. On the left it hides the backdrop's third stall. */
function Shrubs(): ReactElement {
  return (
    <>
      <Foliage
        dips={[
          [-10, 690],
          [36, 672],
          [84, 666],
          [134, 668],
          [184, 662],
          [234, 666],
          [282, 674],
          [318, 704],
          [338, 748],
          [350, 796],
          [372, 840],
        ]}
        fill="#142638"
        rim="#24484e"
      />
      <Foliage
        dips={[
          [1574, 850],
          [1590, 802],
          [1604, 754],
          [1634, 716],
          [1682, 704],
          [1732, 704],
          [1780, 692],
          [1828, 680],
          [1878, 678],
          [1928, 672],
        ]}
        fill="#142638"
        rim="#24484e"
      />
      <Mirrored about={MIDDLE}>
        <Foliage
          dips={[
            [-10, 796],
            [38, 788],
            [84, 802],
            [132, 796],
            [178, 812],
            [226, 816],
            [266, 842],
          ]}
          fill="#1a3844"
          rim="#2c5c58"
        />
      </Mirrored>
    </>
  );
}

function Wall(): ReactElement {
  const bricks = times(3, (row) =>
    times(32, (i) =>
      (i * 5 + row * 3) % 7 < 3
        ? roundRect(i * 62 - (row % 2) * 31, WALL_TOP + 18 + row * 19, 56, 15, 3)
        : '',
    ).join(''),
  );
  return (
    <>
      <Patch d={roundRect(0, WALL_TOP, 1920, 90, 0)} fill="#4a2440" />
      <Patch d={bricks.join('')} fill="#5e2e46" />
      <Part d={roundRect(-10, WALL_TOP, 1940, 11, 0)} fill="#6a5480" ink={3.5} />
    </>
  );
}

function Pavement(): ReactElement {
  return (
    <>
      <Part d={roundRect(-10, WALL_FOOT, 1940, 60, 0)} fill="#3a2c58" />
      <Line
        d={times(10, (i) => `M${96 + i * 192} ${WALL_FOOT + 3}l${(i - 4.5) * 4} 30`).join('')}
        colour="#2a2046"
        width={3}
      />
      {POOLS.map(([x, reach]) => (
        <g key={x}>
          <Patch d={ellipse(x, 962, reach, 21)} fill={LAMPLIGHT} opacity={0.2} />
          <Patch d={ellipse(x, 962, reach * 0.72, 14)} fill={LAMPLIGHT} opacity={0.2} />
        </g>
      ))}
      <Part d={roundRect(-10, 974, 1940, 30, 0)} fill="#54446c" ink={2} />
    </>
  );
}

function LanternString(): ReactElement {
  return (
    <>
      <Figure ink={3}>
        <Part d={roundRect(16, 660, 11, 284, 2)} fill="#8a2c44" />
        <Part d={ellipse(21.5, 656, 9)} fill="#b88438" />
        <Part d={roundRect(298, 704, 10, 240, 2)} fill="#8a2c44" />
        <Part d={ellipse(303, 700, 8)} fill="#b88438" />
      </Figure>
      <Patch d={LANTERNS.map(([x, y]) => ellipse(x, y + 19, 32)).join('')} fill="#ff3848" opacity={0.22} />
      <Line d="M22 670Q150 750 303 712" colour="#8a5c68" width={3} />
      {LANTERNS.map(([x, y], i) => (
        <Lantern key={x} at={[x, y]} turn={i % 2 ? -4 : 4} scale={0.7} />
      ))}
    </>
  );
}

function Standing({
  at,
  scale = 1,
  children,
}: {
  at: Point;
  scale?: number;
  children: ReactNode;
}): ReactElement {
  return (
    <Place at={at} scale={scale}>
      <Figure ink={4}>{children}</Figure>
    </Place>
  );
}

function Clutter(): ReactElement {
  return (
    <InShadow>
      <Standing at={[284, 958]}>
        <GasBottle />
      </Standing>
      <Standing at={[136, 968]}>
        <Scooter />
        <Place at={[-54, -101]}>
          <SleepingCat />
        </Place>
      </Standing>
      <Standing at={[662, 956]} scale={0.7}>
        <PottedPlant />
      </Standing>
      <Standing at={[1272, 960]} scale={0.85}>
        <Stool />
      </Standing>
      <Standing at={[1774, 956]}>
        <PostBox tone={TONES.lantern} />
      </Standing>
      <Standing at={[1846, 956]}>
        <PostBox tone={{ fill: '#38b868', shade: '#1c7858' }} />
      </Standing>
      <Standing at={[1634, 954]}>
        <PottedPlant />
      </Standing>
      <Standing at={[1712, 968]}>
        <Stool />
        <Place at={[0, -17]}>
          <Stool />
        </Place>
      </Standing>
    </InShadow>
  );
}

/** The near side of the street, which the places stand on. */
export function StreetFront(): ReactElement {
  return (
    <>
      <Shrubs />
      <Wall />
      <Pavement />
      <Mirrored about={MIDDLE}>
        <LanternString />
      </Mirrored>
      <Clutter />
    </>
  );
}
