import { MENUS } from './menus';
import { NAMES } from './names';
import { PLAY } from './play';

export const DEFENSE_TEXT = { ...NAMES, ...PLAY, ...MENUS };
