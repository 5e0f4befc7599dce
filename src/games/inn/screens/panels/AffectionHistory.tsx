import type { ReactElement } from 'react';
import { ITEMS } from '../../content/items';
import { STORY_BY_ID } from '../../content/stories';
import { CAUSE_NAMES, FRIENDSHIP } from '../../content/text/friends';
import { HOUSE } from '../../content/text/house';
import type { Memory } from '../../state';
import { dateText, signed, useSay, type Say } from '../text';

function causeText(say: Say, { cause, gift, story = '', day, since }: Memory): string {
  const title = STORY_BY_ID.get(story)?.title;
  if (title) return say(FRIENDSHIP.quote, { words: title });
  const text = say(CAUSE_NAMES[cause], { what: gift ? ITEMS[gift].name : '' });
  if (since === undefined) return text;
  return say(FRIENDSHIP.running, { cause: text, days: say(HOUSE.days, { count: day - since + 1 }) });
}

/** Newest first. */
export function AffectionHistory({ history }: { history: Memory[] }): ReactElement {
  const say = useSay();
  if (history.length === 0) return <p className="inn-note">{say(FRIENDSHIP.noHistory)}</p>;
  return (
    <ul className="inn-memories" aria-label={say(FRIENDSHIP.history)}>
      {history.toReversed().map((memory, index) => (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys and a pad scroll by moving the focus
        <li key={index} tabIndex={0}>
          <b className={`inn-tag ${memory.change > 0 ? 'good' : 'failed'}`}>{signed(memory.change)}</b>
          <span>{causeText(say, memory)}</span>
          <small>{dateText(say, memory.day)}</small>
        </li>
      ))}
    </ul>
  );
}
