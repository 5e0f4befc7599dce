import { bindText } from '../../../platform/language';
import { SPROUT_TEXT } from '../content/text';

export const { useText } = bindText(SPROUT_TEXT);
