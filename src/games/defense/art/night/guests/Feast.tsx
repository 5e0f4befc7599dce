import type { ReactElement } from 'react';
import { ellipse, Line, Part, Patch, Place, taper, times, TONES } from '../../../../../artkit/ink';
import { ramp } from '../../ghosts/pose';
import type { Pose as Placing } from '../../pictures/props/flourishes';
import { curl, polar } from '../../pictures/props/shapes';
import { Glint, Heart } from './tokens';

const PALE = '#fff8c4';
const RUYI =
  'M-28 16C-52 16 -52 -14 -30 -13C-30 -40 6 -42 10 -18C26 -26 42 -12 36 2C48 8 60 4 70 -6C66 22 40 26 22 20C10 30 -18 30 -28 16Z';

/** For each frame: how far out the burst has flown, and how large its pieces are. */
const BEATS = [
  [0.46, 0.5],
  [0.68, 0.95],
  [0.83, 1.15],
  [0.91, 1.05],
  [0.96, 1],
  [0.99, 0.86],
  [1.01, 0.6],
  [1.03, 0.3],
] as const;

export const FEAST_FRAMES = BEATS.length;

function LuckyCloud(place: Placing): ReactElement {
  return (
    <Place {...place}>
      <Part d={RUYI} fill="#fff3d6" shade={TONES.gold.fill} shadeBy={[-2, -7]} ink={3.5}>
        <Place at={[-10, -12]}>
          <Patch d={curl(15, 5.5)} fill={TONES.lantern.fill} />
        </Place>
        <Place at={[21, -2]}>
          <Patch d={curl(9, 4)} fill={TONES.lantern.fill} />
        </Place>
      </Part>
    </Place>
  );
}

/** A chrysanthemum shell. As `age` goes from 0 to 1 its petals fly out and shrink to sparks. */
function Firework({ age, accent, ...place }: Placing & { age: number; accent: string }): ReactElement {
  const tip = 30 + 40 * Math.sqrt(age);
  const root = tip * (0.2 + 0.66 * age ** 2);
  const girth = 14 - 6 * age;
  const petal = (angle: number, size: number): string =>
    taper(
      polar(angle, root * size),
      polar(angle, ((root + tip) / 2) * size),
      polar(angle, tip * size),
      1.5,
      girth * size,
    );
  return (
    <Place {...place}>
      {times(12, (i) => (
        <g key={i}>
          <Patch d={petal(i * 30, 1)} fill={TONES.gold.fill} />
          <Patch d={petal(i * 30 + 15, 0.7)} fill={accent} />
          <Patch d={ellipse(...polar(i * 30, tip), girth * 0.36)} fill={PALE} />
        </g>
      ))}
      {age < 0.6 && <Glint scale={2 - 2.4 * age} fill="#fff" />}
    </Place>
  );
}

export function Feast({ frame }: { frame: number }): ReactElement {
  const [flown, size] = BEATS[frame] ?? BEATS[0];
  return (
    <>
      {frame < 3 && (
        <>
          <Line d={ellipse(0, 0, 186 * flown)} colour={TONES.gold.fill} width={30 - 11 * frame} />
          <Line d={ellipse(0, 0, 182 * flown)} colour={PALE} width={16 - 6 * frame} />
        </>
      )}
      {frame < 3 &&
        times(20, (i) => {
          const at = (radius: number): readonly [number, number] => polar(i * 18 + 9, radius * flown);
          const [from, to] = [
            frame === 0 ? 196 : 150 + 8 * frame,
            (i % 2 ? 206 : 236) + (frame < 2 ? 110 - 60 * frame : 0),
          ];
          const d = taper(at(from), at((from + to) / 2), at(to), 16 - 3.5 * frame, 1);
          return <Patch key={i} d={d} fill={i % 2 ? PALE : TONES.gold.fill} />;
        })}
      {times(5, (i) => {
        // The shells go off in two volleys.
        const born = i % 2 ? 2 : 1;
        return (
          frame >= born && (
            <Firework
              key={i}
              at={polar(-90 + i * 72, 142 * Math.min(1, flown + 0.12))}
              turn={i * 11}
              age={ramp(frame, born - 0.3, 7)}
              accent={i % 2 ? '#ff6f9c' : PALE}
            />
          )
        );
      })}
      {[-54, 18, 90, 162, 234].map((angle, i) => {
        const side = angle > 90 ? -1 : 1;
        const isCloud = i > 0 && i < 4;
        return (
          <g key={angle}>
            {isCloud && <LuckyCloud at={polar(angle, 148 * flown)} scale={[side * size, size]} />}
            <Heart
              at={isCloud ? polar(angle - 17 * side, 190 * flown) : polar(angle, 168 * flown)}
              turn={side * (24 - 4 * frame)}
              scale={size * (isCloud ? 0.9 : 1.45)}
            />
            <Glint at={polar(angle + 4, 108 * flown)} scale={size * ((i + frame) % 2 ? 1.1 : 0.6)} />
          </g>
        );
      })}
    </>
  );
}
