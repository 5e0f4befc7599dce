import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'I beg to requisition one trinket, cheap. The cheapest! It is not the article that I want, Proprietor, so much as to hear what you paid.',
      '在下申領廉價首飾一件，越廉越好！東翁，物件尚在其次，主要想聽聽成交價。',
    ),
    thanks: phrase(
      'Twenty! You paid the asking price! Oh, Proprietor! I shall carry it on my person, as a warning.',
      '二十！照開價付的！哎呀，東翁！在下要隨身帶著，引以為戒。',
    ),
    task: { item: 'cheapTrinket' },
    affection: 10,
  },
  {
    ask: phrase(
      'I beg to report that three of my beads are dried peas, and one has sprouted! A rosewood abacus would pay for itself in nineteen years!',
      '謹報東翁：在下的算盤有三顆珠子係乾豌豆，其一業已發芽！換把紫檀的，十九年即可回本！',
    ),
    thanks: phrase(
      'Oh, the action! The click! Proprietor, even a deficit would sound well on it!',
      '哎呀，這手感！這聲響！東翁，用它算虧空都好聽！',
    ),
    task: { gear: 'abacus' },
    affection: 18,
  },
  {
    ask: phrase(
      'I move that Academy Buns be added to the menu. Item: the margin is sound. Item: unsold stock travels well. Destination not stated.',
      '在下提請將太學饅頭列入菜單。其一，利潤穩當；其二，餘貨便於攜帶。攜往何處，恕不列明。',
    ),
    thanks: phrase(
      'Unsold, twenty-three. Purchased at cost by the undersigned, twenty-three. Reason given: hunger.',
      '餘貨二十三個，由在下照本錢承購二十三個。事由：肚子餓。',
    ),
    task: { dish: 'scholarBun' },
    affection: 15,
  },
];
