import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Patch,
  Place,
  star,
  taper,
  times,
  TONES,
} from '../../../../artkit/ink';
import { Piece } from '../strokes';
import { Eyes } from './Cave';
import { Imp, Villager } from './crowd';
import { Fade, Glow, JADE, rays, sprinkle, WHITE } from './marks';
import { Stone } from './Stone';
import { Gate, LanternString, Stall, Temple } from './street';

const BANNER = 'M-360 -150H360V150H-360Z';
const CONFETTI = [LIGHTS.neon, WHITE, JADE.fill, LIGHTS.lightning];

export function Victory(): ReactElement {
  return (
    <>
      <Fade d={BANNER} from="#c8385c" to="#ff9a3c" />
      <Place at={[0, -70]}>
        <g opacity={0.25}>
          <Patch d={rays(18, 440)} fill={LIGHTS.warm} />
        </g>
      </Place>
      <Glow at={[0, -70]} size={[210, 170]} colour="#fff8b0" strength={1} />
      <Patch
        d={times(
          15,
          (i) => ellipse(-350 + i * 50, 98 + sprinkle(i) * 22, 20) + ellipse(-350 + i * 50, 146, 48, 44),
        ).join('')}
        fill="#a83850"
      />
      <LanternString from={[-370, -146]} to={[-100, -156]} count={4} />
      <LanternString from={[100, -156]} to={[370, -146]} count={4} />
      {times(44, (i) => (
        <Place key={i} at={[-350 + i * 16, -100 + sprinkle(i) * 150]} turn={i * 47}>
          <Patch d="M-5 -2.5H5V2.5H-5Z" fill={CONFETTI[i % 4]} />
        </Place>
      ))}
      <Villager
        at={[-282, 52]}
        turn={-7}
        hair="strawHat"
        shirt={JADE}
        hands={[
          [-62, -36],
          [66, -30],
        ]}
      />
      <Villager
        at={[286, 50]}
        turn={7}
        hair="moustache"
        shirt={TONES.paper}
        hands={[
          [-58, -44],
          [56, -20],
        ]}
      />
      <Villager
        at={[-146, 62]}
        turn={6}
        hair="bun"
        shirt={TONES.boss}
        hands={[
          [-50, 14],
          [50, -48],
        ]}
      />
      <Villager
        at={[152, 76]}
        turn={-9}
        scale={0.86}
        hair="bunches"
        shirt={TONES.red}
        hands={[
          [-64, -40],
          [68, -34],
        ]}
      />
      <Stone at={[0, -72]} scale={0.86} />
      <Villager
        at={[0, 54]}
        scale={1.12}
        hair="headband"
        shirt={TONES.blue}
        hands={[
          [-38, -68],
          [38, -68],
        ]}
      />
    </>
  );
}

function Steamers(): ReactElement {
  return (
    <Place at={[0, -58]} turn={7}>
      {[-22, 22, 0].map((x) => (
        <Piece
          key={x}
          d={`M${x - 16} -34Q${x - 18} -52 ${x} -60Q${x + 18} -52 ${x + 16} -34Z`}
          fill={WHITE}
          shade={TONES.paper.shade}
        />
      ))}
      <Piece d="M-44 -18H44V0H-44ZM-40 -38H48V-21H-40Z" fill="#f0c878" shade="#c8904c" />
    </Place>
  );
}

function Fish(): ReactElement {
  return (
    <Place at={[0, -78]} turn={-6}>
      <Piece d="M-66 0Q-20 -44 44 -6L70 -24L62 0L70 22L44 6Q-20 40 -66 0Z" {...TONES.blue} shadeBy={[0, -8]}>
        <Piece d={ellipse(-42, -4, 7)} fill={WHITE} ink={1.8} />
        <Line d="M-42 -4h.1M-28 -14q8 14 0 28M-6 -8q6 6 0 12M12 -8q6 6 0 12" width={3} />
      </Piece>
    </Place>
  );
}

function Melon(): ReactElement {
  return (
    <Piece d={ellipse(0, -82, 46, 30)} {...TONES.green}>
      <Line d="M-46 -82Q0 -122 46 -82Q0 -44 -46 -82H46" colour="#1c7050" width={6} />
    </Piece>
  );
}

export function Defeat(): ReactElement {
  return (
    <>
      <Fade d={BANNER} from={LIGHTS.night} to="#a83c70" />
      <Temple at={[-60, -92]} scale={0.48} />
      <g opacity={0.55}>
        <Patch d={BANNER} fill="#2c1a50" />
      </g>
      <Patch d="M-360 88H360V150H-360Z" fill="#3c2850" />
      <Piece d="M250 130L244 -60L270 -156H366V130Z" fill="#4c3868" />
      <Patch d="M276 130C262 -90 350 -100 362 -70V130Z" />
      <Eyes at={[332, -30]} colour="#ff5a4e" turn={8} />
      <Eyes at={[332, 70]} colour={LIGHTS.lightning} scale={0.8} turn={-8} />
      <LanternString from={[-370, -146]} to={[-170, -96]} count={3} />
      <Gate at={[256, 142]} scale={[1.35, 0.58]} turn={-3} broken />
      {times(9, (i) => (
        <Place
          key={i}
          at={[214 + sprinkle(i + 2) * 70 - i * 6, -44 + i * 21]}
          turn={i * 70}
          scale={0.7 + sprinkle(i) * 0.6}
        >
          <Piece d="M-8 8L0 -14L9 4Z" fill="#b8f0ff" shade={LIGHTS.cold} ink={1.8} />
        </Place>
      ))}
      <Stall at={[-186, 34]} turn={-11} scale={1.1} stripe={TONES.lantern.fill} />
      <Imp at={[176, -38]} turn={-28} scale={0.72} tone={TONES.boss} oneEyed>
        <Melon />
      </Imp>
      <Imp at={[72, 74]} turn={-8} scale={1.08} tone={TONES.red}>
        <Steamers />
      </Imp>
      <Imp at={[-76, 80]} turn={-12} scale={0.92} tone={TONES.green} oneEyed>
        <Fish />
      </Imp>
      <Villager
        at={[-286, 66]}
        turn={-6}
        hair="bun"
        shirt={TONES.boss}
        hands={[
          [-44, -18],
          [44, -18],
        ]}
        aghast
      />
      <Figure ink={2}>
        <Piece
          d={
            taper([-326, 6], [-332, -2], [-338, -10], 2, 9) +
            taper([-250, -2], [-246, -10], [-240, -18], 2, 9)
          }
          fill="#9ae6ff"
        />
        <Piece
          d={ellipse(-168, 128, 10) + ellipse(-140, 138, 8) + ellipse(8, 134, 9)}
          fill="#ff9a3c"
          shade="#dd5f24"
        />
        <Piece d={star(-110, -48, 4, 12, 5)} fill={LIGHTS.lightning} />
      </Figure>
    </>
  );
}
