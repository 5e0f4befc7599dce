import type { Story } from '../../script';
import { GREETINGS } from './greetings';
import { CONFIDENCES } from './confidences';
import { ONE_COPPER } from './oneCopper';
import { PAGE_ONE } from './pageOne';
import { SECOND_BOOK } from './secondBook';
import { SMALL_TALK } from './smallTalk';

export { REQUESTS } from './requests';

export const STORIES: Story[] = [
  ...ONE_COPPER,
  ...SECOND_BOOK,
  ...PAGE_ONE,
  ...SMALL_TALK,
  ...CONFIDENCES,
  ...GREETINGS,
];
