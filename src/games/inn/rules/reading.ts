import { STORY_BY_ID } from '../content/stories';
import type { Effects, Story } from '../content/stories/script';
import type { Reading } from '../state';
import { employeesOf } from './affection';
import { defendersOf, engage, lineUp } from './battles';
import { dayOf } from './calendar';
import { applyEffects } from './effects';
import type { Draft } from './news';
import { beatsOf, keyOf, type Passage } from './passages';
import { addOnce } from './numbers';

function affect(inn: Draft, reading: Reading, effects: Effects | undefined): void {
  if (!effects || reading.again) return;
  applyEffects(inn, effects);
  inn.news.push({ what: 'affected', effects });
}

function count(inn: Draft, { id, kind, title, who }: Story): void {
  const { tales, tally } = inn;
  if (title && kind !== 'branch' && !(id in tales.played)) tally.stories++;
  if (kind === 'festival') tally.festivals++;
  if (kind === 'ending') tally.endings++;
  if (kind === 'talk') tally.talks++;
  for (const worker of employeesOf(inn)) if (worker.id === who) worker.seenOn = dayOf(inn);
  tales.played[id] = dayOf(inn);
  tales.waiting = tales.waiting.filter((other) => other !== id);
}

export function begin(inn: Draft, story: Story, again = false, trail: Passage[] = []): void {
  inn.tales.reading = { story: story.id, choice: null, line: 0, trail, again };
  if (!again) count(inn, story);
}

function leavePassage(inn: Draft, { story, choice, trail }: Reading): Passage[] {
  const key = keyOf({ story, choice });
  addOnce(inn.tales.read, key);
  return [...trail, { story, choice }];
}

/** Ends the reading, unless there is a story to go on to. A fight that was fled has its own, in place of the defeat. */
export function goOnTo(inn: Draft, reading: Reading, id: string | undefined): void {
  const trail = leavePassage(inn, reading);
  const next = STORY_BY_ID.get(id ?? '');
  if (next) begin(inn, next, reading.again, trail);
  else inn.tales.reading = null;
}

export function finishPassage(inn: Draft, reading: Reading, story: Story): void {
  if (reading.choice !== null) return goOnTo(inn, reading, story.choices?.[reading.choice]?.nextStoryId);
  affect(inn, reading, story.rewards);
  if (story.battle && !reading.again) engage(inn, lineUp(inn, null, defendersOf(inn), story.battle.foes));
  else goOnTo(inn, reading, story.battle?.won ?? story.nextStoryId);
}

export function takeChoice(inn: Draft, reading: Reading, story: Story, choice: number): void {
  const { effects, nextStoryId } = story.choices![choice]!;
  affect(inn, reading, effects);
  affect(inn, reading, story.rewards);
  const reply = { ...reading, choice, line: 0, trail: leavePassage(inn, reading) };
  if (beatsOf(reply).length > 0) inn.tales.reading = reply;
  else goOnTo(inn, reply, nextStoryId);
}
