import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  LIGHTS,
  Line,
  Mirrored,
  Patch,
  Place,
  roundRect,
  star,
  taper,
  TONES,
} from '../../../../artkit/ink';
import { glint, Piece } from '../strokes';
import { Fist, HAIR, Head, Limb } from './anatomy';
import { Backdrop, JADE, repeat, STEEL, STRAW, WHITE } from './kit';

export function Keeper(): ReactElement {
  const robe = { fill: '#f0a030', shade: '#c06428' };
  return (
    <>
      <Backdrop kind="villager" mid="M-150 -100H60V100H-150Z" light={ellipse(-48, -6, 86)} />
      <Piece d="M84 -106Q44 0 76 106H156V-106Z" fill="#3cb0f0" shade="#b8f0ff" shadeBy={[8, 0]}>
        <Line
          d="M150 -70L126 -54L132 -38L112 -26M112 40l14 16l-8 14l14 30M126 56l24 -4"
          colour="#1c3c84"
          width={4}
        />
        <Patch d={ellipse(116, 4, 36)} fill="#c8f4ff" />
        <Lettering text="安" face="serif" size={50} at={[116, 3]} fill="#d02434" />
      </Piece>
      <Figure ink={4}>
        <Piece d="M-120 110Q-118 40 -56 34Q0 38 6 110Z" {...robe} shadeBy={[-10, 0]}>
          <Line d="M-84 42L-40 104" colour={TONES.paper.fill} width={8} />
        </Piece>
        <Piece d="M-22 46L14 50L26 32L50 46Q44 96 14 94L-14 84Z" {...robe} />
        <Place at={[36, 32]} turn={-28}>
          <Piece d={roundRect(-38, -4.5, 66, 9, 3)} {...TONES.wood} />
          <Piece d="M26 -6Q42 -18 68 0Q42 16 26 6Z" fill={WHITE}>
            <Patch d="M46 -16H70V16H42Z" fill={TONES.lantern.fill} />
          </Piece>
          <Fist scale={0.9} />
        </Place>
        <Head at={[-50, -16]} turn={6} scale={1.2} eyes="calm" mouth="smile">
          <Piece d="M-22 20Q2 30 26 20Q30 52 4 76Q0 62 -8 64Q-24 44 -22 20Z" {...TONES.ghost}>
            <Line d="M-6 34q0 12 4 20M10 34v14" colour={TONES.ghost.shade} width={2} />
          </Piece>
          <Place at={[2, 0]}>
            <Mirrored>
              <Piece d="M0 8Q20 4 30 28Q10 24 0 14Z" fill={WHITE} ink={1.8} />
              <Piece d="M6 -16Q34 -32 44 4Q30 -14 6 -12Z" fill={WHITE} ink={1.8} />
            </Mirrored>
          </Place>
          <Piece d="M-31 -26C-28 -60 28 -60 31 -26Q0 -34 -31 -26Z" {...HAIR} />
          <Piece d={ellipse(0, -54, 5)} fill={TONES.lantern.fill} />
        </Head>
      </Figure>
      <Patch d={glint(66, -40, 11) + glint(84, 54, 9)} fill={WHITE} />
    </>
  );
}

function Junk(): ReactElement {
  return (
    <>
      <Piece d="M-112 -10h8V30h-8Z" fill={JADE.shade} />
      <Piece d={ellipse(-110, -20, 25)} fill="#c8f0ff">
        {[0, 120, 240].map((turn) => (
          <Place key={turn} at={[-110, -20]} turn={turn}>
            <Patch d={ellipse(2, -12, 8, 10)} fill={JADE.fill} />
          </Place>
        ))}
        <Patch d={ellipse(-110, -20, 4)} />
      </Piece>
      <Piece d="M-44 -14h46v48h-46Z" {...STRAW}>
        <Line d="M-22 -14V34M-44 8H2" colour="#a86c38" />
      </Piece>
      <Piece d="M-126 10h84v24h-84Z" {...TONES.boss} />
      <Place at={[-54, -22]} turn={-9}>
        <Piece d={roundRect(-34, -26, 68, 50, 7)} {...TONES.red} />
        <Piece d={roundRect(-27, -18, 42, 34, 8)} fill="#c8f0ff" shade="#6cb8e8" ink={2} />
        <Patch d={ellipse(24, -10, 3.5) + ellipse(24, 3, 3.5)} />
        <Piece d={taper([-14, -44], [2, -76], [18, -44], 4, 4)} fill={HAIR.fill} ink={1} />
        <Piece d="M-18 -28C-26 -58 24 -58 20 -38L34 -48L28 -32L20 -28Z" {...TONES.gold} />
      </Place>
    </>
  );
}

