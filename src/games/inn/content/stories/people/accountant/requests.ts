import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'I should like a cheap trinket. The cheapest. I do not want the thing so much as to hear what you paid.',
      '在下想要一件廉價首飾，越廉越好。東西是其次，主要想聽聽您花了多少。',
    ),
    thanks: phrase(
      'You paid the asking price? I shall keep it by me, as a warning.',
      '您照開價付的？在下會隨身帶著，引以為戒。',
    ),
    task: { item: 'cheapTrinket' },
    affection: 10,
  },
  {
    ask: phrase(
      'Three of my beads are dried peas, and one has sprouted. A rosewood abacus would pay for itself in nineteen years.',
      '在下的算盤有三顆珠子是乾豌豆，其中一顆發芽了。換把紫檀的，十九年就能回本。',
    ),
    thanks: phrase('Listen to that. Even a loss would sound well on it.', '聽聽這聲音。用它算虧空，都好聽。'),
    task: { gear: 'abacus' },
    affection: 18,
  },
  {
    ask: phrase(
      'Put Academy Buns on the menu. The margin is sound, and any left over will travel well. To no particular place.',
      '請把太學饅頭排上菜單。利潤穩當，賣剩的也方便帶走。沒有要帶去哪裡。',
    ),
    thanks: phrase(
      'Twenty-three were left over. I bought them at cost. I was hungry.',
      '剩了二十三個，在下照本錢買了。我餓。',
    ),
    task: { dish: 'scholarBun' },
    affection: 15,
  },
];
