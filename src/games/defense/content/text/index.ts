import { CAREER_TEXT } from './career';
import { FEAT_TEXT } from './feats';
import { PLAY } from './inPlay';
import { MENUS } from './menus';
import { NAMES } from './names';
import { NIGHT_TEXT } from './night';
import { RACE_TEXT } from './race';
import { SAVED_RUN_TEXT } from './savedRuns';
import { SERVICE_TEXT } from './service';
import { TOUR_TEXT } from './tour';

export const TEXT_TABLES = [
  NAMES,
  PLAY,
  MENUS,
  SAVED_RUN_TEXT,
  NIGHT_TEXT,
  SERVICE_TEXT,
  TOUR_TEXT,
  FEAT_TEXT,
  CAREER_TEXT,
  RACE_TEXT,
];

export const DEFENSE_TEXT = {
  ...NAMES,
  ...PLAY,
  ...MENUS,
  ...SAVED_RUN_TEXT,
  ...NIGHT_TEXT,
  ...SERVICE_TEXT,
  ...TOUR_TEXT,
  ...FEAT_TEXT,
  ...CAREER_TEXT,
  ...RACE_TEXT,
};
