import type { ReactElement } from 'react';
import { Line, Mirrored, Part, Place, TONES, type Point, type Tone } from '../../../../../artkit/ink';
import { Roof } from '../../street/gates';
import { Bulbs } from './fixtures';
import { joined } from './shapes';

interface TempleRoofProps {
  /** The middle of the eaves. */
  at: Point;
  width: number;
  tiles: Tone;
  /** A top roof has a pair of porcelain dragons on its ridge. */
  dragons?: boolean;
}

const SCALE = 0.56;
const PORCELAIN = ['#48d0b0', '#ffd868', '#ff7a8a', '#68a8ff'];

function Dragon(): ReactElement {
  const body = 'M46 -33q-2 -9 -7 -3t-11 0t-11 -2';
  return (
    <>
      <Line d={body} width={7} />
      <Line d={body} colour="#48d0a0" width={4} />
      <Part d="M22 -43l4 -5l-9 3l-3 -1l-5 3l4 2l-3 3l9 1Z" fill="#48d0a0" ink={1.2} />
      <Line d="M27 -37l2 -3M36 -38l2 -4M46 -34l4 -3" colour={TONES.gold.fill} width={2.2} />
      <Line d="M16 -43h0" width={1.8} />
    </>
  );
}

/** A swallowtail roof with its painted brackets, inlaid ridge and a row of lamps under the eaves. */
export function TempleRoof({ at, width, tiles, dragons = false }: TempleRoofProps): ReactElement {
  const [half, beam] = [width / 2, width * 0.37];
  return (
    <Place at={at}>
      <Part d={`M${-beam - 6} 0H${beam + 6}l-8 13H${2 - beam}Z`} fill="#1c6c74" ink={1.8}>
        <Line d={`M${-beam} 8H${beam}`} colour={TONES.gold.fill} width={3} dashes="2 8" />
      </Part>
      <Place scale={SCALE}>
        <Roof at={[0, 0]} reach={half / SCALE} tiles={tiles} />
      </Place>
      {PORCELAIN.map((colour, n) => (
        <Line
          key={colour}
          d={joined(width / 52, (i) => `M${-half * 0.58 + (i * 4 + n) * 7.6} -20.5h1`)}
          colour={colour}
          width={3}
        />
      ))}
      <Bulbs from={[-half * 0.76, 0]} to={[half * 0.76, 0]} gap={12} />
      {dragons && (
        <Place at={[0, 9]}>
          <Mirrored>
            <Dragon />
          </Mirrored>
        </Place>
      )}
    </Place>
  );
}
