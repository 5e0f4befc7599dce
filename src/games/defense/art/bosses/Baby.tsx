import type { ReactElement } from 'react';
import {
  ellipse,
  Figure,
  Lettering,
  Part,
  Place,
  roundRect,
  star,
  sway,
  taper,
  TONES,
  type Point,
} from '../../../../artkit/ink';
import { Chilled, Claw, Drop, Grip, Limb, Mark, PORCELAIN, Stars, type BossProps } from './anatomy';
import { BabyHead, SKIN } from './BabyHead';

export const SIZE = 0.94;
const COBALT = '#4a78d8';
const SPEED_LINE_STARTS: readonly Point[] = [
  [92, -154],
  [84, -34],
  [60, -12],
];

interface Swing {
  hand: Point;
  turn: number;
}

/** A slow wind-up and a fast blow, one entry for each frame of the gait. */
const SWINGS: readonly Swing[] = [
  { hand: [-98, -122], turn: -16 },
  { hand: [-96, -140], turn: -2 },
  { hand: [-92, -112], turn: -32 },
  { hand: [-74, -84], turn: -112 },
  { hand: [-76, -94], turn: -70 },
  { hand: [-90, -108], turn: -38 },
];
const BLOW = 3;

export function Spoon(): ReactElement {
  return (
    <>
      <Part d={taper([0, 16], [0, -6], [0, -30], 9, 9)} {...PORCELAIN} shadeBy={[-3, 0]} />
      <Chilled d={ellipse(0, -46, 16, 22)} {...PORCELAIN}>
        <Mark d={ellipse(0, -46, 9.5, 15)} colour="#b9c8f4" />
      </Chilled>
    </>
  );
}

export function Bowl({ cracked }: { cracked: boolean }): ReactElement {
  const waves = [-60, -34, -8, 18, 44].map(
    (x) => `M${x} ${24 - Math.abs(x + 8) * 0.17}c2 -15 19 -14 17 -4q-3 5 -7 1`,
  );
  return (
    <Place at={[0, -56]}>
      <Part d={roundRect(-30, 30, 60, 16, 5)} fill={PORCELAIN.shade} />
      <Chilled
        d="M-82 -16Q0 0 82 -16C80 22 44 38 0 38C-44 38 -80 22 -82 -16Z"
        {...PORCELAIN}
        shadeBy={[-12, -9]}
      >
        <Mark d="M-84 -7Q0 9 84 -7" colour={COBALT} width={5} />
        <Mark d={waves.join('')} colour={COBALT} width={3.2} />
        {cracked && <Mark d="M30 -10L20 6L34 14L24 26L28 38M34 14L48 18" width={3} />}
      </Chilled>
    </Place>
  );
}

export function Bib(): ReactElement {
  return (
    <Part
      d="M-42 -112H32C34 -80 14 -60 -8 -56C-30 -62 -44 -82 -42 -112Z"
      {...TONES.lantern}
      shadeBy={[-6, -5]}
    >
      <Lettering text="飯" face="serif" size={24} at={[-7, -80]} fill={TONES.gold.fill} />
    </Part>
  );
}

export function Tail({ turn }: { turn: number }): ReactElement {
  return (
    <Place turn={turn} pivot={[50, -72]}>
      <Chilled
        d="M40 -90C70 -96 84 -112 88 -132C104 -112 100 -96 94 -86C108 -88 118 -94 126 -104C126 -70 96 -54 60 -56Z"
        {...SKIN}
        shadeBy={[-8, -7]}
      />
    </Place>
  );
}

function SpeedLines({ phase }: { phase: number }): ReactElement {
  return (
    <>
      {SPEED_LINE_STARTS.map(([x, y], i) => {
        const from = x + 14 * ((phase * 2 + i / 3) % 1);
        return <Mark key={i} d={taper([from, y], [from + 18, y], [from + 38, y], 6, 0.5)} colour="#7df3ff" />;
      })}
    </>
  );
}

