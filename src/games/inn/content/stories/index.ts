import { EVENTS } from './events';
import { FESTIVAL_STORIES } from './festivals';
import { MAIN_LINE } from './main';
import { PERSONAL } from './people';
import type { Story } from './script';

export const STORIES: readonly Story[] = [
  ...MAIN_LINE,
  ...Object.values(PERSONAL).flatMap((person) => person.STORIES),
  ...EVENTS,
  ...FESTIVAL_STORIES,
];
export const STORY_BY_ID: ReadonlyMap<string, Story> = new Map(STORIES.map((story) => [story.id, story]));
/** Chapters, endings, events and festivals: everything but branches and small talk. */
export const TITLED = STORIES.filter(({ title, kind }) => title && kind !== 'branch');

/** After `lullDays` without a story, each further day adds `eachLullDay` to the chance of an event. */
export const RANDOM_EVENTS = {
  lullDays: 8,
  eachLullDay: 0.5,
  whileOneWaits: 2 / 30,
  mostDaysEarly: 45,
  fromDay: 3,
  mostWaiting: 3,
};
