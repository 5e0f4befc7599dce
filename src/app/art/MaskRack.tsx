import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Mirrored, Part, Patch, Place, roundRect } from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { EarthGodMask, PrinceMask, TigerMask, ZhongKuiMask } from './masks';
import { Cane, Lantern } from './props';

const MIDDLE = 485;
const CLOTH = { fill: '#8a5ce0', shade: '#5a3aa6' };

function Rack(): ReactElement {
  return (
    <>
      <Part d={roundRect(356, 702, 258, 150, 0)} fill="#34206c">
        <Patch d={ellipse(MIDDLE, 814, 134, 80)} fill="#8a4cbc" />
        <Patch d={ellipse(MIDDLE, 812, 62, 52)} fill="#b060c4" />
        <Patch d={ellipse(MIDDLE, 810, 38, 34)} fill="#e488c0" />
      </Part>
      <Mirrored about={MIDDLE}>
        <Cane from={[353, 692]} to={[353, 972]} />
      </Mirrored>
      <Mirrored about={MIDDLE}>
        <Part d="M340 702H470Q430 752 352 756L334 776Q346 740 340 702Z" {...CLOTH} shadeBy={[-2, -8]}>
          <Line d="M408 708Q388 732 352 742M376 708Q366 722 350 728" colour={CLOTH.shade} width={4} />
        </Part>
      </Mirrored>
      <Cane from={[336, 701]} to={[634, 701]} />
    </>
  );
}

/** The way into Mask Night: a mask seller's rack. */
export function MaskRack(): ReactElement {
  return (
    <Figure ink={4.5}>
      <Rack />
      <Lantern at={[MIDDLE, 788]} scale={0.74} />
      <Part
        d="M338 840H632L642 968Q600 980 564 972Q524 980 485 972Q446 980 406 972Q370 980 328 968Z"
        {...CLOTH}
        shadeBy={[-6, -8]}
      />
      <Place at={[439, 738]} turn={-6} scale={0.92}>
        <TigerMask />
      </Place>
      <Place at={[533, 741]} turn={6} scale={0.9}>
        <PrinceMask />
      </Place>
      <Place at={[374, 799]} turn={-11} scale={0.86}>
        <EarthGodMask />
      </Place>
      <Place at={[594, 800]} turn={10} scale={0.82}>
        <ZhongKuiMask />
      </Place>
      <CaptionStrip box={[335, 922, 300, 42]} edge={CLOTH.fill} />
      <NameBoard box={[345, 850, 280, 64]} colour="#5a3aa6" />
    </Figure>
  );
}
