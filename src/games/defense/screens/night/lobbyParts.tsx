import type { ReactElement } from 'react';
import { Button } from '../../../../ui/Button';
import { DIFFICULTIES, type Difficulty, type MaskId } from '../../content/night/ids';
import { isDifficultyOpen, isMaskOpen, type Progress } from '../../rules/night/progress';
import { useRules } from '../../rulesStore';
import type { Records, SavedRun } from '../../saveSection';
import { Picture } from '../Picture';
import { scoreLine } from '../results/summary';
import { useText } from '../text';

interface ChoiceProps<Value> {
  progress: Progress;
  value: Value;
  onChange: (value: Value) => void;
}

export function Chilies({ count }: { count: number }): ReactElement {
  return (
    <span className="chilies">
      {Array.from({ length: count }, (_, index) => (
        <Picture key={index} name="spice" />
      ))}
    </span>
  );
}

/** A locked mask can be chosen too, to read how it is earned. */
export function MaskRack({ progress, value, onChange }: ChoiceProps<MaskId>): ReactElement {
  const t = useText();
  const masks = useRules(({ night }) => night.masks);
  return (
    <div className="mask-rack" role="group" aria-label={t('lobby.masks')}>
      {masks.map((each) => {
        const mask = each.id;
        const [name, open] = [t(`mask.${mask}.name`), isMaskOpen(progress, each)];
        return (
          <Button
            key={mask}
            className={open ? undefined : 'locked'}
            aria-label={open ? name : t('lobby.lockedMask', { name })}
            aria-pressed={mask === value}
            onClick={() => onChange(mask)}
          >
            <Picture name={`face-${mask}`} className="mask-face" />
            {!open && <Picture name="lock" className="lock" />}
            <Chilies count={progress.dawns[mask] ?? 0} />
            {name}
          </Button>
        );
      })}
    </div>
  );
}

export function SpiceRack({ progress, value, onChange }: ChoiceProps<Difficulty>): ReactElement {
  const t = useText();
  return (
    <div className="tabs spice-rack" role="group" aria-label={t('lobby.difficulty')}>
      <b>{t('lobby.difficulty')}</b>
      {DIFFICULTIES.map((level) => (
        <Button key={level} look="small" aria-pressed={level === value} onClick={() => onChange(level)}>
          {t(`difficulty.${level}`)}
          {isDifficultyOpen(progress, level) ? (
            <Chilies count={level - 1} />
          ) : (
            <Picture name="lock" alt={t('feat.notYet')} />
          )}
        </Button>
      ))}
    </div>
  );
}

interface BestRunsProps {
  records: Records;
  /** Those of earlier rules, which had no takings. */
  earlier?: Records;
  /** Shown when there are none. */
  none: string;
  onOpen: (run: SavedRun) => void;
}

export function BestRuns({ records, earlier, none, onOpen }: BestRunsProps): ReactElement {
  const t = useText();
  return (
    <div className="best-runs">
      {(['best', 'bestAssisted'] as const).map((kind) => {
        const run = records[kind];
        return (
          run && (
            <Button key={kind} look="small" onClick={() => onOpen(run)}>
              {t(`lobby.${kind}`, { score: scoreLine(run.score, t) })}
            </Button>
          )
        );
      })}
      {!records.best && !records.bestAssisted && <p className="note">{none}</p>}
      {(['best', 'bestAssisted'] as const).map((kind) => {
        const run = earlier?.[kind];
        return (
          run && (
            <Button key={kind} look="small" onClick={() => onOpen(run)}>
              {t(kind === 'best' ? 'lobby.earlier' : 'lobby.earlierAssisted', {
                score: t('score.waves', { count: run.score.waves }),
              })}
            </Button>
          )
        );
      })}
    </div>
  );
}
