import { phrase } from '../../../phrase';
import type { Request, Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { FORTY_FIRST_POT } from './fortyFirstPot';
import { STEWARDS_BROTH } from './stewardsBroth';
import { TALKS } from './talks';
import { WHAT_FISH } from './whatFish';

export const STORIES: Story[] = [
  ...FORTY_FIRST_POT,
  ...STEWARDS_BROTH,
  ...WHAT_FISH,
  ...TALKS,
  ...HEART,
  ...GREETINGS,
];

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'Jar of wine, turnip, and hop to it! It’s for the pot. Wipe that look off! Most of it’s for the pot.',
      '蘿蔔，給我弄罈酒來，快點！做菜用的。看什麼看！大半是做菜用的。',
    ),
    thanks: phrase(
      'Pot says thanks. Bun in the steamer, get it down you before it’s cold!',
      '鍋說謝謝。蒸籠裡有個包子，趁熱給我吞了！',
    ),
    task: { item: 'wine' },
    affection: 10,
  },
  {
    ask: phrase(
      'Congee, congee, congee! Hands are turning to dough! Get wontons on that menu before I start pleating the dishcloths!',
      '粥、粥、粥！老娘的手都快煮成麵團了！把餛飩給我排上菜牌，不然我要開始包抹布了！',
    ),
    thanks: phrase(
      'Hear that? Knocking on the lid, the little beggars. Sit! First bowl’s yours.',
      '聽見沒？這些小東西，熟了會自己敲鍋蓋。坐！頭一碗你的。',
    ),
    task: { dish: 'wonton' },
    affection: 15,
  },
  {
    ask: phrase(
      'Call this a knife? It doesn’t cut a radish, it talks it round! Steel cleaver! In my hand! This year!',
      '這也叫刀？切蘿蔔不是用切的，是用勸的！精鋼菜刀！今年！給我交到手上！',
    ),
    thanks: phrase(
      'Ha! Listen to it ring! Now clear out of my kitchen, we want to be alone.',
      '哈！聽聽這聲音！好了，給我滾出廚房，讓我跟它獨處一下。',
    ),
    task: { gear: 'cleaver' },
    affection: 20,
  },
];
