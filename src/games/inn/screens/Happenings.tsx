import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../../kernel/text';
import { Pager } from '../../../ui/Pager';
import { CHRONICLE } from '../content/text/chronicle';
import { dateOf, dayOf } from '../rules/calendar';
import { isSetback, weightOf } from '../rules/moments';
import type { Inn } from '../state';
import type { Entry } from '../state/chronicle';
import { Gains } from './Gains';
import { Pixels } from './parts';
import { useSay } from './text';
import { noticeOf } from './wording';
import './chronicle.css';

interface HappeningsProps {
  inn: Inn;
  entries: Entry[];
  perPage: number;
  turners: readonly [back: Phrase, on: Phrase];
  /** Said when there are none. */
  blank: Phrase;
}

/** Entries of the chronicle, a page at a time, since keys and a pad cannot scroll past the last button. */
export function Happenings({ inn, entries, perPage, turners, blank }: HappeningsProps): ReactElement {
  const say = useSay();
  const [wanted, setPage] = useState(0);
  const lines = entries.flatMap((entry) => {
    const notice = noticeOf(inn, entry);
    return notice ? [{ entry, ...notice }] : [];
  });
  if (lines.length === 0) return <p className="inn-note">{say(blank)}</p>;
  const pages = Math.ceil(lines.length / perPage);
  const page = Math.min(wanted, pages - 1);
  return (
    <>
      <ol className="inn-happenings">
        {lines
          .slice(page * perPage, (page + 1) * perPage)
          .map(({ entry, icon = 'icon/story', text, values, effects = {}, changes = [] }, row) => (
            <li key={row} className={clsx(isSetback(entry) && weightOf(entry) > 0 && 'setback')}>
              <small>{say(CHRONICLE.day, dateOf(dayOf(entry)))}</small>
              <Pixels name={icon} zoom={2.5} />
              <p>
                {text && <span>{say(text, values)}</span>}
                {entry.count && <b className="inn-tag">{say(CHRONICLE.times, { count: entry.count })}</b>}
                {[effects, ...changes].map((each, index) => (
                  <Gains key={index} effects={each} />
                ))}
              </p>
            </li>
          ))}
      </ol>
      <Pager page={page} pages={pages} onChange={setPage} earlier={say(turners[0])} later={say(turners[1])} />
    </>
  );
}
