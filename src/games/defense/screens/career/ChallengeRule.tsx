import type { ReactElement } from 'react';
import { useSay } from '../../../../platform/language';
import type { NightRuleSet } from '../../rules/night/run';
import { challengeOf } from '../../rules/night/setup';
import { Picture } from '../Picture';
import { quotesOf } from '../quotes';
import { useText } from '../text';
import './challenges.css';

/** The odd rule, on a challenge night. */
export function ChallengeRule({ rules, id }: { rules: NightRuleSet; id?: string }): ReactElement | null {
  const [t, say] = [useText(), useSay()];
  const challenge = challengeOf(rules, { challenge: id });
  if (!challenge) return null;
  const about = say(challenge.about, quotesOf(challenge, rules));
  return (
    <p className="challenges-rule">
      <Picture name={challenge.picture} />
      {t('challenges.rule', { name: challenge.name, about })}
    </p>
  );
}
