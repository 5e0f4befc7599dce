import type { FurnishingId } from './craftIds';
import type { RoomId } from './floorPlan';
import type { Perk } from './perks';
import { phrase } from './phrase';
import type { Tech } from './techs';

export const FIRST_FURNISHING_COLUMN = 4;
/** The floor that each takes, in tiles either way. */
const SIZE = 0.625;

type Furnishing = [id: FurnishingId, en: string, zh: string, Perk, [RoomId, x: number, y: number]];

/** Each set is bought in its order. */
const SETS: Furnishing[][] = [
  [
    ['goldfish', 'Goldfish Bowl', '金魚缸', ['patience', 0.08], ['lobby', 8.75, 11.375]],
    ['mynah', 'Talking Mynah', '八哥', ['traffic', 0.02], ['lobby', 4.75, 11.5]],
    ['censer', 'Incense Burner', '香爐', ['stars', 0.05], ['rooms', 0, 1.625]],
    ['penjing', 'Potted Pine', '盆景', ['vips', 0.4], ['lobby', 12.375, 8.75]],
  ],
  [
    ['whetstone', 'Whetstone', '磨刀石', ['cookingTime', -0.03], ['kitchen', 8.5, 8.125]],
    ['mortar', 'Stone Mortar', '石臼', ['quality', 0.01], ['kitchen', 12.25, 9]],
    ['sauceVat', 'Sauce Vat', '醬缸', ['foodPrice', -0.03], ['kitchen', 12.25, 11.25]],
    ['clayOven', 'Clay Oven', '胡餅爐', ['cookingTime', -0.06], ['kitchen', 12.25, 2]],
  ],
  [
    ['teaMill', 'Tea Mill', '茶碾', ['tips', 0.2], ['kitchen', 0.25, 11.25]],
    ['wineWarmer', 'Wine Warmer', '溫酒壺', ['dishPrice', 0.01], ['kitchen', 1.75, 11.25]],
    ['hamper', 'Lacquer Hamper', '朱漆食盒', ['banquetFee', 0.6], ['kitchen', 3.25, 11.25]],
    ['silverware', 'Silver Service', '銀酒器', ['dishPrice', 0.02], ['kitchen', 9.25, 11.25]],
  ],
  [
    ['fishTub', 'Fish Tub', '活魚盆', ['quality', 0.005], ['kitchen', 12.25, 4.5]],
    ['henCoop', 'Hen Coop', '雞籠', ['foodPrice', -0.02], ['yard', 12.25, 10.75]],
    ['beehive', 'Beehive', '蜂巢', ['tips', 0.3], ['yard', 12.25, 8.75]],
    ['curingRack', 'Curing Rack', '臘味架', ['foodPrice', -0.04], ['storage', 12.25, 4.125]],
  ],
  [
    ['washstand', 'Washstand', '臉盆架', ['lodging', 0.15], ['rooms', 7.125, 3.125]],
    ['pillow', 'Porcelain Pillow', '孩兒枕', ['roomRate', 0.15], ['rooms', 7.375, 5.25]],
    ['mirror', 'Bronze Mirror', '銅鏡', ['roomRate', 0.2], ['rooms', 12.25, 2.75]],
    ['horseLamp', 'Carousel Lamp', '走馬燈', ['lodging', 0.3], ['rooms', 12.25, 5.75]],
  ],
  [
    ['readingLamp', 'Reading Lamp', '省油燈', ['study', 0.25], ['rooms', 4.75, 11.375]],
    ['goBoard', 'Go Board', '圍棋盤', ['mood', 2], ['rooms', 6.5, 11.375]],
    ['bookcase', 'Bookcase', '書櫃', ['study', 0.5], ['rooms', 8.5, 11.375]],
    ['zither', 'Zither', '古琴', ['mood', 3], ['rooms', 10.5, 11.375]],
  ],
  [
    ['toolChest', 'Tool Chest', '工具箱', ['upkeep', -0.2], ['storage', 2.5, 11.25]],
    ['steelyard', 'Steelyard', '桿秤', ['spread', -0.1], ['storage', 12.25, 6.5]],
    ['rainCape', 'Straw Cape', '蓑衣', ['missionPay', 0.25], ['storage', 0.125, 4]],
    ['compass', 'Compass Fish', '指南魚', ['ambush', -0.15], ['storage', 12.5, 8.5]],
  ],
  [
    ['herbStove', 'Medicine Stove', '藥爐', ['healing', 6], ['kitchen', 0.125, 7.75]],
    ['stoneLocks', 'Stone Weights', '石鎖', ['might', 4], ['yard', 4.5, 11.375]],
    ['pitchPot', 'Pitch-pot', '投壺', ['patience', 0.15], ['rooms', 12.375, 11.5]],
    ['drum', 'Welcome Drum', '迎賓鼓', ['traffic', 0.03], ['lobby', 12.375, 5.875]],
  ],
];

export const FURNISHINGS = Object.fromEntries(
  SETS.flatMap((set, row) =>
    set.map(([id, en, zh, perk, [room, x, y]], step): [FurnishingId, Tech] => [
      id,
      {
        name: phrase(en, zh),
        column: FIRST_FURNISHING_COLUMN + step,
        row,
        after: step > 0 ? [set[step - 1]![0]] : [],
        perk,
        stands: [room, x, y, SIZE, SIZE],
      },
    ]),
  ),
) as Record<FurnishingId, Tech>;
