import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Patch,
  Place,
  roundRect,
  Steam,
  times,
  TONES,
} from '../../artkit/ink';
import { CaptionStrip, NameBoard } from './boards';
import { Cane, Lantern } from './props';

const MIDDLE = 160;
const TILES = { fill: '#7c94b8', shade: '#46547e' };
const TIMBER = { fill: '#a85a34', shade: '#70342a' };
const STONE = { fill: '#9a90b0', shade: '#645a84' };
const GLAZE = { fill: '#8a4a3a', shade: '#542838' };
const FLAG_BLUE = '#2f6cc8';
const LAMPLIGHT = '#ffa848';

function Roof(): ReactElement {
  const furrows = times(13, (i) => `M${MIDDLE + (i - 6) * 12.5} 704q${(i - 6) * 1.5} 24 ${(i - 6) * 7} 44`);
  return (
    <>
      <Part
        d="M88 706H232Q254 736 308 718Q300 750 258 752H62Q20 750 12 718Q66 736 88 706Z"
        {...TILES}
        shadeBy={[0, -7]}
      >
        <Line d={furrows.join('')} colour={TILES.shade} width={3.5} />
      </Part>
      {times(13, (i) => (
        <Part
          key={i}
          d={ellipse(MIDDLE + (i - 6) * 19.5, 750 - Math.max(0, Math.abs(i - 6) - 4) ** 2 * 0.9, 4.5)}
          fill="#b4c8e0"
          ink={2}
        />
      ))}
      <Mirrored about={MIDDLE}>
        <Part d="M82 711Q68 702 70 686Q80 698 98 701V711Z" fill={TONES.gold.fill} ink={2.5} />
      </Mirrored>
      <Part
        d="M90 700Q160 705 230 700V711Q160 715 90 711Z"
        fill="#b4c8e0"
        shade={TILES.fill}
        shadeBy={[0, -3]}
        ink={2.5}
      />
    </>
  );
}

/** A latticed paper window, lit from inside. */
function Window(): ReactElement {
  const bars = times(3, (i) => `M${74 + i * 10} 786v46M62 ${798 + i * 11}h44`);
  return (
    <Part d={roundRect(64, 787, 40, 44, 1)} fill={LIGHTS.warm} ink={2.4}>
      <Line d={bars.join('')} colour={TIMBER.fill} />
    </Part>
  );
}

/** Through the open door, a bowl steams on a table. */
function Doorway(): ReactElement {
  return (
    <Part d={roundRect(122, 780, 76, 70, 0)} fill={LAMPLIGHT}>
      <Patch d={ellipse(MIDDLE, 826, 34, 40)} fill="#ffcc68" />
      <Patch d={ellipse(MIDDLE, 826, 22, 28)} fill="#fff0b4" />
      <Part d={roundRect(134, 835, 52, 6, 1)} fill={TIMBER.fill} ink={2} />
      <Part d="M146 820H174Q173 831 165 834H155Q147 831 146 820Z" fill="#fff" ink={2}>
        <Line d="M144 825H176" colour={FLAG_BLUE} />
      </Part>
      <Steam at={[MIDDLE, 816]} scale={0.44} />
      <Mirrored about={MIDDLE}>
        <Part d="M120 778H152Q146 802 128 812L131 848H120Z" {...TONES.lantern} shadeBy={[-3, -3]} ink={2} />
      </Mirrored>
    </Part>
  );
}

function Hall(): ReactElement {
  return (
    <>
      <Part d={roundRect(52, 746, 216, 104, 0)} {...TONES.wood} shadeBy={[0, 30]} />
      <Doorway />
      <Mirrored about={MIDDLE}>
        <Window />
        <Part d={roundRect(46, 750, 11, 100, 0)} {...TIMBER} shadeBy={[-3, 0]} ink={2.4} />
        <Part d={roundRect(111, 750, 10, 100, 0)} {...TIMBER} shadeBy={[-3, 0]} ink={2.4} />
      </Mirrored>
      <Part d={roundRect(42, 766, 236, 10, 2)} {...TIMBER} shadeBy={[0, -3]} ink={2.4} />
    </>
  );
}

function Plaque(): ReactElement {
  return (
    <>
      <Part d={roundRect(106, 746, 108, 33, 3)} fill={TONES.gold.fill} ink={2.5} />
      <Patch d={roundRect(109, 749, 102, 27, 2)} fill="#38182c" />
      <Lettering
        text="悅來客棧"
        face="serif"
        size={23}
        spacing={1}
        at={[MIDDLE, 762.5]}
        fill={LIGHTS.warm}
        bold={0.4}
      />
    </>
  );
}

function WineFlag(): ReactElement {
  return (
    <Place at={[284, 748]} turn={-4}>
      <Part d="M-20 0H20Q24 36 20 74L11 62L1 76L-9 62L-18 74Q-14 36 -20 0Z" fill={FLAG_BLUE} ink={2.5}>
        <Patch d="M-15 8H16Q18 30 17 54H-12Q-12 30 -15 8Z" fill={TONES.paper.fill} />
      </Part>
      <Lettering text="酒" face="serif" size={27} at={[2, 31]} fill={TONES.lantern.shade} bold={0.7} />
      <Cane from={[-24, 0]} to={[24, 0]} width={5} />
    </Place>
  );
}

/** Stands on the origin. */
function WineJar(): ReactElement {
  return (
    <>
      <Part d="M-9 -34C-26 -30 -22 -8 -12 0H12C22 -8 26 -30 9 -34Z" {...GLAZE} shadeBy={[-5, -3]} ink={2.5}>
        <Patch d="M0 -27L10 -17L0 -7L-10 -17Z" fill={TONES.lantern.fill} />
      </Part>
      <Part d="M-13 -31L-9 -36Q-12 -44 0 -44T9 -36L13 -31Z" fill={TONES.lantern.fill} ink={2.2}>
        <Line d="M-10 -36H10" colour={TONES.gold.fill} width={2} />
      </Part>
    </>
  );
}

/** The way into the inn: a Song-dynasty timber front on a stone terrace. */
export function InnFront(): ReactElement {
  return (
    <Figure ink={4.5}>
      <Hall />
      <Roof />
      <Plaque />
      <Lantern at={[31, 746]} scale={0.74} turn={3} />
      <Lantern at={[236, 768]} scale={0.62} turn={-3} />
      <WineFlag />
      <Place at={[36, 842]} scale={0.92}>
        <WineJar />
      </Place>
      <Part d="M14 840H306L313 974H7Z" {...STONE} shadeBy={[-5, -7]} />
      <CaptionStrip box={[14, 922, 292, 42]} edge={TONES.wood.fill} />
      <NameBoard box={[22, 850, 276, 64]} colour="#8a3a24" />
    </Figure>
  );
}
