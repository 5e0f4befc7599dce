import type { Refusal } from '../content/text/refusals';
import type { Inn } from '../state';
import { rewardGoals } from './accounts';
import { record, storyUnderWay } from './chronicle';
import { CHRONICLE_COMMANDS } from './commands/chronicle';
import { FRIEND_COMMANDS } from './commands/friends';
import { HOUSE_COMMANDS } from './commands/house';
import { KITCHEN_COMMANDS } from './commands/kitchen';
import { PROGRESS_COMMANDS } from './commands/progress';
import { ROAD_COMMANDS } from './commands/road';
import type { Rule } from './commands/rule';
import { STAFF_COMMANDS } from './commands/staff';
import { STORY_COMMANDS } from './commands/stories';
import { awardFeats } from './feats';
import type { Draft, News } from './news';
import { offerStories } from './triggers';

const RULES = {
  ...HOUSE_COMMANDS,
  ...KITCHEN_COMMANDS,
  ...STAFF_COMMANDS,
  ...FRIEND_COMMANDS,
  ...STORY_COMMANDS,
  ...ROAD_COMMANDS,
  ...PROGRESS_COMMANDS,
  ...CHRONICLE_COMMANDS,
};
type Rules = typeof RULES;

export type Command = {
  [Type in keyof Rules]: { type: Type } & Parameters<Rules[Type]['run']>[1];
}[keyof Rules];

const ruleOf = (command: Command): Rule<Command> => RULES[command.type] as Rule<Command>;

export function refusalOf(inn: Inn, command: Command): Refusal | null {
  return ruleOf(command).refuse?.(inn, command) || null;
}

/** Changes the draft in place. Returns false, and changes nothing, if the command is refused. */
export function apply(draft: Draft, command: Command): boolean {
  if (refusalOf(draft, command)) return false;
  const heard = draft.news.length;
  const story = storyUnderWay(draft);
  ruleOf(command).run(draft, command);
  // Time does the rest on its own beat, which does not depend on how it is cut up.
  if (command.type === 'elapse') return true;
  const begun = !story && storyUnderWay(draft);
  if (begun) draft.news.push({ what: 'told', story: begun, changes: [] });
  rewardGoals(draft);
  awardFeats(draft);
  offerStories(draft);
  record(draft, heard, story);
  return true;
}

export function reduce(before: Inn, command: Command): { inn: Inn; news: News[] } {
  // The chronicle is long, and is never changed in place, so it need not be copied.
  const { chronicle } = before;
  const draft: Draft = { ...structuredClone({ ...before, chronicle: [] }), chronicle, news: [] };
  if (!apply(draft, command)) return { inn: before, news: [] };
  const { news, ...inn } = draft;
  return { inn, news };
}
