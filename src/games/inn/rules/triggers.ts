import { FESTIVAL } from '../content/seasons';
import { RANDOM_EVENTS, STORIES } from '../content/stories';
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

function isReady(inn: Inn, story: Story, againAfterDays: number): boolean {
  const again = story.id in inn.tales.played;
  return (
    (!again || daysSincePlayed(inn, story) >= againAfterDays) &&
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
  for (const story of SET_OFF) {
    const yearly = story.kind === 'festival';
    if ((!yearly || dayOf(inn) > 0) && isReady(inn, story, yearly ? 1 : Infinity)) setOff(inn, story);
  }
}

/** Events that the player has not met come before any comes again. */
export function drawEvent(inn: Draft): void {
  const { dailyChance, fromDay, mostWaiting, againAfterDays } = RANDOM_EVENTS;
  const chance = festivalOn(dayOf(inn)) ? FESTIVAL.eventChance : dailyChance;
  if (dayOf(inn) < fromDay || roll(inn) >= chance) return;
  if (EVENTS.filter(({ id }) => inn.tales.waiting.includes(id)).length >= mostWaiting) return;
  const ready = EVENTS.filter((event) => isReady(inn, event, againAfterDays));
  const fresh = ready.filter(({ id }) => !(id in inn.tales.played));
  const event = pickWeighted(inn, fresh.length > 0 ? fresh : ready, () => 1);
  if (event) setOff(inn, event);
}

/** The conversation that has gone longest unheard. */
export function nextTalk(inn: Inn, { id }: Employee): Story {
  return TALKS.filter(({ who, triggerCondition }) => who === id && holds(inn, triggerCondition)).reduce(
    (stalest, talk) => (daysSincePlayed(inn, talk) > daysSincePlayed(inn, stalest) ? talk : stalest),
  );
}
