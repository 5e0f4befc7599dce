import type { CSSProperties, ReactElement } from 'react';
import type { Difficulty, MaskId } from '../../content/night/ids';
import { Picture } from '../Picture';
import { useText } from '../text';
import './stamps.css';

const INKS = { 1: '#14744a', 2: '#c9691a', 3: '#d62d33', 4: '#a81d3c', 5: '#5a2a96' };
const PETALS = Array.from({ length: 16 }, (_, index) => index * 22.5);
const RAYS = [-72, -48, -24, 0, 24, 48, 72];

interface SealProps {
  /** Left out for a challenge's, which shows the sunrise. */
  mask?: MaskId;
  difficulty?: Difficulty;
  /** No two are pressed at quite the same angle. */
  turn?: number;
}

/** An ink stamp, as temples and railway stations keep for visitors. */
export function Seal({ mask, difficulty = 3, turn = 0 }: SealProps): ReactElement {
  const t = useText();
  const style = { '--seal-ink': INKS[difficulty], rotate: `${((turn * 37) % 29) - 14}deg` };
  return (
    <span className="stamps-seal" role="img" aria-label={t('stamps.stamped')} style={style as CSSProperties}>
      <svg viewBox="-50 -50 100 100">
        {PETALS.map((angle) => (
          <circle key={angle} cy={-40} r={9.5} transform={`rotate(${angle})`} />
        ))}
        <circle r={42} />
        <g className="stamps-cut">
          <circle r={40} strokeDasharray="58 3 96 2 70 4" />
          {!mask && (
            <>
              {RAYS.map((angle) => (
                <path key={angle} d="M0-22v-12" transform={`translate(0 6) rotate(${angle})`} />
              ))}
              <path d="M-16 6a16 16 0 0 1 32 0z" fill="currentColor" />
              <path d="M-29 14q7-6 14.5 0t14.5 0t14.5 0t14.5 0M-15 25q7-6 15 0t15 0" />
            </>
          )}
        </g>
      </svg>
      {mask && <Picture name={`face-${mask}`} />}
    </span>
  );
}
