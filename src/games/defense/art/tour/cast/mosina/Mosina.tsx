import type { ReactElement } from 'react';
import {
  Figure,
  Line,
  Part,
  Place,
  polygon,
  sway,
  taper,
  times,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled, Grip, Stars } from '../../../bosses/anatomy';
import { Foot, stride } from '../../../night/ghosts/limbs';
import { Delight, Meal, type BossPose } from '../features';
import { FUR, HIDE, MosinaHead } from './MosinaHead';
import { FalseDrumstick, Stone } from './props';

const STRAW: Tone = { fill: '#f0c868', shade: '#b8803c' };
/** The fist that the lantern hangs from. It stays put in every pose but death, so the scene need not follow it. */
const LANTERN_HAND: Point = [124, -24];

/** One tier of the rain cape, hanging from the origin. */
function Thatch({ reach, drop, swing }: { reach: number; drop: number; swing: number }): ReactElement {
  const hem = times(15, (i): Point => {
    const across = 1 - i / 7;
    return [across * reach + swing, drop - across ** 2 * 20 - (i % 2) * 15];
  });
  const stalks = hem.filter((_, i) => i % 2).map(([x, y]) => `M${x} ${y}L${x * 0.82} ${y - 22}`);
  return (
    <Chilled
      d={polygon([[-reach * 0.72, 4], [0, -14], [reach * 0.72, 4], ...hem])}
      {...STRAW}
      shadeBy={[-12, -5]}
    >
      <Line d={stalks.join('')} colour="#8a5428" />
    </Chilled>
  );
}

/** A long arm with a ragged fringe of fur at the elbow. */
function ShaggyArm({ from, elbow, hand }: { from: Point; elbow: Point; hand: Point }): ReactElement {
  return (
    <>
      <Place at={elbow} scale={[Math.sign(elbow[0]), 1]}>
        <Part d="M-16 0L-14 24L-4 14L4 28L9 12L23 16L12 -6Z" fill={FUR.shade} />
      </Place>
      <Chilled d={taper(from, [(from[0] + elbow[0]) / 2, elbow[1] - 14], elbow, 28, 23)} {...FUR} />
      <Chilled d={taper(elbow, [hand[0] * 1.04, (elbow[1] + hand[1]) / 2], hand, 24, 17)} {...FUR} />
    </>
  );
}

function frontHand({ act, phase }: BossPose): Point {
  const hands: Record<BossPose['act'], Point> = {
    walk: [-116, 18 + 8 * sway(phase, 0.15)],
    windup: [-112, -86],
    hit: [-114, -24],
    death: [-128, 112],
    eat: [-84, 58 - 12 * phase],
  };
  return hands[act];
}

/** 魔神仔: the mountain trickster, who leads walkers astray and feeds them grasshoppers. */
export function Mosina(pose: BossPose): ReactElement {
  const { act, phase } = pose;
  const limp = act === 'death';
  const sink = { walk: 4 * sway(phase * 2, 0.25), windup: 10, hit: -4, death: 30, eat: 8 * phase }[act];
  const tilt = { walk: -6 + 6 * sway(phase), windup: 10, hit: 18, death: -16, eat: -8 + 20 * phase }[act];
  const hand = frontHand(pose);
  const backHand: Point = limp ? [132, 112] : LANTERN_HAND;
  return (
    <>
      <Figure>
        {[0.5, 0].map((lag) => {
          const ankle: Point = limp
            ? [lag ? 40 : -52, 122]
            : stride([lag ? 48 : -28, 122], phase + lag, 16, 16);
          return (
            <Place key={lag}>
              <Chilled d={taper([lag ? 36 : -16, 70], [ankle[0] - 24, 92], ankle, 32, 18)} {...FUR} />
              <Foot at={ankle} turn={limp ? 40 : 0} scale={1.25} tone={HIDE} />
            </Place>
          );
        })}
        <ShaggyArm from={[50, sink]} elbow={[104, limp ? 66 : 46]} hand={backHand} />
        <ShaggyArm
          from={[-44, sink]}
          elbow={act === 'windup' ? [-116, -8] : [-100, limp ? 70 : hand[1] / 2 + 56]}
          hand={hand}
        />
        <Place at={[8, sink]} scale={[1, limp ? 0.82 : 1]}>
          <Place at={[0, 24]}>
            <Thatch reach={84} drop={78} swing={5 * sway(phase, 0.25)} />
          </Place>
          <Place at={[0, -16]}>
            <Thatch reach={90} drop={78} swing={4 * sway(phase, 0.1)} />
          </Place>
        </Place>
        <Place at={[act === 'hit' ? 8 : -4, -48 + sink * 1.3]} turn={tilt} scale={1.04}>
          <MosinaHead {...pose} />
        </Place>
        {(act === 'walk' || act === 'hit') && (
          <FalseDrumstick at={hand} turn={-4} scale={0.92} twitch={5 * sway(phase * 2, 0.25)} />
        )}
        {limp && <FalseDrumstick at={[-112, 0]} turn={-14} scale={0.8} twitch={-8} />}
        {act === 'windup' && (
          <Place at={[hand[0], hand[1] - 30]}>
            <Stone />
          </Place>
        )}
        {act === 'eat' && <Meal at={[hand[0], hand[1] - 42]} turn={12} scale={0.85} />}
        <Grip at={hand} scale={1.15} skin={HIDE} />
        <Grip at={backHand} turn={180} scale={1.15} skin={HIDE} />
        {limp && (
          <Stars
            at={[
              [-64, -112],
              [84, -100],
              [112, -52],
            ]}
          />
        )}
      </Figure>
      {act === 'eat' && (
        <Delight
          at={[
            [-112, -84],
            [108, -108],
          ]}
          phase={phase}
        />
      )}
    </>
  );
}
