import type { ReactElement } from 'react';
import { Figure, Part, Place, sway, taper } from '../../../../../artkit/ink';
import { squash, type Pose } from '../../ghosts/pose';
import { Cloud } from '../../pictures/props/flourishes';
import { GROUND } from '../ghosts/limbs';
import { Sweat } from '../ghosts/reactions';
import { HopefulFace, HurtFace, OffendedFace } from './dinerFaces';
import { Bib, BunBody, Paw, PEACH, Chopsticks, Spoon } from './dinerParts';
import { Vein } from './tokens';

/** It drums its cutlery, one fist after the other. */
function Waiting({ mood, phase }: Pose): ReactElement {
  const struck = mood === 'hit';
  const beat = sway(phase);
  return (
    <Place
      at={[struck ? -14 : 2, struck ? 0 : -4 * sway(phase, 0.25)]}
      turn={struck ? 8 : 2 * beat - 2}
      scale={squash(struck ? 0.04 : 0.025 * sway(phase, 0.75))}
      pivot={GROUND}
    >
      <Figure>
        <BunBody phase={phase} />
        <Bib phase={phase} />
        <Place at={[-18, -46]}>{struck ? <HurtFace /> : <HopefulFace />}</Place>
        <Place at={[-106, 14 + 10 * beat]} turn={struck ? -14 : -5 - 3 * beat}>
          <Spoon />
          <Paw scale={[-1, 1]} />
        </Place>
        <Place at={[86, 6 - 10 * beat]} turn={struck ? 12 : 12 - 4 * beat}>
          <Chopsticks gape={struck ? 26 : 10 + 5 * beat} />
          <Paw />
        </Place>
      </Figure>
      {struck && <Sweat at={[-72, -112]} turn={-30} />}
    </Place>
  );
}

/** It turns its back on the stalls, nose in the air and arms folded, and flings its cutlery away. */
function Huffing(): ReactElement {
  return (
    <>
      <Figure>
        <Spoon at={[-104, -70]} turn={-24} scale={0.75} />
        <Chopsticks at={[-108, 20]} turn={-36} scale={0.58} gape={24} />
        <Place at={[14, 4]} scale={[-0.94, 0.94]} turn={-8}>
          <BunBody phase={0.4} />
          <Bib phase={0.4} />
          <Place at={[-28, -54]} turn={12} scale={0.92}>
            <OffendedFace />
          </Place>
          <Part d={taper([-92, 30], [-90, 76], [22, 46], 34, 28)} {...PEACH} shadeBy={[-2, -7]} />
          <Part d={taper([72, 30], [70, 84], [-46, 52], 34, 28)} {...PEACH} shadeBy={[-2, -7]} />
        </Place>
      </Figure>
      <Vein at={[-44, -82]} turn={14} scale={1.3} />
      <Cloud at={[126, -72]} scale={0.56} ink={6} />
      <Cloud at={[100, -116]} scale={0.4} ink={8} />
    </>
  );
}

export function Diner(pose: Pose): ReactElement {
  return pose.mood === 'death' ? <Huffing /> : <Waiting {...pose} />;
}
