import type { Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { CONFIDENCES } from './confidences';
import { LOW_STRING } from './lowString';
import { SECOND_HALF } from './secondHalf';
import { SMALL_TALK } from './smallTalk';
import { WRONG_NOTE } from './wrongNote';

export { REQUESTS } from './requests';

export const STORIES: Story[] = [
  ...WRONG_NOTE,
  ...LOW_STRING,
  ...SECOND_HALF,
  ...SMALL_TALK,
  ...CONFIDENCES,
  ...HEART,
  ...GREETINGS,
];
