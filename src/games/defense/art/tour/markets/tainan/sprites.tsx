import type { ReactElement } from 'react';
import {
  ellipse,
  frames,
  Lettering,
  Line,
  Part,
  Patch,
  Place,
  star,
  sway,
  taper,
  times,
  TONES,
  type Drawing,
  type Point,
} from '../../../../../../artkit/ink';
import { HangingLantern } from '../fixtures';
import { joined, rect, rounded } from '../shapes';

const use = 'tour-tainan';
const FLAGS = [
  { text: '地瓜球', cloth: '#ffd43c', letters: '#b01840', hem: '#f04838' },
  { text: '蚵仔煎', cloth: '#f03880', letters: '#fff8e0', hem: '#ffd43c' },
  { text: '冬瓜茶', cloth: '#20b8a8', letters: '#fff8e0', hem: '#8850e0' },
] as const;

function Flag({
  flag: { text, cloth, letters, hem },
  phase,
}: {
  flag: (typeof FLAGS)[number];
  phase: number;
}): ReactElement {
  const flutter = (row: number): number => Math.round(sway(phase, row / 8) * (1 + row * 0.4));
  const edge = times(9, (row): Point => [38 + flutter(row), -188 + row * 11.5]);
  return (
    <>
      <Part d={rect(-1, -200, 2, 200)} fill="#e0d0e8" ink={1.5} />
      <Part
        d={`M2 -201q12 ${3 * sway(phase)} 28 ${3 + 3 * sway(phase, 0.25)}q-14 4 -28 6Z`}
        fill={hem}
        ink={1.4}
      />
      <Part d={`M2 -188H38${rounded(edge)}L${20 + flutter(8)} -102L2 -96Z`} fill={cloth} ink={1.8}>
        <Patch d={rect(0, -190, 50, 7) + rect(0, -106, 50, 14)} fill={hem} />
      </Part>
      {Array.from(text, (letter, i) => (
        <Lettering
          key={letter}
          text={letter}
          at={[19 + Math.round(flutter(i * 3) / 2), -169 + i * 24]}
          size={23}
          bold={1.1}
          fill={letters}
        />
      ))}
    </>
  );
}

function Streak({ phase }: { phase: number }): ReactElement {
  const lift = 4 * sway(phase);
  return (
    <>
      <Patch d={taper([-96, 6], [-30, -8 + lift], [40, 4], 1, 6)} fill="#fff" />
      <Line d="M40 4C76 8 80 -26 56 -26C40 -26 40 -8 54 -10" colour="#fff" width={5} />
      <Patch
        d={
          taper([-70 + phase * 20, 20], [-10, 10 - lift], [46 + phase * 20, 22], 1, 4) +
          taper([-60, -14], [-30, -22 - lift], [14, -14], 1, 3)
        }
        fill="#fff"
        opacity={0.7}
      />
      <Place at={[82, 14 + lift]} turn={phase * 360}>
        <Part d="M-11 0Q0 -11 11 0Q0 11 -11 0Z" fill={TONES.green.fill} ink={1.6} />
        <Line d="M-13 0H5" width={1.4} />
      </Place>
    </>
  );
}

function Balloon(): ReactElement {
  return (
    <>
      <Line d="M0 12q-5 10 0 17t-1 15" colour="#fff8e0" width={1.3} />
      <Part d="M0 12C-22 -2 -14 -22 0 -12C14 -22 22 -2 0 12Z" {...TONES.red} shadeBy={[-3, -2]} ink={1.6} />
      <Patch d={ellipse(-7, -9, 3, 2)} fill="#fff" />
    </>
  );
}

function Moths({ phase }: { phase: number }): ReactElement {
  const beat = 3 + 2 * sway(phase * 2 + 0.25);
  const moth = (i: number): string =>
    `M${14 * sway(phase / 3, i / 3)} ${10 * sway(phase / 3, i / 3 + 0.25)}l-5 ${-beat}v${beat + 2}l10 ${-beat - 2}v${beat + 2}Z`;
  return <Patch d={joined(3, moth)} fill="#fff8e0" />;
}

export const sprites: Drawing[] = [
  {
    name: 'tainan/lantern',
    box: [-26, -4, 52, 70],
    use,
    art: (
      <HangingLantern
        d={ellipse(0, 27, 18, 19)}
        tone={{ fill: '#ff68a8', shade: '#c02c80' }}
        core="#ffa8c0"
        trim="#20b8a8"
      >
        <Line d={star(-1, 27, 5, 8, 3)} colour="#fff8e0" width={5} />
        <Patch d={ellipse(-1, 27, 3.4)} fill="#f08828" />
      </HangingLantern>
    ),
  },
  { name: 'tainan/balloon', box: [-20, -22, 40, 70], use, art: <Balloon /> },
  {
    name: 'tainan/petal',
    box: [-10, -8, 20, 16],
    use,
    art: <Part d="M-7 2Q-2 -8 7 -2Q4 7 -7 2Z" fill="#ff6838" ink={1} />,
  },
  ...frames({ name: 'tainan/moths', box: [-22, -18, 44, 36], use }, 4, (phase) => <Moths phase={phase} />),
  ...FLAGS.flatMap((flag, i) =>
    frames({ name: `wind/flag-${i}`, box: [-6, -208, 56, 212], use }, 4, (phase) => (
      <Flag flag={flag} phase={phase} />
    )),
  ),
  ...frames({ name: 'wind/streak', box: [-100, -35, 200, 70], use }, 4, (phase) => <Streak phase={phase} />),
];
