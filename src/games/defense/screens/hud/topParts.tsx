import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Hud } from '../../rules/hud';
import { bossPicture, Picture } from '../Picture';
import { useText } from '../text';

const MOST_LANTERNS = 8;

export function Lives({ lives, maxLives }: Hud['lives']): ReactElement {
  const t = useText();
  return (
    <div
      className={clsx('lives', lives === 1 && 'last', maxLives > 5 && 'many')}
      role="img"
      aria-label={t('hud.livesLeft', { lives, maxLives })}
    >
      <span>{t(lives === 1 ? 'hud.lastLife' : 'hud.lives')}</span>
      {Array.from({ length: Math.min(maxLives, MOST_LANTERNS) }, (_, index) => (
        <Picture
          key={index}
          name={index < lives ? 'lantern' : 'lantern-out'}
          className={index < lives ? 'lit' : 'out'}
        />
      ))}
    </div>
  );
}

export function WavePlaque({ wave, last }: Pick<Hud['wave'], 'wave' | 'last'>): ReactElement {
  const t = useText();
  return (
    <div className="plaque">
      <Picture name="plaque" />
      <h1>{last ? t('hud.nightWave.title', { wave, last }) : t('hud.wave.title', { wave })}</h1>
    </div>
  );
}

export function BossWaveTag({
  kind,
  disguised,
}: {
  kind: NonNullable<Hud['wave']['boss']>;
  disguised?: boolean;
}): ReactElement {
  const t = useText();
  return (
    <div className="boss-status">
      <Picture name={bossPicture(kind, disguised)} />
      <b>{t('hud.bossWave')}</b>
    </div>
  );
}

/** Deep into an endless night, only a percentage fits. */
const MOST_HP_SHOWN = 9999;

export function BossBar({ kind, hp, maxHp, disguised, phased }: NonNullable<Hud['boss']>): ReactElement {
  const t = useText();
  const name = t(`enemy.${kind}.name`);
  const health = maxHp > MOST_HP_SHOWN ? `${Math.ceil((100 * hp) / maxHp)}%` : `${hp}/${maxHp}`;
  return (
    <div className={clsx('boss-status', !phased && maxHp >= 1000 && maxHp <= MOST_HP_SHOWN && 'four-digits')}>
      <Picture name={bossPicture(kind, disguised)} />
      <div className="boss-health">
        <b>{name}</b>
        {/* Its bar is cut into phases, and its name needs the room. */}
        {!phased && <span>{health}</span>}
        <div
          className={clsx('bar', phased && 'phased')}
          role="meter"
          aria-label={name}
          aria-valuenow={hp}
          aria-valuemax={maxHp}
        >
          <i style={{ scale: `${hp / maxHp} 1` }} />
        </div>
      </div>
    </div>
  );
}
