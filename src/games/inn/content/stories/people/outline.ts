// When each of a person's chapters and conversations opens.
import type { Background, EmployeeId } from '../../ids';
import { scene as staged, type Choice, type Line, type Scene, type Story } from '../script';

const CHAPTER_AFFECTION = { 1: 40, 2: 60, 3: 80 };
const TALK_AFFECTION = { 1: 0, 2: 20, 3: 20, 4: 40, 5: 60, 6: 80 };
const DAYS_BETWEEN_CHAPTERS = 40;
const GREETING_AFFECTION = 3;

export function chapter(
  who: EmployeeId,
  n: keyof typeof CHAPTER_AFFECTION,
  parts: Omit<Story, 'id' | 'kind' | 'who' | 'triggerType' | 'triggerCondition'>,
): Story {
  return {
    id: `${who}.${n}`,
    kind: 'personal',
    who,
    triggerType: 'affection',
    triggerCondition: {
      affection: { [who]: CHAPTER_AFFECTION[n] },
      ...(n > 1 && { after: [`${who}.${n - 1}`], daysSince: DAYS_BETWEEN_CHAPTERS }),
    },
    ...parts,
  };
}

export function talk(
  who: EmployeeId,
  n: keyof typeof TALK_AFFECTION,
  scene: Scene,
  ...choices: Choice[]
): Story {
  return {
    id: `${who}.talk.${n}`,
    kind: 'talk',
    who,
    triggerType: 'talk',
    triggerCondition: { affection: { [who]: TALK_AFFECTION[n] }, ...(n === 6 && { after: [`${who}.2`] }) },
    scenes: [scene],
    choices,
  };
}

/** A word in passing, for when there is nothing new to talk about. It must be true on any day. */
export function greetings(who: EmployeeId, place: Background, lines: Line[]): Story[] {
  return lines.map((line, index) => ({
    id: `${who}.greeting.${index + 1}`,
    kind: 'talk',
    who,
    triggerType: 'talk',
    triggerCondition: {},
    againAfterDays: 0,
    scenes: [staged(place, ['player', who], line)],
    rewards: { affection: { [who]: GREETING_AFFECTION } },
  }));
}
