import type { Story } from '../../script';
import { GREETINGS } from './greetings';
import { CLIFFS } from './cliffs';
import { CONFIDENCES } from './confidences';
import { HEAD_OF_SCHOOL } from './headOfSchool';
import { RICE_JAR } from './riceJar';
import { SMALL_TALK } from './smallTalk';

export { REQUESTS } from './requests';

export const STORIES: Story[] = [
  ...CLIFFS,
  ...RICE_JAR,
  ...HEAD_OF_SCHOOL,
  ...SMALL_TALK,
  ...CONFIDENCES,
  ...GREETINGS,
];
