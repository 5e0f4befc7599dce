import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
} from '../../../../artkit/ink';
import { glint, Piece } from '../strokes';
import { Face, Limb } from './anatomy';
import { Backdrop, Puff, repeat, WHITE } from './kit';

const BISCUIT = { fill: '#f8d898', shade: '#d8a058' };
const LEAF = { fill: '#68b848', shade: '#2c7848' };
const ROOT = { fill: '#ffeac0', shade: '#e0b478' };

export function Rations(): ReactElement {
  const cloth = { fill: '#4070d0', shade: '#2c4498' };
  return (
    <>
      <Backdrop kind="food" mid="M-150 -100H150V44H-150Z" light={ellipse(0, 4, 108, 92)} />
      <Patch d="M26 -66l10 -5l3 9l-8 4ZM48 -48l8 -2l1 8h-7Z" fill="#a86c38" />
      <Figure ink={4}>
        <Piece d="M-110 44Q-112 -8 -70 -26L-40 10H60L92 -20Q116 6 112 44Z" fill={cloth.shade} />
        {[30, 14, -2].map((y, i) => (
          <Place key={y} at={[54 - i * 3, y]} turn={i * 5 - 2}>
            <Piece d={roundRect(-40, -8, 80, 15, 6)} {...BISCUIT} />
          </Place>
        ))}
        <Place at={[-22, -12]} turn={-10}>
          <Piece
            d={`M-48 -56${'q8 -9 16 0'.repeat(4)}q-2 14 12 14q0 16 20 14${'q9 10 0 20'.repeat(4)}H-48${'q-9 -9 0 -18'.repeat(6)}Z`}
            {...BISCUIT}
            shadeBy={[-6, -5]}
          >
            <Patch
              d={
                repeat(3, (i) => ellipse(-32 + i * 18, -40, 2.4)) +
                repeat(5, (i) => ellipse(-32 + i * 16, 34, 2.4))
              }
              fill="#a86c38"
            />
          </Piece>
          <Face eyes="bored" mouth="flat" at={[-2, -6]} scale={1.25} />
        </Place>
        <Mirrored>
          <Piece d="M96 40Q112 8 142 14Q138 40 116 50Q134 58 134 76Q106 76 96 56Z" {...cloth} />
        </Mirrored>
        <Piece d="M-108 34Q0 64 108 34C112 76 60 88 0 88S-112 76 -108 34Z" {...cloth} shadeBy={[0, -8]}>
          <Line
            d="M-104 46Q-60 76 -10 72M104 46Q70 66 30 64M-60 52Q-30 62 10 60"
            colour={cloth.shade}
            width={3.5}
          />
        </Piece>
      </Figure>
    </>
  );
}

export function Dumpling(): ReactElement {
  return (
    <>
      <Backdrop kind="food" mid={ellipse(0, 14, 136)} light={ellipse(0, 14, 92)} />
      <Figure ink={4}>
        <Mirrored>
          <Piece d="M0 86Q100 102 142 48Q80 40 0 60Z" {...LEAF}>
            <Line d="M20 76Q90 78 136 52" colour={LEAF.shade} />
          </Piece>
          <Limb
            through={[
              [50, 10],
              [106, 26],
              [98, -22],
            ]}
            tone={LEAF}
            width={20}
          />
          <Piece d={ellipse(74, 4, 14, 12)} fill={LEAF.fill} />
          <Piece d={roundRect(80, -42, 28, 25, 10)} {...LEAF}>
            <Line d="M80 -33h10M80 -26h10" width={2} />
          </Piece>
        </Mirrored>
        <Piece
          d="M-16 -76Q0 -94 16 -76Q58 -20 80 54Q84 80 56 80H-56Q-84 80 -80 54Q-58 -20 -16 -76Z"
          fill="#e8b068"
          shade="#b87438"
          shadeBy={[-9, 0]}
        >
          <Line
            d="M-28 -38l5 -4M26 -34l5 4M-46 4l4 -5M44 0l4 5M-8 -34h6M-50 22l5 2M50 18l-4 4"
            colour="#fff0c8"
            width={4}
          />
          <Piece d={ellipse(2, -60, 14)} fill="#ffb020" shade="#f07818" ink={1.8} />
          <Piece d="M22 -48l18 -4l10 24l-16 2Z" fill="#8a3c28" ink={1.8} />
          <Piece d="M90 14Q20 40 -40 90H90Z" fill={LEAF.shade} />
          <Piece d="M-90 14Q0 34 70 90H-90Z" {...LEAF}>
            <Line d="M-84 34Q-20 46 40 86M-84 54Q-40 60 0 86" colour={LEAF.shade} width={2} />
          </Piece>
        </Piece>
        <Face eyes="fierce" mouth="grin" at={[-2, -8]} scale={1.2} />
        <Line
          d="M-79 58Q0 72 79 58M0 65c-30 -26 -34 8 0 0c30 -26 34 8 0 0l-10 18m10 -18l12 17"
          colour={WHITE}
          width={3.5}
        />
      </Figure>
      <Patch d={glint(-64, -56, 12) + glint(66, -60, 9)} fill={WHITE} />
    </>
  );
}

