/** One string in both languages. `{{name}}` marks a value; `enOne` is the English when `count` is 1. */
export interface Phrase {
  readonly en: string;
  readonly zh: string;
  readonly enOne?: string;
}

export type TextTable = Readonly<Record<string, Phrase>>;
