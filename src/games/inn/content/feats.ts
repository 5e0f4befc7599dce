import type { Achievement } from '../../../kernel/achievements';
import type { Phrase } from '../../../kernel/text';
import type { Perk } from './perks';
import { phrase } from './phrase';

export const MOST_PLAQUES = 3;

/** What each measure asks, with `{{count}}` for the goal. */
export const MEASURES = {
  served: phrase('Serve {{count}} guests', '招待 {{count}} 位客人'),
  fiveStars: phrase('Earn five stars {{count}} times', '拿到 {{count}} 次五星'),
  masterpieces: phrase('Cook {{count}} superb dishes', '做出 {{count}} 道極品'),
  lodgers: phrase('Put up {{count}} lodgers', '留宿 {{count}} 位客人'),
  banquets: phrase('Host {{count}} banquets', '辦成 {{count}} 場宴席'),
  vips: phrase('Please {{count}} VIPs', '讓 {{count}} 位貴客滿意'),
  rushed: phrase('Serve {{count}} guests yourself', '親自招呼 {{count}} 位客人'),
  hired: phrase('Hire {{count}} people', '聘請 {{count}} 位夥伴'),
  built: phrase('Build or improve {{count}} times', '擴建 {{count}} 次'),
  researched: phrase('Research {{count}} recipes', '研發 {{count}} 道菜'),
  harvests: phrase('Bring in {{count}} harvests', '收成 {{count}} 次'),
  months: phrase('Close {{count}} months', '完成 {{count}} 次月結'),
  talks: phrase('Have {{count}} talks', '和夥伴聊 {{count}} 次'),
  gifts: phrase('Give {{count}} gifts', '送出 {{count}} 份禮'),
  requests: phrase('Grant {{count}} requests', '完成 {{count}} 件請託'),
  stories: phrase('Live through {{count}} stories', '經歷 {{count}} 段故事'),
  festivals: phrase('Keep {{count}} festivals', '過 {{count}} 次節'),
  endings: phrase('Settle the old ledger', '了結那本舊帳'),
  courses: phrase('Finish {{count}} books or lessons', '讀書或拜師 {{count}} 次'),
  battles: phrase('Win {{count}} fights', '打贏 {{count}} 場'),
  missions: phrase('Complete {{count}} missions', '完成 {{count}} 趟任務'),
  trades: phrase('Sell {{count}} lots of goods', '賣出 {{count}} 件貨'),
  reputation: phrase('Reach reputation {{count}}', '聲望達到 {{count}}'),
  gold: phrase('Hold {{count}} gold', '存到 {{count}} 兩'),
  closest: {
    ...phrase('Have {{count}} closest friends', '有 {{count}} 位摯友'),
    enOne: 'Have a closest friend',
  },
  techs: phrase('Build {{count}} technologies', '完成 {{count}} 項技術'),
  places: phrase('Visit {{count}} places', '走訪 {{count}} 個地方'),
} satisfies Record<string, Phrase>;
export type Measure = keyof typeof MEASURES;

/** Each earns a plaque, whose perk holds while it hangs in the lobby. */
export interface Feat extends Achievement<Measure> {
  name: Phrase;
  perk: Perk;
}

function feat(en: string, zh: string, measure: Measure, goal: number, perk: Perk): Feat {
  return { name: phrase(en, zh), measure, goal, perk };
}

export const FEATS = {
  opened: feat('Open for Business', '開張大吉', 'served', 100, ['traffic', 0.01]),
  fullHouse: feat('Never an Empty Seat', '座無虛席', 'served', 25_000, ['traffic', 0.04]),
  praised: feat('On Every Tongue', '有口皆碑', 'fiveStars', 500, ['tips', 0.15]),
  superb: feat('Fit for the Palace', '御膳之選', 'masterpieces', 100, ['quality', 0.01]),
  home: feat('Home from Home', '賓至如歸', 'lodgers', 200, ['lodging', 0.2]),
  feasts: feat('A Hall of Friends', '高朋滿座', 'banquets', 10, ['banquetFee', 0.4]),
  carriages: feat('Carriages at the Gate', '冠蓋雲集', 'vips', 10, ['vips', 0.4]),
  handsOn: feat('Sleeves Rolled Up', '事必躬親', 'rushed', 30, ['patience', 0.1]),
  crew: feat('All in One Boat', '同舟共濟', 'hired', 4, ['mood', 2]),
  family: feat('A Full Table', '十全十美', 'hired', 9, ['mood', 6]),
  beams: feat('Painted Beams', '雕樑畫棟', 'built', 10, ['upkeep', -0.3]),
  recipes: feat('A Hundred Flavours', '百味俱全', 'researched', 12, ['cookingTime', -0.06]),
  garden: feat('A Good Year', '五穀豐登', 'harvests', 50, ['crops', 0.25]),
  year: feat('Four Seasons', '四季平安', 'months', 12, ['shelter', 0.15]),
  oldName: feat('An Old Name', '老字號', 'months', 48, ['dishPrice', 0.03]),
  talker: feat('Lamplight Talk', '促膝長談', 'talks', 25, ['mood', 3]),
  giver: feat('It’s the Thought', '禮輕情重', 'gifts', 15, ['tips', 0.1]),
  word: feat('As Good as Your Word', '一諾千金', 'requests', 8, ['missionPay', 0.15]),
  tales: feat('Tales of the Road', '江湖夜話', 'stories', 40, ['patience', 0.15]),
  lanterns: feat('Lanterns and Ribbons', '張燈結綵', 'festivals', 7, ['traffic', 0.02]),
  settled: feat('Nobody Leaves Hungry', '近悅遠來', 'endings', 1, ['traffic', 0.06]),
  scholar: feat('Never Too Old', '學無止境', 'courses', 10, ['study', 0.5]),
  fighter: feat('No Blade Indoors', '以武止戈', 'battles', 10, ['might', 6]),
  escort: feat('Safe Journey', '一路平安', 'missions', 12, ['ambush', -0.2]),
  trader: feat('Goods from All Seas', '貨通四海', 'trades', 60, ['spread', -0.2]),
  known: feat('Known in Lin’an', '名動臨安', 'reputation', 60, ['stars', 0.1]),
  rich: feat('Ten Thousand Strings', '腰纏萬貫', 'gold', 10_000, ['foodPrice', -0.02]),
  friend: feat('One True Friend', '莫逆之交', 'closest', 1, ['healing', 8]),
  friends: feat('Like Family', '情同手足', 'closest', 10, ['stars', 0.2]),
  craft: feat('Heaven’s Craft', '巧奪天工', 'techs', 12, ['keeping', 2]),
  traveller: feat('Ten Thousand Li', '行萬里路', 'places', 10, ['cargo', 4]),
};
export type FeatId = keyof typeof FEATS;
