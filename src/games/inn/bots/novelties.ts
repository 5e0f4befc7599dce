// What counts as new, when the pace of a game is measured.
import { FACILITIES } from '../content/facilities';
import { FACILITY_IDS } from '../content/ids';
import { STORY_BY_ID } from '../content/stories';
import type { Inn } from '../state';

/**
 * A name for each thing that the owner has bought, met or decided. Only a name's first day counts, so a second apron, a
 * festival's second year and the day that a craft is finished do not. Nor do gifts, goods, requests, plaques or levels.
 */
export function noveltiesOf(inn: Inn): string[] {
  const named = (kind: string, ids: (string | null | undefined)[]): string[] =>
    ids.flatMap((id) => (id ? `${kind} ${id}` : []));
  // A story counts once it is offered. A branch is part of its story, and a talk needs something to decide.
  const told = [...Object.keys(inn.tales.played), ...inn.tales.waiting].filter((id) => {
    const story = STORY_BY_ID.get(id)!;
    return story.kind === 'talk' ? story.choices?.length : story.kind !== 'branch';
  });
  return [
    ...inn.staff.flatMap(({ id, gear, lesson }) => [
      `hire ${id}`,
      ...named('gear', Object.values(gear)),
      ...named('master', [lesson?.master]),
    ]),
    ...FACILITY_IDS.filter((id) => inn.levels[id] > FACILITIES[id].first).map(
      (id) => `level ${id} ${inn.levels[id]}`,
    ),
    ...named('recipe', [inn.research?.dish]),
    ...named('craft', [inn.project?.tech]),
    ...named('book', inn.books),
    ...named('preparation', [inn.preparation?.id]),
    ...inn.missions.map(({ place }) => `place ${place}`),
    ...named('story', told),
  ];
}

export interface Lull {
  /** The day of the last new thing before it, from 0. */
  from: number;
  /** To the next new thing: 1 if that came the day after. */
  days: number;
}

/** The stretches between new things, up to the day `end`, longest first. */
export function lullsOf(firstDays: Iterable<number>, end: number): Lull[] {
  const marks = [...new Set([0, ...firstDays, end])].filter((day) => day <= end).toSorted((a, b) => a - b);
  return marks
    .slice(1)
    .map((day, index) => ({ from: marks[index]!, days: day - marks[index]! }))
    .toSorted((a, b) => b.days - a.days);
}
