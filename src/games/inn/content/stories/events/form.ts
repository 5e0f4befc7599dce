// Shorthand that only random events need.
import type { Phrase } from '../../../../../kernel/text';
import type { FoeId } from '../../ids';
import { phrase } from '../../phrase';
import { branch, type Choice, type Condition, type Effects, type Scene, type Story } from '../script';

export function event(
  name: string,
  title: Phrase,
  triggerCondition: Condition,
  scenes: Scene[],
  choices: Choice[],
): Story {
  return {
    id: `event.${name}`,
    kind: 'event',
    title,
    triggerType: 'chance',
    triggerCondition,
    scenes,
    choices,
  };
}

/** For what the seasons bring round. Its lines must be true of any year. */
export function yearly(story: Story): Story {
  return { ...story, againAfterDays: 300 };
}

export function onlyIf(needs: Condition, open: Choice): Choice {
  return { ...open, needs };
}

/** The choice that leads to the `battle` of the same name. */
export function fight(name: string, en: string, zh: string, effects: Effects): Choice {
  return { text: phrase(en, zh), effects, nextStoryId: `event.${name}.fight` };
}

type Outcome = readonly [Effects, Scene];

export function battle(
  name: string,
  foes: FoeId[],
  parts: { before: Scene; won: Outcome; lost: Outcome; fled: Outcome },
): Story[] {
  const [won, lost, fled] = [`event.${name}.won`, `event.${name}.lost`, `event.${name}.fled`];
  const ending = (id: string, [rewards, last]: Outcome): Story => branch(id, { scenes: [last], rewards });
  return [
    branch(`event.${name}.fight`, { scenes: [parts.before], battle: { foes, won, lost, fled } }),
    ending(won, parts.won),
    ending(lost, parts.lost),
    ending(fled, parts.fled),
  ];
}
