import type { ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import { battleOf } from '../rules/battle';
import { Forecast } from './ActionBand';
import { Sum } from './CommandArea';
import { LessonText, type Lesson } from './Guide';
import { Figures } from './StatusBar';
import { useText } from './text';
import type { Table } from './useTable';

interface OverviewProps {
  table: Table;
  lesson?: Lesson;
  onClose: () => void;
}

/** The table's small print, large enough for a phone. */
export function Overview({ table: { game, rank, loadout }, lesson, onClose }: OverviewProps): ReactElement {
  const t = useText();
  return (
    <Panel
      title={t('bar.turn', { count: game.turn })}
      width={1300}
      footer={<Button onClick={onClose}>{t('common.back')}</Button>}
      onBack={onClose}
    >
      <div className="overview stack">
        <Figures game={game} />
        {lesson && <LessonText game={game} lesson={lesson} />}
        {rank && loadout.hero && (
          <div className="sum">
            <Sum game={game} battle={battleOf(game, rank, loadout)} />
          </div>
        )}
        <Forecast game={game} />
      </div>
    </Panel>
  );
}
