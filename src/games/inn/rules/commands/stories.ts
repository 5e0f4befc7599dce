import { MAX_NAME_LENGTH } from '../../content/ids';
import { STORY_BY_ID } from '../../content/stories';
import type { Inn } from '../../state';
import { isCastAway, isOpenTo, openPage } from '../passages';
import { begin, finishPassage, takeChoice } from '../reading';
import { isBusy, rule } from './rule';

export const STORY_COMMANDS = {
  beginStory: rule<{ story: string }>({
    refuse(inn, { story }) {
      const waiting = inn.tales.waiting.includes(story) && STORY_BY_ID.get(story);
      return waiting ? isBusy(inn) || (isCastAway(inn, waiting) && 'castAway') : 'notNow';
    },
    run: (inn, { story }) => begin(inn, STORY_BY_ID.get(story)!),
  }),
  readAgain: rule<{ story: string }>({
    refuse: (inn, { story }) =>
      STORY_BY_ID.has(story) && story in inn.tales.played ? isBusy(inn) : 'notNow',
    run: (inn, { story }) => begin(inn, STORY_BY_ID.get(story)!, true),
  }),
  /** To the next line. `skip` goes to the passage's last, but stops where the player is asked their name. */
  readOn: rule<{ skip?: boolean }>({
    refuse: (inn) => (inn.battle !== null || openPage(inn)?.choices.length !== 0) && 'notNow',
    run(inn, { skip }) {
      const { reading, story, beats } = openPage(inn)!;
      const last = beats.length - 1;
      if (reading.line === last) finishPassage(inn, reading, story);
      else
        reading.line = beats.findIndex(
          ({ asksName }, line) => line > reading.line && (!skip || asksName || line === last),
        );
    },
  }),
  choose: rule<{ choice: number }>({
    refuse(inn, { choice }) {
      const page = openPage(inn);
      const chosen = page?.choices[choice];
      return chosen ? !isOpenTo(inn, chosen) && 'closedChoice' : 'notNow';
    },
    run(inn, { choice }) {
      const { reading, story } = openPage(inn)!;
      takeChoice(inn, reading, story, choice);
    },
  }),
  stopRereading: rule<object>({
    refuse: (inn) => !inn.tales.reading?.again && 'notNow',
    run: (inn) => (inn.tales.reading = null),
  }),
  nameOwner: rule<Inn['owner']>({
    refuse: (_, { name }) => name.length > MAX_NAME_LENGTH && 'limit',
    run: (inn, { name, gender }) => (inn.owner = { name: name.trim(), gender }),
  }),
};
