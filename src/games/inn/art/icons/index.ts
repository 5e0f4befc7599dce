import type { Sprite } from '../../../../artkit/pixels';
import { controls } from './controls';
import { doings } from './doings';
import { effects } from './effects';
import { feastDishes } from './feastDishes';
import { festivals } from './festivals';
import { foods } from './foods';
import { gear } from './gear';
import { homeDishes } from './homeDishes';
import { light } from './light';
import { moods } from './moods';
import { readouts } from './readouts';
import { weather } from './weather';

export const sprites: Sprite[] = [
  ...homeDishes,
  ...feastDishes,
  ...foods,
  ...gear,
  ...moods,
  ...readouts,
  ...weather,
  ...doings,
  ...controls,
  ...effects,
  ...light,
  ...festivals,
];
