import type { Story } from '../../script';
import { GREETINGS } from './greetings';
import { ARROW } from './arrow';
import { CONFIDENCES } from './confidences';
import { QUILT } from './quilt';
import { SMALL_TALK } from './smallTalk';
import { THIRD_WATCH } from './thirdWatch';

export { REQUESTS } from './requests';

export const STORIES: Story[] = [
  ...ARROW,
  ...THIRD_WATCH,
  ...QUILT,
  ...SMALL_TALK,
  ...CONFIDENCES,
  ...GREETINGS,
];
