import { phrase } from '../../../phrase';
import type { Request, Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { IRON_PAGODA } from './ironPagoda';
import { STEPS } from './steps';
import { TALKS } from './talks';
import { TEACUP } from './teacup';

export const STORIES: Story[] = [...TEACUP, ...IRON_PAGODA, ...STEPS, ...TALKS, ...HEART, ...GREETINGS];

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'Swallows. Over the door. Need a plank. Sixty gold. Good plank.',
      '燕子。在門上。缺塊板。六十兩。要好木頭。',
    ),
    thanks: phrase('Four eggs. Walk softly.', '四顆蛋。走路輕點。'),
    task: { gold: 60 },
    affection: 10,
  },
  {
    ask: phrase('Finished the poems. Eleven times. Any more?', '詩集讀完了。十一遍。還有沒？'),
    thanks: phrase('This one. Misses home. Need a moment.', '這個人。想家。俺緩一緩。'),
    task: { item: 'poems' },
    affection: 15,
  },
  {
    ask: phrase(
      'Moon Palace Cake. For the menu. Guests would like it. Big guests.',
      '想添廣寒糕。客人會喜歡。大個的客人。',
    ),
    thanks: phrase('So small. So good. The guest says.', '好小。好香。客人說的。'),
    task: { dish: 'osmanthusCake' },
    affection: 20,
  },
];
