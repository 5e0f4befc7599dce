import type { Story } from '../script';
import { AUTUMN_AND_WINTER } from './autumnAndWinter';
import { SPRING } from './spring';
import { SUMMER } from './summer';

export const FESTIVAL_STORIES: Story[] = [...SPRING, ...SUMMER, ...AUTUMN_AND_WINTER];
