import { bindText } from '../platform/language';
import { APP_TEXT } from './text';

export const { useText } = bindText(APP_TEXT);

/** Each language's name for itself. */
export const LANGUAGE_NAMES = { 'zh-Hant': '繁體中文', en: 'English' } as const;
