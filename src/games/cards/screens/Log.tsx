import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Menu';
import type { Game } from '../rules/game';
import { logLine } from './describe';
import { useText } from './text';

const A_PAGE = 16;

export function Log({ game, onClose }: { game: Game; onClose: () => void }): ReactElement {
  const t = useText();
  const { log } = game;
  const [end, setEnd] = useState(log.length);
  const start = Math.max(0, end - A_PAGE);
  const footer = (
    <>
      <Button repeats aria-disabled={start === 0} onClick={() => start > 0 && setEnd(start)}>
        {t('log.earlier')}
      </Button>
      <Button
        repeats
        aria-disabled={end >= log.length}
        onClick={() => end < log.length && setEnd(end + A_PAGE)}
      >
        {t('log.later')}
      </Button>
      <Button first onClick={onClose}>
        {t('common.back')}
      </Button>
    </>
  );
  return (
    <Panel title={t('log.title')} width={1100} footer={footer} onBack={onClose}>
      <ol className="game-log">
        {log.slice(start, end).map((entry, index) => (
          <li key={start + index} className={`logged-${entry.what}`}>
            {logLine(game, entry, t)}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
