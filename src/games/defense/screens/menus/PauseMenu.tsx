import { useState, type ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { ownedIn, type Stacks } from '../../content/ids';
import { ControlsLegend } from '../ControlsLegend';
import { Picture } from '../Picture';
import { useText } from '../text';
import { Almanac } from './Almanac';
import './menus.css';

interface PauseMenuProps {
  seed: number;
  upgrades: Stacks;
  onResume: () => void;
  onRestart: () => void;
  /** Mask Night only. */
  onLobby?: () => void;
  onSettings: () => void;
  onQuit: () => void;
}

export function PauseMenu({
  seed,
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
  const atNight = onLobby !== undefined;
  return (
    <>
      <Panel title={t('pause.title')} width={atNight ? 1560 : 1240} onBack={onResume}>
        <div className={atNight ? 'pause at-night' : 'pause'}>
          <div className="stack">
            <Button look="primary" onClick={onResume}>
              {t('pause.resume')}
            </Button>
            <Button onClick={onSettings}>{t('pause.settings')}</Button>
            <Button onClick={() => setReading(true)}>{t('almanac.title')}</Button>
            <Button onClick={onRestart}>{t('pause.restart')}</Button>
            {onLobby && <Button onClick={onLobby}>{t('pause.giveUp')}</Button>}
            <Button onClick={onQuit}>{t('pause.leave')}</Button>
          </div>
          <section className="taken">
            <h3>{t('hud.upgrades.title')}</h3>
            <ul>
              {taken.map((id) => (
                <li key={id}>
                  <Picture name={`upgrade-${id}`} />
                  <span>{`${t(`upgrade.${id}.name`)} ×${upgrades[id]}`}</span>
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
