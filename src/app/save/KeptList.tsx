import { useState, type ReactElement } from 'react';
import { useDateTime, useSay } from '../../platform/language';
import type { Kept } from '../../platform/save/database';
import { Button } from '../../ui/Button';
import { Pager } from '../../ui/Pager';
import { exportKept } from '../saveFormat';
import { useText } from '../useText';
import { describeDamage } from './damage';

const A_PAGE = 5;

/** Earlier saves, and what was set aside. `onRestore` is left out where the save may not be replaced. */
export function KeptList({
  kept,
  onRestore,
}: {
  kept: Kept[];
  onRestore?: (text: string) => void;
}): ReactElement {
  const t = useText();
  const say = useSay();
  const dateTime = useDateTime();
  const [page, setPage] = useState(0);
  return (
    <>
      <ul className="kept">
        {kept.slice(page * A_PAGE, (page + 1) * A_PAGE).map((each) => (
          <li key={each.kind + each.text}>
            <time dateTime={new Date(each.at).toISOString()}>{dateTime(each.at)}</time>
            <span>
              {each.kind === 'earlier'
                ? t('kept.earlier', { size: (new Blob([each.text]).size / 1000).toFixed(1) })
                : t('kept.damaged', { what: describeDamage(each.damaged, say) })}
            </span>
            {each.kind === 'earlier' && onRestore && (
              <Button look="small" onClick={() => onRestore(each.text)}>
                {t('kept.restore')}
              </Button>
            )}
            <Button look="small" onClick={() => exportKept(each)}>
              {t('kept.export')}
            </Button>
          </li>
        ))}
      </ul>
      <Pager
        page={page}
        pages={Math.ceil(kept.length / A_PAGE)}
        onChange={setPage}
        earlier={t('kept.newer')}
        later={t('kept.older')}
      />
    </>
  );
}
