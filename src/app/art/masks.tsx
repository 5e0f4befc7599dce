import type { ReactElement } from 'react';
import { ellipse, Line, Mirrored, Part, Patch, roundRect, taper, TONES } from '../../artkit/ink';
import { JADE, RAVEN, ROUGE, SKIN, THROAT, TONGUE, WHITE } from './materials';

// The game's masks seen from the front, simplified to read at about 90 pixels. The origin is between the eyes.

const FUR = { fill: '#ffb628', shade: '#e5701e' };

/** 虎爺, the Tiger Lord. */
export function TigerMask(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={ellipse(-32, -33, 14)} fill={FUR.fill}>
          <Patch d={ellipse(-32, -33, 7.5)} fill={TONGUE} />
        </Part>
      </Mirrored>
      <Part
        d="M0 -39Q-34 -39 -41 -10L-49 2L-44 5L-50 17L-41 19Q-32 42 0 42Q32 42 41 19L50 17L44 5L49 2L41 -10Q34 -39 0 -39Z"
        {...FUR}
        shadeBy={[-4, -3]}
      >
        <Mirrored>
          <Patch d="M-52 16Q-30 22 -18 12L0 46H-50Z" fill={TONES.paper.fill} />
          <Patch d="M-48 1Q-36 3 -30 12Q-40 8 -48 9Z" />
          <Part d="M-8 -1Q-16 -12 -31 -11C-32 4 -18 8 -8 -1Z" fill="#fff" ink={1.8}>
            <Patch d={ellipse(-18, -3, 7)} fill={JADE.fill} />
            <Patch d={ellipse(-18, -3, 4)} />
          </Part>
          <Patch d={taper([-35, -16], [-18, -16], [-7, -3], 6, 2)} />
        </Mirrored>
        <Line d="M-8 -32H8M-6 -25H6M-9 -18H9M0 -32V-18" width={3.2} />
      </Part>
      <Part d="M-16 20H16C16 44 -16 44 -16 20Z" fill={THROAT} ink={2}>
        <Patch d={ellipse(0, 38, 9, 7)} fill={TONGUE} />
        <Patch d="M-16 22H-7L-11 35ZM16 22H7L11 35Z" fill="#fff" />
      </Part>
      <Part d="M0 9C-28 4 -26 32 0 21C26 32 28 4 0 9Z" fill="#fff" ink={2} />
      <Part d="M-7 7Q0 4 7 7Q5 14 0 15Q-5 14 -7 7Z" fill={TONES.red.fill} ink={2} />
    </>
  );
}

/** 三太子, the Third Prince. */
export function PrinceMask(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={ellipse(-33, -36, 13)} {...RAVEN} shadeBy={[-2, -3]} />
      </Mirrored>
      <Part d="M-38 -18H38C52 24 32 42 0 42S-52 24 -38 -18Z" {...SKIN} shadeBy={[-4, -4]}>
        <Mirrored>
          <Patch d={ellipse(-29, 19, 8.5, 6.5)} fill={ROUGE} />
          <Part d="M-27 7C-28 -8 -8 -8 -8 7Z" fill="#fff" ink={1.8}>
            <Patch d={ellipse(-16.5, 2, 5.6)} />
          </Part>
          <Patch d={taper([-29, -8], [-20, -14], [-10, -9], 1.5, 4)} />
        </Mirrored>
        <Patch d={ellipse(0, -6, 3)} fill={TONES.lantern.fill} />
        <Part d="M-16 18Q0 22 16 18C13 38 -13 38 -16 18Z" fill={THROAT} ink={2}>
          <Patch d={ellipse(0, 34, 8, 5)} fill={TONGUE} />
          <Patch d="M-16 16H16V23Q0 27 -16 23Z" fill="#fff" />
        </Part>
      </Part>
      <Part d="M-37 -20C-34 -50 34 -50 37 -20Z" {...TONES.gold} shadeBy={[-6, 0]} />
      <Part d="M-44 -3C-48 -38 48 -38 44 -3C34 -24 -34 -24 -44 -3Z" fill={TONES.lantern.fill} ink={2.4}>
        <Line d="M-36 -17h.1M-23 -22h.1M23 -22h.1M36 -17h.1" colour="#fff" width={4} />
      </Part>
      <Part d={ellipse(0, -52, 6.5)} fill={TONES.lantern.fill} ink={2.4} />
      <Part
        d="M0 -16Q-18 -22 -13 -40L-7 -36L0 -48L7 -36L13 -40Q18 -22 0 -16Z"
        fill={TONES.gold.fill}
        ink={2.2}
      >
        <Patch d={ellipse(0, -28, 6)} fill={JADE.shade} />
      </Part>
    </>
  );
}

