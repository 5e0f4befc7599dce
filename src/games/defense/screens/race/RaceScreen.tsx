import { useEffect, useMemo, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { allowUpdates } from '../../../../platform/updates';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { openInvitation, type Invitation } from '../../play/night/race';
import { showLiveRun, startRun } from '../../play/runs';
import { usePlayfield } from '../../playfieldStore';
import { ReplayError, type ReplayProblem } from '../../replay/replay';
import { ChallengeRule } from '../career/ChallengeRule';
import { ControlsLegend } from '../ControlsLegend';
import { moneyText } from '../money';
import { MaskFacts } from '../night/MaskFacts';
import { setupLine } from '../night/summary';
import { Picture } from '../Picture';
import { useText } from '../text';
import './race.css';

const leave = (): void => navigate('/');

function read(code: string): Invitation | ReplayProblem {
  try {
    return openInvitation(code);
  } catch (error) {
    if (error instanceof ReplayError) return error.problem;
    throw error;
  }
}

function Invited({ rules, seed, setup, claim }: Invitation): ReactElement {
  const t = useText();
  useEffect(() => usePlayfield.setState({ nightWanted: true }), []);
  const start = (): void => {
    startRun(rules, seed, setup, claim);
    showLiveRun();
  };
  const footer = (
    <>
      <Button look="primary" first onClick={start}>
        {t('race.start')}
      </Button>
      <Button onClick={leave}>{t('results.quit')}</Button>
    </>
  );
  const notes = [
    t('score.waves', { count: claim.waves }),
    claim.dawn && t('results.sawDawn'),
    claim.assisted && t('race.assisted'),
  ];
  return (
    <Panel title={t('race.title')} width={1640} onBack={leave} footer={footer}>
      <div className="race-invitation">
        <Picture name={`mask-${setup.mask}`} className="wearer" />
        <div className="race-claim">
          <p>{t('race.says', { name: claim.name || t('race.friend') })}</p>
          <strong>
            <Picture name="tips" />
            {moneyText(claim.takings, 1e6)}
          </strong>
          <p>{notes.filter(Boolean).join(' · ')}</p>
          <small>{t('race.proof')}</small>
        </div>
        <div className="stack">
          <h3>{setupLine(setup, t)}</h3>
          <ChallengeRule rules={rules} id={setup.challenge} />
          <MaskFacts mask={setup.mask} rules={rules} />
          <p className="note">{t('race.terms')}</p>
        </div>
      </div>
      <ControlsLegend acts={rules.mode.acts} />
    </Panel>
  );
}

/** What a friend's link opens. */
export function RaceScreen({ code }: { code: string }): ReactElement {
  const t = useText();
  const opened = useMemo(() => read(code), [code]);
  useEffect(() => {
    allowUpdates(opened === 'newer');
    return () => allowUpdates(false);
  }, [opened]);
  if (typeof opened === 'object') return <Invited {...opened} />;
  return (
    <Panel
      title={t('race.title')}
      width={1000}
      onBack={leave}
      footer={<Button onClick={leave}>{t('common.back')}</Button>}
    >
      <p className="problem centred" role="alert">
        {t(opened === 'newer' || opened === 'damaged' ? `race.${opened}` : 'race.notOne')}
      </p>
    </Panel>
  );
}
