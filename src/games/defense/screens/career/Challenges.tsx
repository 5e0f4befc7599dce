import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import { useSection } from '../../../../platform/save';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { challengeBoard } from '../../play/night/play';
import { recordsOn } from '../../play/records';
import { continueRun } from '../../play/reopening';
import { startRun } from '../../play/runs';
import type { Challenge } from '../../rules/night/definitions';
import type { NightRuleSet } from '../../rules/night/run';
import { setNightOf } from '../../rules/night/setup';
import { useRules } from '../../rulesStore';
import { DEFENSE } from '../../saveSection';
import { Picture } from '../Picture';
import { quotesOf } from '../quotes';
import { scoreLine } from '../results/summary';
import { useText } from '../text';
import { Seal } from './Seal';
import './challenges.css';

function Ticket({ rules, challenge }: { rules: NightRuleSet; challenge: Challenge }): ReactElement {
  const [t, say] = [useText(), useSay()];
  const save = useSection(DEFENSE, (all) => all);
  const { id, name, about, picture, mask } = challenge;
  const { seed, setup } = setNightOf(challenge);
  const begun = save.unfinished.find(({ score, replay }) => score.night?.challenge === id && replay);
  const { best, bestAssisted } = recordsOn(save, rules.id, challengeBoard(id));
  const record = best ?? bestAssisted;
  const status = begun
    ? t('saved.continue', { wave: begun.wave })
    : record && t(best ? 'lobby.best' : 'lobby.bestAssisted', { score: scoreLine(record.score, t) });
  return (
    <Button
      className="challenges-ticket"
      onClick={() => (begun ? continueRun(begun) : startRun(rules, seed, setup))}
    >
      <span className="challenges-words">
        <b>{say(name)}</b>
        <span>{say(about, quotesOf(challenge, rules))}</span>
        {status && <em>{status}</em>}
      </span>
      <span className="challenges-stub">
        <Picture name={picture} />
        <Picture name={`face-${mask}`} className="challenges-mask" alt={t(`mask.${mask}.name`)} />
        {save.night.challenges?.includes(id) && <Seal turn={seed} />}
      </span>
    </Button>
  );
}

export function Challenges({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const rules = useRules(({ night }) => night);
  const won = useSection(DEFENSE, ({ night }) => night.challenges?.length ?? 0);
  const { challenges = [] } = rules;
  return (
    <Panel
      title={t('challenges.title')}
      width={1840}
      onBack={onClose}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
    >
      <p className="note centred">{t('challenges.about', { won, all: challenges.length })}</p>
      <div className="challenges-list scrolls">
        {challenges.map((challenge) => (
          <Ticket key={challenge.id} rules={rules} challenge={challenge} />
        ))}
      </div>
    </Panel>
  );
}
