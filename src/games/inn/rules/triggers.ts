import { FESTIVAL } from '../content/seasons';
import { RANDOM_EVENTS, STORIES, TITLED } from '../content/stories';
import type { Story } from '../content/stories/script';
import type { Inn } from '../state';
import type { Employee } from './affection';
import { dayOf, festivalOn } from './calendar';
import { holds } from './conditions';
import { pickWeighted, roll } from './dice';
import type { Draft, News } from './news';

const SET_OFF = STORIES.filter(({ triggerType }) => ['time', 'affection', 'quest'].includes(triggerType));
const EVENTS = STORIES.filter(({ triggerType }) => triggerType === 'chance');
const TALKS = STORIES.filter(({ triggerType }) => triggerType === 'talk');

const daysSincePlayed = (inn: Inn, { id }: Story): number => dayOf(inn) - (inn.tales.played[id] ?? -Infinity);

function isReady(inn: Inn, story: Story): boolean {
  return (
    daysSincePlayed(inn, story) >= (story.againAfterDays ?? Infinity) &&
    !inn.tales.waiting.includes(story.id) &&
    holds(inn, story.triggerCondition)
  );
}

function setOff(inn: Inn & { news?: News[] }, { id }: Story): void {
  inn.tales.waiting.push(id);
  inn.news?.push({ what: 'storyWaits', story: id });
}

/** A chapter comes once, and a festival each year but for the day that the inn opens. */
export function offerStories(inn: Inn): void {
  for (const story of SET_OFF)
    if ((story.kind !== 'festival' || dayOf(inn) > 0) && isReady(inn, story)) setOff(inn, story);
}

/** Events fill the lulls between other stories, and those that the player has not met come first. */
export function drawEvent(inn: Draft): void {
  const { dailyChance, quietDays, fromDay, mostWaiting } = RANDOM_EVENTS;
  const festive = festivalOn(dayOf(inn));
  if (dayOf(inn) < fromDay || roll(inn) >= (festive ? FESTIVAL.eventChance : dailyChance)) return;
  if (!festive && TITLED.some((story) => daysSincePlayed(inn, story) < quietDays)) return;
  if (EVENTS.filter(({ id }) => inn.tales.waiting.includes(id)).length >= mostWaiting) return;
  const ready = EVENTS.filter((event) => isReady(inn, event));
  const fresh = ready.filter(({ id }) => !(id in inn.tales.played));
  const event = pickWeighted(inn, fresh.length > 0 ? fresh : ready, () => 1);
  if (event) setOff(inn, event);
}

/** A conversation that has not been had, or else the greeting that has gone longest unheard. */
export function nextTalk(inn: Inn, { id }: Employee): Story {
  const ready = TALKS.filter((talk) => talk.who === id && isReady(inn, talk));
  return (
    ready.find(({ againAfterDays }) => againAfterDays === undefined) ??
    ready.reduce((stalest, talk) =>
      daysSincePlayed(inn, talk) > daysSincePlayed(inn, stalest) ? talk : stalest,
    )
  );
}
