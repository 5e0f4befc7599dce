import type { Phrase } from '../../../kernel/text';
import { phrase } from './phrase';

/** What technology, friends, plaques and the season's preparations can change. `share` is the amount as a percentage, and `size` is that without its sign. */
export const PERKS = {
  traffic: phrase('{{share}} guests', '來客 {{share}}'),
  shelter: phrase('Lose {{size}} fewer guests to weather', '壞天氣少流失 {{size}} 客人'),
  vips: phrase('{{share}} VIPs', '貴客 {{share}}'),
  patience: phrase('{{share}} patience', '客人耐心 {{share}}'),
  stars: phrase('{{amount}} stars', '評價 {{amount}} 顆星'),
  tips: phrase('{{share}} tips', '小費 {{share}}'),
  dishPrice: phrase('{{share}} dish prices', '菜價 {{share}}'),
  quality: phrase('{{share}} dish quality', '料理品質 {{share}}'),
  cookingTime: phrase('{{share}} cooking time', '烹煮時間 {{share}}'),
  banquetFee: phrase('{{share}} banquet fee', '宴席酬金 {{share}}'),
  foodPrice: phrase('{{share}} food prices', '食材價格 {{share}}'),
  keeping: phrase('{{amount}} days’ shelf life', '保鮮期 {{amount}} 天'),
  lodging: phrase('{{share}} lodgers', '住宿客人 {{share}}'),
  roomRate: phrase('{{share}} room rates', '房價 {{share}}'),
  crops: phrase('{{share}} crop growth', '作物生長 {{share}}'),
  hothouse: phrase('Every crop is always in season', '所有作物四季都當令'),
  upkeep: phrase('{{share}} upkeep', '維護費 {{share}}'),
  mood: phrase('{{amount}} staff mood', '夥伴心情 {{amount}}'),
  healing: phrase('{{amount}} health each night', '每晚恢復健康 {{amount}}'),
  study: phrase('{{share}} reading speed', '讀書速度 {{share}}'),
  cargo: phrase('{{amount}} lots on a trading trip', '行商可多帶 {{amount}} 件貨'),
  ambush: phrase('{{share}} risk of ambush', '遇襲機率 {{share}}'),
  might: phrase('{{amount}} strength in battle', '戰鬥時武力 {{amount}}'),
  missionPay: phrase('{{share}} mission pay', '任務酬勞 {{share}}'),
  spread: phrase('{{share}} brokers’ cut', '牙人抽成 {{share}}'),
} satisfies Record<string, Phrase>;

export type PerkKind = keyof typeof PERKS;
export type Perk = readonly [kind: PerkKind, amount: number];
