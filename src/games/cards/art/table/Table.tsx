import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  times,
  TONES,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Cave } from './Cave';
import { Fade, Glow, sparkle, sprinkle } from './marks';
import { Gate, LanternString, Stall, Temple } from './street';

function Plaza(): ReactElement {
  return (
    <>
      <Fade d="M0 0H1100V520H0Z" from={LIGHTS.night} to="#8a3c58" />
      <Patch
        d={times(30, (i) => sparkle(sprinkle(i) * 1040, 78 + sprinkle(i + 70) * 130, 2 + (i % 3) * 1.5)).join(
          '',
        )}
        fill="#b8a8e8"
      />
      <Glow at={[880, 132]} size={[110, 110]} colour={LIGHTS.warm} strength={0.3} />
      <Patch d={ellipse(880, 132, 40)} fill="#f4dca4" />
      <Patch d={ellipse(866, 122, 8) + ellipse(894, 146, 6) + ellipse(892, 114, 4)} fill="#dcbc8c" />
      <Patch d="M0 250Q90 170 200 240T480 250T800 230T1100 190V520H0Z" fill="#2e2050" />
      <Patch d="M0 330l60 -36l70 36v-40h90V520H0ZM780 520V300h70v30l70 -40l70 40h110V520Z" fill="#22183e" />
      <Patch d="M40 346h16v22H40ZM160 310h16v22h-16ZM812 322h16v22h-16ZM930 342h16v22h-16Z" fill="#d88440" />
      <Patch d="M0 490H1100V600H0Z" fill="#48304e" />
      <Line
        d={
          'M0 520H1060M0 552H1060' +
          times(15, (i) => `M${i * 74} 520l${(i - 7) * 3} 32m37 0l${(i - 7) * 4} 40`).join('')
        }
        colour="#32203e"
      />
      <Temple at={[500, 134]} />
      <Stall at={[84, 452]} scale={1.35} stripe={TONES.lantern.fill} />
      <Stall at={[904, 456]} scale={1.3} stripe="#17907c" />
      <Fade d="M0 72H1060V330H0Z" from="#1c164000" to="#1c1640a0" />
      <Fade d="M0 330H1060V600H0Z" from="#1c1640a0" to="#1c164070" />
      <Glow at={[130, 572]} size={[200, 40]} colour="#ff9a3c" strength={0.35} />
      <Glow at={[500, 570]} size={[260, 44]} colour="#ff9a3c" strength={0.3} />
      <Glow at={[880, 572]} size={[180, 40]} colour="#ff9a3c" strength={0.35} />
      <LanternString from={[-10, 74]} to={[254, 92]} count={4} />
      <LanternString from={[746, 92]} to={[1010, 70]} count={4} />
    </>
  );
}

function Teacup(): ReactElement {
  return (
    <Place at={[58, 1020]}>
      <g opacity={0.4}>
        <Patch d={ellipse(5, 20, 46, 26)} />
      </g>
      <Piece d={ellipse(0, 14, 42, 24)} fill="#8a5a3c" shade="#5c3428" />
      <Piece d="M-28 -10C-28 34 28 34 28 -10Z" fill="#b8c0d8" shade="#7880b0">
        <Line d="M-28 0Q0 22 28 0" colour="#3558a8" width={3} />
      </Piece>
      <Piece d={ellipse(0, -10, 28, 14)} fill="#ccd2e4">
        <Patch d={ellipse(0, -7, 22, 9)} fill="#a8702c" />
      </Piece>
    </Place>
  );
}

function Cloth(): ReactElement {
  return (
    <>
      <Patch d="M0 590H1920V1080H0Z" fill="#121a40" />
      <Glow at={[960, 850]} size={[1100, 380]} colour="#2c489c" strength={0.5} />
      <Line d={roundRect(18, 630, 1884, 434, 22)} colour="#2c3c7c" width={2} />
      <Place at={[960, 0]}>
        <Mirrored>
          <Line d="M928 700V644H872V684H912V658H888V670" colour="#2c3c7c" width={3} />
        </Mirrored>
      </Place>
      <g opacity={0.45}>
        <Patch d="M0 612H1920V622H0Z" />
      </g>
      <Piece d="M-9 592H1929V612H-9Z" fill="#86502e" shade="#58302a" shadeBy={[0, -6]} ink={3}>
        <Line d="M0 593H1920" colour="#b87844" width={3} />
        <Line
          d={times(
            12,
            (i) => `M${i * 165 + sprinkle(i) * 50} ${599 + (i % 2) * 3}h${40 + sprinkle(i + 4) * 60}`,
          ).join('')}
          colour="#663828"
          width={1.5}
        />
      </Piece>
      <Piece d={roundRect(934, 593, 52, 18, 3)} fill="#a87c38" ink={2} />
      <Line d="M960 593V611M945 602h.1M975 602h.1" width={3} />
      <Teacup />
      {times(8, (i) => (
        <Place
          key={i}
          at={[1832 + (i % 3) * 24 + sprinkle(i) * 14, 1050 - Math.floor(i / 3) * 22 - (i % 3) * 7]}
          turn={sprinkle(i + 3) * 360}
        >
          <Piece d="M0 -10C10 0 7 9 0 9S-10 0 0 -10Z" fill={INK} ink={1}>
            <Patch d={ellipse(0, 2, 3, 5)} fill="#b09470" />
          </Piece>
        </Place>
      ))}
    </>
  );
}

/** The play screen: plaza, gate and cave above the cloth of a card table. */
export function Table(): ReactElement {
  return (
    <>
      <Plaza />
      <Cave />
      <Gate at={[1047, 572]} />
      <Cloth />
    </>
  );
}
