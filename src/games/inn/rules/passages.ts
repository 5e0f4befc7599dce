// A passage is a story's own lines, or the reply to one of its choices.
import { BASKET } from '../content/foods';
import type { FoodId } from '../content/ids';
import { STORY_BY_ID } from '../content/stories';
import type { Character, Choice, Line, Scene, Story } from '../content/stories/script';
import type { Inn, Reading } from '../state';
import { holds } from './conditions';
import { entriesOf } from './numbers';
import { portionsOf } from './stock';

export type Passage = Pick<Reading, 'story' | 'choice'>;
/** A line, with where it is said and who is there. */
export type Beat = Line & Omit<Scene, 'dialogue'>;

export interface Page {
  reading: Reading;
  story: Story;
  beats: Beat[];
  /** What can be chosen at this line. */
  choices: Choice[];
}

const ON_STAGE = 3;

export const keyOf = ({ story, choice }: Passage): string => (choice === null ? story : `${story}/${choice}`);

/** Someone who replies from off stage takes the place of the last person there. */
function staged(characters: Character[], reply: Line[]): Character[] {
  const speakers = [
    ...new Set(reply.flatMap(({ speaker }) => (typeof speaker === 'string' ? [speaker] : []))),
  ];
  const all = [...new Set([...characters, ...speakers])];
  const silent = all.filter((who) => !speakers.includes(who));
  const leaving = all.length > ON_STAGE ? silent.slice(ON_STAGE - all.length) : [];
  return all.filter((who) => !leaving.includes(who)).slice(0, ON_STAGE);
}

export function beatsOf({ story, choice }: Passage): Beat[] {
  const { scenes = [], choices } = STORY_BY_ID.get(story) ?? {};
  const last = scenes.at(-1);
  const reply = choice === null ? null : (choices?.[choice]?.reply ?? []);
  const shown =
    reply && last ? [{ ...last, characters: staged(last.characters, reply), dialogue: reply }] : scenes;
  return shown.flatMap(({ dialogue, ...stage }) => dialogue.map((line) => ({ ...stage, ...line })));
}

/** Null when nothing is being read, or the save names a line that there is not. */
export function openPage(inn: Inn): Page | null {
  const { reading } = inn.tales;
  const story = reading && STORY_BY_ID.get(reading.story);
  const beats = reading ? beatsOf(reading) : [];
  if (!reading || !story || !beats[reading.line]) return null;
  const choosing = reading.choice === null && reading.line === beats.length - 1;
  return { reading, story, beats, choices: (choosing && story.choices) || [] };
}

export function isCastAway(inn: Inn, { scenes }: Story): boolean {
  return inn.staff.some(({ id, away }) => away && scenes.some(({ characters }) => characters.includes(id)));
}

/** The baskets of each food that a choice spends. */
export function foodSpentBy({ effects }: Choice): [FoodId, number][] {
  return entriesOf(effects.food ?? {}).flatMap(([food, baskets]) =>
    baskets < 0 ? [[food, -baskets] as [FoodId, number]] : [],
  );
}

export const wholeBasketsOf = (inn: Inn, food: FoodId): number => Math.floor(portionsOf(inn, food) / BASKET);

function canPayFor(inn: Inn, choice: Choice): boolean {
  return (
    inn.gold + (choice.effects.gold ?? 0) >= 0 &&
    foodSpentBy(choice).every(([food, baskets]) => wholeBasketsOf(inn, food) >= baskets)
  );
}

/** A story that is read again spends nothing. */
export function isOpenTo(inn: Inn, choice: Choice): boolean {
  return holds(inn, choice.needs ?? {}) && (inn.tales.reading?.again === true || canPayFor(inn, choice));
}
