import type { ReactElement, ReactNode } from 'react';
import {
  Detail,
  ellipse,
  Figure,
  Line,
  Part,
  Place,
  polygon,
  roundRect,
  times,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { polar } from '../../pictures/props/shapes';

/** Each outline spans about 150 by 150, from the loop at y = -74 to the tassel at y = 72. */
const SHAPES = {
  pouch:
    'M-34 -56L-46 -76Q-22 -68 0 -76Q22 -68 46 -76L34 -56C66 -40 80 6 72 40Q64 74 0 74Q-64 74 -72 40C-80 6 -66 -40 -34 -56Z',
  sachet: 'M-30 -76H30L62 -48V64Q62 74 52 74H-52Q-62 74 -62 64V-48Z',
  plaque: 'M0 -76L78 -44V62H-78V-44Z',
  talisman: 'M-56 -76H56V88L0 66L-56 88Z',
  disc: ellipse(0, -1, 75),
  octagon: polygon(times(8, (i) => polar(22.5 + i * 45, 80))),
  diamond: 'M0 -82Q46 -50 82 0Q46 50 0 82Q-46 50 -82 0Q-46 -50 0 -82Z',
  gourd: 'M0 -78C40 -78 48 -50 36 -34C90 -14 88 76 0 76C-88 76 -90 -14 -36 -34C-48 -50 -40 -78 0 -78Z',
  fan: 'M-80 -44Q0 -104 80 -44L50 68Q0 78 -50 68Z',
  lock: 'M0 -74Q26 -74 36 -56C76 -66 92 -18 70 4C88 42 50 70 26 62Q12 76 0 78Q-12 76 -26 62C-50 70 -88 42 -70 4C-92 -18 -76 -66 -36 -56Q-26 -74 0 -74Z',
  blossom: `M${polar(-126, 68).join(' ')}${times(5, (i) => `A46 46 0 0 1 ${polar(-54 + i * 72, 68).join(' ')}`).join('')}Z`,
  bell: 'M0 -76C46 -76 58 -50 60 -10Q60 30 78 56Q60 76 40 66Q20 80 0 72Q-20 80 -40 66Q-60 76 -78 56Q-60 30 -60 -10C-58 -50 -46 -76 0 -76Z',
  peach: 'M0 -80C24 -56 78 -44 78 14C78 62 34 82 0 70C-34 82 -78 62 -78 14C-78 -44 -24 -56 0 -80Z',
} as const;

const BROCADE = times(11, (i) => `M${i * 32 - 250} -90l180 180m0 -180l-180 180`).join('');

export interface AmuletLook {
  shape: keyof typeof SHAPES;
  tone: Tone;
  /** The colour of its border. */
  trim?: string;
  cord?: Tone;
}

export function Amulet(props: AmuletLook & { children: ReactNode }): ReactElement {
  const { shape, tone, trim = TONES.gold.fill, cord = TONES.lantern, children } = props;
  const d = SHAPES[shape];
  return (
    <Figure ink={4.5}>
      <Part
        d="M0 -70C-34 -92 -16 -104 0 -104C16 -104 34 -92 0 -70ZM0 -82C12 -92 8 -96 0 -96C-8 -96 -12 -92 0 -82Z"
        fill={cord.fill}
        ink={2}
      />
      <Part d="M-6 60H6L8 78L19 100Q0 104 -19 100L-8 78Z" fill={cord.fill} ink={2}>
        <Line d="M-3 86L-6 102M3 86L6 102" colour={cord.shade} />
      </Part>
      <Part d={d} {...tone} shadeBy={[-15, -14]}>
        <Line d={BROCADE} colour={tone.shade} width={2} opacity={0.6} />
        <Line d={d} colour={trim} width={13} />
        <Place scale={0.86}>
          <Line d={d} colour={trim} width={2.4} dashes="6 7" />
        </Place>
      </Part>
      <Part d={ellipse(0, 81, 10, 6)} fill={TONES.gold.fill} ink={2.2} />
      {shape === 'pouch' && <Part d={roundRect(-38, -61, 76, 9, 4)} fill={cord.fill} ink={2.4} />}
      <Part d={ellipse(0, -75, 7)} fill={cord.fill} ink={2.4} />
      <Detail>
        <Figure ink={3.6}>{children}</Figure>
      </Detail>
    </Figure>
  );
}