function Scooting({ mood, phase, mask }: BossProps): ReactElement {
  const hit = mood === 'hit';
  const frame = Math.round(phase * SWINGS.length);
  const { hand, turn } = SWINGS[frame] ?? { hand: [0, 0], turn: 0 };
  const rock = hit ? 13 : -2 + 7 * sway(phase, -0.13);
  return (
    <>
      {!hit && <SpeedLines phase={phase} />}
      <Place at={[0, hit ? -6 : -5 * Math.max(0, sway(phase))]} turn={rock} pivot={[0, -50]}>
        <Tail turn={11 * sway(phase, 0.2)} />
        <Limb through={[[-36, -102], [-66, -92], hand]} skin={SKIN} girth={25} />
        <Chilled d={ellipse(0, -86, 50, 40)} {...SKIN} shadeBy={[-12, -11]} />
        <Bowl cracked={hit} />
        <Bib />
        <Limb
          through={[
            [40, -98],
            [58, -88],
            [54, -68],
          ]}
          skin={SKIN}
          girth={22}
        />
        <Grip at={[54, -66]} turn={90} scale={0.85} skin={SKIN} />
        <Place
          at={[0, 2 + 3 * sway(phase, 0.3)]}
          turn={hit ? 4 : -rock * 0.5 + 4 * sway(phase, 0.1)}
          pivot={[-8, -104]}
        >
          <BabyHead
            mood={mood}
            wail={hit ? 1.15 : 0.82 + 0.26 * sway(phase, 0.25)}
            curlTurn={16 * sway(phase, 0.25)}
            mask={mask}
          />
        </Place>
        {frame === BLOW && <Part d={star(-112, -50, 7, 27, 13)} fill="#ffee58" ink={2} />}
        <Place at={hand} turn={turn}>
          <Place at={hit ? [-14, -56] : [0, 0]} turn={hit ? -20 : 0}>
            <Spoon />
          </Place>
          {hit ? (
            <Claw at={[0, 0]} turn={60} scale={0.9} skin={SKIN} />
          ) : (
            <Grip at={[0, 0]} scale={0.95} skin={SKIN} />
          )}
        </Place>
        <Drop
          at={[76 + 22 * phase, -200 - 10 * sway(phase / 2)]}
          turn={-125 + 50 * phase}
          scale={0.9 - 0.4 * phase}
        />
      </Place>
    </>
  );
}

/** Asleep at last, with a dummy in his mouth and the bowl on his head. */
function Pacified(): ReactElement {
  return (
    <>
      <Place at={[-70, -22]} turn={-78}>
        <Spoon />
      </Place>
      <Place at={[0, 42]}>
        <Tail turn={12} />
        <Chilled d={ellipse(0, -86, 54, 38)} {...SKIN} shadeBy={[-12, -11]} />
        <Bib />
        <Limb
          through={[
            [-44, -100],
            [-66, -96],
            [-74, -76],
          ]}
          skin={SKIN}
          girth={24}
        />
        <Limb
          through={[
            [42, -98],
            [60, -88],
            [58, -64],
          ]}
          skin={SKIN}
          girth={24}
        />
        <Place at={[0, 4]} turn={8} pivot={[-8, -104]}>
          <BabyHead mood="dead" wail={0} curlTurn={90} />
          <Place at={[6, -270]} turn={8} scale={[1.02, -1]}>
            <Bowl cracked />
          </Place>
        </Place>
      </Place>
      <Stars
        at={[
          [-100, -176],
          [-72, -218],
          [108, -196],
        ]}
      />
    </>
  );
}

/** The Baby: small, fast and furious, riding his own rice bowl. */
export function Baby(props: BossProps): ReactElement {
  return (
    <Place at={[4, 126]} scale={SIZE}>
      <Figure>{props.mood === 'dead' ? <Pacified /> : <Scooting {...props} />}</Figure>
    </Place>
  );
}
