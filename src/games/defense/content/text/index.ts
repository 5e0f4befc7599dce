import { MENUS } from './menus';
import { NAMES } from './names';
import { PLAY } from './inPlay';

export const DEFENSE_TEXT = { ...NAMES, ...PLAY, ...MENUS };
