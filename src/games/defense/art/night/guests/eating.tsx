import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  Part,
  Patch,
  Place,
  scatter,
  taper,
  times,
  TONES,
  type Point,
} from '../../../../../artkit/ink';
import { squash } from '../../ghosts/pose';
import type { Pose as Placing } from '../../pictures/props/flourishes';
import { polar, scallops } from '../../pictures/props/shapes';
import { Bowl } from '../../pictures/props/tableware';
import { BlissfulFace, GobblingFace, RavenousFace, SleepingFace, StuffedFace } from './dinerFaces';
import { Bib, BunBody, Paw, Chopsticks } from './dinerParts';
import { Hoop, LitPaper, SkyLantern } from './SkyLantern';
import { Glint, Heart } from './tokens';

/** A heap of golden food that could be any of the dishes. It is empty when `heap` is 0. */
function Helping({ heap, ...place }: Placing & { heap: number }): ReactElement {
  return (
    <Bowl glaze="red" {...place}>
      {heap > 0 && (
        <Place at={[0, 2]} scale={[1, 0.72 * heap]}>
          <Part d={scallops(9, 42)} {...TONES.gold} shadeBy={[-5, -4]}>
            <Patch d={ellipse(-16, -22, 8, 7) + ellipse(22, -6, 7)} fill="#fff3d6" />
            <Patch d={ellipse(10, -28, 8, 6) + ellipse(-24, -2, 6)} fill="#4cc050" />
          </Part>
        </Place>
      )}
    </Bowl>
  );
}

function Crumbs({ reach, seed }: { reach: number; seed: number }): ReactElement {
  return (
    <>
      {[-170, -146, -120, -58, -32, -8, 166].map((angle, i) => (
        <Place key={angle} at={polar(angle + seed * 7, reach + scatter(seed + i, -10, 8))} turn={angle}>
          <Part d={ellipse(0, 0, 10, 6.5)} fill={i % 2 ? '#fff' : TONES.gold.fill} />
        </Place>
      ))}
    </>
  );
}

/** A halo with beams flying off it. It is opaque, because thin gold turns brown on the dark street. */
function Rays({ halo, turn }: { halo: number; turn: number }): ReactElement {
  return (
    <>
      {times(24, (i) => {
        const at = (radius: number): Point => polar(turn + i * 15, radius);
        const [from, to] = [halo + 9, halo + (i % 2 ? 18 : 30)];
        const d = taper(at(from), at((from + to) / 2), at(to), 2, i % 2 ? 6 : 9);
        return <Patch key={i} d={d} fill={i % 2 ? TONES.gold.fill : '#fff0a0'} />;
      })}
      <Patch d={ellipse(0, 0, halo)} fill={TONES.gold.fill} />
      <Patch d={ellipse(0, 0, halo - 7)} fill="#fff8c4" />
    </>
  );
}

interface SeatedProps {
  face: ReactElement;
  flatten: number;
  turn: number;
  /** What it holds. */
  children: ReactNode;
}

function Seated({ face, flatten, turn, children }: SeatedProps): ReactElement {
  return (
    <Place turn={turn} scale={squash(flatten)} pivot={[0, 60]}>
      <Figure>
        <BunBody phase={turn / 20} />
        <Bib phase={turn / 20} />
        <Place at={[-10, -48]}>{face}</Place>
        {children}
      </Figure>
    </Place>
  );
}

const STORY: ReactElement[] = [
  <>
    <Seated face={<RavenousFace />} flatten={-0.05} turn={3}>
      <Helping heap={1} at={[-16, 62]} scale={1.25} />
      <Paw at={[-88, 84]} />
      <Chopsticks at={[98, -6]} turn={16} gape={20} />
      <Paw at={[98, -6]} />
    </Seated>
    <Glint at={[-122, -84]} scale={1.6} />
    <Glint at={[-134, -34]} />
  </>,
  <>
    <Seated face={<GobblingFace />} flatten={0.06} turn={-6}>
      <Chopsticks at={[44, -4]} turn={62} />
      <Helping heap={0.7} at={[-20, 16]} turn={10} scale={1.35} />
      <Paw at={[-92, 36]} />
      <Paw at={[78, -22]} />
    </Seated>
    <Crumbs reach={126} seed={0} />
  </>,
  <>
    <Seated face={<GobblingFace />} flatten={-0.05} turn={6}>
      <Place at={[-14, 2]} scale={[1, 0.86]}>
        <Part d={ellipse(0, 0, 70, 56)} {...TONES.lantern} shadeBy={[-8, -8]}>
          <path d={ellipse(0, -2, 60, 47)} fill="none" stroke={TONES.gold.fill} strokeWidth={5} />
        </Part>
        <Part d={ellipse(-2, 10, 28, 22)} {...TONES.gold} shadeBy={[4, 5]} />
      </Place>
      <Paw at={[-86, 10]} scale={[-1, 1]} />
      <Paw at={[58, 10]} />
    </Seated>
    <Crumbs reach={134} seed={1} />
  </>,
  <Seated key="stuffed" face={<StuffedFace />} flatten={0.07} turn={-3}>
    <Helping heap={0} at={[-10, 64]} turn={-6} />
    <Paw at={[-68, 88]} scale={[-1, 1]} />
    <Paw at={[50, 78]} />
  </Seated>,
  <>
    <Rays halo={122} turn={0} />
    <Seated face={<BlissfulFace />} flatten={-0.05} turn={4}>
      <Paw at={[-84, 0]} turn={110} scale={1.15} />
      <Paw at={[64, 0]} turn={70} scale={1.15} />
    </Seated>
    <Heart at={[-112, -94]} turn={-20} scale={1.4} />
    <Heart at={[110, -98]} turn={20} scale={1.15} />
  </>,
  <>
    <Rays halo={125} turn={5} />
    <Place scale={[1, 0.88]} turn={-4}>
      <Figure>
        <LitPaper change={0.3} />
        <Place at={[-4, -36]}>
          <BlissfulFace />
        </Place>
      </Figure>
    </Place>
    <Heart at={[-122, -112]} turn={-26} scale={1.25} />
    <Heart at={[120, -116]} turn={26} scale={1.1} />
  </>,
  <>
    <Rays halo={112} turn={10} />
    <Place scale={[0.92, 1.04]} turn={3}>
      <Figure>
        <LitPaper change={0.8} />
        <Place pivot={[0, 80]} at={[0, 8]} scale={0.9}>
          <Hoop phase={0.5} />
        </Place>
        <Place at={[0, -34]}>
          <SleepingFace />
        </Place>
      </Figure>
    </Place>
    <Heart at={[-126, -130]} turn={-30} scale={0.8} />
    <Heart at={[126, -132]} turn={30} scale={0.7} />
  </>,
  // The frame before the lantern's first, so that the loop carries straight on.
  <SkyLantern key="lit" phase={0.75} />,
];

export const EATING_FRAMES = STORY.length;

export function Eating({ frame }: { frame: number }): ReactNode {
  return STORY[frame];
}
