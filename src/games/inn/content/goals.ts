import type { Achievement } from '../../../kernel/achievements';
import type { Phrase } from '../../../kernel/text';
import type { Tally } from './ids';
import { phrase } from './phrase';

export interface Goal extends Achievement<Tally> {
  text: Phrase;
  hint: Phrase;
  reward: number;
  /** The panel where it is done. */
  panel?: 'staff' | 'menu' | 'store' | 'build' | 'ledger' | 'friends' | 'road';
}

const TABLE = {
  firstGuest: {
    measure: 'rushed',
    goal: 1,
    reward: 10,
    text: phrase('Serve a guest yourself', '親自招呼一位客人'),
    hint: phrase(
      'Click or tap a guest. Your orders come first, and earn a star more.',
      '點一下客人。你交代的事會優先辦，評價還多一顆星。',
    ),
  },
  chef: {
    measure: 'hired',
    goal: 1,
    reward: 40,
    panel: 'staff',
    text: phrase('Hire a chef', '請一位廚師'),
    hint: phrase(
      'Your cooking is edible. Siniang’s sells for more, and guests pay a bonus while she is at the stove.',
      '你煮的只算能吃，四娘做的才賣得出好價錢；有她掌廚，客人還會多付一筆加成。',
    ),
  },
  menu: {
    measure: 'menuChanges',
    goal: 1,
    reward: 10,
    panel: 'menu',
    text: phrase('Add a dish to the menu', '在菜單上加一道菜'),
    hint: phrase('A real cook can make Torn Noodles.', '有了真正的廚師，就能賣麵片湯。'),
  },
  tenGuests: {
    measure: 'served',
    goal: 10,
    reward: 20,
    text: phrase('Serve ten guests', '招待十位客人'),
    hint: phrase(
      'Noon and dusk are busiest. Try 5× or 20× between them.',
      '中午和傍晚最忙，空檔可以調成 5× 或 20×。',
    ),
  },
  firstDay: {
    measure: 'days',
    goal: 1,
    reward: 20,
    text: phrase('Close your first day', '做完第一天生意'),
    hint: phrase('The books are made up at 22:00.', '每晚 22:00 結帳。'),
  },
  talk: {
    measure: 'talks',
    goal: 1,
    reward: 10,
    panel: 'friends',
    text: phrase('Talk to one of your people', '找夥伴聊聊'),
    hint: phrase('Each has a story, and tells it only to a friend.', '每個人都有故事，只說給朋友聽。'),
  },
  research: {
    measure: 'researched',
    goal: 1,
    reward: 40,
    panel: 'menu',
    text: phrase('Research a recipe', '研發一道新菜'),
    hint: phrase(
      'Scholars like tea and sweets. Research takes a few days.',
      '書生愛茶和甜點。研發要花上幾天。',
    ),
  },
  build: {
    measure: 'built',
    goal: 1,
    reward: 60,
    panel: 'build',
    text: phrase('Improve the inn', '升級一項設施'),
    hint: phrase('A better kitchen cooks sooner and better.', '廚房升級後，出菜更快也更好吃。'),
  },
  lodgers: {
    measure: 'lodgers',
    goal: 10,
    reward: 40,
    text: phrase('Put up ten lodgers', '留宿十位客人'),
    hint: phrase('Travellers stay the night, above all in the rain.', '旅人會留下過夜，下雨天更是如此。'),
  },
  fiveStars: {
    measure: 'fiveStars',
    goal: 30,
    reward: 60,
    text: phrase('Earn five stars 30 times', '拿到三十次五星好評'),
    panel: 'store',
    hint: phrase(
      'Buy a better grade of food, or serve guests yourself.',
      '到庫存改買優良或精品食材，或是親自招呼客人。',
    ),
  },
  firstMonth: {
    measure: 'months',
    goal: 1,
    reward: 100,
    panel: 'ledger',
    text: phrase('Close your first month', '完成第一次月結'),
    hint: phrase(
      'Keep gold for wages on day 30. The inn runs while you are away.',
      '三十日要發薪，記得留錢。你不在的時候，客棧照常營業。',
    ),
  },
  mission: {
    measure: 'missions',
    goal: 1,
    reward: 60,
    panel: 'road',
    text: phrase('Send a party on the road', '派人出一趟任務'),
    hint: phrase('Those who go leave their stations empty.', '出門的人，崗位就沒人顧了。'),
  },
  banquet: {
    measure: 'banquets',
    goal: 1,
    reward: 100,
    text: phrase('Host a banquet', '辦成一場宴席'),
    hint: phrase('Offers come once the inn is known.', '有點名氣之後，就會有人來訂席。'),
  },
  waiter: {
    measure: 'hired',
    goal: 2,
    reward: 80,
    panel: 'staff',
    text: phrase('Hire a waiter', '請一位服務員'),
    hint: phrase('With three employees, the inn gets its signboard.', '夥伴滿三人，客棧就會掛上招牌。'),
  },
} satisfies Record<string, Goal>;

export type GoalId = keyof typeof TABLE;
export const GOALS: Record<GoalId, Goal> = TABLE;
