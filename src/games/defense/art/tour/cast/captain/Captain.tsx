import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  sway,
  taper,
  times,
  TONES,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Chilled, Claw, Grip, IVORY, Stars } from '../../../bosses/anatomy';
import { ramp, warp } from '../../../ghosts/pose';
import { WHITE, type Pose as Placing } from '../../../pictures/props/flourishes';
import { Bubble, Delight, Meal, WATER, type BossPose } from '../features';
import { Beard, CaptainHead, DROWNED } from './CaptainHead';
import { Anchor, Barnacles, DivingHelmet, Fish } from './gear';

const COAT: Tone = { fill: '#4470e0', shade: '#2a389c' };

interface Stance {
  lean: number;
  sink: number;
  /** The hand on the left of the picture, which holds the anchor, and the other. */
  hands: readonly [Point, Point];
  anchor?: Placing;
}

function stanceFor({ act, phase }: BossPose): Stance {
  const roll = sway(phase);
  const stances: Record<BossPose['act'], Stance> = {
    walk: {
      lean: -1 + 3 * roll,
      sink: 3 * sway(phase, 0.25),
      hands: [
        [-104, 22],
        [108, 50 - 6 * roll],
      ],
      anchor: { at: [-102, 30], turn: -4 - 3 * roll, scale: 0.95 },
    },
    windup: {
      lean: 6,
      sink: 4,
      hands: [
        [-122, -14],
        [88, -62],
      ],
      anchor: { at: [88, -88], turn: 176, scale: 0.88 },
    },
    hit: {
      lean: 9,
      sink: 2,
      hands: [
        [-112, -24],
        [112, -10],
      ],
      anchor: { at: [-108, -18], turn: 14, scale: 0.9 },
    },
    death: {
      lean: -6,
      sink: 44,
      hands: [
        [-116, -6],
        [122, -16],
      ],
    },
    eat: {
      lean: -2 + 6 * phase,
      sink: 8 * phase,
      hands: [
        [-96, 58],
        [56, 62],
      ],
    },
  };
  return stances[act];
}

function Sleeve({ side, hand, open }: { side: number; hand: Point; open: boolean }): ReactElement {
  const elbow: Point = [side * 118, (hand[1] - 20) / 2 + 8];
  const cuff: Point = [hand[0] + (elbow[0] - hand[0]) * 0.3, hand[1] + (elbow[1] - hand[1]) * 0.3];
  return (
    <>
      <Chilled d={taper([side * 66, -20], elbow, cuff, 46, 36)} {...COAT} shadeBy={[-8, -6]} />
      <Part d={ellipse(...cuff, 22)} {...TONES.gold} shadeBy={[-4, -4]} />
      {open && <Claw at={hand} turn={90 + side * 30} scale={1.35} skin={DROWNED} />}
    </>
  );
}

function Coat(): ReactElement {
  return (
    <Chilled
      d="M-70 -40Q0 -64 74 -40C100 0 104 60 92 116H-84C-98 60 -96 0 -70 -40Z"
      {...COAT}
      shadeBy={[-18, -6]}
    >
      <Part d="M-36 -40H22L36 120H-52Z" fill={IVORY}>
        <Line d="M-60 28Q-8 40 44 28M-60 50Q-8 62 44 50" colour={TONES.lantern.fill} width={11} />
      </Part>
      <Part d="M-100 66Q0 84 106 64V84Q0 104 -100 86Z" fill="#6c3c28" />
      <Part d={roundRect(-26, 70, 36, 28, 6)} {...TONES.gold} shadeBy={[-3, -3]}>
        <Patch d={roundRect(-17, 78, 18, 12, 2)} />
      </Part>
      {[20, 48].map((y) => (
        <Part key={y} d={ellipse(48, y, 6) + ellipse(-60, y, 5)} fill={TONES.gold.fill} ink={2} />
      ))}
    </Chilled>
  );
}

/** He has no legs, and stands in his own wave. */
function Surf({ phase }: { phase: number }): ReactElement {
  const heave = ([x, y]: Point): Point => [x, y + 5 * sway(phase, x / 200) * ramp(y, 130, 100)];
  const crest =
    'M-112 116Q-104 94 -84 106Q-66 90 -46 108Q-22 94 -2 110Q22 94 42 106Q62 92 82 102C104 100 104 72 132 78Q146 84 142 96Q128 90 126 104';
  return (
    <Part
      d={warp(`${crest}C132 136 70 138 0 138C-70 138 -118 136 -112 116Z`, heave)}
      {...WATER}
      shadeBy={[-4, -10]}
    >
      <Line d={warp(crest, heave)} colour={WHITE} width={15} />
    </Part>
  );
}

/** 水鬼船長: a drowned sea captain, as broad as his boat was. */
export function Captain(pose: BossPose): ReactElement {
  const { act, phase, masked } = pose;
  const { lean, sink, hands, anchor } = stanceFor(pose);
  const limp = act === 'death';
  return (
    <>
      <Figure>
        <Place at={[0, limp ? 0 : sink]} turn={lean} scale={limp ? [1, 0.72] : 1} pivot={[0, 112]}>
          <Coat />
          {hands.map((hand, i) => (
            <Sleeve key={i} side={i ? 1 : -1} hand={hand} open={limp} />
          ))}
          <Mirrored>
            <Part
              d="M54 -40L100 -24L104 -4L94 -10L90 0L80 -10L72 -4L66 -16L54 -14Z"
              {...TONES.gold}
              shadeBy={[0, -5]}
            />
            <Part d={taper([56, -44], [80, -44], [98, -28], 14, 16)} {...TONES.gold} shadeBy={[0, -4]} />
          </Mirrored>
          <Barnacles at={[84, -50]} turn={24} />
        </Place>
        <Place at={[0, sink]} turn={lean} pivot={[0, 112]}>
          <Place at={[-4, -56]} turn={-lean * 0.5}>
            {masked ? (
              <>
                <Place at={[0, 18]}>
                  <Beard phase={phase} />
                </Place>
                <Place at={[0, -12]}>
                  <DivingHelmet phase={phase} />
                </Place>
              </>
            ) : (
              <CaptainHead {...pose} />
            )}
          </Place>
          {anchor && <Anchor {...anchor} />}
          {act === 'eat' && <Meal at={[-80, 20 - 14 * phase]} turn={10} scale={0.9} />}
          {!limp &&
            hands.map((hand, i) => <Grip key={i} at={hand} turn={i ? 180 : 0} scale={1.35} skin={DROWNED} />)}
        </Place>
        <Surf phase={phase} />
        {(limp || act === 'hit') && <Fish at={limp ? [-100, -40] : [-62, -116]} turn={40} scale={1.2} />}
        {limp && (
          <Stars
            at={[
              [-70, -104],
              [70, -104],
              [100, -62],
            ]}
          />
        )}
      </Figure>
      {masked &&
        act === 'walk' &&
        times(2, (i) => (
          <Bubble key={i} at={[78 + i * 20, -104 - i * 20 - phase * 20]} radius={6 + i * 3 + phase * 3} />
        ))}
      {act === 'eat' && (
        <Delight
          at={[
            [-104, -90],
            [98, -100],
          ]}
          phase={phase}
        />
      )}
    </>
  );
}
