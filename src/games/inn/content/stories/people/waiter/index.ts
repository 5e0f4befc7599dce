import { phrase } from '../../../phrase';
import type { Request, Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { FALSE_BROTHER } from './falseBrother';
import { PASTE_POT } from './pastePot';
import { TALKS } from './talks';
import { UNDERNEATH } from './underneath';

export const STORIES: Story[] = [
  ...PASTE_POT,
  ...FALSE_BROTHER,
  ...UNDERNEATH,
  ...TALKS,
  ...HEART,
  ...GREETINGS,
];

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'They say the pastry shop’s changed its filling because the wife’s left, and I can’t pass that on without checking, can I? It wouldn’t be responsible.',
      '聽說糕餅鋪換了餡，因為老闆娘跑了。這種事沒親口查證過，我怎麼能亂傳呢？給我一塊糕點就好。',
    ),
    thanks: phrase(
      'Mm. Too much sugar. Oh, she’s back, and he’s ever so sorry.',
      '嗯，糖放多了。她回來了啦，而且他很後悔。',
    ),
    task: { item: 'pastry' },
    affection: 10,
  },
  {
    ask: phrase(
      'The girl at Riverview Tower has an indigo apron, and she turned round in it at me, Boss. Twice. Slowly.',
      '望江樓那個端盤子的有一條藍染圍裙，東家，她故意在我面前轉圈。轉了兩圈，還轉很慢。',
    ),
    thanks: phrase(
      'It’s got a pocket! I’m just going to walk past Riverview Tower. I may be some time.',
      '還有口袋！我去望江樓門口路過一下，可能會路過很多次。',
    ),
    task: { gear: 'apron' },
    affection: 15,
  },
  {
    ask: phrase(
      'Two thousand people a day get off that ferry, and I haven’t seen ANY of them. Send me, Boss, I’ll be no trouble, I’ll hardly speak.',
      '錢塘渡口一天下來兩千個人，我一個都沒看過！東家派我去啦，我很乖的，我幾乎不講話。',
    ),
    thanks: phrase(
      'Six hundred new faces, and the ferryman’s got two families! One on each bank!',
      '六百張新的臉！而且船夫有兩個家，一岸一個！',
    ),
    task: { quest: 'ferry' },
    affection: 20,
  },
];
