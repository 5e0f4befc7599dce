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
      'Get me a jar of wine. It’s for the pot. Don’t look at me like that. Most of it’s for the pot.',
      '給我弄罈酒來，做菜用的。看什麼看？大半是做菜用的。',
    ),
    thanks: phrase(
      'Pot says thanks. There’s a bun in the steamer with your name on.',
      '鍋說謝謝。蒸籠裡有個包子，你的。',
    ),
    task: { item: 'wine' },
    affection: 10,
  },
  {
    ask: phrase(
      'Congee, congee, congee. My hands are going stupid. Put wontons on the menu before I start pleating the dishcloths.',
      '粥、粥、粥，我的手都快煮笨了。把餛飩排上菜牌，不然我要開始包抹布了。',
    ),
    thanks: phrase(
      'Hear that? They knock on the lid when they’re done. Sit. First bowl’s yours.',
      '聽見沒？熟了會自己敲鍋蓋。坐下，頭一碗你的。',
    ),
    task: { dish: 'wonton' },
    affection: 15,
  },
  {
    ask: phrase(
      'This thing doesn’t cut a radish, it talks it round. I want a steel cleaver, in my hand, this year.',
      '這把刀切蘿蔔不是用切的，是用勸的。我要一把精鋼菜刀，今年之內，交到我手上。',
    ),
    thanks: phrase(
      'Listen to it ring. Go away, we want to be alone.',
      '聽聽這聲音。你出去，讓我跟它獨處一下。',
    ),
    task: { gear: 'cleaver' },
    affection: 20,
  },
];
