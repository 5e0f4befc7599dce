import { phrase } from '../../../phrase';
import type { Request } from '../../script';

export const REQUESTS: Request[] = [
  {
    ask: phrase(
      'BOSS! “An army marches on its pastry!” I’ve been holding this door since dawn with no supplies!',
      '東家！「三軍未動，糕點先行！」我從天亮守門守到現在，糧草已經斷了！',
    ),
    thanks: phrase(
      'I’ll repay this with my life! Or half of it back, if you’re hungry!',
      '此恩我拿命來報！你餓的話，先還你半塊也行！',
    ),
    task: { item: 'pastry' },
    affection: 10,
  },
  {
    ask: phrase(
      'I’ve taken the broom as far as a broom can go. Give me an ash staff, Boss! I promise to stay away from the vases!',
      '掃帚的境界我已經練到頂了。東家，給我一根白蠟棍！我保證離花瓶遠遠的！',
    ),
    thanks: phrase('The staff and I are one! Ow. We’re nearly one!', '人棍合一！哎喲。快要合一了！'),
    task: { gear: 'staff' },
    affection: 15,
  },
  {
    ask: phrase(
      'Everyone talks about roaming the rivers and lakes, and I haven’t done a single lake! Send me to the West one!',
      '人家都說闖蕩江湖，我連一個湖都還沒闖過！派我去西湖吧！',
    ),
    thanks: phrase(
      'I’ve been in the lake, Boss! Right in! That just leaves the rivers!',
      '東家，湖我闖過了！整個人都進去了！現在只差江！',
    ),
    task: { quest: 'westLake' },
    affection: 18,
  },
];
