import type { ReactElement } from 'react';
import { ellipse, Lettering, Line, Part, Patch, scatter, times } from '../../../../../../artkit/ink';
import { Glow, Wash } from '../../../street/brushes';
import { Reflection } from '../../../street/Paving';
import { GROUND, Inlay, Kerb, Puddle } from '../ground';
import { joined, rect, strewn } from '../shapes';

const PAINT = '#e8d0f0';

/** A row of bays between two depths, with its closed end at `back`. */
function Bays({ back, mouth, first }: { back: number; mouth: number; first: number }): ReactElement {
  const x = (bay: number, y: number): number => 1060 + (bay - 4.5) * (128 + (y - 305) * 0.11);
  return (
    <>
      <Line
        d={`M${x(0, back)} ${back}H1920${joined(12, (i) => `M${x(i, back)} ${back}L${x(i, mouth)} ${mouth}`)}`}
        colour={PAINT}
        width={5}
        opacity={0.15}
      />
      {times(9, (i) => {
        const y = mouth + (back - mouth) * 0.2;
        return (
          <Inlay key={i} at={[x(i + 1.5, y), y]} opacity={0.1}>
            <Lettering text={String(first + i)} size={46} bold={1.5} fill={PAINT} />
          </Inlay>
        );
      })}
    </>
  );
}

export function CarPark(): ReactElement {
  const water = { fill: '#3c2460', shade: '#1c1034' };
  return (
    <>
      <Wash box={GROUND} colours={['#30183a', '#2c1a40', '#261a42', '#1a1840']} across />
      <Patch
        d={strewn(16, 50, (x, y, i) => ellipse(x, y, scatter(i, 30, 90), scatter(i, 8, 20)))}
        opacity={0.16}
      />
      <Patch d="M1290 540l170 -4l14 62l-190 6ZM560 668l120 2l-6 44l-126 -3Z" fill={PAINT} opacity={0.035} />
      <Patch d={strewn(320, 900, (x, y) => ellipse(x, y, 2.6, 1.3))} fill={PAINT} opacity={0.11} />
      <Bays back={336} mouth={486} first={21} />
      <Bays back={936} mouth={756} first={41} />
      <Line d="M500 622H1920" colour="#f0b848" width={5} opacity={0.17} dashes="70 56" />
      <Inlay at={[800, 560]} opacity={0.3}>
        <Part d={ellipse(0, 0, 62)} fill="#3c2858" ink={5} />
        <Line d={ellipse(0, 0, 52)} colour={PAINT} width={3} opacity={0.6} />
        <Lettering text="府城" size={40} face="serif" fill="#a888c0" />
      </Inlay>
      <Inlay at={[1130, 558]} opacity={0.14}>
        <Lettering text="慢" size={140} bold={3} fill="#f0b848" />
      </Inlay>
      <Line
        d={strewn(8, 140, (x, y) => `M${x} ${y}l22 6l14 -7l26 10l20 -2m-20 2l6 12`)}
        width={2}
        opacity={0.45}
      />
      <Line d="M880 730q190 -70 420 -34M890 752q190 -70 420 -34" width={9} opacity={0.16} />
      {(
        [
          [900, 690, '#e03878'],
          [1340, 480, '#f07828'],
          [1440, 800, '#8850e0'],
        ] as const
      ).map(([x, y, colour]) => (
        <Glow key={x} at={[x, y]} reach={[330, 130]} colour={colour} strength={0.14} />
      ))}
      <Puddle at={[720, 850]} scale={[-1, 0.85]} water={water} light="#e858a8" />
      <Puddle at={[1610, 560]} scale={[0.8, 0.7]} water={water} light="#9878f0" />
      <Reflection at={[1000, 316]} width={190} rows={10} colour="#d848a8" />
      <Reflection at={[1715, 316]} width={100} rows={10} colour="#3898d8" />
      <Patch
        d={strewn(50, 420, (x, y) => `M${x} ${y}q5 -6 11 -1q-4 5 -11 1Z`)}
        fill="#f06038"
        opacity={0.4}
      />
      <Line
        d={joined(5, (i) => ellipse(1350 + i * 42, scatter(i + 3, 320, 390), 12, 5))}
        colour="#58c8c0"
        width={2.4}
        opacity={0.4}
      />
      <Kerb tone={{ fill: '#745088', shade: '#442c60' }} />
      <Patch d={joined(13, (i) => rect(64 + i * 148, 291, 74, 12))} fill="#f0b848" opacity={0.4} />
    </>
  );
}
