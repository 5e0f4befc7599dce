import { bindText, type Translate } from '../../../platform/language';
import { CARDS_TEXT } from '../content/text';

export type Say = Translate<typeof CARDS_TEXT>;
export const { useText, textIn } = bindText(CARDS_TEXT);
