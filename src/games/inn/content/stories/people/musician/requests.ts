import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase('The house tea is loud. I should like a quieter one.', '店裡的茶太吵。我想喝安靜一點的。'),
    thanks: phrase(
      'Yes. Sit. There is enough for two, if you don’t describe it.',
      '對了。坐。你不評論的話，夠兩個人喝。',
    ),
    task: { item: 'fineTea' },
    affection: 12,
  },
  {
    ask: phrase(
      'Silk strings, from Huzhou. Three hundred. Nobody else will hear the difference.',
      '湖州的絲弦，三百兩。除了我，沒人聽得出差別。',
    ),
    thanks: phrase('There. Did you hear it? No. But you tried.', '聽。聽出來了嗎？沒有。可是你試了。'),
    task: { gold: 300 },
    affection: 14,
  },
  {
    ask: phrase(
      'The evening bell at Lingyin takes forty breaths to die away. Send me. I want to hear the last one.',
      '靈隱寺的晚鐘，餘音有四十息。派我去。我想聽最後那一息。',
    ),
    thanks: phrase('Forty-three. Nobody looked at me at all.', '四十三息。從頭到尾，沒有人看我。'),
    task: { quest: 'lingyin' },
    affection: 18,
  },
];
