import type { ReactElement } from 'react';
import { ellipse, Figure, LIGHTS, Part, Place, taper, times, TONES } from '../../../../../artkit/ink';
import { Chilled, Claw, Fangs, Grip, Limb, Mark, THROAT, type BossProps } from '../../bosses/anatomy';
import { Bowl, SIZE as BABY_SIZE, Spoon, Tail } from '../../bosses/Baby';
import { BabyHead, SKIN as BABY_SKIN } from '../../bosses/BabyHead';
import { Arm, BoltBody, Cleaver, Fork, SIZE as FRENZIED_SIZE } from '../../bosses/Frenzied';
import { FrenziedHead, SKIN as FRENZIED_SKIN } from '../../bosses/FrenziedHead';
import { Belly, Chopsticks, CrackedBowl, SIZE as STARVED_SIZE } from '../../bosses/Starved';
import { StarvedHead } from '../../bosses/StarvedHead';
import { Cloud, Twinkle, WHITE } from '../../pictures/props/flourishes';
import { curl, swoosh } from '../../pictures/props/shapes';

type WindupProps = Pick<BossProps, 'mask'>;

const MAW_FANGS = 12;
const DRAUGHTS = [
  { at: [-126, -156], turn: 34 },
  { at: [-140, -102], turn: 0 },
  { at: [-128, -48], turn: -30 },
] as const;

/** The belly's mouth, stretched round into a whirlpool. */
function Maw(): ReactElement {
  return (
    <Part d={ellipse(0, 0, 76)} fill={THROAT} ink={4}>
      <Mark d={ellipse(0, 0, 50)} colour="#7a1c4a" />
      <Mark d={curl(48, 13)} colour="#ff5a4e" />
      <Mark d={ellipse(0, 0, 10)} colour={TONES.gold.fill} />
      {times(MAW_FANGS, (i) => (
        <Place key={i} turn={(i * 360) / MAW_FANGS}>
          <Fangs row={[[0, -74, 0, i % 2 ? 22 : 31]]} width={25} />
        </Place>
      ))}
    </Part>
  );
}

/** Swollen and up on his toes, about to inhale. */
export function StarvedWindup({ mask }: WindupProps): ReactElement {
  const skin = TONES.boss;
  return (
    <Place at={[2, 118]} scale={STARVED_SIZE}>
      <Figure ink={5.5 / STARVED_SIZE}>
        <Limb
          through={[
            [-50, -44],
            [-84, -30],
            [-88, -6],
          ]}
          skin={skin}
          girth={26}
        />
        <Claw at={[-94, -4]} turn={-10} scale={1.1} skin={skin} />
        <Limb
          through={[
            [60, -44],
            [104, -34],
            [100, -8],
          ]}
          skin={skin}
          girth={26}
        />
        <Claw at={[96, -4]} turn={-30} scale={1.1} skin={skin} />
        <Limb
          through={[
            [-20, -216],
            [-96, -204],
            [-112, -256],
          ]}
          skin={skin}
        />
        <Place at={[-122, -288]} turn={-24}>
          <CrackedBowl />
        </Place>
        <Claw at={[-112, -258]} turn={50} scale={0.85} skin={skin} />
        <Limb
          through={[
            [60, -210],
            [132, -190],
            [142, -240],
          ]}
          skin={skin}
        />
        <Place at={[142, -240]} turn={12}>
          <Chopsticks spread={38} />
          <Grip at={[0, 0]} turn={180} skin={skin} />
        </Place>
        <Place at={[8, 8]} turn={5} scale={[1.36, 1.24]} pivot={[0, -18]}>
          <Belly />
        </Place>
        <Place at={[-22, -100]} scale={[1.2, 0.94]}>
          <Maw />
        </Place>
        <Place at={[40, -10]} turn={18} scale={1.1} pivot={[-22, -196]}>
          <StarvedHead mood="hungry" gape={9} hairTurn={10} mask={mask} />
        </Place>
      </Figure>
      {DRAUGHTS.map(({ at, turn }) => (
        <Place key={turn} at={at} turn={turn}>
          <Part d={taper([0, 0], [-30, 8], [-58, -2], 13, 1)} fill={TONES.ghost.fill} ink={2} />
          <Cloud scale={0.48} ink={5} tone={TONES.ghost} />
        </Place>
      ))}
    </Place>
  );
}

/** Bent like a bow, pointing at his target, with the cleaver drawn far back. */
export function FrenziedWindup({ mask }: WindupProps): ReactElement {
  return (
    <Place at={[4, 122]} scale={FRENZIED_SIZE}>
      <Place at={[10, -170]}>
        <Part d={swoosh(148, -128, -62, 14)} fill={WHITE} ink={2} />
      </Place>
      <Figure ink={5.5 / FRENZIED_SIZE}>
        <Arm shoulder={[-30, -70]} hand={[-120, -50]} turn={-70} holds={<Fork />} />
        <Arm shoulder={[-30, -96]} hand={[-156, -128]} turn={14} />
        <Arm shoulder={[10, -66]} hand={[108, -66]} turn={160} />
        <Place at={[-22, 0]} turn={10} scale={[1.15, 0.84]} pivot={[20, -20]}>
          <BoltBody mood="hungry" phase={0.3} />
        </Place>
        <Place at={[-18, -156]} turn={14} scale={0.96}>
          <FrenziedHead mood="hungry" phase={0.5} mask={mask} />
        </Place>
        <Limb
          through={[
            [20, -92],
            [150, -96],
            [112, -190],
          ]}
          skin={FRENZIED_SKIN}
          girth={21}
        />
        <Place at={[112, -192]} turn={24}>
          <Place scale={1.55}>
            <Cleaver />
          </Place>
          <Grip at={[0, 0]} scale={1.15} skin={FRENZIED_SKIN} />
        </Place>
      </Figure>
      <Twinkle at={[108, -298]} scale={1.7} fill={LIGHTS.lightning} />
    </Place>
  );
}

/** Head down in his bowl, kicking up dust, with the spoon levelled like a lance. */
export function BabyWindup({ mask }: WindupProps): ReactElement {
  return (
    <Place at={[4, 126]} scale={BABY_SIZE}>
      <Cloud at={[128, -62]} scale={0.62} />
      <Cloud at={[96, -22]} scale={0.95} />
      <Cloud at={[150, -14]} scale={0.4} ink={6} />
      <Cloud at={[78, -196]} scale={0.5} ink={5} />
      <Cloud at={[-126, -176]} scale={0.42} ink={6} />
      <Figure>
        <Place at={[6, -4]} turn={-15} pivot={[-20, -16]}>
          <Place at={[6, -8]}>
            <Tail turn={-14} />
          </Place>
          <Chilled d={ellipse(22, -84, 56, 40)} {...BABY_SKIN} shadeBy={[-12, -11]} />
          <Place at={[-4, mask ? 24 : 36]} scale={[1.06, 0.9]} pivot={[-8, -104]}>
            <BabyHead mood="hungry" wail={0.42} curlTurn={16} mask={mask} />
          </Place>
          <Place scale={[1.12, 0.92]} pivot={[0, -10]}>
            <Bowl cracked={false} />
          </Place>
          <Grip at={[58, -64]} turn={90} skin={BABY_SKIN} />
        </Place>
        <Place at={[-84, -56]} turn={-86}>
          <Place scale={1.25}>
            <Spoon />
          </Place>
          <Grip at={[0, 0]} skin={BABY_SKIN} />
        </Place>
      </Figure>
    </Place>
  );
}
