import type { ReactElement } from 'react';
import {
  ellipse,
  INK,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../../artkit/ink';
import { EGG, Pickles } from '../../pictures/props/dishes';
import { Expression } from '../../pictures/props/Expression';
import { Drop, Flame, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { Chilli, Cube, Leaf, Oyster, SAUCE } from '../../pictures/props/ingredients';
import { polar, scallops } from '../../pictures/props/shapes';
import { Regalia } from './Regalia';

const LAVA: Tone = { fill: '#ff8a24', shade: '#f5432f' };

/** A tofu with chillies for horns takes its bath in a volcano. */
export function HellTofu(): ReactElement {
  return (
    <Regalia tone={{ fill: '#7c1232', shade: '#4c0e2c' }}>
      <Mirrored>
        <Flame at={[84, 52]} turn={30} scale={1.25} />
        <Drop tone={LAVA} at={[114, -78]} turn={-48} scale={1.3} />
        <Part d={ellipse(90, 62, 14, 16)} {...TONES.gold} shadeBy={[-3, -3]}>
          <path d={ellipse(91, 62, 6, 8)} fill={INK} />
        </Part>
      </Mirrored>
      <Part d={ellipse(0, 28, 84, 22)} {...TONES.gold} shadeBy={[0, 4]} />
      <Part d={ellipse(0, 29, 74, 15)} {...LAVA} shadeBy={[0, 6]} ink={2} />
      <Mirrored>
        <Chilli at={[50, -68]} turn={30} scale={[-0.85, 0.8]} />
      </Mirrored>
      <Part d="M-48 -36L-34 -54H42Q50 -54 50 -46V40H-48Z" fill="#f7ac3a" ink={4}>
        <path d="M-50 -35L-34 -56H54L37 -35Z" fill="#ffd768" />
        <path d="M37 -35L54 -56V44H37Z" fill="#c4682a" />
        <Expression eyes="fierce" mouth="grin" at={[-5, -4]} scale={1.6} />
      </Part>
      <Pickles at={[2, -52]} scale={1.1} />
      <Cube kind="fried" at={[-60, 24]} turn={-16} scale={0.5} />
      <Cube kind="fried" at={[62, 25]} turn={18} scale={0.46} />
      <Part
        d="M-84 30Q0 54 84 30C90 76 64 104 0 104C-64 104 -90 76 -84 30Z"
        fill="#4c3450"
        shade="#2c1c38"
        ink={4}
      >
        <Line
          d="M-66 66L-52 76L-54 92M-52 76L-34 80M64 62L52 76L58 90M52 76L34 84L30 102M-26 92L-20 104"
          colour={LAVA.fill}
          width={3.5}
        />
        <Lettering text="辣" face="serif" size={38} at={[0, 80]} fill={TONES.gold.fill} />
      </Part>
      <Part
        d="M-86 26Q0 50 86 26Q92 40 72 44C74 66 56 66 58 48L46 50C48 76 28 76 30 53Q0 58 -28 53C-26 70 -44 70 -43 51L-56 48C-54 70 -74 68 -72 44Q-92 40 -86 26Z"
        {...LAVA}
        shadeBy={[0, -6]}
      >
        <path d={taper([-70, 36], [-30, 47], [20, 44], 5, 2)} fill={LIGHTS.lightning} />
      </Part>
    </Regalia>
  );
}

const YOLKS = [
  { at: [-31, -6], turn: -10, eyes: 'happy' },
  { at: [31, -2], turn: 10, eyes: 'fierce' },
] as const;

/** Twin yolks rise as the sun. */
export function GoldenOmelette(): ReactElement {
  return (
    <Regalia tone={SAUCE}>
      {[0, 180, 210, 240, 270, 300, 330].map((angle) => {
        const [x, y] = polar(angle, 66);
        return (
          <Flame key={angle} at={[x * 1.15, y]} turn={angle + 90} scale={[0.62, 0.46 + Math.abs(x) / 220]} />
        );
      })}
      <Place scale={[1.16, 1]}>
        <Part d={scallops(14, 72, 2, 0.75)} fill="#e8782a">
          <path d={scallops(11, 65, 5, 0.75)} fill={EGG.fill} />
          <path d={scallops(7, 52, 1, 0.8)} fill="#fffaf0" />
        </Part>
      </Place>
      <Part
        d="M-46 34Q0 50 46 34C56 44 40 52 32 52C34 70 16 70 14 57Q0 62 -10 57C-14 70 -30 66 -28 52C-46 52 -54 42 -46 34Z"
        {...SAUCE}
        shadeBy={[-2, -4]}
        ink={2}
      >
        <path d={taper([-38, 41], [-24, 47], [-6, 48], 4, 2)} fill="#ffd9c4" />
      </Part>
      {[-146, -90, -34, 32, 148].map((angle) => {
        const [x, y] = polar(angle, 60);
        return (
          <Place key={angle} at={[x * 1.2, y]} turn={angle + 90}>
            <Leaf at={[22, 2]} turn={40} scale={1.1} />
            <Oyster scale={1.15} />
          </Place>
        );
      })}
      {YOLKS.map(({ eyes, ...pose }) => (
        <Place key={eyes} {...pose}>
          <Part d={ellipse(0, 0, 31)} fill="#ffb41e" shade="#f0781c" shadeBy={[-4, -5]}>
            <path d={taper([-20, -14], [-14, -23], [-3, -24], 3, 6)} fill={WHITE} />
            <Expression eyes={eyes} mouth="grin" at={[0, 2]} scale={0.95} />
          </Part>
        </Place>
      ))}
      <Part d={roundRect(-62, 72, 124, 38, 10)} {...TONES.lantern} shadeBy={[0, -6]}>
        <Line d={roundRect(-60, 74, 120, 34, 9)} colour={TONES.gold.fill} width={4} />
        <Lettering text="雙蛋" face="serif" size={27} spacing={8} at={[0, 90]} fill={LIGHTS.warm} />
      </Part>
      <Twinkle at={[-118, -92]} fill={WHITE} />
      <Twinkle at={[118, -92]} fill={WHITE} />
    </Regalia>
  );
}
