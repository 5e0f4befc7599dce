import { ITEMS } from '../content/items';
import { PLACES } from '../content/places';
import { PEOPLE } from '../content/staff';
import type { Condition } from '../content/stories/script';
import { HOUSE } from '../content/text/house';
import { FACILITY_NAMES } from '../content/text/names';
import { AXIS_ENDS, NEEDS } from '../content/text/stories';
import { holds } from '../rules/conditions';
import { entriesOf } from '../rules/numbers';
import type { Inn } from '../state';
import type { Say } from './text';

type Part = [Condition, string];

/** Says which parts of a condition do not hold, without giving the story away. */
export function needsText(say: Say, inn: Inn, condition: Condition): string {
  const {
    hired = [],
    affection = {},
    personality = {},
    levels = {},
    items = [],
    completedQuests = [],
  } = condition;
  const { reputation = 0, gold = 0, flags, notFlags, after, year, month, day } = condition;
  const parts: Part[] = [
    [{ year, month, day }, say(HOUSE.date, { year: year ?? 1, month: month ?? 1, day: day ?? 1 })],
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
    [{ flags, notFlags, after }, say(NEEDS.past)],
  ];
  const lacking = parts.filter(([part]) => !holds(inn, part)).map(([, text]) => text);
  return say(NEEDS.needs, { what: lacking.join(say(HOUSE.comma)) || say(NEEDS.time) });
}
