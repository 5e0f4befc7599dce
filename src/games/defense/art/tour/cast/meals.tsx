import type { ReactElement } from 'react';
import { ellipse, Figure, Place, taper, TONES, type Point } from '../../../../../artkit/ink';
import { Chilled, Claw, Grip } from '../../bosses/anatomy';
import { Bib, Bowl, SIZE as BABY_SIZE, Spoon, Tail } from '../../bosses/Baby';
import { BabyHead, SKIN as BABY_SKIN } from '../../bosses/BabyHead';
import { Arm, BoltBody, Fork, SIZE as FRENZIED_SIZE } from '../../bosses/Frenzied';
import { FrenziedHead } from '../../bosses/FrenziedHead';
import { Belly, BellyMouth, Chopsticks, SIZE as STARVED_SIZE } from '../../bosses/Starved';
import { StarvedHead } from '../../bosses/StarvedHead';
import { squash } from '../../ghosts/pose';
import { Dumpling } from '../../pictures/props/ingredients';
import { Delight, Meal, Munch, SmilingEyes } from './features';

/** `phase` is 0 for the bite and 0.5 for the chew. */
interface MealProps {
  phase: number;
}

/** The skull beams while the belly does the eating. */
export function StarvedEating({ phase }: MealProps): ReactElement {
  const [skin, bite] = [TONES.boss, phase === 0];
  const stickHand: Point = bite ? [104, -128] : [112, -176];
  return (
    <>
      <Place at={[2, 118]} scale={STARVED_SIZE}>
        <Figure ink={5.5 / STARVED_SIZE}>
          {[-66, 60].map((x) => (
            <Claw key={x} at={[x, -12]} turn={x < 0 ? -10 : 170} scale={1.2} skin={skin} />
          ))}
          <Place scale={squash(0.08 * phase)} pivot={[0, -18]}>
            <Chilled d={taper([-36, -186], [-100, -146], [-122, -176], 18, 12)} {...skin} />
            <Meal at={[-124, -216]} turn={-6} scale={0.8} />
            <Claw at={[-122, -174]} turn={40} scale={0.85} skin={skin} />
            <Belly />
            <BellyMouth open={bite ? 1 : 0.05} wag={bite ? 0 : 30} />
            <Chilled d={taper([36, -186], [112, -172 + 60 * phase], stickHand, 18, 12)} {...skin} />
            {bite && <Dumpling at={[10, -88]} scale={0.8} turn={-12} />}
            <Place at={stickHand} turn={bite ? -112 : 8}>
              <Chopsticks spread={bite ? 20 : 6} />
              <Grip at={[0, 0]} turn={180} skin={skin} />
            </Place>
            <Place at={[-2, 18]} turn={-6 + 28 * phase} scale={1.2} pivot={[-22, -196]}>
              <StarvedHead
                mood="hungry"
                gape={bite ? 7 : 0}
                hairTurn={-12 * phase}
                face={<SmilingEyes at={[-22, -241]} scale={0.72} />}
              />
            </Place>
          </Place>
        </Figure>
      </Place>
      <Delight
        at={[
          [-70, -122],
          [66, -110],
        ]}
        phase={phase}
      />
    </>
  );
}

export function FrenziedEating({ phase }: MealProps): ReactElement {
  const bite = phase === 0;
  const face = (
    <>
      <SmilingEyes at={[-6, -16]} scale={1.15} blush="#ff4878" />
      <Munch at={[-6, 20]} scale={1.2} open={bite} />
    </>
  );
  const forkful = (
    <>
      <Fork />
      {bite && <Dumpling at={[0, -56]} scale={0.6} />}
    </>
  );
  return (
    <>
      <Place at={[4, 122]} scale={FRENZIED_SIZE}>
        <Figure ink={5.5 / FRENZIED_SIZE}>
          <Arm
            shoulder={[26, -112]}
            hand={[112, -128 - 24 * phase]}
            turn={0}
            holds={<Dumpling at={[0, -30]} scale={0.62} />}
          />
          <Arm shoulder={[-6, -82]} hand={[-84, -30]} turn={20} />
          <BoltBody mood="hungry" phase={phase / 2} />
          <Arm shoulder={[28, -80]} hand={[96, -66 + 20 * phase]} turn={160} />
          <Meal at={[-92, -66]} scale={0.78} />
          <Place at={[-8, -178 + 10 * phase]} turn={-10 + 30 * phase}>
            <FrenziedHead mood="hungry" phase={phase / 2} face={face} />
          </Place>
          <Arm shoulder={[-30, -108]} hand={[-112, -128]} turn={bite ? 48 : -14} holds={forkful} />
        </Figure>
      </Place>
      <Delight
        at={[
          [-104, -96],
          [118, -104],
        ]}
        phase={phase}
      />
    </>
  );
}

export function BabyEating({ phase }: MealProps): ReactElement {
  const bite = phase === 0;
  const hand: Point = bite ? [-104, -104] : [-98, -116];
  const face = (
    <>
      <SmilingEyes at={[-18, -168]} scale={1.2} />
      <Munch at={[-18, -136]} scale={0.9} open={bite} />
    </>
  );
  return (
    <>
      <Place at={[4, 126]} scale={BABY_SIZE}>
        <Figure>
          <Place turn={-3 + 14 * phase} pivot={[0, -50]}>
            <Tail turn={-8 + 36 * phase} />
            <Chilled d={taper([-36, -102], [-70, -84], hand, 25, 17)} {...BABY_SKIN} />
            <Chilled d={ellipse(0, -86, 50, 40)} {...BABY_SKIN} shadeBy={[-12, -11]} />
            <Bowl cracked={false} />
            <Bib />
            <Chilled d={taper([42, -98], [58, -84], [36, -74], 22, 16)} {...BABY_SKIN} />
            <Grip at={[32, -74]} turn={180} scale={0.85} skin={BABY_SKIN} />
            <BabyHead mood="hungry" wail={0} curlTurn={-14 + 56 * phase} face={face} />
            <Place at={hand} turn={bite ? 52 : -18}>
              <Spoon />
              {bite && <Dumpling at={[-6, -48]} turn={-52} scale={0.52} />}
              <Grip at={[0, 0]} scale={0.95} skin={BABY_SKIN} />
            </Place>
          </Place>
        </Figure>
      </Place>
      <Delight
        at={[
          [-98, -92],
          [100, -76],
        ]}
        phase={phase}
      />
    </>
  );
}
