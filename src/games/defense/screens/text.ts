import { bindText, type Translate } from '../../../platform/language';
import { DEFENSE_TEXT } from '../content/text';

export const { useText } = bindText(DEFENSE_TEXT);
export type Text = Translate<typeof DEFENSE_TEXT>;
