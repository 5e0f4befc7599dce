import { useState, type ReactElement } from 'react';
import { Button, CarefulButton } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { ownedIn, type Stacks } from '../../content/ids';
import type { MaskId } from '../../content/night/ids';
import { useRules } from '../../store';
import { ControlsLegend } from '../ControlsLegend';
import { MaskFacts } from '../night/MaskFacts';
import { blurbValues } from '../picker/describeUpgrade';
import { Picture } from '../Picture';
import { useText } from '../text';
import { Almanac } from './Almanac';
import './menus.css';

/** More cards than this leave room only for their names. */
const MOST_DESCRIBED = 12;

interface PauseMenuProps {
  seed: number;
  /** There is a run to lose, so ending it asks first. */
  counts: boolean;
  upgrades: Stacks;
  onResume: () => void;
  onRestart: () => void;
  /** These two are Mask Night's. */
  mask?: MaskId;
  onLobby?: () => void;
  onSettings: () => void;
  onQuit: () => void;
}

export function PauseMenu({
  seed,
  counts,
  mask,
  upgrades,
  onResume,
  onRestart,
  onLobby,
  onSettings,
  onQuit,
}: PauseMenuProps): ReactElement {
  const t = useText();
  const [reading, setReading] = useState(false);
  const taken = ownedIn(upgrades);
  const atNight = mask !== undefined;
  const described = atNight && taken.length <= MOST_DESCRIBED;
  const nightRules = useRules(({ night }) => night);
  return (
    <>
      <Panel title={t('pause.title')} width={atNight ? 1780 : 1240} onBack={onResume}>
        <div className={atNight ? 'pause at-night' : 'pause'}>
          <div className="stack">
            <Button look="primary" onClick={onResume}>
              {t('pause.resume')}
            </Button>
            <Button onClick={onSettings}>{t('pause.settings')}</Button>
            <Button onClick={() => setReading(true)}>{t('almanac.title')}</Button>
            <CarefulButton question={counts ? t('pause.sure') : undefined} onClick={onRestart}>
              {t('pause.restart')}
            </CarefulButton>
            {onLobby && <Button onClick={onLobby}>{t('pause.toLobby')}</Button>}
            <Button onClick={onQuit}>{t('pause.leave')}</Button>
          </div>
          <section className="taken">
            <h3>{t(mask ? `mask.${mask}.name` : 'hud.upgrades.title')}</h3>
            {mask && <MaskFacts mask={mask} />}
            <ul className={described ? 'described' : undefined}>
              {taken.map((id) => (
                <li key={id}>
                  <Picture name={`upgrade-${id}`} />
                  <span>{`${t(`upgrade.${id}.name`)} ×${upgrades[id]}`}</span>
                  {described && <small>{t(`upgrade.${id}.blurb`, blurbValues(nightRules))}</small>}
                </li>
              ))}
            </ul>
            {taken.length === 0 && <p className="note">{t('pause.noUpgrades')}</p>}
            <p className="note seed">{t('pause.seed', { seed })}</p>
          </section>
        </div>
        <ControlsLegend atNight={atNight} />
      </Panel>
      {reading && <Almanac atNight={atNight} onClose={() => setReading(false)} />}
    </>
  );
}
