import { FACES } from './faces';
import { LESSON_TEXT } from './lessons';
import { NAMES } from './names';
import { REFUSALS } from './refusals';
import { TABLE } from './table';

export const CARDS_TEXT = { ...NAMES, ...FACES, ...TABLE, ...REFUSALS, ...LESSON_TEXT };
