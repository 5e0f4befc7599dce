import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  star,
  Steam,
  taper,
  TONES,
} from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { JADE, SKIN, STEEL, THROAT, WHITE } from './materials';
import { Cane } from './props';

const MIDDLE = 1756;
const CLAY = { fill: '#c8683c', shade: '#8a3c34' };
const HAND = [TONES.blue, TONES.lantern, JADE, TONES.boss];

/** A reed blind that catches the lamp's light and hides the street behind. */
function Blind(): ReactElement {
  return (
    <>
      <Part d={roundRect(1618, 704, 278, 130, 0)} fill="#2c3c84">
        <Patch d="M1832 716H1878L1930 836H1700Z" fill="#5c74c0" />
        <Line d={`M1618 720h278${'m-278 16h278'.repeat(6)}`} colour="#222c68" width={2} />
      </Part>
      <Cane from={[1616, 694]} to={[1616, 836]} width={8} />
      <Cane from={[1604, 703]} to={[1900, 703]} width={8} />
    </>
  );
}

function Lamp(): ReactElement {
  return (
    <>
      <Part
        d="M1902 846V702Q1902 688 1888 688H1852V694H1886Q1896 694 1896 704V846Z"
        fill={STEEL.shade}
        ink={2.4}
      />
      <Part d={ellipse(1854, 722, 11)} fill="#fffbe0" ink={2.2} />
      <Part d="M1824 720Q1828 702 1847 698V690H1861V698Q1880 702 1884 720Z" {...JADE} shadeBy={[-7, 0]} />
    </>
  );
}

/** The origin is between his eyes. */
function UncleHead(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d="M-28 -26L-44 -24L-40 -17L-48 -11L-36 -2Z" fill={WHITE.fill} ink={2.4} />
        <Part d={ellipse(-37, 6, 8, 11)} fill={SKIN.shade} ink={2.4} />
      </Mirrored>
      <Part d="M-34 -6C-36 -54 36 -54 34 -6C44 52 -44 52 -34 -6Z" {...SKIN} shadeBy={[5, -3]}>
        <Patch d={taper([6, -34], [18, -33], [23, -23], 5, 2)} fill="#fff" />
        <Part d="M-14 22Q2 27 19 18C16 36 -8 38 -14 22Z" fill={THROAT} ink={2}>
          <Patch d="M-14 18H20V23Q2 32 -14 26Z" fill="#fff" />
          <Patch d="M5 20h7v7l-7 2Z" fill={TONES.gold.fill} />
        </Part>
      </Part>
      <Mirrored>
        <Part d={ellipse(-15, 0, 11)} fill="#e8f6ff" ink={2.4} />
      </Mirrored>
      <Line d="M-22 1q7 -6 14 0M-4 -1h8" width={3} />
      <Patch d={ellipse(14, 1, 4.5)} />
      <Part
        d={taper([-7, -14], [-18, -19], [-28, -13], 6, 3) + taper([7, -18], [17, -27], [28, -19], 6, 3)}
        fill="#fff"
        ink={1.6}
      />
      <Part d="M0 13Q-14 10 -23 22Q-8 24 0 19Q10 22 24 17Q14 8 0 13Z" fill="#fff" ink={1.8} />
      <Part d={ellipse(0, 10, 6.5, 5.5)} fill="#ffa888" ink={2} />
    </>
  );
}

function Uncle(): ReactElement {
  return (
    <>
      <Part d="M1710 840C1704 796 1720 772 1756 772S1806 796 1802 840Z" {...SKIN} shadeBy={[4, 6]}>
        <Part
          d="M1706 844V816Q1730 808 1728 770H1738C1738 808 1776 808 1776 770H1786Q1784 808 1806 816V844Z"
          {...WHITE}
          shadeBy={[6, 0]}
          ink={2}
        />
      </Part>
      <Place at={[1756, 738]} turn={6}>
        <UncleHead />
      </Place>
    </>
  );
}

