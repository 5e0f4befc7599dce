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
  times,
  TONES,
} from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { EarthGodMask, PrinceMask, TigerMask, ZhongKuiMask } from './masks';
import { Cane, Lantern } from './props';

const MIDDLE = 960;
const CLOTH = { fill: '#8a5ce0', shade: '#5a3aa6' };

function Rack(): ReactElement {
  return (
    <>
      <Part d={roundRect(716, 634, 488, 150, 0)} fill="#34206c">
        <Patch d={ellipse(MIDDLE, 760, 250, 110)} fill="#8a4cbc" />
        <Patch d={ellipse(MIDDLE, 760, 170, 80)} fill="#b060c4" />
        <Patch d={ellipse(MIDDLE, 760, 90, 54)} fill="#e488c0" />
      </Part>
      <Mirrored about={MIDDLE}>
        <Cane from={[712, 622]} to={[712, 972]} width={13} />
        <Part d="M696 634H950Q860 690 714 690L692 716Q704 676 696 634Z" {...CLOTH} shadeBy={[-2, -8]}>
          <Line d="M850 642Q800 670 716 674M780 642Q756 656 714 658" colour={CLOTH.shade} width={4} />
        </Part>
      </Mirrored>
      <Cane from={[660, 632]} to={[1260, 632]} width={13} />
      <Mirrored about={MIDDLE}>
        <Lantern at={[673, 642]} turn={3} scale={0.8} />
      </Mirrored>
    </>
  );
}

/** The way into Mask Night: a mask seller's rack. Its boards lie where the food cart's do. */
export function MaskRack(): ReactElement {
  return (
    <Figure ink={5}>
      <Rack />
      <Part
        d="M704 776H1216L1236 968Q1166 982 1098 972Q1030 982 960 972Q890 982 822 972Q754 982 684 968Z"
        {...CLOTH}
        shadeBy={[-8, -10]}
      />
      <Place at={[778, 718]} turn={-10} scale={1.2}>
        <EarthGodMask />
      </Place>
      <Place at={[1144, 720]} turn={10} scale={1.16}>
        <ZhongKuiMask />
      </Place>
      <Place at={[896, 702]} turn={-5} scale={1.36}>
        <TigerMask />
      </Place>
      <Place at={[1026, 706]} turn={5} scale={1.34}>
        <PrinceMask />
      </Place>
      <CaptionStrip box={[760, 922, 400, 42]} edge={TONES.gold.shade} />
      <NameBoard box={[730, 790, 460, 120]} colour="#6a34c8" trim={8} />
      <Mirrored about={MIDDLE}>
        {times(4, (i) => (
          <Part key={i} d={ellipse(720, 800 + i * 33, 6.5)} fill="#fffbe0" ink={2} />
        ))}
      </Mirrored>
    </Figure>
  );
}
