import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  scatter,
  times,
  type Point,
  type Tone,
} from '../../../../../../artkit/ink';
import { Glow, Wash } from '../../../street/brushes';
import { Board, Bulbs, GhostDoor } from '../fixtures';
import { alongRope, joined, rect, ridge, rope } from '../shapes';

/** A sky lantern's paper, 100 tall, with its mouth on the origin. */
export const SKY_LANTERN =
  'M-24 0C-32 -24 -48 -50 -46 -72Q-40 -98 0 -100Q40 -98 46 -72C48 -50 32 -24 24 0Q0 7 -24 0Z';

export function FarLanterns({ count }: { count: number }): ReactElement {
  return (
    <>
      {times(count, (i) => {
        const size = 0.05 + scatter(i + 200) ** 3 * 0.15;
        const at: Point = [480 + i * 16 + scatter(i, -10, 10), scatter(i + 100, 88, 168)];
        return (
          <Place key={i} at={at} scale={size} turn={scatter(i + 7, -8, 12)}>
            <Glow at={[0, -44]} reach={[130, 130]} colour="#ff8a30" strength={0.5} />
            <Patch d={SKY_LANTERN} fill={i % 5 ? '#ffa840' : '#ff7868'} />
            <Patch d={ellipse(0, -26, 22, 28)} fill="#fff0b0" />
          </Place>
        );
      })}
    </>
  );
}

function Grove({
  left,
  count,
  y,
  tone,
}: {
  left: number;
  count: number;
  y: number;
  tone: Tone;
}): ReactElement {
  const crown = (i: number, shrink: number): string =>
    ellipse(left + i * 24 - shrink / 2, y + scatter(left + i, -8, 8) - shrink, 21 - shrink, 17 - shrink);
  return (
    <>
      <Patch d={joined(count, (i) => crown(i, 0)) + rect(left, y, count * 24 - 24, 1)} fill={tone.shade} />
      <Patch d={rect(left, y, count * 24 - 24, 292 - y)} fill={tone.shade} />
      <Patch d={joined(count, (i) => crown(i, 6))} fill={tone.fill} />
    </>
  );
}

function Waterfall(): ReactElement {
  return (
    <Place at={[1420, 166]}>
      <Part d="M-56 6Q0 -6 56 6L62 70H-62Z" fill="#78c0c8" ink={0}>
        <Wash box={[-62, -4, 124, 76]} colours={['#3c8898', '#90d8d8', '#d8fff4']} />
        <Line
          d={joined(12, (i) => `M${-54 + i * 10} ${scatter(i, 2, 16)}v${scatter(i + 20, 20, 50)}`)}
          colour="#28707c"
          width={2}
          opacity={0.55}
        />
      </Part>
      <Mirrored>
        <Part
          d="M48 2l18 -6l18 16l4 60H54l4 -26l-8 -14Z"
          fill="#2c505c"
          shade="#183440"
          shadeBy={[-8, 0]}
          ink={1.4}
        />
        <Patch d={ellipse(60, -2, 18, 9) + ellipse(82, 6, 16, 11)} fill="#246c54" />
      </Mirrored>
      <Patch d="M-20 0h10l3 16l-9 10ZM18 0h8l-1 15Z" fill="#2c505c" />
    </Place>
  );
}

function SuspensionBridge(): ReactElement {
  const [from, to]: [Point, Point] = [
    [1284, 146],
    [1560, 146],
  ];
  const deck = rope([1250, 218], [1600, 218], -6);
  return (
    <>
      <Line
        d={joined(19, (i) => `M${alongRope(from, to, 50, (i + 1) / 20).join(' ')}V214`)}
        colour="#d8c8a8"
        width={1.1}
      />
      <Line d={`${rope(from, to, 50)}M1284 146L1236 212M1560 146L1610 212`} colour="#e86850" width={2.6} />
      <Line d={deck} width={8} />
      <Line d={deck} colour="#c85040" width={4.5} />
      {[from, to].map(([x]) => (
        <Part
          key={x}
          d={`M${x - 13} 250l3 -106h-3v-6h26v6h-3l3 106h-8l-1 -76h-8l-1 76ZM${x - 4} 152v14h8v-14Z`}
          fill="#b8c0b0"
          shade="#708884"
          shadeBy={[-2, 0]}
          ink={1.6}
        />
      ))}
      <Bulbs from={from} to={to} sag={50} gap={18} />
    </>
  );
}

