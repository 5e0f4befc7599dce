import { useState, type CSSProperties, type ReactElement } from 'react';
import { useSection } from '../../../../platform/save';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { FEAT_IDS, FEATS, type FeatId } from '../../content/night/feats';
import { openCounts } from '../../play/night/career';
import { prizesOf, standingsOf, type Standing } from '../../rules/night/unlocks';
import { useRules } from '../../rulesStore';
import { DEFENSE } from '../../saveSection';
import { Meter } from '../career/Meter';
import { prizeNames } from '../career/prizes';
import { Picture } from '../Picture';
import { useText } from '../text';
import { aboutFeat } from './describe';
import './night.css';
import './inPlay.css';

function Feat({
  feat,
  status,
  standing,
}: {
  feat: FeatId;
  status: string;
  standing?: Standing;
}): ReactElement {
  const t = useText();
  const rules = useRules(({ night }) => night);
  const allCards = useSection(DEFENSE, ({ night }) => night.allCards);
  const prizes = prizesOf(rules, { allCards }, feat);
  return (
    <>
      <span className="medal">
        <Picture name={FEATS[feat].picture} alt={status} />
      </span>
      <b>{t(`feat.${feat}.label`)}</b>
      <span>
        {aboutFeat(feat, t)}
        {prizes.length > 0 && <em>{t('unlock.opens', { list: prizeNames(prizes, t) })}</em>}
        {standing && <Meter {...standing} />}
      </span>
    </>
  );
}

function Toast({ feat, ahead, onDone }: { feat: FeatId; ahead: number; onDone: () => void }): ReactElement {
  const t = useText();
  const [turn] = useState(ahead);
  return (
    <p className="feat timed" style={{ '--turn': turn } as CSSProperties} onAnimationEnd={onDone}>
      <Feat feat={feat} status={t('feat.earned')} />
    </p>
  );
}

/** Each shows for a few seconds, after those that joined the list before it. */
export function FeatToasts({ feats }: { feats: readonly FeatId[] }): ReactElement {
  const [shown, setShown] = useState(0);
  return (
    <div className="feat-toasts" aria-live="polite">
      {feats.map((feat, index) => (
        <Toast key={feat} feat={feat} ahead={index - shown} onDone={() => setShown(index + 1)} />
      ))}
    </div>
  );
}

export function Feats({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const save = useSection(DEFENSE, (all) => all);
  const earned = save.night.feats;
  const standings = standingsOf(save.night, openCounts(save));
  return (
    <Panel
      title={t('feats.title')}
      width={1840}
      onBack={onClose}
      footer={
        <Button first onClick={onClose}>
          {t('common.back')}
        </Button>
      }
    >
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll the list by its focus */}
      <ul className="feats scrolls" aria-label={t('feats.title')} tabIndex={0}>
        {FEAT_IDS.map((feat) => (
          <li key={feat} className={earned.includes(feat) ? 'feat' : 'feat unearned'}>
            <Feat
              feat={feat}
              status={t(earned.includes(feat) ? 'feat.earned' : 'feat.notYet')}
              standing={standings.find((each) => each.feat === feat)}
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
