import type { Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { CONFIDENCES } from './confidences';
import { LAST_ENTRY } from './lastEntry';
import { MUSHROOM } from './mushroom';
import { ONE_WORD } from './oneWord';
import { SMALL_TALK } from './smallTalk';

export { REQUESTS } from './requests';

export const STORIES: Story[] = [
  ...MUSHROOM,
  ...ONE_WORD,
  ...LAST_ENTRY,
  ...SMALL_TALK,
  ...CONFIDENCES,
  ...HEART,
  ...GREETINGS,
];