const FAR_PEAKS = [
  170, 150, 110, 170, 150, 170, 100, 150, 176, 96, 150, 124, 184, 170, 104, 160, 130, 160, 92, 150, 170, 120,
  160, 140, 170, 110, 150, 130, 150,
];
const NEAR_HILLS = [
  190, 170, 190, 180, 190, 176, 140, 196, 160, 206, 186, 140, 164, 150, 160, 190, 150, 130, 170, 160,
];

export function Valley(): ReactElement {
  return (
    <>
      <Patch d={ridge(400, 56, FAR_PEAKS)} fill="#4870a0" />
      <Place at={[3, 3]}>
        <Patch d={ridge(400, 56, FAR_PEAKS)} fill="#1c3464" />
      </Place>
      <Wash box={[400, 160, 1520, 50]} colours={['#6898b000', '#6898b040']} />
      <Patch d={ridge(400, 80, NEAR_HILLS)} fill="#28686c" />
      <Place at={[5, 4]}>
        <Patch d={ridge(400, 80, NEAR_HILLS)} fill="#154450" />
      </Place>
      <Waterfall />
      <Grove left={460} count={37} y={214} tone={{ fill: '#1c5c4c', shade: '#10383c' }} />
      <Grove left={1500} count={19} y={206} tone={{ fill: '#1c5c4c', shade: '#10383c' }} />
      <Patch d={rect(1330, 232, 180, 30)} fill="#388890" />
      <Patch d={joined(8, (i) => ellipse(1368 + i * 15, 233, 11, scatter(i, 4, 8)))} fill="#c8f4ec" />
      <SuspensionBridge />
      <Grove left={1230} count={30} y={258} tone={{ fill: '#18503c', shade: '#0c2c30' }} />
    </>
  );
}

/** The mouth of an old coal mine. */
export function MineGate(): ReactElement {
  return (
    <Place at={[1715, 291]}>
      <Part
        d="M-122 0Q-124 -120 -60 -146Q10 -172 80 -140Q140 -120 150 0Z"
        fill="#184848"
        shade="#102c3c"
        ink={2}
      />
      <Part d="M-94 0V-104H-60V-124H60V-104H94V0Z" fill="#48608c" shade="#303c6c" ink={2.5}>
        <Line
          d={
            joined(8, (i) => `M-94 ${-15 - i * 15}h188`) +
            joined(
              48,
              (i) => `M${-84 + (i % 6) * 32 + (Math.floor(i / 6) % 2) * 16} ${-Math.floor(i / 6) * 15}v-15`,
            )
          }
          width={1.3}
          opacity={0.35}
        />
      </Part>
      <Part d="M-52 0C-74 -122 74 -122 52 0Z" fill="#8094b8" ink={2} />
      <GhostDoor d="M-41 0C-60 -106 60 -106 41 0Z" />
      <Board at={[0, -114]} text="鬼門開" size={24} fill="#141c40" letters="#c8f4ff" frame={LIGHTS.cold} />
      <Mirrored>
        <Part
          d={ellipse(76, -108, 24, 11) + ellipse(94, -100, 16, 10) + ellipse(62, -126, 14, 9)}
          fill="#287060"
          shade="#184848"
          shadeBy={[-2, -4]}
          ink={1.5}
        />
        <Line d="M70 -98q-4 14 1 28M80 -98q3 8 0 16" colour="#38887c" width={4} dashes="2 6" />
      </Mirrored>
      <Place at={[150, 0]}>
        <Part d="M-22 -28q6 -14 14 -8q8 -10 16 -1q10 -4 14 9Z" fill="#282840" ink={1.5} />
        <Part d="M-28 -28H28L22 -7H-22Z" fill="#6c5468" ink={1.8} />
        <Part d={ellipse(-13, -6, 5) + ellipse(13, -6, 5)} fill="#48608c" ink={1.6} />
      </Place>
    </Place>
  );
}
