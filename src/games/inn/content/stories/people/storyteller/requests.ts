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
      'Hark to that snap! Thunder from a clear sky! On that alone I could hold the multitude for seven nights!',
      '列位聽這一聲，唰！端的是晴天霹靂！光憑這個，老朽就能吊他們七天胃口！',
    ),
    task: { gear: 'foldingFan' },
    affection: 16,
  },
  {
    ask: phrase(
      'Thirty villains has this old tongue drowned in the Qiantang tide, and never once beheld it! Will no one send him to the ferry?',
      '老朽這張嘴，用錢塘潮淹死過三十個惡人，自己竟無緣一見！可有哪位好心人，派他去渡口走一遭？',
    ),
    thanks: phrase(
      'And lo, it was bigger than I had said! In forty years of telling, such a thing was never known!',
      '但見那潮，竟比老朽說的還大！說書四十載，此等奇事，聞所未聞！',
    ),
    task: { quest: 'ferry' },
    affection: 18,
  },
];
