import type { ReactElement } from 'react';
import { useSection } from '../../../../platform/save';
import { Button } from '../../../../ui/Button';
import { Panel } from '../../../../ui/Menu';
import { DIFFICULTIES } from '../../content/night/ids';
import { idsOf } from '../../rules/ruleSet';
import { useRules } from '../../rulesStore';
import { DEFENSE } from '../../saveSection';
import { Chilies } from '../night/lobbyParts';
import { Picture } from '../Picture';
import { useText } from '../text';
import { Seal } from './Seal';
import './stamps.css';

export function StampBook({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const masks = idsOf(useRules(({ night }) => night.masks));
  const dawns = useSection(DEFENSE, ({ night }) => night.dawns);
  const earned = masks.reduce((sum, mask) => sum + (dawns[mask] ?? 0), 0);
  return (
    <Panel
      title={t('stamps.title')}
      width={1700}
      onBack={onClose}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
    >
      <p className="note centred">{t('stamps.about', { earned, all: masks.length * DIFFICULTIES.length })}</p>
      <ul className="stamps-book scrolls">
        {masks.map((mask, page) => (
          <li key={mask} aria-label={t(`mask.${mask}.name`)}>
            <h3>
              <Picture name={`face-${mask}`} />
              {t(`mask.${mask}.name`)}
            </h3>
            <ol>
              {DIFFICULTIES.map((level) => (
                <li key={level}>
                  {level <= (dawns[mask] ?? 0) ? (
                    <Seal mask={mask} difficulty={level} turn={page * DIFFICULTIES.length + level} />
                  ) : (
                    <span className="stamps-blank" role="img" aria-label={t('stamps.blank')}>
                      <Chilies count={level - 1} />
                    </span>
                  )}
                  {t(`difficulty.${level}`)}
                </li>
              ))}
            </ol>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
