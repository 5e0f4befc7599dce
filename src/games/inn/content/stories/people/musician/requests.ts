import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'The house tea is all gongs and cymbals... I long for a fine one, quiet, like rain on moss.',
      '店裡的茶，喝著像鑼鼓……真想要一盞好茶，靜靜的，像雨落在青苔上。',
    ),
    thanks: phrase(
      'Ah... there is the quiet. Sit, {{name}}, and let us not say a word about it.',
      '啊……靜下來了。{{name}}，坐罷，我們誰也別評論它。',
    ),
    task: { item: 'fineTea' },
    affection: 12,
  },
  {
    ask: phrase(
      'There are silk strings in Huzhou that sound like first frost... Three hundred gold, and nobody else will ever hear the difference.',
      '湖州有一種絲弦，聲音像初霜……要三百兩，而且除了我，誰也聽不出差別。',
    ),
    thanks: phrase(
      'Listen... did you hear it? No. But you held your breath, and that was lovely too.',
      '你聽……聽出來了嗎？沒有呀。可是你屏住了氣，那一聲也很好聽。',
    ),
    task: { gold: 300 },
    affection: 14,
  },
  {
    ask: phrase(
      'They say the evening bell at Lingyin takes forty breaths to die away... Send me, {{name}}. I should like to hear the last.',
      '聽說靈隱寺的晚鐘，餘音有四十息……{{name}}，讓我去罷，我想聽聽最後那一息。',
    ),
    thanks: phrase(
      'Forty-three breaths... and then the pines took it up. And all that while, nobody looked at me.',
      '四十三息……然後松濤就接了過去。那麼久，都沒有人看我。',
    ),
    task: { quest: 'lingyin' },
    affection: 18,
  },
];
