import type { Phrase } from '../../../kernel/text';

export function phrase(en: string, zh: string): Phrase {
  return { en, zh };
}
