import type { TextTable } from '../../../../kernel/text';

const NIGHTS = {
  en: 'Clear wave {{nights}} on {{goal}} nights.',
  zh: '累計 {{goal}} 夜守住第 {{nights}} 回合。',
};

/** Unlocks, the stamp book and the challenge nights. */
export const CAREER_TEXT = {
  'feat.firstTable.label': { en: 'Enjoy Your Meal', zh: '請慢用' },
  'feat.firstTable.about': { en: 'Serve {{goal}} customers.', zh: '餵飽 {{goal}} 位客人。' },
  'feat.twoNights.label': { en: 'Back Again', zh: '一回生二回熟' },
  'feat.twoNights.about': NIGHTS,
  'feat.fourNights.label': { en: 'A Familiar Face', zh: '熟面孔' },
  'feat.fourNights.about': NIGHTS,
  'feat.sixNights.label': { en: 'On a Roll', zh: '六六大順' },
  'feat.sixNights.about': NIGHTS,
  'feat.eightNights.label': { en: 'Word Gets Round', zh: '口耳相傳' },
  'feat.eightNights.about': NIGHTS,
  'feat.tenNights.label': { en: 'Local Favourite', zh: '在地人推薦' },
  'feat.tenNights.about': NIGHTS,
  'feat.fifteenNights.label': { en: 'Full Moon', zh: '七月半' },
  'feat.fifteenNights.about': NIGHTS,
  'feat.twentyNights.label': { en: 'An Institution', zh: '老字號' },
  'feat.twentyNights.about': NIGHTS,
  'feat.charms.label': { en: 'Well Protected', zh: '有拜有保庇' },
  'feat.charms.about': { en: 'Buy {{goal}} charms in all.', zh: '累計買 {{goal}} 個平安符。' },
  'feat.fullHouse.label': { en: 'Full House', zh: '高朋滿座' },
  'feat.fullHouse.about': { en: 'Serve {{goal}} customers in all.', zh: '累計餵飽 {{goal}} 位客人。' },
  'feat.longHaul.label': { en: 'The Long Haul', zh: '細水長流' },
  'feat.longHaul.about': { en: 'Clear {{goal}} waves in all.', zh: '累計守住 {{goal}} 回合。' },
  'feat.courses.label': { en: 'Banquet Chef', zh: '總鋪師' },
  'feat.courses.about': { en: 'Serve bosses {{goal}} courses in all.', zh: '累計為魔王上 {{goal}} 道菜。' },
  'feat.markets.label': { en: 'On the Road', zh: '南北走透透' },
  'feat.markets.about': { en: 'Set up at a market {{goal}} times.', zh: '累計到各地夜市擺攤 {{goal}} 次。' },
  'feat.goldMine.label': { en: 'A Gold Mine', zh: '日進斗金' },
  'feat.goldMine.about': { en: 'Earn {{goal}} tips in all.', zh: '累計賺到 {{goal}} 小費。' },
  'feat.recipeBook.label': { en: 'Family Recipes', zh: '祖傳食譜' },
  'feat.recipeBook.about': { en: 'Evolve a dish {{goal}} times.', zh: '累計讓料理進化 {{goal}} 次。' },
  'feat.earlyRiser.label': { en: 'Night Owl', zh: '夜貓子' },
  'feat.earlyRiser.about': { en: 'See {{goal}} dawns.', zh: '累計 {{goal}} 夜撐到天亮。' },
  'feat.banquet.label': { en: 'A Feast Fulfilled', zh: '普渡圓滿' },
  'feat.banquet.about': {
    en: 'Serve Dashiye’s whole banquet {{goal}} times.',
    zh: '把大士爺的普渡宴上齊 {{goal}} 次。',
  },
  'feat.wholeWeek.label': { en: 'No Days Off', zh: '天天報到' },
  'feat.wholeWeek.about': {
    en: 'Play the daily night {{goal}} days running.',
    zh: '連續 {{goal}} 天玩每日挑戰。',
  },
  'feat.allChallenges.label': { en: 'Seen It All', zh: '見怪不怪' },
  'feat.allChallenges.about': {
    en: 'Win all {{goal}} challenge nights.',
    zh: '{{goal}} 個考驗之夜全部過關。',
  },

  'unlock.opens': { en: 'Opens {{list}}', zh: '解鎖：{{list}}' },
  'unlock.how': { en: 'Locked. {{feat}}', zh: '未解鎖：{{feat}}' },
  'unlock.tonight': { en: 'What tonight earned', zh: '今晚的收穫' },
  'unlock.opened': { en: 'Unlocked!', zh: '解鎖了！' },
  'unlock.more': { en: 'and {{count}} more', zh: '還有 {{count}} 樣' },
  'unlock.next': { en: 'Next up', zh: '下一個解鎖' },

  'stamps.title': { en: 'Stamp book', zh: '集章冊' },
  'stamps.button': { en: 'Stamps', zh: '集章冊' },
  'stamps.about': {
    en: '{{earned}} of {{all}}. A dawn stamps its mask at that difficulty and all below it.',
    zh: '已集 {{earned}}/{{all}} 個章。撐到天亮，就蓋上那張面具在這個辣度以下的章。',
  },
  'stamps.stamped': { en: 'Stamped', zh: '已蓋章' },
  'stamps.blank': { en: 'Not stamped yet', zh: '還沒蓋章' },

  'challenges.title': { en: 'Challenge nights', zh: '考驗之夜' },
  'challenges.button': { en: 'Challenges', zh: '考驗之夜' },
  'challenges.about': {
    en: '{{won}} of {{all}} won. Each lends you its mask and every card. See dawn for its stamp.',
    zh: '已過關 {{won}}/{{all}}。每一夜都借你面具和全部卡牌，撐到天亮就蓋章。',
  },
  'challenges.rule': { en: '{{name}}: {{about}}', zh: '{{name}}：{{about}}' },

  'daily.running': { en: '{{count}} days running', enOne: '{{count}} day so far', zh: '連續 {{count}} 天' },
  'daily.playNew': { en: 'Play the new daily', zh: '玩新的每日挑戰' },
} as const satisfies TextTable;
