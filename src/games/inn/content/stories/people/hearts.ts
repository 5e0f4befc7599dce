// The close of a last chapter, in which the player chooses love or friendship, and what is said afterwards.
import type { Phrase } from '../../../../../kernel/text';
import type { EmployeeId } from '../../ids';
import { phrase } from '../../phrase';
import type { Choice, Effects, Line, Scene, Story } from '../script';

/** All are adults. Mr Shen and Liu have given their hearts already, Qian has his orphans, and A-Dou is sixteen. */
export const SWEETHEARTS = [
  'chef',
  'waiter',
  'guard',
  'runner',
  'herbalist',
  'musician',
] as const satisfies EmployeeId[];
type Sweetheart = (typeof SWEETHEARTS)[number];

export const loverFlag = (who: EmployeeId): string => `${who}Lover`;
const friendFlag = (who: EmployeeId): string => `${who}SwornFriend`;
export const heartOf = (who: Sweetheart): string => `${who}.heart`;

const ASKS_AGAIN_AFTER_DAYS = 90;
const DAYS_BETWEEN_TALKS = 30;

interface Answer {
  text: Phrase;
  reply: Line[];
  /** Conversations that follow, each once, in this order. */
  later: Scene[];
}

interface Heart {
  title: Phrase;
  scene: Scene;
  love: Answer;
  friendship: Answer;
  /** The reply to a player who will not say yet. */
  notYet: Line;
  /** Said in the same place, when they ask that player again. */
  askAgain: Line[];
}

export function leadingToHeart(who: Sweetheart, choices: Choice[]): Choice[] {
  return choices.map((choice) => ({ ...choice, nextStoryId: heartOf(who) }));
}

function laterTalks(who: Sweetheart, name: string, flag: string, scenes: Scene[]): Story[] {
  const idOf = (index: number): string => `${who}.${name}.${index + 1}`;
  return scenes.map((scene, index) => ({
    id: idOf(index),
    kind: 'talk',
    who,
    triggerType: 'talk',
    triggerCondition: {
      flags: [flag],
      ...(index > 0 && { after: [idOf(index - 1)], daysSince: DAYS_BETWEEN_TALKS }),
    },
    scenes: [scene],
    rewards: { affection: { [who]: 5 } },
  }));
}

function answers(who: Sweetheart, { love, friendship, notYet }: Heart): Choice[] {
  const gains = (flag: string): Effects => ({ affection: { [who]: 10 }, mood: 10, flags: [flag] });
  return [
    {
      text: love.text,
      needs: { notFlags: SWEETHEARTS.filter((other) => other !== who).map(loverFlag) },
      lacking: phrase('a heart not already given', '一顆還沒許人的心'),
      note: phrase('Become sweethearts. You can have only one.', '成為戀人，只能有一位'),
      effects: gains(loverFlag(who)),
      reply: love.reply,
    },
    {
      text: friendship.text,
      note: phrase('Become sworn friends, for good.', '成為一輩子的摯友'),
      effects: gains(friendFlag(who)),
      reply: friendship.reply,
    },
    { text: phrase('Leave it unsaid for now.', '這句話，改天再說。'), effects: {}, reply: [notYet] },
  ];
}

/** The chapter leads here. It also comes by itself, to a save in which the chapter ended without it. */
export function heart(who: Sweetheart, parts: Heart): Story[] {
  const { title, scene, love, friendship, askAgain } = parts;
  const question = {
    kind: 'branch' as const,
    triggerType: 'affection' as const,
    who,
    title,
    choices: answers(who, parts),
  };
  return [
    { ...question, id: heartOf(who), triggerCondition: { after: [`${who}.3`] }, scenes: [scene] },
    {
      ...question,
      id: `${heartOf(who)}.again`,
      triggerCondition: {
        after: [heartOf(who)],
        daysSince: ASKS_AGAIN_AFTER_DAYS,
        notFlags: [loverFlag(who), friendFlag(who)],
      },
      againAfterDays: ASKS_AGAIN_AFTER_DAYS,
      scenes: [{ ...scene, dialogue: askAgain }],
    },
    ...laterTalks(who, 'lover', loverFlag(who), love.later),
    ...laterTalks(who, 'friend', friendFlag(who), friendship.later),
  ];
}
