import type { ReactElement } from 'react';
import {
  ellipse,
  Line,
  Part,
  Patch,
  Place,
  scatter,
  star,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { MAP_SPOTS } from '../../../content/markets/mapSpots';
import { Glow, Wash } from '../../street/brushes';
import { Bear, Junk, Whale } from './mapDoodles';
import { joined, loop, rect } from './shapes';
import { CLOUD } from './sky';

/** Clockwise from the northern cape. The north is swollen, as on a tourist map, to hold four markets. */
const COAST: readonly Point[] = [
  [530, 52],
  [600, 64],
  [650, 112],
  [700, 96],
  [770, 124],
  [812, 200],
  [884, 258],
  [822, 310],
  [800, 380],
  [822, 446],
  [764, 510],
  [722, 590],
  [676, 680],
  [630, 760],
  [560, 806],
  [490, 862],
  [478, 920],
  [470, 984],
  [436, 950],
  [404, 962],
  [396, 900],
  [350, 850],
  [270, 820],
  [226, 766],
  [158, 712],
  [172, 640],
  [176, 570],
  [226, 480],
  [262, 390],
  [292, 310],
  [314, 230],
  [356, 150],
  [440, 118],
  [478, 112],
  [480, 76],
];
const PEAKS: readonly (readonly [x: number, y: number, scale: number])[] = [
  [552, 140, 0.6],
  [596, 160, 0.5],
  [520, 440, 0.85],
  [600, 462, 1],
  [676, 500, 0.85],
  [470, 520, 0.8],
  [556, 548, 1.1],
  [630, 590, 0.9],
  [440, 610, 0.8],
  [510, 660, 1.4],
  [586, 690, 0.8],
  [430, 730, 0.85],
  [496, 766, 0.95],
  [436, 830, 0.7],
];
const WAVES: readonly Point[] = [
  [60, 220],
  [250, 150],
  [110, 400],
  [60, 790],
  [170, 880],
  [290, 940],
  [600, 930],
  [830, 560],
  [760, 690],
  [830, 930],
  [330, 60],
  [830, 60],
  [60, 500],
];
const TREES: readonly Point[] = [
  [350, 370],
  [392, 400],
  [320, 440],
  [366, 480],
  [280, 540],
  [336, 560],
  [370, 650],
  [384, 840],
  [740, 470],
  [450, 350],
  [650, 220],
];
const VILLAGES: readonly Point[] = [
  [312, 500],
  [322, 338],
  [300, 630],
  [392, 560],
  [330, 754],
  [700, 440],
  [566, 770],
  [310, 812],
];
const RIVERS =
  'M470 560q-70 30 -130 30t-160 -14M470 430q-60 -10 -90 10t-132 -10M420 740q-50 20 -70 50t-34 44M520 380q-30 -60 -10 -130t-34 -136';

function Peak({ snowy }: { snowy: boolean }): ReactElement {
  return (
    <Part d="M-52 0L-22 -46L-12 -38L4 -70L52 0Q0 10 -52 0Z" fill="#58988c" ink={3}>
      <Patch d="M4 -70L12 -38L2 -24L16 8H56Z" fill="#305c74" />
      {snowy && <Patch d="M4 -72L-12 -40l10 -6l6 9l7 -9l12 4Z" fill="#e8f0ff" />}
    </Part>
  );
}

function Island(): ReactElement {
  const coast = loop(COAST);
  const islets =
    ellipse(868, 372, 15, 8) +
    ellipse(680, 836, 11, 9) +
    ellipse(664, 930, 15, 11) +
    ellipse(78, 610, 18, 12) +
    ellipse(58, 580, 8, 11) +
    ellipse(72, 650, 8, 6) +
    ellipse(276, 872, 8, 6);
  return (
    <>
      <Line d={coast} colour="#3868b8" width={76} opacity={0.16} />
      <Line d={coast + islets} colour="#48a0d8" width={36} opacity={0.22} />
      <Part d={islets} fill="#48886c" />
      <Place at={[3, 10]}>
        <Part d={coast} fill="#6c4440" ink={4} />
      </Place>
      <Part d={coast} fill="#2c6c5c" ink={4}>
        <Line d={coast} colour="#408464" width={70} />
        <Line d={coast} colour="#d8b878" width={13} />
        <Line
          d={joined(90, (i) => `M${scatter(i, 170, 860)} ${scatter(i + 90, 90, 900)}l3 5l4 -6`)}
          colour="#68b080"
          width={2}
          opacity={0.5}
        />
        <Line d={RIVERS} colour="#68b8e0" width={5} />
      </Part>
      {TREES.map(([x, y]) => (
        <g key={x}>
          <Line d={`M${x} ${y}v-10`} width={4} />
          <Part d={ellipse(x, y - 18, 12)} fill="#68b868" shade="#388858" shadeBy={[-3, -3]} ink={2.4} />
        </g>
      ))}
      {VILLAGES.map(([x, y]) => (
        <g key={y}>
          <Part d={rect(x - 10, y - 14, 20, 14)} fill={TONES.paper.shade} ink={2} />
          <Part d={`M${x - 16} ${y - 14}q10 -3 16 -12q6 9 16 12Z`} fill={TONES.lantern.fill} ink={2} />
          <Patch d={rect(x - 3, y - 9, 6, 9)} fill={TONES.gold.shade} />
        </g>
      ))}
      {PEAKS.map(([x, y, scale]) => (
        <Place key={y} at={[x, y]} scale={scale}>
          <Peak snowy={scale >= 1} />
        </Place>
      ))}
      {Object.values(MAP_SPOTS).map((at) => (
        <Glow key={at.join()} at={at} reach={[104, 96]} colour="#ff9020" strength={0.42} />
      ))}
    </>
  );
}

function TourMap(): ReactElement {
  return (
    <>
      <Wash box={[0, 0, 900, 1000]} colours={['#141040', '#162054', '#101c48']} />
      <Line
        d={WAVES.map(([x, y]) => `M${x - 28} ${y}q10 0 14 -9q5 9 14 9t14 -9q4 9 14 9`).join('')}
        colour="#4868b8"
        width={3.5}
      />
      <Island />
      <Glow at={[84, 84]} reach={[130, 130]} colour="#9ab8ff" strength={0.4} />
      <Part d={ellipse(84, 84, 40)} {...TONES.paper} shadeBy={[-7, -5]} />
      <Line d="M62 82q6 6 12 0M88 82q6 6 12 0M76 96q5 5 10 0" width={2.6} />
      <Place at={[124, 122]}>
        <Patch d={CLOUD} fill="#6060a8" />
      </Place>
      <Junk />
      <Whale />
      <Bear />
      <Place at={[84, 912]}>
        <Line d={ellipse(0, 0, 34)} colour={TONES.gold.shade} width={3} />
        <Part d={star(0, 0, 4, 52, 13)} {...TONES.gold} shadeBy={[-4, 0]} />
        <Part d="M0 -52L9 -9L0 0L-9 -9Z" fill={TONES.lantern.fill} ink={1.6} />
      </Place>
    </>
  );
}

export const drawings: Drawing[] = [
  { name: 'tour-map', box: [0, 0, 900, 1000], use: 'picture', quality: 60, art: <TourMap /> },
];
