import { phrase } from '../../../phrase';
import type { Request, Story } from '../../script';
import { GREETINGS } from './greetings';
import { GONG } from './gong';
import { SEVENTH_STAIR } from './seventhStair';
import { TALKS } from './talks';
import { TWENTY_LETTERS } from './twentyLetters';

export const STORIES: Story[] = [...SEVENTH_STAIR, ...TWENTY_LETTERS, ...GONG, ...TALKS, ...GREETINGS];

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'I am on the ninth steeping of these leaves, Boss. I mention it only in case you should pass some fine tea.',
      '東家，這撮茶葉已經泡到第九回了。沒別的意思，只是您若剛好路過好茶的話。',
    ),
    thanks: phrase(
      'Dear me, it has a colour. I had rather forgotten that they did.',
      '唷，竟有顏色。沈某倒忘了茶是有顏色的。',
    ),
    task: { item: 'fineTea' },
    affection: 10,
  },
  {
    ask: phrase(
      'Dongpo’s Tofu used to be third on the menu. I still point at the place, and guests have begun ordering the wall.',
      '菜牌第三格從前是東坡豆腐。我老是順手一指，已經有客人點了那面牆。',
    ),
    thanks: phrase(
      'Your aunt always burned it. I shall try to get used to this.',
      '您姑姑每回都煎焦。這種不焦的，我盡量習慣。',
    ),
    task: { dish: 'dongpoTofu' },
    affection: 15,
  },
  {
    ask: phrase(
      'I have had a game of chess going with a monk at Lingyin for six years. I believe I have thought of a move. Might I be sent?',
      '我跟靈隱寺一位師父有盤棋，下了六年。我好像想到下一步了，可否派我走一趟？',
    ),
    thanks: phrase(
      'He said that I was being hasty. A most enjoyable outing.',
      '他說我太性急了。這一趟很盡興。',
    ),
    task: { quest: 'lingyin' },
    affection: 20,
  },
];
