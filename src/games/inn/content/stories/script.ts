// The form that stories are written in, and shorthand for writing them.
import type { Phrase } from '../../../../kernel/text';
import type * as ids from '../ids';
import type { Season } from '../time';

export const OUTSIDERS = ['aunt', 'rival', 'commissioner', 'constable', 'swordsman'] as const;
/** Someone who has a portrait. */
export type Character = ids.WorkerId | (typeof OUTSIDERS)[number];
export const EMOTIONS = ['normal', 'happy', 'sad', 'angry', 'surprised'] as const;
export type Emotion = (typeof EMOTIONS)[number];

/** Every part that is given must hold. Numbers are the least that will do. */
export interface Condition {
  /** With `month` and `day`, the first date on which it can happen. */
  year?: number;
  /** Without `year`, that date in every year. */
  month?: number;
  day?: number;
  season?: Season;
  weather?: ids.Weather;
  affection?: Partial<Record<ids.EmployeeId, number>>;
  completedQuests?: ids.PlaceId[];
  /** Stories that have been played, at least `daysSince` days ago. */
  after?: string[];
  daysSince?: number;
  hired?: ids.EmployeeId[];
  reputation?: number;
  gold?: number;
  levels?: Partial<Record<ids.FacilityId, number>>;
  items?: ids.ItemId[];
  /** A number below zero is the most that will do. */
  personality?: Partial<Record<ids.Axis, number>>;
  flags?: string[];
  notFlags?: string[];
}

/** A choice is closed to an inn that lacks the gold or the food that it spends. */
export interface Effects {
  gold?: number;
  reputation?: number;
  satisfaction?: number;
  cleanliness?: number;
  repair?: number;
  /** These three reach all the staff. */
  mood?: number;
  fatigue?: number;
  exp?: number;
  affection?: Partial<Record<ids.EmployeeId, number>>;
  personality?: Partial<Record<ids.Axis, number>>;
  items?: ids.ItemId[];
  gear?: ids.GearId;
  /** Baskets: fine ones are gained, or some are lost. */
  food?: Partial<Record<ids.FoodId, number>>;
  recipe?: ids.DishId;
  /** They will come whatever the inn's reputation. */
  unlockEmployee?: ids.EmployeeId;
  /** Multiplies something for a number of days. */
  boon?: { kind: ids.BoonKind; times: number; days: number };
  flags?: string[];
}

export interface Line {
  /** A phrase names someone who has no portrait, and null is the narrator. */
  speaker: Character | Phrase | null;
  /** `{{name}}` is the player's name. */
  text: Phrase;
  emotion: Emotion;
  /** The player gives their name here. */
  asksName?: boolean;
}

export interface Scene {
  background: ids.Background;
  night?: boolean;
  /** Up to three, from left to right. */
  characters: Character[];
  dialogue: Line[];
}

export interface Choice {
  text: Phrase;
  /** It is shown, but closed, until this holds. */
  needs?: Condition;
  /** Says what it needs, where the condition cannot say so itself. */
  lacking?: Phrase;
  /** Shown under it, while it is open. */
  note?: Phrase;
  effects: Effects;
  /** Said in the last scene, before any next story. */
  reply?: Line[];
  nextStoryId?: string;
}

export interface Story {
  id: string;
  kind: 'main' | 'ending' | 'personal' | 'event' | 'festival' | 'talk' | 'branch';
  /** A branch has none. */
  title?: Phrase;
  /** Whose chapter or conversation it is. */
  who?: ids.EmployeeId;
  /** `choice`: only another story leads to it. `chance`: a random event. `talk`: the player starts it. */
  triggerType: 'time' | 'affection' | 'quest' | 'choice' | 'chance' | 'talk';
  triggerCondition: Condition;
  /** Without this, it is told once. */
  againAfterDays?: number;
  scenes: Scene[];
  /** It ends in one of these three, or in none. */
  choices?: Choice[];
  battle?: { foes: ids.FoeId[]; won: string; lost: string; fled: string };
  nextStoryId?: string;
  /** Given once its last line is read, whatever is chosen. */
  rewards?: Effects;
}

export interface Request {
  ask: Phrase;
  thanks: Phrase;
  /** `dish` must be on the menu, `gear` worn by them, and `quest` done with them in the party. */
  task:
    | { item: ids.ItemId }
    | { gold: number }
    | { dish: ids.DishId }
    | { gear: ids.GearId }
    | { quest: ids.PlaceId };
  affection: number;
}

export function say(speaker: Character | Phrase, emotion: Emotion, en: string, zh: string): Line {
  return { speaker, emotion, text: { en, zh } };
}

export function narrate(en: string, zh: string): Line {
  return { speaker: null, emotion: 'normal', text: { en, zh } };
}

export function scene(background: ids.Background, characters: Character[], ...dialogue: Line[]): Scene {
  return { background, characters, dialogue };
}

export function nightScene(background: ids.Background, characters: Character[], ...dialogue: Line[]): Scene {
  return { background, night: true, characters, dialogue };
}

export function choice(en: string, zh: string, effects: Effects, ...reply: Line[]): Choice {
  return { text: { en, zh }, effects, reply };
}

/** What follows a choice or a battle. */
export function branch(
  id: string,
  parts: Omit<Story, 'id' | 'kind' | 'triggerType' | 'triggerCondition'>,
): Story {
  return { id, kind: 'branch', triggerType: 'choice', triggerCondition: {}, ...parts };
}
