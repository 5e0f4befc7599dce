import { createInstance } from 'i18next';
import { createContext, useContext } from 'react';
import type { Phrase, TextTable } from '../kernel/text';
import { queryOption } from './query';
import { changeSettings, type Language } from './settings';

export const LanguageContext = createContext<Language>('en');

function languageOfTag(tag: string | null): Language | null {
  return /^zh\b/i.test(tag ?? '') ? 'zh-Hant' : /^en\b/i.test(tag ?? '') ? 'en' : null;
}

/** The address wins, then the player's choice, then the browser's first language that we have. */
export function chooseLanguage(saved: Language | null): Language {
  return (
    languageOfTag(queryOption('lang')) ??
    saved ??
    navigator.languages.map(languageOfTag).find(Boolean) ??
    'en'
  );
}

export function switchLanguage(language: Language): void {
  const address = new URL(location.href);
  if (address.searchParams.has('lang')) {
    address.searchParams.delete('lang');
    history.replaceState(history.state, '', address);
  }
  changeSettings({ language });
}

export type Translate<Table> = (
  key: keyof Table & string,
  values?: Record<string, string | number>,
) => string;

export interface BoundText<Table> {
  useText: () => Translate<Table>;
  textIn: (language: Language) => Translate<Table>;
}

/** The HUD asks for the same fixed phrases many times a second, and a lookup costs more than its render. */
function remembering(translate: Translate<TextTable>): Translate<TextTable> {
  const known: Record<string, string> = {};
  return (key, values) => (values ? translate(key, values) : (known[key] ??= translate(key)));
}

export function bindText<Table extends TextTable>(table: Table): BoundText<Table> {
  const bundle = (
    entriesOf: (key: string, phrase: Phrase) => [string, string][],
  ): { translation: object } => ({
    translation: Object.fromEntries(Object.entries(table).flatMap(([key, phrase]) => entriesOf(key, phrase))),
  });
  const i18n = createInstance();
  void i18n.init({
    initAsync: false,
    lng: 'en',
    keySeparator: false,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
    resources: {
      'zh-Hant': bundle((key, { zh }) => [[key, zh]]),
      en: bundle((key, { en, enOne = en }) => [
        [key, en],
        [`${key}_one`, enOne],
      ]),
    },
  });
  const translators = {
    en: remembering(i18n.getFixedT('en')),
    'zh-Hant': remembering(i18n.getFixedT('zh-Hant')),
  };
  const textIn = (language: Language): Translate<Table> => translators[language] as Translate<Table>;
  return { textIn, useText: () => textIn(useContext(LanguageContext)) };
}

/** Writes a moment as the player's language does, with its year if that is not this one. */
export function useDateTime(): (moment: number) => string {
  const language = useContext(LanguageContext);
  return (moment) =>
    new Date(moment).toLocaleString(language, {
      year: new Date(moment).getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
      month: 'numeric',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
}
