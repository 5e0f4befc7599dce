import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../artkit/ink';
import { WHITE } from '../../pictures/props/flourishes';
import { Dumpling } from '../../pictures/props/ingredients';
import { swoosh } from '../../pictures/props/shapes';
import { Steamer } from '../../pictures/props/tableware';
import { COTTON, JADE, Lit, Paint, SKIN, THROAT, TONGUE } from '../../vendor/materials';
import { still } from './sprite';

interface Stance {
  bob: number;
  lean: number;
  hand: Point;
  backFoot: Point;
  /** How far above his hand he has tossed the next dumpling; absent once it is thrown. */
  toss?: number;
}

const STANCES: readonly Stance[] = [
  { bob: 0, lean: -2, hand: [35, 16], backFoot: [-12, 54], toss: 12 },
  { bob: 2, lean: -5, hand: [36, 10], backFoot: [-12, 54], toss: 26 },
  { bob: 1, lean: 15, hand: [48, 8], backFoot: [-30, 44] },
];

function Head({ shouting }: { shouting: boolean }): ReactElement {
  return (
    <>
      <Part d="M-24 -18L-40 -25L-37 -16L-41 -6Z" fill={TONES.lantern.fill} ink={2} />
      <Lit d={ellipse(0, -14, 27, 24)} {...SKIN} shadeBy={[-2, -3]} ink={2.4}>
        <Paint d="M-30 -40H30V-30H-18L-22 -8H-30Z" fill="#38284e" />
      </Lit>
      <Place at={[5, -17]}>
        <Part
          d="M-25 -11Q0 -16 25 -11Q27 8 13 9Q5 9 0 5Q-5 9 -13 9Q-27 8 -25 -11Z"
          {...TONES.lantern}
          shadeBy={[-1, -3]}
          ink={2}
        />
        <Mirrored>
          <Part d={ellipse(11, -1, 7, 6.5)} fill={WHITE} ink={1.4} />
          <Line d="M5 -9L19 -11" colour={TONES.gold.fill} width={2.4} />
        </Mirrored>
        <Paint d={ellipse(-9, -1, 3.6, 4.4) + ellipse(13, -1, 3.6, 4.4)} />
      </Place>
      <Part
        d={shouting ? ellipse(7, 1, 6, 5.5) : 'M-2 -3Q6 -1 14 -4C12 8 0 8 -2 -3Z'}
        fill={THROAT}
        ink={1.2}
      >
        <Paint d={ellipse(6, 6, 5, 3.5)} fill={TONGUE} />
      </Part>
      <Place at={[-2, -33]} turn={-8}>
        <Lit d="M-24 0L-2 -27L25 0Z" {...COTTON} ink={2.4}>
          <Line d="M-2 -27V0" colour={COTTON.shade} width={1.6} />
        </Lit>
        <Lit d="M-33 -8H33L26 3H-26Z" {...COTTON} shadeBy={[0, -2]} ink={2.4}>
          <Line d="M-32 -3H32" colour={TONES.lantern.fill} width={2.4} />
        </Lit>
      </Place>
    </>
  );
}

function Leg({ hip, foot: [x, y] }: { hip: Point; foot: Point }): ReactElement {
  return (
    <>
      <Part d={taper(hip, [x, (hip[1] + y) / 2], [x, y - 2], 11, 8)} fill={SKIN.fill} ink={2} />
      <Part d={roundRect(x - 7, y - 1, 19, 6, 3)} fill={WHITE} ink={2}>
        <Paint d={roundRect(x + 1, y - 2, 7, 8, 1)} fill={TONES.blue.shade} />
      </Part>
    </>
  );
}

function Apprentice({ bob, lean, hand, backFoot, toss }: Stance): ReactElement {
  const throwing = toss === undefined;
  return (
    <>
      {throwing && <Part d={swoosh(64, -40, 12, 7)} fill={WHITE} ink={2} />}
      <Figure ink={3.5}>
        <Leg hip={[-8, 36]} foot={backFoot} />
        <Leg hip={[7, 36]} foot={[11, 54]} />
        <Place at={[0, bob]} turn={lean} pivot={[0, 40]}>
          <Part d={taper([10, 16], [26, 22], hand, 10, 8) + ellipse(...hand, 6)} fill={SKIN.fill} ink={2} />
          <Lit d="M-13 6H13Q20 22 19 40H-19Q-20 22 -13 6Z" {...JADE} ink={2.4}>
            <Part d="M-5 16H13L17 42H-8Z" {...COTTON} shadeBy={[-2, -2]} ink={1.4} />
          </Lit>
          <Steamer at={[-25, 27]} turn={-8} scale={0.32}>
            <Dumpling at={[-24, -26]} scale={0.7} />
            <Dumpling at={[24, -24]} scale={0.7} />
          </Steamer>
          <Part d={ellipse(-15, 33, 5.5)} fill={SKIN.fill} ink={2} />
          <Head shouting={throwing} />
          {!throwing && <Dumpling at={[hand[0] + 7, hand[1] - toss]} turn={toss - 12} scale={0.26} />}
        </Place>
      </Figure>
    </>
  );
}

export const drawings: Drawing[] = STANCES.map((stance, i) =>
  still(`helper/apprentice/${i}`, [-60, -72, 136, 140], <Apprentice {...stance} />),
);
