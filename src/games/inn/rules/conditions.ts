import type { Condition } from '../content/stories/script';

import type { Inn } from '../state';
import { dateOf, dayOf, dayOn, seasonOn } from './calendar';
import { entriesOf } from './numbers';
import { workerOf } from './workers';

function isDue(inn: Inn, { year, month, day }: Condition): boolean {
  if (year) return dayOf(inn) >= dayOn({ year, month, day });
  const today = dateOf(dayOf(inn));
  return (month ?? today.month) === today.month && (day ?? today.day) === today.day;
}

export function holds(inn: Inn, condition: Condition): boolean {
  const { season, weather, reputation = 0, gold = 0, daysSince = 0 } = condition;
  const { affection = {}, levels = {}, personality = {} } = condition;
  const { after = [], hired = [], completedQuests = [], items = [], flags = [], notFlags = [] } = condition;
  const { played, flags: raised } = inn.tales;
  return (
    after.every((story) => dayOf(inn) - (played[story] ?? Infinity) >= daysSince) &&
    isDue(inn, condition) &&
    (!season || season === seasonOn(dayOf(inn))) &&
    (!weather || weather === inn.weather) &&
    inn.reputation >= reputation &&
    inn.gold >= gold &&
    hired.every((who) => workerOf(inn, who)) &&
    entriesOf(affection).every(([who, least]) => (workerOf(inn, who)?.affection ?? -1) >= least) &&
    entriesOf(levels).every(([facility, least]) => inn.levels[facility] >= least) &&
    entriesOf(personality).every(([axis, mark]) =>
      mark < 0 ? inn.personality[axis] <= mark : inn.personality[axis] >= mark,
    ) &&
    completedQuests.every((place) => place in inn.visited) &&
    items.every((item) => inn.items[item]) &&
    flags.every((flag) => raised.includes(flag)) &&
    !notFlags.some((flag) => raised.includes(flag))
  );
}
