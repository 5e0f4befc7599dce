import type { ReactElement } from 'react';
import {
  ellipse,
  LIGHTS,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  scatter,
  star,
  taper,
  type Point,
} from '../../../../../../artkit/ink';
import { Board, GhostDoor } from '../fixtures';
import { joined, rect } from '../shapes';
import { TempleRoof } from '../TempleRoof';

/** A flame tree in flower: a flat, wide crown. It stands on the origin. */
export function FlameTree({ at, scale }: { at: Point; scale: number }): ReactElement {
  const crown = (count: number, lift: number, size: number): string =>
    joined(count, (i) => {
      const x = (i / (count - 1) - 0.5) * 184;
      const y = -166 + (x * x) / 260 + scatter(i + lift + at[0], 0, 30) - lift;
      return star(x, y, 8, size, size * 0.72);
    });
  return (
    <Place at={at} scale={scale}>
      <Part
        d={
          taper([0, 0], [8, -80], [-44, -134], 18, 5) +
          taper([2, -56], [10, -100], [52, -130], 11, 4) +
          taper([0, -80], [0, -110], [6, -146], 8, 4)
        }
        fill="#4c2444"
        ink={1.8}
      />
      <Part d={crown(26, -10, 17)} fill="#286058" ink={1.8} />
      <Patch d={crown(44, 0, 15)} fill="#c82840" />
      <Patch d={crown(36, 6, 10)} fill="#f85038" />
      <Patch d={crown(30, 9, 4.5)} fill="#ffa048" />
    </Place>
  );
}

export function Scooter({ x, paint }: { x: number; paint: string }): ReactElement {
  return (
    <Place at={[x, 291]}>
      <Part d={ellipse(-19, -7, 7) + ellipse(19, -7, 7)} fill="#58486c" ink={2} />
      <Line d="M-14 -30l3 -9h7M-10 -39l2 -7" width={2.6} />
      <Part d="M-27 -13q4 -8 9 -8l2 -13h6l-1 20h12l2 -10H24q6 4 5 14H-12Z" fill={paint} ink={1.6} />
      <Part d={roundRect(2, -29, 24, 5, 2)} fill="#38203c" ink={1.4} />
      <Line d="M-17 -31h0" colour="#fff0b0" width={5} />
    </Place>
  );
}

const ROOTS = [
  taper([100, -120], [84, -60], [104, 0], 14, 9),
  taper([94, -84], [58, -76], [64, 0], 7, 3),
  taper([95, -44], [76, -30], [82, 0], 6, 3),
  taper([96, -104], [70, -108], [48, -88], 6, 2),
  taper([98, -34], [118, -20], [122, 0], 6, 3),
].join('');

/** One of the old capital's city gates, in the grip of a banyan. */
export function CityGate(): ReactElement {
  return (
    <Place at={[1715, 291]}>
      <Part d={rect(-52, -146, 104, 44)} fill="#343070" ink={2} />
      <TempleRoof at={[0, -152]} width={164} tiles={{ fill: '#6868b8', shade: '#403880' }} />
      <Part
        d={`M-108 0L-100 -112${joined(7, () => 'h16v10h10.3v-10')}h16L108 0Z`}
        fill="#5c4488"
        shade="#3c2c68"
        ink={2.5}
      >
        <Line d={joined(7, (i) => `M-108 ${-13 - i * 13}h216`)} width={1.3} opacity={0.35} />
      </Part>
      <Part d="M-54 0V-42a54 54 0 0 1 108 0V0Z" fill="#8884c0" ink={2} />
      <Line d="M-49 0V-42a49 49 0 0 1 98 0V0" width={9} opacity={0.2} dashes="0 15" />
      <GhostDoor d="M-43 0V-42a43 43 0 0 1 86 0V0Z" />
      <Board at={[0, -116]} text="鬼門開" size={24} fill="#141c40" letters="#c8f4ff" frame={LIGHTS.cold} />
      <Part d={ROOTS} fill="#84709c" ink={1.3} />
      <Part
        d={joined(9, (i) => star(64 + i * 9, -134 + (i - 4) ** 2 * 0.8 + (i % 2) * 14, 9, 17, 13))}
        fill="#307880"
        shade="#1c4860"
        shadeBy={[-2, -6]}
        ink={1.6}
      />
    </Place>
  );
}
