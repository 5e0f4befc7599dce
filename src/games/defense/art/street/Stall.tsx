import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  roundRect,
  times,
  TONES,
} from '../../../../artkit/ink';
import { RACK_SLOTS, STALLS } from '../../content/streetLayout';
import { Awning } from './Awning';
import { Glow, sliver, Wash } from './brushes';
import { DARK_WOOD, LIVERY, PALE_WOOD, WOOD_SEAM, type Food } from './colours';
import { Fryer, Steamer, TeaBar } from './kitchens';
import { Gingham, SlotMarks } from './StockBed';

const TRADES: Record<Food, { name: string; slogan: string; tilt: number; kitchen: ReactElement }> = {
  pearl: { name: '珍珠奶茶', slogan: '大杯五十', tilt: -2, kitchen: <TeaBar /> },
  tofu: { name: '香酥豆腐', slogan: '現炸現賣', tilt: 1.5, kitchen: <Fryer /> },
  bloodCake: { name: '古早米血', slogan: '花生香菜', tilt: -1.2, kitchen: <Steamer /> },
};
const CANVAS = { fill: TONES.paper.fill, shade: '#e4bf98' };

function Booth(): ReactElement {
  return (
    <>
      <Part d={roundRect(24, 70, 286, 136, 0)} fill="#ffb850">
        <Wash box={[24, 84, 286, 122]} colours={['#b4482e', '#ffae4a', '#ffd98a']} />
        <Line
          d={times(10, (i) => `M${40 + i * 29} 70v136`).join('')}
          colour="#b4482e"
          width={2}
          opacity={0.3}
        />
        <Glow at={[236, 146]} reach={[100, 66]} colour="#fff6c0" strength={0.85} />
      </Part>
      {[17, 305].map((x) => (
        <Part key={x} d={roundRect(x, 60, 12, 150, 0)} {...DARK_WOOD} shadeBy={[-4, 0]} />
      ))}
    </>
  );
}

function Rack({ food }: { food: Food }): ReactElement {
  const { paint, cloth } = LIVERY[food];
  return (
    <>
      <Part d={roundRect(31, 103, 150, 102, 6)} {...PALE_WOOD} shadeBy={[-2, 0]} ink={2.5} />
      <Part d={roundRect(36, 108, 140, 96, 3)} fill={cloth} ink={1.5}>
        <Gingham box={[34, 108, 144, 96]} />
        <Patch d="M36 108h140v5H36ZM36 158h140v5H36Z" fill={paint.shade} opacity={0.35} />
        <SlotMarks slots={RACK_SLOTS} colour={paint.shade} />
      </Part>
      <Part d={roundRect(32, 153, 148, 4, 1)} fill={PALE_WOOD.fill} ink={1.8} />
    </>
  );
}

function Wheel(): ReactElement {
  return (
    <>
      <Part d={ellipse(0, 0, 24)} fill="#54406a" shade="#30223e" shadeBy={[-2, -3]} />
      <Part d={ellipse(0, 0, 15.5)} {...PALE_WOOD} shadeBy={[-3, -3]} ink={2}>
        <Line d="M-16 0h32M0 -16v32M-11 -11l22 22m0 -22l-22 22" colour={WOOD_SEAM} width={2.4} />
      </Part>
      <Part d={ellipse(0, 0, 4.5)} fill={TONES.lantern.fill} ink={2} />
    </>
  );
}

function Cart({ food }: { food: Food }): ReactElement {
  return (
    <>
      <Part d={roundRect(23, 208, 288, 56, 4)} {...DARK_WOOD} shadeBy={[0, -9]}>
        <Line
          d={times(9, (i) => `M${50 + i * 30} 208v60`).join('')}
          colour={WOOD_SEAM}
          width={2}
          opacity={0.6}
        />
      </Part>
      <Part d={roundRect(92, 210, 150, 50, 3)} {...LIVERY[food].paint} shadeBy={[0, -6]}>
        <Line d="M142 253v9M192 253v9" width={2.5} />
        <Lettering
          text={TRADES[food].slogan}
          at={[167, 236]}
          size={28}
          face="serif"
          spacing={3}
          fill={TONES.paper.fill}
        />
      </Part>
      <Patch d="M23 214H311v7H23Z" fill={INK} opacity={0.3} />
      <Part d={roundRect(10, 202, 314, 12, 5)} {...PALE_WOOD} shadeBy={[0, -4]}>
        <Patch d={sliver(90, 205, 110, 2.5) + sliver(250, 205, 60, 2.5)} fill="#fff0c0" />
      </Part>
      <Place at={[54, 256]} turn={TRADES[food].tilt * 9}>
        <Wheel />
      </Place>
      <Place at={[280, 256]} turn={TRADES[food].tilt * -14}>
        <Wheel />
      </Place>
    </>
  );
}

function Signboard({ food }: { food: Food }): ReactElement {
  const { name, tilt } = TRADES[food];
  return (
    <Place at={[167, 37]} turn={tilt}>
      <Part d={roundRect(-112, -27, 224, 56, 9)} fill={LIVERY[food].paint.shade} />
      <Part d={roundRect(-104, -20, 208, 42, 5)} fill="#fff6dc" shade="#f8dca0" shadeBy={[0, -7]} ink={2} />
      <Lettering text={name} at={[0, 1]} size={36} face="serif" spacing={8} fill="#3a1428" />
      <Line d="M-95 1h0M95 1h0" colour={TONES.gold.shade} width={6} />
    </Place>
  );
}

export function Stall({ food }: { food: Food }): ReactElement {
  return (
    <Place at={STALLS[food]}>
      <Patch d={ellipse(167, 276, 162, 13)} fill={INK} opacity={0.6} />
      <Figure>
        <Booth />
        <Rack food={food} />
        <Place at={[240, 201]}>{TRADES[food].kitchen}</Place>
        <Cart food={food} />
        <Awning box={[6, 38, 322, 44]} stripes={[LIVERY[food].paint, CANVAS]} count={9} ink={2.4} />
        <Signboard food={food} />
      </Figure>
      <Line d="M312 98v6" width={3} />
    </Place>
  );
}
