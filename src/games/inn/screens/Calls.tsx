import type { ReactElement } from 'react';
import type { Phrase } from '../../../kernel/text';
import { Button } from '../../../ui/Button';
import { PLACES } from '../content/places';
import { PEOPLE } from '../content/staff';
import { STORY_BY_ID } from '../content/stories';
import { MONTH_CARD } from '../content/text/chronicle';
import { FRIENDSHIP } from '../content/text/friends';
import { NOTICES } from '../content/text/house';
import { JOURNEY } from '../content/text/road';
import { SCENE } from '../content/text/stories';
import { DAY } from '../content/time';
import { employeesOf } from '../rules/affection';
import { dateOf, dayOf } from '../rules/calendar';
import { closingOf, openMonth } from '../rules/chronicle';
import { openPage } from '../rules/passages';
import type { Inn } from '../state';
import { openPanel, useInn, useView, type PanelId } from '../store';
import { attempt, Pixels } from './parts';
import { useSay, type Values } from './text';

const MOST_SHOWN = 3;
/** After that a month's card no longer asks to be seen. */
const CARD_DAYS = 5;

/** Something that waits for the player. */
export interface Call {
  id: string;
  icon: string;
  text: Phrase;
  values?: Values;
  panel: PanelId;
  answer: () => void;
}

/** What the player has to answer, most pressing first. */
export function decisionsOf(inn: Inn): Call[] {
  const calls: Call[] = [];
  if (openPage(inn))
    calls.push({
      id: 'resume',
      icon: 'icon/play',
      text: SCENE.resume,
      panel: 'tales',
      answer: () => useView.setState({ steppedOut: false }),
    });
  for (const { place, ambush } of inn.missions) {
    if (ambush === 'sprung')
      calls.push({
        id: place,
        icon: 'icon/attack',
        text: JOURNEY.ambushed,
        values: { place: PLACES[place].name },
        panel: 'road',
        answer: () => attempt({ type: 'meetAmbush', place }),
      });
  }
  for (const story of inn.tales.waiting) {
    const text = STORY_BY_ID.get(story)?.title;
    if (text)
      calls.push({
        id: story,
        icon: 'icon/story',
        text,
        panel: 'tales',
        answer: () => attempt({ type: 'beginStory', story }),
      });
  }
  for (const { id, request, away } of employeesOf(inn)) {
    if (request?.due === null && !away)
      calls.push({
        id,
        icon: 'icon/talk',
        text: FRIENDSHIP.asks,
        values: { who: PEOPLE[id].name },
        panel: 'friends',
        answer: () => openPanel('friends', id),
      });
  }
  if (inn.banquet?.day === null)
    calls.push({
      id: 'banquet',
      icon: 'icon/banquet',
      text: NOTICES.banquetOffered,
      panel: 'today',
      answer: () => openPanel('today'),
    });
  return calls;
}

/** Those, and last the card of a month that has just closed. */
export function callsOf(inn: Inn): Call[] {
  const card = openMonth(inn) - 1;
  const closing = closingOf(inn, card);
  if (!closing || closing.seen || inn.minute - closing.minute > CARD_DAYS * DAY) return decisionsOf(inn);
  return [
    ...decisionsOf(inn),
    {
      id: 'card',
      icon: 'icon/ledger',
      text: MONTH_CARD.call,
      values: dateOf(dayOf(closing)),
      panel: 'chronicle',
      answer: () => useView.setState({ card }),
    },
  ];
}

export function CallButton({ call: { icon, text, values, answer } }: { call: Call }): ReactElement {
  const say = useSay();
  return (
    <Button look="small" className="go" onClick={answer}>
      <Pixels name={icon} />
      {say(text, values)}
    </Button>
  );
}

export function Calls(): ReactElement {
  return (
    <div className="inn-calls">
      {callsOf(useInn())
        .slice(0, MOST_SHOWN)
        .map((call) => (
          <CallButton key={call.id} call={call} />
        ))}
    </div>
  );
}