/** The ginseng takes the pot for a hot spring. */
export function Soup(): ReactElement {
  const clay = { fill: '#74404c', shade: '#48243c' };
  return (
    <>
      <Backdrop kind="food" mid="M-150 -100H150V66H-150Z" light={ellipse(0, 0, 104, 88)} />
      <Puff at={[-100, -26]} scale={0.85} turn={-14} />
      <Puff at={[114, -22]} scale={[-0.65, 0.65]} />
      <Figure ink={4}>
        <Mirrored>
          <Piece d={taper([94, 34], [146, 30], [90, 62], 12, 12)} {...clay} />
        </Mirrored>
        <Piece d="M-102 22C-104 114 104 114 102 22Z" {...clay} shadeBy={[-12, -6]}>
          <Line d="M-96 52Q0 96 96 52" colour={TONES.gold.fill} width={4} />
        </Piece>
        <Piece d={ellipse(0, 22, 104, 32)} {...TONES.paper} />
        <Piece d={ellipse(0, 23, 91, 23)} fill="#ffd458" shade="#e8a030" shadeBy={[0, 6]} />
        <Place at={[42, 16]} turn={22}>
          <Piece d={roundRect(-5, -74, 10, 40, 3) + ellipse(-7, -76, 8) + ellipse(7, -76, 8)} fill={WHITE} />
          <Piece
            d="M-26 16C-38 -18 -12 -34 -8 -52H8C12 -34 38 -24 28 -2Q6 16 -26 16Z"
            fill="#f4b060"
            shade="#d07838"
            shadeBy={[-7, 0]}
          />
        </Place>
        <Limb
          through={[
            [-54, 12],
            [-80, 2],
            [-92, 28],
          ]}
          tone={ROOT}
          width={11}
        />
        <Limb
          through={[
            [-10, 14],
            [10, 18],
            [16, 34],
          ]}
          tone={ROOT}
          width={11}
        />
        <Piece d="M-32 -52Q-62 -54 -66 -76Q-40 -78 -32 -58Q-24 -82 2 -76Q-4 -56 -32 -52Z" {...LEAF} />
        <Piece
          d={ellipse(-37, -78, 5) + ellipse(-28, -79, 5) + ellipse(-32, -86, 5)}
          fill={TONES.lantern.fill}
          ink={1.6}
        />
        <Piece d="M-56 28C-74 -20 -58 -52 -32 -52S8 -20 -8 28Q-32 36 -56 28Z" {...ROOT}>
          <Line d="M-60 14h14M-18 18h12" colour="#b88850" width={2} />
        </Piece>
        <Piece d={roundRect(-53, -54, 42, 13, 5)} {...TONES.ghost} />
        <Face eyes="calm" mouth="smile" at={[-33, -14]} scale={0.9} />
        <Piece
          d={ellipse(62, 32, 9, 5) + ellipse(34, 39, 6, 3) + ellipse(-68, 30, 6, 3.5)}
          fill={TONES.lantern.fill}
          ink={1.6}
        />
      </Figure>
    </>
  );
}
