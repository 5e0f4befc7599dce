import type { ReactElement } from 'react';
import { ellipse, Figure, Line, Part, Place, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { Drop, Fist, Limb, Mist, OpenHand, RIM } from './body';
import { Mark } from './face';
import { HungryFace, HurtFace, SatedFace } from './ghostFace';
import { Bowl, Chopsticks, Talisman } from './ghostProps';
import { ramp, squash, warp, type Pose } from './pose';

const SKIN = TONES.ghost;
const CROWN =
  'M-80 -140C-82 -190 -48 -216 -10 -218C8 -220 18 -232 14 -250C38 -240 46 -222 42 -204C64 -186 70 -156 68 -128';
const LEAN_BODY = `${CROWN}C66 -100 78 -82 96 -84C108 -86 114 -96 114 -108C130 -80 116 -48 88 -42C92 -36 98 -32 106 -32C86 -16 60 -20 46 -32C40 -22 30 -16 18 -14C20 -22 16 -30 8 -34C-44 -40 -78 -84 -80 -140Z`;
const FULL_BODY = `${CROWN}C80 -112 86 -92 84 -72C98 -68 110 -76 114 -90C126 -58 100 -34 66 -38C36 -6 -40 -6 -76 -36C-106 -62 -100 -112 -80 -140Z`;
const MIDDLE: Point = [0, -130];

/** A wave runs down the tail, and the topknot trails after the head. */
function Sheet({ d, phase, ripple }: { d: string; phase: number; ripple: number }): ReactElement {
  const flow = ([x, y]: Point): Point => {
    const tail = ripple * ramp(x, -10, 110) * ramp(y, -140, -100);
    const topknot = ripple * ramp(y, -216, -250);
    return [
      x + 0.6 * tail * sway(phase, x / 170 + 0.25) + topknot * (0.5 + sway(phase, 0.3)),
      y + tail * sway(phase, x / 170),
    ];
  };
  return (
    <Part d={warp(d, flow)} {...SKIN} shadeBy={[-20, -20]} rim={RIM}>
      <Mist top={-94} colours={['#6fd8ff', '#3fb8ff']} phase={phase} />
      <Mark d={taper([-60, -190], [-48, -205], [-28, -208], 2, 6)} fill="#fff" />
    </Part>
  );
}

function Begging({ phase, eager }: { phase: number; eager: boolean }): ReactElement {
  const rattle = sway(phase * 2, 0.1);
  const hand: Point = [-94, (eager ? -100 : -80) + 7 * sway(phase, 0.2)];
  const fist: Point = [eager ? 36 : 28, (eager ? -92 : -84) + (eager ? 9 : 4) * sway(phase, 0.6)];
  return (
    <Place
      at={[0, 5 * sway(phase)]}
      turn={(eager ? -10 : -3) + 2.5 * sway(phase, 0.25)}
      scale={squash(0.025 * sway(phase, 0.1))}
      pivot={MIDDLE}
    >
      <Figure>
        <Limb d={taper([-46, -92], [-74, -72], hand, 22, 15)} tone={SKIN} />
        <Sheet d={LEAN_BODY} phase={phase} ripple={eager ? 16 : 11} />
        <Place
          at={[hand[0] - 4, hand[1] - 24 - 3 * rattle]}
          turn={(eager ? -14 : -10) + 11 * rattle}
          scale={0.92}
          pivot={[0, 22]}
        >
          <Bowl />
        </Place>
        <HungryFace phase={phase} eager={eager} />

        <Place at={fist} turn={eager ? 10 : -2}>
          <Chopsticks gape={15 + 9 * rattle} />
        </Place>
        <Place at={fist}>
          <Limb
            d="M24 -20C30 2 16 16 -2 14C-20 12 -18 -12 -3 -11Q6 -10 8 -16C10 -27 21 -28 24 -20Z"
            tone={SKIN}
          >
            <Line d="M-16 -1L-6 -1M-14 7L-5 6" width={2} />
          </Limb>
        </Place>
        <Place at={[22, -208]} turn={(eager ? -44 : -26) + 11 * sway(phase, 0.35)}>
          <Talisman word="餓" phase={phase} />
        </Place>
      </Figure>
    </Place>
  );
}

function Struck(): ReactElement {
  return (
    <Place at={[6, 0]} turn={11} scale={squash(-0.04)} pivot={MIDDLE}>
      <Figure>
        <Limb d={taper([-50, -92], [-84, -84], [-96, -108], 22, 14)} tone={SKIN} />
        <OpenHand at={[-98, -114]} turn={60} scale={0.9} tone={SKIN} />
        <Sheet d={LEAN_BODY} phase={0.4} ripple={18} />
        <HurtFace />
        <Limb d={taper([42, -100], [68, -102], [76, -126], 16, 17)} tone={SKIN} />
        <Place at={[78, -132]} turn={38}>
          <Chopsticks gape={42} />
        </Place>
        <Fist at={[78, -132]} turn={200} scale={0.85} tone={SKIN} />
        <Place at={[18, -204]} turn={-105}>
          <Talisman word="餓" phase={0.2} />
        </Place>
        <Place at={[-106, -182]} turn={-48} scale={0.92}>
          <Bowl />
        </Place>
      </Figure>
      <Drop at={[-58, -228]} turn={150} />
      <Drop at={[-30, -242]} turn={170} scale={0.75} />
    </Place>
  );
}

/** Fed at last: it pats its belly, and its talisman now reads "full". */
function Sated(): ReactElement {
  return (
    <Place at={[0, 4]} turn={7} pivot={MIDDLE}>
      <Figure>
        <Sheet d={FULL_BODY} phase={0} ripple={0} />
        <Part d={ellipse(-22, -66, 58, 43)} fill="#fbfbff" shade="#c9dcf8" shadeBy={[-8, -7]} ink={0}>
          <Line d="M-32 -56l11 10m0 -10l-11 10" width={3.5} />
        </Part>
        <SatedFace />
        <Limb d={taper([-84, -118], [-108, -94], [-82, -82], 16, 17)} tone={SKIN} />
        <OpenHand at={[-76, -80]} turn={200} scale={0.85} tone={SKIN} />
        <Limb d={taper([52, -114], [62, -82], [32, -78], 16, 18)} tone={SKIN} />
        <OpenHand at={[24, -78]} turn={-14} scale={0.9} tone={SKIN} />
        <Place at={[-36, -212]} turn={-22} scale={1.1}>
          <Bowl upturned />
        </Place>
        <Place at={[28, -204]} turn={-32}>
          <Talisman word="飽" phase={0.6} />
        </Place>
      </Figure>
    </Place>
  );
}

export function Ghost({ mood, phase, eager = false }: Pose & { eager?: boolean }): ReactElement {
  return (
    <Place at={[4, 126]} scale={0.98}>
      {mood === 'walk' && <Begging phase={phase} eager={eager} />}
      {mood === 'hit' && <Struck />}
      {mood === 'death' && <Sated />}
    </Place>
  );
}
