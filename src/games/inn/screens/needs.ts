import { ITEMS } from '../content/items';
import { PLACES } from '../content/places';
import { PEOPLE } from '../content/staff';
import { STORY_BY_ID } from '../content/stories';
import type { Condition } from '../content/stories/script';
import { WAITS } from '../content/text/friends';
import { HOUSE } from '../content/text/house';
import { FACILITY_NAMES, SEASON_NAMES, WEATHER_NAMES } from '../content/text/names';
import { AXIS_ENDS, NEEDS } from '../content/text/stories';
import { dayOf } from '../rules/calendar';
import { holds } from '../rules/conditions';
import { entriesOf } from '../rules/numbers';
import type { Inn } from '../state';
import { dateText, type Say } from './text';

type Part = [Condition, string];

/** The stories that must come first and the wait after them, or what is left of that wait. */
function waitText(say: Say, inn: Inn, { after = [], daysSince = 0 }: Condition): string {
  const due = Math.max(0, ...after.map((story) => inn.tales.played[story] ?? Infinity)) + daysSince;
  if (due < Infinity)
    return say(WAITS.daysLeft, {
      days: say(HOUSE.days, { count: due - dayOf(inn) }),
      date: dateText(say, due),
    });
  const isChapter = after.every((story) => STORY_BY_ID.get(story)?.kind === 'personal');
  const what = say(isChapter ? WAITS.chapter : NEEDS.past);
  return daysSince > 0 ? say(WAITS.thenDays, { what, days: say(HOUSE.days, { count: daysSince }) }) : what;
}

/** Says which parts of a condition do not hold, without giving the story away. */
export function needsText(say: Say, inn: Inn, condition: Condition, frame = NEEDS.needs): string {
  const {
    hired = [],
    affection = {},
    personality = {},
    levels = {},
    items = [],
    completedQuests = [],
  } = condition;
  const { reputation = 0, gold = 0, flags, notFlags, after, daysSince } = condition;
  const { year, month, day, season, weather } = condition;
  const parts: Part[] = [
    [{ year, month, day }, say(HOUSE.date, { year: year ?? 1, month: month ?? 1, day: day ?? 1 })],
    [{ season }, season ? say(SEASON_NAMES[season]) : ''],
    [{ weather }, weather ? say(WEATHER_NAMES[weather]) : ''],
    [{ reputation }, say(HOUSE.needsFame, { fame: reputation })],
    [{ gold }, say(NEEDS.gold, { least: gold })],
    ...hired.map((who): Part => [{ hired: [who] }, say(NEEDS.hired, { who: PEOPLE[who].name })]),
    ...entriesOf(affection).map(([who, least]): Part => [
      { affection: { [who]: least } },
      say(NEEDS.affection, { who: PEOPLE[who].name, least }),
    ]),
    ...entriesOf(personality).map(([axis, mark]): Part => [
      { personality: { [axis]: mark } },
      `${say(AXIS_ENDS[axis][mark < 0 ? 0 : 1])} ${Math.abs(mark)}`,
    ]),
    ...entriesOf(levels).map(([id, level]): Part => [
      { levels: { [id]: level } },
      `${say(FACILITY_NAMES[id])} ${say(HOUSE.level, { level })}`,
    ]),
    ...items.map((item): Part => [{ items: [item] }, say(ITEMS[item].name)]),
    ...completedQuests.map((place): Part => [
      { completedQuests: [place] },
      say(NEEDS.visit, { place: PLACES[place].name }),
    ]),
    [{ flags, notFlags }, say(NEEDS.past)],
    [{ after, daysSince }, waitText(say, inn, condition)],
  ];
  const lacking = new Set(parts.filter(([part]) => !holds(inn, part)).map(([, text]) => text));
  return say(frame, { what: [...lacking].join(say(HOUSE.comma)) || say(NEEDS.time) });
}
