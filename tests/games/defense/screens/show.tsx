import { render } from '@testing-library/react';
import { LanguageContext } from '../../../../src/platform/language';

export function show(element, language = 'en') {
  return render(<LanguageContext value={language}>{element}</LanguageContext>);
}

/** For each language: a `say` that chooses between an English and a Chinese text, and a `show` in it. */
export const LANGUAGES = ['en', 'zh-Hant'].map((language) => ({
  language,
  say: (english, chinese) => (language === 'en' ? english : chinese),
  show: (element) => show(element, language),
}));
