import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { Button, CarefulButton } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import type { Stacks } from '../../content/ids';
import type { NightRuleSet } from '../../rules/night/run';
import type { RuleSet } from '../../rules/ruleSet';
import { useDefense } from '../../store';
import { ChallengeRule } from '../career/ChallengeRule';
import { ControlsLegend } from '../ControlsLegend';
import { SCREENS } from '../modes';
import { useText } from '../text';
import { Almanac } from './Almanac';
import { OwnedCards } from './OwnedCards';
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
  const night = useDefense((state) => state.night);
  const charms = useDefense((state) => state.tour?.charms);
  const {
    className,
    pause: { width, Heading },
  } = SCREENS[rules.mode.id];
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
            {night && <ChallengeRule rules={rules as NightRuleSet} id={night.challenge} />}
            {rules.upgrades.some(({ id }) => upgrades[id]) ? (
              <OwnedCards rules={rules} stacks={upgrades} night={night} charms={charms} />
            ) : (
              <p className="note">{t('pause.noUpgrades')}</p>
            )}
            <p className="note seed">{t('pause.seed', { seed })}</p>
          </section>
        </div>
        <ControlsLegend acts={rules.mode.acts} />
      </Panel>
      {reading && <Almanac mode={rules.mode.id} onClose={() => setReading(false)} />}
    </>
  );
}
