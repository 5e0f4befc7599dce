import type { ReactElement, ReactNode } from 'react';
import {
  ellipse,
  Figure,
  INK,
  Lettering,
  letteringPath,
  Line,
  Mirrored,
  Part,
  Place,
  roundRect,
  times,
  TONES,
  type Drawing,
  type Tone,
} from '../../../../artkit/ink';
import { CloudWing } from './props/CloudWing';
import { Expression } from './props/Expression';
import { Lantern } from './props/Lantern';
import { Cloud } from './props/flourishes';
import { Dumpling } from './props/ingredients';

const JADE: Tone = { fill: '#22b096', shade: '#14706e' };
const ROOF = 'M-250 -146H250Q300 -112 392 -138Q378 -92 330 -92H-330Q-378 -92 -392 -138Q-300 -112 -250 -146Z';
const SWALLOW_RIDGE =
  'M-296 -178Q-250 -152 -170 -154H170Q250 -152 296 -178Q282 -138 236 -138H-236Q-282 -138 -296 -178Z';

function Roof(): ReactElement {
  return (
    <>
      <Part d={ROOF} {...JADE} shadeBy={[0, -12]}>
        <Line
          d={times(23, (i) => `M${(i - 11) * 24} -146L${(i - 11) * 31} -92`).join('')}
          colour="#0f5258"
          width={4}
        />
      </Part>
      {times(15, (i) => (
        <Part key={i} d={ellipse((i - 7) * 46.5, -94, 8)} fill={TONES.gold.fill} />
      ))}
      <Part d={SWALLOW_RIDGE} {...TONES.lantern} shadeBy={[0, -6]} />
      <Mirrored>
        <CloudWing at={[18, -156]} scale={0.8} />
      </Mirrored>
      <Dumpling at={[0, -150]} scale={0.78}>
        <Expression eyes="fierce" mouth="grin" at={[0, 7]} />
      </Dumpling>
    </>
  );
}

function Board(): ReactElement {
  return (
    <>
      <Part d={roundRect(-338, -92, 676, 206, 22)} {...TONES.gold} shadeBy={[-4, -6]} />
      <Part d={roundRect(-323, -76, 646, 174, 12)} fill="#c42236" shade="#8c1636" shadeBy={[0, 14]} />
    </>
  );
}

function Ribbon({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Mirrored>
        <Part d="M190 122H288L268 146L288 172H190Z" fill={TONES.paper.shade} />
        <Part d="M190 156H230L190 172Z" fill={TONES.wood.shade} />
      </Mirrored>
      <Part d={roundRect(-230, 106, 460, 52, 5)} {...TONES.paper} shadeBy={[0, -6]}>
        {children}
      </Part>
    </>
  );
}

interface GiltProps {
  text: string;
  size: number;
  y: number;
  spacing?: number;
}

/** Raised gold serif lettering. */
function Gilt({ text, size, y, spacing = 0 }: GiltProps): ReactElement {
  const d = letteringPath(text, { size, face: 'serif', spacing });
  return (
    <Place at={[0, y]}>
      <path d={d} fill={INK} stroke={INK} strokeWidth={14} transform="translate(1 6)" />
      <path d={d} fill={INK} stroke={INK} strokeWidth={12} />
      <path
        d={d}
        fill={TONES.gold.shade}
        stroke={TONES.gold.shade}
        strokeWidth={3}
        transform="translate(0 2.5)"
      />
      <path d={d} fill={TONES.gold.fill} stroke={TONES.gold.fill} strokeWidth={2.5} />
      <Part d={d} fill="#fff0b0" ink={0}>
        <path d={`M-330 4H330V${size}H-330Z`} fill={TONES.gold.fill} />
      </Part>
    </Place>
  );
}

function logo(language: string, title: ReactElement, subtitle: ReactElement): Drawing {
  const art = (
    <>
      <Figure>
        <Mirrored>
          <Part d={roundRect(385, -130, 4, 110, 2)} fill={TONES.gold.fill} />
          <CloudWing at={[322, 92]} turn={6} scale={1.24} />
        </Mirrored>
        <Board />
        <Roof />
        <Mirrored>
          <Lantern at={[389, -30]} turn={-5} scale={1.5} />
          <Cloud at={[316, 118]} scale={0.95} />
        </Mirrored>
        <Ribbon>{subtitle}</Ribbon>
      </Figure>
      {title}
    </>
  );
  return { name: `logo-${language}`, box: [-450, -190, 900, 380], use: 'picture', density: 0.83, art };
}

const ON_RIBBON = { at: [0, 130], face: 'serif', fill: '#8c1636' } as const;

export const drawings: Drawing[] = [
  logo(
    'zh',
    <Gilt text="夜市防衛戰" size={122} y={8} spacing={2} />,
    <Lettering {...ON_RIBBON} text="NIGHT MARKET DEFENSE" size={29} spacing={1.5} bold={0.6} />,
  ),
  logo(
    'en',
    <>
      <Gilt text="NIGHT MARKET" size={70} y={-34} />
      <Gilt text="DEFENSE" size={96} y={44} spacing={12} />
    </>,
    <Lettering {...ON_RIBBON} text="夜市防衛戰" size={38} spacing={26} />,
  ),
];