function FannedHand(): ReactElement {
  return (
    <>
      <Part d={taper([1718, 796], [1702, 842], [1678, 800], 22, 17)} {...SKIN} shadeBy={[0, -4]} />
      {HAND.map((tone, i) => (
        <Place key={tone.fill} at={[1674, 800]} turn={-52 + i * 22}>
          <Part d={roundRect(-19, -72, 38, 58, 5)} fill={TONES.paper.fill} ink={2.4}>
            <Patch d={roundRect(-15, -68, 30, 50, 3)} fill={tone.fill} />
            <Patch d={star(0, -48, 4, 14, 5)} fill={TONES.paper.fill} />
          </Part>
        </Place>
      ))}
      <Part d={ellipse(1673, 792, 15, 13)} {...SKIN} shadeBy={[0, -4]} ink={2.5}>
        <Line d="M1660 788h10M1660 796h10" width={2} />
      </Part>
    </>
  );
}

function Teapot(): ReactElement {
  return (
    <>
      <Steam at={[-27, -34]} scale={0.5} />
      <Part d="M14 -28C38 -32 36 -4 16 -6V-11C29 -11 30 -26 16 -22Z" fill={CLAY.shade} ink={2.2} />
      <Part d={taper([-14, -10], [-26, -12], [-28, -27], 10, 5)} fill={CLAY.fill} ink={2.2} />
      <Part d={ellipse(0, -35, 4)} fill={CLAY.fill} ink={2.2} />
      <Part d="M-13 0C-28 -12 -20 -32 0 -32S28 -12 13 0Z" {...CLAY} shadeBy={[-4, -4]} ink={2.5}>
        <Line d="M-16 -25Q0 -20 16 -25" width={2} />
      </Part>
    </>
  );
}

function ThunderStone(): ReactElement {
  return (
    <>
      {[-42, -6, 30].map((turn) => (
        <Place key={turn} at={[0, -24]} turn={turn}>
          <Part d="M-1 -30L-8 -47L-1 -46L-3 -64L9 -40L2 -41Z" fill={LIGHTS.lightning} ink={1.8} />
        </Place>
      ))}
      <Part
        d="M-16 0L-27 -22L-14 -46L12 -50L28 -26L18 0Z"
        fill={LIGHTS.lightning}
        shade="#f0a428"
        shadeBy={[-6, -5]}
      >
        <Patch d="M-27 -22L-14 -46L12 -50L-8 -38Z" fill="#fff" />
        <Patch d="M5 -41L-11 -21H-2L-5 -7L11 -28H2Z" fill="#c85c1c" />
      </Part>
    </>
  );
}

function Table(): ReactElement {
  return (
    <>
      <Mirrored about={MIDDLE}>
        <Part d={taper([1660, 850], [1636, 910], [1612, 972], 9, 9)} {...STEEL} shadeBy={[-3, 0]} />
      </Mirrored>
      <Part d="M1620 826H1892L1912 846V906H1600V846Z" fill={TONES.blue.shade}>
        <Patch d="M1596 824H1916V847H1596Z" fill={TONES.blue.fill} />
      </Part>
      <CaptionStrip box={[1606, 922, 300, 42]} edge={TONES.blue.shade} />
      <NameBoard box={[1612, 850, 288, 64]} colour="#27489c" />
    </>
  );
}

/** The way into the card game: an old hand at his folding table. */
export function CardTable(): ReactElement {
  return (
    <Figure ink={4.5}>
      <Blind />
      <Lamp />
      <Uncle />
      <Table />
      <FannedHand />
      <Place at={[1636, 838]} scale={0.9}>
        <Teapot />
      </Place>
      <Part d={taper([1796, 796], [1832, 840], [1782, 831], 22, 16)} {...SKIN} shadeBy={[-2, -4]} />
      <Part d="M1734 840L1742 828H1774L1770 840Z" fill={TONES.paper.fill} ink={2.2} />
      <Part d={ellipse(1775, 828, 14, 9)} {...SKIN} shadeBy={[0, -3]} ink={2.5}>
        <Line d="M1761 826h9M1762 832h9" width={2} />
      </Part>
      <Place at={[1860, 838]}>
        <ThunderStone />
      </Place>
    </Figure>
  );
}
