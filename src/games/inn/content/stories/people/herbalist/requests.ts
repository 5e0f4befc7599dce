import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'I need sixty taels for leeches. Do not ask who they are for. You will sleep better.',
      '給我六十兩買水蛭。別問是給誰用的，不問你比較睡得著。',
    ),
    thanks: phrase(
      'Fine, lively ones. I have named the fattest after you. It is an honour.',
      '條條有精神。最肥的那條取了你的名字，這是抬舉。',
    ),
    task: { gold: 60 },
    affection: 10,
  },
  {
    ask: phrase(
      'I have been listening to your guests’ stomachs from across the room. Put Dongpo’s Soup on the menu. They need a leaf.',
      '客人的肚子，我隔著大堂都聽得見。菜單上要有東坡羹，他們該吃點葉子了。',
    ),
    thanks: phrase(
      'Nine of them have eaten a vegetable. I shan’t tell you how I know it worked.',
      '有九個人吃了青菜。我怎麼知道見效的，你不會想聽。',
    ),
    task: { dish: 'greensSoup' },
    affection: 12,
  },
  {
    ask: phrase(
      'There is a fern at Dragon Well that either cures hiccups or stops the heart. Send me there.',
      '龍井有一種蕨，不是止嗝，就是止心跳。派我去一趟。',
    ),
    thanks: phrase(
      'Hiccups. You needn’t look so relieved; I took very little.',
      '是止嗝的。你不必鬆這麼大一口氣，我只吃了一點。',
    ),
    task: { quest: 'dragonWell' },
    affection: 18,
  },
];