export function JunkDealer(): ReactElement {
  return (
    <>
      <Backdrop
        kind="villager"
        mid="M-150 -100H150V72H-150Z"
        light={ellipse(44, -14, 78) + 'M-150 -66h50v5h-50ZM-150 86h40v4h-40Z'}
      />
      <Figure ink={3.6}>
        <Junk />
        {[-76, 104].map((x) => (
          <Piece key={x} d={ellipse(x, 70, 24)} fill={HAIR.fill}>
            <Patch d={ellipse(x, 70, 16)} fill={STEEL.fill} />
            <Patch d={star(x, 70, 8, 17, 3)} fill={HAIR.fill} />
          </Piece>
        ))}
        <Piece
          d={taper([0, 58], [50, 84], [92, 36], 8, 8) + taper([104, 70], [94, 40], [88, 12], 7, 7)}
          fill={TONES.lantern.fill}
        />
        <Piece d="M-134 28H8L4 62H-128Z" {...TONES.blue}>
          <Lettering text="古物商" size={24} at={[-62, 44]} fill={WHITE} bold={1} />
        </Piece>
        <Limb
          through={[
            [30, 42],
            [72, 36],
            [54, 74],
          ]}
          tone={HAIR}
          width={19}
        />
        <Piece d={ellipse(58, 80, 14, 6)} fill={TONES.gold.fill} />
        <Piece d="M26 -4H60L54 44Q30 54 16 42Z" {...TONES.paper} />
        <Limb
          through={[
            [46, 10],
            [64, 26],
            [86, 14],
          ]}
          width={15}
        />
        <Fist at={[88, 13]} scale={0.58} />
        <Head at={[50, -32]} turn={7} scale={0.95} eyes="happy" mouth="grin">
          <Patch d="M4 9h6v6h-6Z" fill={TONES.gold.shade} />
          <Piece d="M-34 -18C-38 -60 32 -60 33 -28L58 -20Q20 -14 8 -22Z" {...TONES.lantern} />
        </Head>
      </Figure>
      <Line d="M102 -24l16 -6M104 -10h20M102 2l14 8" colour={LIGHTS.warm} width={4} />
    </>
  );
}

export function Storyteller(): ReactElement {
  const gown = { fill: '#b04898', shade: '#702c78' };
  return (
    <>
      <Backdrop
        kind="villager"
        mid="M-150 100V-20Q-80 -30 -50 -100H50Q80 -30 150 -20V100Z"
        light={ellipse(0, -10, 76)}
      />
      <Figure ink={4}>
        <Limb
          through={[
            [-36, 56],
            [-84, 84],
            [-88, 30],
          ]}
          tone={gown}
          width={30}
        />
        <Place at={[-88, 22]} turn={-10}>
          <Piece d="M0 0L-54 -36Q0 -92 54 -36Z" fill={TONES.paper.fill}>
            <Line d="M-54 -36Q0 -92 54 -36" colour={TONES.lantern.fill} width={14} />
            <Line d={repeat(5, (i) => `M0 0L${i * 22 - 44} -70`)} colour={TONES.paper.shade} />
            <Lettering text="講古" face="serif" size={21} at={[0, -37]} />
          </Piece>
          <Fist at={[0, 2]} scale={0.8} />
        </Place>
        <Piece d="M-58 110Q-62 34 -6 30Q50 34 54 110Z" {...gown}>
          <Line d="M-6 40q-8 18 -32 20" colour={TONES.gold.fill} width={3.5} />
        </Piece>
        <Head at={[-4, -14]} turn={-7} scale={1.12} eyes="bright" mouth="grin">
          <Piece d={ellipse(-13, -5, 11, 10) + ellipse(17, -5, 11, 10)} fill={HAIR.shade} ink={1.8} />
          <Line d="M-3 -7H7" />
          <Line d="M-18 -5l6 -6M12 -5l6 -6" colour={WHITE} />
          <Piece d="M-28 -30L-24 -60Q-10 -66 0 -58Q10 -66 24 -60L28 -30Z" {...STRAW}>
            <Patch d="M-30 -42H30V-30H-30Z" fill={TONES.lantern.shade} />
          </Piece>
          <Piece d="M-50 -32Q0 -38 50 -32Q48 -20 0 -24Q-48 -20 -50 -32Z" {...STRAW} />
        </Head>
        <Place at={[46, 64]} turn={36}>
          <Piece d="M-19 -96h38v6h-38ZM-19 -84h38v6h-38Z" fill={TONES.paper.fill} />
          <Piece d="M-6 -30V-100Q-14 -120 0 -120T6 -100V-30Z" {...TONES.wood} />
          <Piece d={ellipse(0, 0, 42)} fill={TONES.wood.shade}>
            <Patch d={ellipse(-1, -1, 36)} fill="#ffe0a0" />
          </Piece>
          <Line d="M-2.5 -98V20M2.5 -98V20" width={1.2} />
          <Line d="M-12 21H12" width={6} />
          <Fist at={[0, -60]} turn={-90} scale={0.75} />
        </Place>
      </Figure>
      <Patch
        d={
          ellipse(114, 58, 7, 5.5) +
          ellipse(132, 52, 7, 5.5) +
          'M118 58V30l21 -7V52h-3V32l-15 5V58Z' +
          ellipse(58, -52, 7, 5.5) +
          'M62 -52V-80l14 9v6l-11 -6V-52Z'
        }
        fill={LIGHTS.warm}
      />
    </>
  );
}
