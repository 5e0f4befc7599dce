import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { Button, CarefulButton } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import type { Stacks } from '../../content/ids';
import type { RuleSet } from '../../rules/ruleSet';
import { ControlsLegend } from '../ControlsLegend';
import { SCREENS } from '../modes';
import { quotesOf } from '../quotes';
import { Picture } from '../Picture';
import { useText } from '../text';
import { Almanac } from './Almanac';
import './menus.css';

interface PauseMenuProps {
  seed: number;
  /** There is a run to lose, so ending it asks first. */
  counts: boolean;
  rules: RuleSet;
  upgrades: Stacks;
  onResume: () => void;
  onRestart: () => void;
  /** Given where the mode has a lobby. */
  onLobby?: () => void;
  onSettings: () => void;
  onQuit: () => void;
}

export function PauseMenu({
  seed,
  counts,
  rules,
  upgrades,
  onResume,
  onRestart,
  onLobby,
  onSettings,
  onQuit,
}: PauseMenuProps): ReactElement {
  const t = useText();
  const [reading, setReading] = useState(false);
  const say = useSay();
  const taken = rules.upgrades.filter(({ id }) => upgrades[id]);
  const {
    className,
    pause: { width, Heading, mostDescribed },
  } = SCREENS[rules.mode.id];
  const described = mostDescribed > 0 && taken.length <= mostDescribed;
  return (
    <>
      <Panel title={t('pause.title')} width={width} onBack={onResume}>
        <div className={clsx('pause', className)}>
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
            <Heading />
            <ul className={described ? 'described' : undefined}>
              {taken.map((upgrade) => (
                <li key={upgrade.id}>
                  <Picture name={`upgrade-${upgrade.id}`} />
                  <span>{`${say(upgrade.name)} ×${upgrades[upgrade.id]}`}</span>
                  {described && <small>{say(upgrade.blurb, quotesOf(upgrade, rules))}</small>}
                </li>
              ))}
            </ul>
            {taken.length === 0 && <p className="note">{t('pause.noUpgrades')}</p>}
            <p className="note seed">{t('pause.seed', { seed })}</p>
          </section>
        </div>
        <ControlsLegend acts={rules.mode.acts} />
      </Panel>
      {reading && <Almanac mode={rules.mode.id} onClose={() => setReading(false)} />}
    </>
  );
}
