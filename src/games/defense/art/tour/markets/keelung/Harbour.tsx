import type { ReactElement } from 'react';
import {
  INK,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  scatter,
  times,
  type Point,
} from '../../../../../../artkit/ink';
import { sliver, Wash } from '../../../street/brushes';
import { joined, rect, ridge, rope } from '../shapes';
import { Town } from '../sky';

const CARGO = ['#d85848', '#e8a840', '#389c90', '#4878c0', '#d8d0c0'];

function Crane({ at, boom }: { at: Point; boom: number }): ReactElement {
  const legs = 'M-13 0V-52H13V0M-13 -20H13L-13 -48M-8 -52L0 -76L10 -52';
  return (
    <Place at={at}>
      <Line d={`M-28 -52L0 -76L44 ${boom + 2}`} colour="#e8c8b0" width={1.2} />
      <Line d={`${legs}M-30 -52H10L54 ${boom}`} width={6.5} />
      <Line d={`${legs}M-30 -52H10L54 ${boom}`} colour="#e86c48" width={3.6} />
      <Line d={`M10 -52L54 ${boom}`} colour="#f8ecd8" width={3.6} dashes="5 13" />
      <Part d={rect(-26, -61, 16, 9)} fill="#d8dcd8" ink={1.3} />
      <Line d="M0 -79h0" colour="#ff5060" width={5} />
    </Place>
  );
}

function Ship(): ReactElement {
  return (
    <Place at={[1462, 228]}>
      {times(
        15,
        (i) =>
          i !== 10 &&
          i !== 14 && (
            <Part
              key={i}
              d={rect(-74 + (i % 5) * 22, -29 - Math.floor(i / 5) * 9, 22, 9)}
              fill={CARGO[(i * 2 + Math.floor(i / 5)) % 5] ?? INK}
              ink={0.9}
            />
          ),
      )}
      <Part d="M66 -46l2 -14h10l1 14Z" fill="#e8a840" ink={1.4} />
      <Part d="M44 -18V-42h-4v-10h24v8h18v26Z" fill="#dce8e8" shade="#8cacbc" shadeBy={[-7, 0]} ink={1.6} />
      <Line d="M44 -47h17M50 -36h26M50 -28h26" colour="#1c4860" width={3} dashes="1 5" />
      <Part d="M-108 -27h24l6 7H92L86 0H-90Z" fill="#1c3458" shade="#b03c44" shadeBy={[0, -5]} ink={1.8} />
      <Lettering text="雨港號" at={[-58, -12]} size={10} spacing={2} fill="#dce8e8" />
      <Line d="M-20 -13H80" colour="#ffe08a" width={2.6} dashes="0 12" />
    </Place>
  );
}

function Lighthouse(): ReactElement {
  return (
    <Place at={[1872, 262]}>
      <Part d="M-50 6q8 -20 28 -14q20 -12 40 -2q26 -4 34 16Z" fill="#1c4454" ink={1.8} />
      <Part d="M-15 -8L-9 -98H9L15 -8Z" fill="#c4dce0" shade="#7098b0" shadeBy={[-7, 0]} ink={1.8}>
        <Patch d={rect(-16, -74, 32, 14) + rect(-16, -42, 32, 14)} fill="#b84450" />
      </Part>
      <Part d={rect(-7, -117, 14, 16)} fill="#fff0b0" ink={1.6} />
      <Part d="M-11 -117L0 -128L11 -117ZM-14 -102h28v4h-28Z" fill="#b84450" ink={1.6} />
    </Place>
  );
}

export function Harbour(): ReactElement {
  return (
    <>
      <Patch
        d={ridge(440, 124, [150, 120, 140, 170, 150, 130, 190, 176, 160, 170, 150, 186, 200])}
        fill="#17566a"
      />
      <Patch
        d={ridge(1250, 60, [206, 190, 124, 112, 118, 134, 176, 190, 200, 214, 214, 214, 214])}
        fill="#0e3c48"
      />
      <Line d={joined(7, (i) => `M${1386 + i * 22} 148v14`)} colour="#082830" width={2} />
      <Place at={[1452, 143]} turn={2}>
        <Lettering
          text="KEELUNG"
          size={29}
          spacing={3}
          fill="#f4fff8"
          bold={1.8}
          ink={2}
          inkColour="#082830"
        />
      </Place>
      <Town left={1180} count={15} ground={216} colour="#124a5c" />
      <Crane at={[1268, 212]} boom={-84} />
      <Crane at={[1336, 212]} boom={-52} />
      <Wash box={[1170, 212, 750, 80]} colours={['#23889a', '#125870', '#0c3c58']} />
      <Patch d={rect(1170, 208, 200, 7)} fill="#0a2838" />
      <Patch
        d={joined(44, (i) =>
          sliver(scatter(i, 1190, 1920), scatter(i + 60, 220, 288), scatter(i + 9, 16, 50), 2.6),
        )}
        fill="#8cf0e0"
        opacity={0.4}
      />
      <Ship />
      <Patch
        d={joined(10, (i) => sliver(scatter(i + 4, 1390, 1540), 234 + i * 4, 34, 2.6))}
        fill="#ffd868"
        opacity={0.5}
      />
      <Lighthouse />
      <Line d={rope([1222, 276], [1590, 276], 11)} colour="#b89868" width={2.4} />
      {[1222, 1590].map((x) => (
        <Part
          key={x}
          d={`M${x - 7} 291v-14q-7 -9 7 -9t7 9v14Z`}
          fill="#e0b038"
          shade="#9c6c28"
          shadeBy={[-4, 0]}
          ink={1.8}
        />
      ))}
    </>
  );
}
