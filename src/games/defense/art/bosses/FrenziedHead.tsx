import type { ReactElement } from 'react';
import { ellipse, Part, Place, polygon, sway, taper, TONES, type Point } from '../../../../artkit/ink';
import { Chilled, CrossedEye, Fangs, Mark, THROAT, TONGUE, type BossProps, type Fang } from './anatomy';

export const SKIN = { fill: '#ff7ccb', shade: '#c03c9e' };
const HAIR = { fill: '#f4f04e', shade: '#c2a82c' };
const HAIR_SPIKES = 8;
const UPPER_FANGS: readonly Fang[] = [
  [-42, 14, 0, 16],
  [-26, 18, 0, 17],
  [-10, 20, 0, 17],
  [6, 19, 0, 17],
  [22, 16, 0, 17],
  [38, 11, 0, 16],
];
const LOWER_FANGS: readonly Fang[] = [
  [-20, 51, 180, 13],
  [-4, 52, 180, 13],
  [12, 51, 180, 13],
  [28, 46, 170, 13],
];

/** Spikes that fan from brow to nape, each crackling to its own beat. */
function Hair({ mood, phase }: BossProps): ReactElement {
  const at = (spike: number, radius: number): Point => {
    const angle = ((-48 + spike * 25) * Math.PI) / 180;
    return [4 + radius * Math.sin(angle), -6 - radius * 0.9 * Math.cos(angle)];
  };
  const spikes = Array.from({ length: HAIR_SPIKES }, (_, i) => i);
  const reach = (i: number): number => {
    if (mood === 'dead') return 88 + 8 * (i % 2);
    return (mood === 'hit' ? 124 : 114) + 12 * sway(phase * 2, i * 0.38) - Math.abs(i - 4) * 3;
  };
  const droop = mood === 'dead' ? 0.6 : 0.12;
  const outline = spikes.flatMap((i) => [at(i - 0.5, 72), at(i + droop, reach(i))]);
  const streaks = spikes.map((i) => taper(at(i, 58), at(i, 70), at(i + droop / 2, reach(i) - 22), 5, 0.5));
  return (
    <Chilled d={polygon([[-50, 0], ...outline, at(HAIR_SPIKES - 0.5, 56)])} {...HAIR} shadeBy={[-5, -7]}>
      <Mark d={streaks.join('')} colour={HAIR.shade} />
    </Chilled>
  );
}

interface EyeProps extends BossProps {
  at: Point;
  radius: number;
  white: string;
}

function Eye({ at, radius, white, mood, phase }: EyeProps): ReactElement {
  // Half-circles that widen in turn make a spiral.
  const coil = [1, 2, 3, 4, 5].map((i) => `a1 1 0 0 1 ${(i % 2 ? 1 : -1) * i * radius * 0.33} 0`);
  return (
    <Place at={at}>
      <Part d={ellipse(0, 0, radius, radius + 1)} fill={white}>
        {mood === 'hungry' && (
          <Place turn={phase * 360}>
            <Mark
              d={`M${-radius * 0.1} 0${coil.join('')}`}
              colour={TONES.lantern.shade}
              width={radius * 0.16}
            />
          </Place>
        )}
        {mood === 'hit' && <Mark d={ellipse(-2, 0, 3.5)} />}
        {mood === 'dead' && <CrossedEye at={[0, 0]} size={radius * 0.45} />}
      </Part>
    </Place>
  );
}

function Tongue({ mood, phase }: BossProps): ReactElement {
  const [mid, tip] = [12 * sway(phase * 2), 14 * sway(phase * 2, 0.3)];
  const d =
    mood === 'dead'
      ? taper([-18, 40], [-48, 40], [-56, 76], 15, 21)
      : `M-12 34C-40 26 -48 ${46 + mid} -68 ${38 + mid / 2}S-98 ${22 + tip} -100 ${36 + tip}C-96 ${56 + tip / 2} -60 ${66 + mid} -40 54S-6 48 -12 34Z`;
  return <Part d={d} {...TONGUE} shadeBy={[-2, -6]} />;
}

function Face(props: BossProps): ReactElement {
  const { mood, phase } = props;
  const bulge = mood === 'hit' ? 7 : 0;
  const throb = mood === 'hungry' ? 4 * (1 - sway(phase, -0.25)) : 0;
  return (
    <>
      {mood === 'hit' ? (
        <Part d="M-46 24Q-6 12 40 20Q46 42 30 46Q-4 38 -36 48Q-52 42 -46 24Z" fill="#fffbea">
          <Mark d="M-48 34l10 -9l10 15l10 -18l10 15l10 -17l10 16l10 -15l10 17l10 -12" width={2.6} />
        </Part>
      ) : (
        <>
          <Part d="M-52 12C-24 24 22 22 48 8C44 38 20 50 -4 50C-30 50 -48 36 -52 12Z" fill={THROAT}>
            <Fangs row={LOWER_FANGS} width={14} />
            <Fangs row={UPPER_FANGS} width={15} />
          </Part>
          <Place turn={mood === 'dead' ? 0 : -16} scale={0.9} pivot={[-14, 40]}>
            <Tongue {...props} />
          </Place>
        </>
      )}
      <Eye {...props} at={[-35 - bulge * 2, -17 - bulge]} radius={18 + throb + bulge} white="#fff" />
      <Eye
        {...props}
        phase={0.4 - phase}
        at={[18 - bulge, -20 - bulge]}
        radius={27 - throb + bulge}
        white="#fff8b0"
      />
    </>
  );
}

/** Drawn round the middle of the face. `face` takes the place of the eyes and mouth. */
export function FrenziedHead({ face, ...props }: BossProps & { face?: ReactElement }): ReactElement {
  return (
    <>
      <Hair {...props} />
      <Chilled
        d="M-64 -14C-62 -62 56 -68 62 -14C66 26 34 58 -4 58C-44 58 -68 24 -64 -14Z"
        {...SKIN}
        shadeBy={[-12, -9]}
        rimBy={[-4.5, 1.5]}
      />
      {face ?? <Face {...props} />}
      {props.mask}
    </>
  );
}
