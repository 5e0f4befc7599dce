import type { Phrase } from '../../../kernel/text';
import type { Course } from './dishes';
import type { CropId, GuestKind, PreparationId } from './ids';
import type { Perk } from './perks';
import { phrase } from './phrase';
import type { Season } from './time';

/** How many times likelier the season's guests are to come, and its course to be ordered. */
export const SEASON_GUESTS = 1.5;
export const CRAVING = 1.5;
export const CROP_PACE = { inSeason: 1.5, winter: 0.5 };

export const SEASON_WAYS: Record<Season, { guests: GuestKind[]; craves: Course; crops: CropId[] }> = {
  spring: { guests: ['scholar', 'lady'], craves: 'vegetable', crops: ['bamboo', 'tea'] },
  summer: { guests: ['porter', 'merchant'], craves: 'sweet', crops: ['greens', 'herbs'] },
  autumn: { guests: ['farmer', 'official'], craves: 'river', crops: ['fruit', 'mushroom'] },
  winter: { guests: ['monk', 'swordsman'], craves: 'soup', crops: [] },
};

export const PREPARATION_PRICE = 150;
/** The inn can make one of its season's two, which lasts until the season ends. */
export const PREPARATIONS: Record<PreparationId, { season: Season; name: Phrase; perk: Perk }> = {
  blossomTables: { season: 'spring', name: phrase('Blossom viewing', '賞花席'), perk: ['traffic', 0.05] },
  umbrellas: { season: 'spring', name: phrase('Oilcloth umbrellas', '借傘'), perk: ['shelter', 0.4] },
  iceDrinks: { season: 'summer', name: phrase('Iced plum water', '冰梅湯'), perk: ['patience', 0.25] },
  bambooMats: { season: 'summer', name: phrase('Bamboo mats', '竹涼蓆'), perk: ['mood', 8] },
  newWine: { season: 'autumn', name: phrase('New wine', '新酒開罈'), perk: ['dishPrice', 0.03] },
  tideRooms: { season: 'autumn', name: phrase('Tide-watching rooms', '觀潮房'), perk: ['roomRate', 0.4] },
  warmStove: { season: 'winter', name: phrase('Swept road, warm stove', '掃雪暖爐'), perk: ['shelter', 0.4] },
  winterStores: { season: 'winter', name: phrase('Winter stores', '囤冬糧'), perk: ['foodPrice', -0.04] },
};

export interface Festival {
  name: Phrase;
  month: number;
  day: number;
}

export const FESTIVAL = { crowd: 1.5, eventChance: 0.3 };
export const FESTIVALS: Festival[] = [
  { name: phrase('New Year', '元旦'), month: 1, day: 1 },
  { name: phrase('Lanterns', '元宵'), month: 1, day: 15 },
  { name: phrase('Qingming', '清明'), month: 3, day: 5 },
  { name: phrase('Dragon Boats', '端午'), month: 5, day: 5 },
  { name: phrase('Seventh Night', '七夕'), month: 7, day: 7 },
  { name: phrase('Mid-Autumn', '中秋'), month: 8, day: 15 },
  { name: phrase('Solstice', '冬至'), month: 11, day: 15 },
];
