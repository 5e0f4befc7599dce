import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  star,
  taper,
  times,
  TONES,
} from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { BAMBOO, STEEL } from './materials';
import { Cane, Lantern, Leaf } from './props';

/** The page stands the player's pot here. */
const MIDDLE = 1435;
const PAPER_LAMP = { fill: '#ffd060', shade: '#f09a38' };

/** A moon-shaped trellis, dark enough for the plant to show against it. */
function Trellis(): ReactElement {
  const lattice = times(5, (i) => `M${1270 + i * 42} 690l162 162M${1600 - i * 42} 690l-162 162`);
  return (
    <>
      <Part d={ellipse(MIDDLE, 776, 86)} {...BAMBOO} shadeBy={[-3, -3]} />
      <Part d={ellipse(MIDDLE, 776, 77)} fill="#17484c" ink={2.2}>
        <Line d={lattice.join('')} colour="#286a60" width={5} />
      </Part>
      <Leaf at={[1356, 756]} turn={-70} scale={0.8} />
      <Leaf at={[1366, 728]} turn={-48} scale={0.95} />
      <Leaf at={[1386, 710]} turn={-62} scale={0.7} />
      <Part d={star(1360, 738, 5, 14, 10)} fill="#ff8cc0" ink={2}>
        <Patch d={ellipse(1360, 738, 5)} fill={TONES.paper.fill} />
      </Part>
    </>
  );
}

function Snail(): ReactElement {
  return (
    <>
      <Part d="M22 0H-14Q-24 -2 -22 -18Q-16 -24 -12 -16Q-10 -8 0 -8Z" fill={TONES.paper.fill} ink={2.2} />
      <Part d={ellipse(3, -15, 13)} fill="#ff8cc0" ink={2.2}>
        <Line d="M3 -15q5 2 2 6c-12 2 -12 -15 0 -14q8 1 10 9" colour="#a83878" />
      </Part>
      <Patch d={ellipse(-18, -14, 2)} />
    </>
  );
}

function WateringCan(): ReactElement {
  return (
    <>
      <Part d="M14 -44C48 -52 44 -6 20 -10V-17C36 -16 37 -42 16 -37Z" fill={TONES.blue.shade} ink={2.4} />
      <Part d={taper([-16, -12], [-30, -22], [-34, -48], 11, 6)} fill={TONES.blue.fill} ink={2.4} />
      <Part d="M-45 -50L-27 -60L-30 -44L-37 -42Z" fill={TONES.gold.fill} ink={2.4} />
      <Part d="M-17 -46Q0 -52 17 -46L23 -2Q0 4 -23 -2Z" {...TONES.blue} shadeBy={[-8, 0]}>
        <Line d="M-20 -36Q0 -32 20 -36M-24 -12Q0 -7 24 -12" colour="#d8f0ff" width={3} />
      </Part>
    </>
  );
}

function Trowel(): ReactElement {
  return (
    <>
      <Part d={taper([0, -26], [0, -42], [0, -54], 6, 9)} fill={TONES.lantern.fill} ink={2.2} />
      <Part d="M0 -33L15 -28Q16 -8 0 6Q-16 -8 -15 -28Z" {...STEEL} shadeBy={[-14, 0]} ink={2.2} />
    </>
  );
}

function Bench(): ReactElement {
  return (
    <>
      <Mirrored about={MIDDLE}>
        <Part d="M1304 852H1328L1320 976H1294Z" {...TONES.wood} shadeBy={[-7, 0]} />
      </Mirrored>
      <Part d="M1306 832H1564L1582 852V864H1288V852Z" fill={TONES.wood.shade}>
        <Patch d="M1280 830H1590V853H1280Z" fill="#e8ac68" />
      </Part>
      <CaptionStrip box={[1295, 922, 280, 42]} edge="#2fa065" />
      <NameBoard box={[1315, 856, 240, 58]} colour="#14744a" trim={4} />
    </>
  );
}

/** The way to the sprout: a potting bench. The page draws the pot and the plant. */
export function PlantStand(): ReactElement {
  return (
    <Figure ink={4.5}>
      <Trellis />
      <Cane from={[1574, 700]} to={[1570, 846]} width={8} />
      <Cane from={[1526, 694]} to={[1580, 710]} width={7} />
      <Lantern at={[1543, 705]} scale={0.86} tone={PAPER_LAMP} />
      <Bench />
      <Place at={[1489, 712]} turn={38} scale={0.8}>
        <Snail />
      </Place>
      <Place at={[1328, 843]} scale={0.9}>
        <WateringCan />
      </Place>
      <Place at={[1532, 829]} turn={20} scale={0.9}>
        <Trowel />
      </Place>
      <Part d="M1512 844Q1516 826 1534 824Q1552 826 1558 844Z" fill="#7a4630" ink={2.2} />
    </Figure>
  );
}
