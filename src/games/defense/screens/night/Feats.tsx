import { useState, type CSSProperties, type ReactElement } from 'react';
import { useSection } from '../../../../platform/save';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { FEAT_IDS, FEATS, type FeatId } from '../../content/night/feats';
import { useRules } from '../../rulesStore';
import { DEFENSE } from '../../saveSection';
import { Picture } from '../Picture';
import { useText } from '../text';
import { aboutFeat } from './describe';
import './night.css';
import './inPlay.css';

function Feat({ feat, status }: { feat: FeatId; status: string }): ReactElement {
  const t = useText();
  const mask = useRules(({ night }) => night.masks.find(({ earnedBy }) => earnedBy === feat)?.id);
  return (
    <>
      <span className="medal">
        <Picture name={FEATS[feat].picture} alt={status} />
      </span>
      <b>{t(`feat.${feat}.label`)}</b>
      <span>
        {aboutFeat(feat, t)}
        {mask && <em>{t('feat.unlocks', { mask: t(`mask.${mask}.name`) })}</em>}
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

export function FeatsEarned({ feats }: { feats: readonly FeatId[] }): ReactElement {
  const t = useText();
  const masks = useRules(({ night }) => night.masks).filter(
    ({ earnedBy }) => earnedBy && feats.includes(earnedBy),
  );
  const names = masks.map(({ id }) => t(`mask.${id}.name`)).join(t('list.separator'));
  return (
    <p className="feats-earned">
      <b>{t('feat.earned')}</b>
      {feats.map((feat) => (
        <Picture key={feat} name={FEATS[feat].picture} alt={t(`feat.${feat}.label`)} />
      ))}
      {names && <b>{t('feat.unlocks', { mask: names })}</b>}
    </p>
  );
}

export function Feats({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const earned = useSection(DEFENSE, (save) => save.night.feats);
  return (
    <Panel
      title={t('feats.title')}
      width={1840}
      onBack={onClose}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
    >
      <ul className="feats scrolls">
        {FEAT_IDS.map((feat) => (
          <li key={feat} className={earned.includes(feat) ? 'feat' : 'feat unearned'}>
            <Feat feat={feat} status={t(earned.includes(feat) ? 'feat.earned' : 'feat.notYet')} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
