import { FACES } from './faces';
import { GLOSSARY } from './glossary';
import { LESSON_TEXT } from './lessons';
import { NAMES } from './names';
import { REFUSALS } from './refusals';
import { TABLE } from './table';

export const CARDS_TEXT = { ...NAMES, ...FACES, ...GLOSSARY, ...TABLE, ...REFUSALS, ...LESSON_TEXT };
