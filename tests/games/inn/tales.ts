import { openPage } from '../../../src/games/inn/rules/passages';
import { apply } from '../../../src/games/inn/rules/reducer';
import { act, innWith } from './inns';

/** An inn past its opening, with these stories waiting. */
export function awaiting(stories, changes) {
  const inn = innWith(changes);
  inn.tales.waiting = stories;
  inn.tales.played = stories.includes('opening') ? {} : { opening: 0 };
  return inn;
}

export const reading = (story, changes) => act(awaiting([story], changes), { type: 'beginStory', story });

/** Reads on, in place, until a choice, a fight or the end. */
export function readOn(draft) {
  while (apply(draft, { type: 'readOn', skip: true }));
  return draft;
}

export const lineOf = (inn) => openPage(inn).beats[inn.tales.reading.line];

/** An inn whose party has just been stopped on the way to a place. */
export function ambushed(place, party, changes) {
  const inn = act(innWith({ reputation: 100, ...changes }), { type: 'dispatch', place, party, auto: false });
  Object.assign(inn.missions[0], { ambush: 'sprung', travelled: 720 });
  return inn;
}
