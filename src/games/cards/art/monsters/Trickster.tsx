import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  LIGHTS,
  Line,
  Patch,
  Place,
  roundRect,
  taper,
  TONES,
  type Tone,
} from '../../../../artkit/ink';
import { Eye, Hand, PINK } from './anatomy';
import { Cave, ROCK } from './Cave';
import { Chip, dots, Solid, WHITE } from './marks';
import { Flame } from './props';

const SKIN: Tone = { fill: '#ff7860', shade: '#c43c58' };
const FOG = '#dcd8fc';

function Lantern(): ReactElement {
  return (
    <Place at={[92, 4]} turn={-14}>
      <Line d="M0 -36L14 -106" width={3} />
      <Figure ink={3.5}>
        <Chip d="M-3 34H3L10 56H-4Z" fill={TONES.lantern.fill} />
        <Solid d={roundRect(-14, -35, 28, 70, 3)} tone={TONES.wood} depth={3} />
        <Solid d={ellipse(0, 0, 31, 28)} tone={{ fill: '#5c548c', shade: '#40386c' }}>
          <Patch d="M8 -30Q-6 0 12 30H34V-30Z" fill={TONES.gold.fill} />
          <Line d={ellipse(0, 0, 17, 29)} width={1.8} />
        </Solid>
      </Figure>
      <Flame at={[38, -24]} turn={70} scale={0.6} tone={TONES.gold} />
    </Place>
  );
}

/** A hill imp under a taro leaf, blowing out a traveller's lantern. */
export function Trickster(): ReactElement {
  return (
    <>
      <Cave rock="dusk" walls="fangs" glowAt={[-30, 0]} flipped />
      <Patch d={roundRect(-160, 22, 110, 16, 8) + roundRect(10, -66, 100, 13, 6)} fill={FOG} />
      <Lantern />
      <Figure ink={4}>
        <Solid d={taper([-66, 52], [-122, 72], [-118, 30], 9, 4)} tone={SKIN} depth={2} />
        <Solid d="M-118 36Q-136 20 -118 4Q-102 20 -118 36Z" tone={TONES.green} depth={3} />
        <Solid
          d={
            taper([-60, 56], [-84, 62], [-82, 80], 16, 11) +
            taper([-44, 56], [-18, 56], [-26, 82], 16, 11) +
            ellipse(-52, 40, 24, 26)
          }
          tone={SKIN}
          depth={4}
        />
        <Solid
          d="M-78 48Q-52 56 -26 48L-24 66L-38 62L-46 74L-56 63L-70 70L-72 60L-84 60Z"
          tone={TONES.green}
          depth={3}
        />
        <Solid d={taper([-38, 34], [-14, 56], [6, 48], 12, 9)} tone={SKIN} depth={2} />
        <Hand at={[10, 46]} turn={66} scale={0.75} tone={SKIN} />
        <Solid
          d="M-72 -30Q-96 -42 -122 -38Q-108 -2 -74 2ZM-10 -34Q6 -52 28 -54Q24 -24 0 -14Z"
          tone={SKIN}
          depth={3}
        >
          <Patch d="M-80 -22L-108 -30Q-98 -12 -80 -8Z" fill={SKIN.shade} />
        </Solid>
        <Solid d="M-82 -14C-84 -62 -2 -66 0 -18Q8 -6 4 10C-12 40 -82 36 -82 -14Z" tone={SKIN} />
        <Patch d={ellipse(-44, 10, 15, 11)} fill="#ffb894" />
        <Line d="M-28 7Q-22 14 -29 22" />
        <Chip d={ellipse(-9, 13, 9, 9)} fill={PINK.fill} />
        <Patch d={ellipse(-8, 13, 4.5, 5)} />
        <Line d="M-30 -6Q-18 -6 -24 0" />
        <Eye
          at={[-52, -18]}
          size={14}
          look={[0.8, 0.2]}
          white={LIGHTS.lightning}
          lid={SKIN.shade}
          slope={16}
        />
        <Eye
          at={[-18, -21]}
          size={12}
          look={[0.8, 0.2]}
          white={LIGHTS.lightning}
          lid={SKIN.shade}
          slope={-16}
        />
        <Solid d={taper([-50, -64], [-56, -90], [-34, -88], 7, 5)} tone={TONES.green} depth={2} />
        <Solid
          d="M-92 -36C-90 -76 -26 -82 12 -50Q-14 -38 -40 -42Q-66 -44 -92 -36Z"
          tone={TONES.green}
          depth={4}
        >
          <Line d="M-50 -68L-72 -44M-50 -68L-42 -46M-50 -68Q-20 -62 -6 -50" colour={TONES.green.shade} />
        </Solid>
      </Figure>
      <Line d="M18 0Q44 -4 56 -26M20 6H54M22 12Q46 14 58 30" colour={WHITE} width={4} />
      <Patch d="M-150 100V76H150V100Z" fill={FOG} />
      <Patch
        d={
          dots(22, [-140, 78], [-106, 90], [14, 88], [48, 82], [136, 78]) +
          dots(16, [-72, 90], [-22, 90], [104, 84])
        }
        fill={FOG}
      />
      <Line d="M30 90Q44 76 58 88H84M-130 88H-96" colour={ROCK.dusk.glow} width={3} />
    </>
  );
}
