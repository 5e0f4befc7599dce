import type { Phrase } from '../../../kernel/text';
import type { RoomId } from './floorPlan';
import { FURNISHINGS } from './furnishings';
import { GREAT_WORKS } from './greatWorks';
import type { TechId } from './ids';
import type { Perk } from './perks';
import { phrase } from './phrase';

export interface Tech {
  name: Phrase;
  after: TechId[];
  perk: Perk;
  /** Where it is drawn in the tree. Its column is also its tier. */
  column: number;
  row: number;
  /** Where it stands once it is built: a back corner and a size in tiles, or one with each of some furniture. */
  stands:
    | readonly [room: RoomId, x: number, y: number, width: number, depth: number]
    | readonly [room: RoomId, each: 'tables' | 'stools' | 'beds' | 'suites'];
}

/** By column: four of techniques, four of furnishings, and one for each great work. */
export const TECH_TIERS = [
  { price: 700, days: 3 },
  { price: 5500, days: 6 },
  { price: 11_000, days: 7 },
  { price: 21_000, days: 8 },

  { price: 4000, days: 3 },
  { price: 9000, days: 4 },
  { price: 14_000, days: 5 },
  { price: 15_000, days: 6 },

  { price: 300_000, days: 30 },
  { price: 600_000, days: 30 },
  { price: 900_000, days: 30 },
  { price: 1_400_000, days: 30 },
  { price: 2_000_000, days: 30 },
];

function tech(
  name: Phrase,
  [column, row]: [number, number],
  after: TechId[],
  perk: Perk,
  stands: Tech['stands'],
): Tech {
  return { name, column, row, after, perk, stands };
}

export const TECHS: Record<TechId, Tech> = {
  bellows: tech(phrase('Bellows', '風箱'), [0, 0.5], [], ['cookingTime', -0.06], ['kitchen', 10, 4, 1, 1]),
  ironWok: tech(
    phrase('Iron Wok', '鐵鍋'),
    [1, 0],
    ['bellows'],
    ['quality', 0.015],
    ['kitchen', 0.125, 2.875, 1.25, 1.25],
  ),
  steamer: tech(
    phrase('Tall Steamer', '高蒸籠'),
    [1, 1],
    ['bellows'],
    ['cookingTime', -0.08],
    ['kitchen', 9.625, 0, 1, 1],
  ),
  spiceRack: tech(
    phrase('Spice Rack', '香料架'),
    [2, 0],
    ['ironWok'],
    ['quality', 0.025],
    ['kitchen', 4.75, 0, 1.5, 0.75],
  ),
  pickling: tech(
    phrase('Pickling Jars', '醃菜罈'),
    [2, 1],
    ['steamer'],
    ['keeping', 4],
    ['storage', 0, 0, 1.75, 1.75],
  ),
  banquetKitchen: tech(
    phrase('Banquet Service', '四司六局'),
    [3, 0.5],
    ['spiceRack', 'pickling'],
    ['banquetFee', 2],
    ['kitchen', 5, 10.5, 3.25, 1.25],
  ),

  signboard: tech(phrase('Wine Flag', '酒旗'), [0, 2.5], [], ['traffic', 0.03], ['lobby', 0, 5.75, 0, 0]),
  teaService: tech(
    phrase('Welcome Tea', '迎客茶'),
    [1, 2],
    ['signboard'],
    ['patience', 0.15],
    ['lobby', 'tables'],
  ),
  cushions: tech(phrase('Cushions', '軟墊'), [1, 3], ['signboard'], ['stars', 0.1], ['lobby', 'stools']),
  privateBooth: tech(
    phrase('Private Booth', '雅座'),
    [2, 2],
    ['teaService'],
    ['vips', 1],
    ['rooms', 0, 5, 1, 2],
  ),
  playbill: tech(
    phrase('Printed Bills', '雕版招貼'),
    [2, 3],
    ['cushions', 'teaService'],
    ['traffic', 0.06],
    ['lobby', 0.125, 7.625, 1, 0.25],
  ),
  goldPlaque: tech(
    phrase('Gilded Sign', '金字招牌'),
    [3, 2.5],
    ['privateBooth', 'playbill'],
    ['dishPrice', 0.06],
    ['lobby', 0, 3.125, 0, 2.5],
  ),

  quilts: tech(phrase('Silk Quilts', '絲綿被'), [0, 4.5], [], ['lodging', 0.25], ['rooms', 'beds']),
  brazier: tech(phrase('Braziers', '炭火盆'), [1, 4], ['quilts'], ['roomRate', 0.2], ['rooms', 'suites']),
  compost: tech(
    phrase('Compost', '堆肥'),
    [1, 5],
    ['quilts'],
    ['crops', 0.3],
    ['yard', 1.25, 11.125, 1.25, 0.875],
  ),
  awning: tech(
    phrase('Rain Awning', '雨棚'),
    [2, 4],
    ['brazier', 'cushions'],
    ['shelter', 0.6],
    ['lobby', 0, 8.5, 0.5, 2],
  ),
  greenhouse: tech(
    phrase('Paper Hothouse', '紙窗暖房'),
    [2, 5],
    ['compost', 'brazier'],
    ['hothouse', 1],
    ['yard', 0, 7.25, 1.5, 1.75],
  ),
  bathhouse: tech(
    phrase('Bathhouse', '香水行'),
    [3, 4.5],
    ['awning', 'greenhouse'],
    ['roomRate', 0.8],
    ['rooms', 0, 11, 2.75, 1],
  ),

  bookkeeping: tech(
    phrase('Four-column Books', '四柱帳法'),
    [0, 6.5],
    [],
    ['upkeep', -0.25],
    ['lobby', 2, 4, 1, 2],
  ),
  cart: tech(
    phrase('Ox Cart', '太平車'),
    [1, 6],
    ['bookkeeping'],
    ['cargo', 6],
    ['yard', 0.375, 2.75, 1.25, 2.25],
  ),
  pigeons: tech(
    phrase('Pigeon Post', '飛鴿傳書'),
    [1, 7],
    ['bookkeeping'],
    ['ambush', -0.25],
    ['yard', 8.25, 0, 1, 0.75],
  ),
  waterwheel: tech(
    phrase('Water Mill', '水磨'),
    [2, 6],
    ['cart', 'compost'],
    ['foodPrice', -0.05],
    ['yard', 11.125, 5.25, 2, 2.25],
  ),
  armoury: tech(phrase('Weapon Rack', '兵器架'), [2, 7], ['pigeons'], ['might', 10], ['yard', 0, 10, 0.5, 2]),
  paperMoney: tech(
    phrase('Paper Money', '會子'),
    [3, 6.5],
    ['waterwheel', 'armoury'],
    ['spread', -0.6],
    ['storage', 0, 10.75, 0.75, 1.25],
  ),

  ...FURNISHINGS,
  ...GREAT_WORKS,
};