/** 土地公, the Earth God. */
export function EarthGodMask(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d={ellipse(-38, 3, 7, 12)} fill={SKIN.shade} ink={2.4} />
      </Mirrored>
      <Part d={roundRect(-35, -22, 70, 54, 10)} {...SKIN} shadeBy={[-4, 0]}>
        <Mirrored>
          <Patch d={ellipse(-24, 11, 9, 7)} fill={ROUGE} />
          <Line d="M-24 2Q-16 -6 -8 2" width={3.2} />
        </Mirrored>
      </Part>
      <Part
        d="M-36 10Q-30 24 0 16Q30 24 36 10Q44 26 35 37L31 33Q26 47 15 48L13 45Q8 54 0 56Q-8 54 -13 45L-15 48Q-26 47 -31 33L-35 37Q-44 26 -36 10Z"
        {...WHITE}
        shadeBy={[-4, -4]}
        ink={2.4}
      />
      <Part d="M-9 24H9C9 38 -9 38 -9 24Z" fill={TONGUE} ink={2} />
      <Part
        d="M0 15C-10 12 -16 23 -27 20C-22 31 -6 28 0 22C6 28 22 31 27 20C16 23 10 12 0 15Z"
        fill="#fff"
        ink={1.8}
      />
      <Part d={ellipse(0, 10, 7, 6)} fill="#ffb090" ink={2} />
      <Part d="M-34 -22L-38 -47L0 -54L38 -47L34 -22Z" fill="#3f86f0" shade="#2a44a8" shadeBy={[-7, 0]}>
        <Line d="M-21 -51L-19 -24M21 -51L19 -24" colour={TONES.gold.fill} width={3} />
        <Patch d={ellipse(0, -39, 11)} fill={TONES.gold.fill} />
        <Patch d={ellipse(0, -39, 7)} fill={TONES.lantern.fill} />
      </Part>
      <Part d={taper([-35, -20], [0, -28], [35, -20], 8, 8)} fill={TONES.gold.fill} ink={2.2} />
      <Mirrored>
        <Part d={taper([-10, -11], [-26, -17], [-35, -2], 7, 3)} fill="#fff" ink={1.6} />
      </Mirrored>
    </>
  );
}

/** 鍾馗, the ghost catcher. */
export function ZhongKuiMask(): ReactElement {
  return (
    <>
      <Mirrored>
        <Part
          d="M-20 -28C-34 -28 -54 -24 -54 -35C-52 -48 -34 -36 -20 -33Z"
          fill={TONES.gold.fill}
          ink={2.4}
        />
      </Mirrored>
      <Part
        d="M-34 -8L-47 -6L-42 3L-50 12L-41 16L-45 29L-34 29L-33 43L-22 39L-16 52L-7 46L0 56L7 46L16 52L22 39L33 43L34 29L45 29L41 16L50 12L42 3L47 -6L34 -8Z"
        fill="#5c4e8c"
        shade={RAVEN.shade}
        shadeBy={[-3, -4]}
      />
      <Part d="M-34 -22H34C40 14 24 24 0 24S-40 14 -34 -22Z" {...TONES.lantern} shadeBy={[-4, -2]} ink={2.4}>
        <Mirrored>
          <Patch d="M-2 -2Q-10 -20 -38 -20C-36 16 -8 20 -2 -2Z" fill={TONES.paper.fill} />
          <Patch d="M-4 -1Q-12 -15 -35 -17L-29 -8C-32 14 -6 14 -4 -1Z" />
          <Patch d="M-8 -1Q-15 -8 -25 -6C-28 9 -9 10 -8 -1Z" fill={TONES.gold.fill} />
          <Patch d={ellipse(-16, 0, 3.8)} />
        </Mirrored>
      </Part>
      <Part d="M-13 23H13C13 38 -13 38 -13 23Z" fill="#fff" ink={2.2}>
        <Line d="M-4 23v12M4 23v12" width={1.5} />
      </Part>
      <Part
        d="M0 17C-12 12 -20 24 -31 15C-30 30 -10 28 0 23C10 28 30 30 31 15C20 24 12 12 0 17Z"
        fill={RAVEN.fill}
        ink={2}
      />
      <Part d="M0 2L8 15L0 19L-8 15Z" fill={TONES.red.fill} ink={1.8} />
      <Part
        d="M-34 -22Q-36 -40 -20 -41Q-22 -55 -10 -55H10Q22 -55 20 -41Q36 -40 34 -22Z"
        fill="#5c4e8c"
        shade={RAVEN.shade}
        shadeBy={[-6, 0]}
      >
        <Line d="M0 -55V-30" colour={TONES.gold.fill} width={3} />
      </Part>
      <Part d={taper([-34, -21], [0, -28], [34, -21], 7, 7)} fill={TONES.gold.fill} ink={2.2} />
      <Part d={ellipse(0, -27, 5.5)} fill={JADE.fill} ink={2.2} />
    </>
  );
}
