import { phrase } from '../../../phrase';
import type { Request, Story } from '../../script';
import { GREETINGS } from './greetings';
import { HEART } from './heart';
import { JADE_GOOSE } from './jadeGoose';
import { RECEIPT } from './receipt';
import { TALKS } from './talks';
import { USED_NAME } from './usedName';

export const STORIES: Story[] = [...RECEIPT, ...JADE_GOOSE, ...USED_NAME, ...TALKS, ...HEART, ...GREETINGS];

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'Any chance of some straw sandals, Chief? The creaky kind? Isn’t three screams a week a bit much, when a fellow’s only said “Your soup”?',
      '當家的，賞小的一雙草鞋成不成？走路會響的那種？才說一句「您的湯」就嚇哭三位，這像話嗎？',
    ),
    thanks: phrase(
      'Is that me, Chief? Is that what a fellow sounds like, arriving?',
      '這是小的？原來一個人走過來，是有聲音的？',
    ),
    task: { gear: 'strawSandals' },
    affection: 10,
  },
  {
    ask: phrase(
      'Anything need doing at West Lake? Near the third villa along? No reason. Can’t a man take a heavy parcel for a walk?',
      '西湖那邊有沒有差事？靠第三座別院的？沒什麼，帶個很重的包袱散散步，不行嗎？',
    ),
    thanks: phrase('What parcel? Don’t I look lighter, though?', '什麼包袱？不過您看，我是不是輕了點？'),
    task: { quest: 'westLake' },
    affection: 15,
  },
  {
    ask: phrase(
      'Suppose a man needed a jade pendant, and the one he ought to have was at the bottom of a canal. Would his employer ask why?',
      '假設有人急需一塊玉佩，而原本那塊沉在運河底。他那位當家的會問為什麼嗎？',
    ),
    thanks: phrase(
      'You didn’t ask. Do you know how hard that makes it to lie to you?',
      '您還真沒問。這樣我以後怎麼好意思騙您？',
    ),
    task: { item: 'pendant' },
    affection: 20,
  },
];
