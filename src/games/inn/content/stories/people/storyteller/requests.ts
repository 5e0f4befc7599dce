import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'There once was an old man whose throat was as dry as the northern sands. Did anyone bring him wine? Nobody yet knows!',
      '話說有位老人，喉嚨乾得像塞北的沙。究竟有沒有人送酒來？至今無人知曉！',
    ),
    thanks: phrase(
      'Saved, in the nick of time! But little did he suspect how small the jar was.',
      '千鈞一髮，得救了！他卻萬萬沒料到，這罈子竟這麼小。',
    ),
    task: { item: 'wine' },
    affection: 10,
  },
  {
    ask: phrase(
      'My fan has been a sword, an oar and a severed head, and it is tired. With a painted one in my hand, who knows what might follow?',
      '老朽這把扇子當過劍，當過槳，還當過人頭，實在累了。若能換把題詩摺扇，後事不可限量。',
    ),
    thanks: phrase(
      'Hear that snap! I could hold a room for a week on that alone.',
      '聽聽這一聲，唰！光憑這個，就能吊他們七天胃口。',
    ),
    task: { gear: 'foldingFan' },
    affection: 16,
  },
  {
    ask: phrase(
      'I have drowned thirty villains in the Qiantang tide, and I have never seen it. Send me to the ferry, Boss.',
      '老朽用錢塘潮淹死過三十個惡人，自己卻沒見過。東家，派我去渡口走一趟吧。',
    ),
    thanks: phrase(
      'It is bigger than I said. That has never happened to me before.',
      '居然比我說的還大。這種事，老朽生平頭一回遇上。',
    ),
    task: { quest: 'ferry' },
    affection: 18,
  },
];
