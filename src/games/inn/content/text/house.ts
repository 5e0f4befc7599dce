import { phrase } from '../phrase';

export const HOUSE = {
  name: phrase('Yuelai Inn', '悅來客棧'),
  date: phrase('Year {{year}}, {{month}}/{{day}}', '第{{year}}年 {{month}}月{{day}}日'),
  gold: phrase('Gold', '銀兩'),
  reputation: phrase('Reputation', '聲望'),
  satisfaction: phrase('Satisfaction', '滿意度'),
  speed: phrase('Speed', '速度'),
  pause: phrase('Pause', '暫停'),
  paused: phrase('Paused. The inn waits, even while you are away.', '暫停中。就算你離開，客棧也會等你。'),
  morning: phrase('Next morning', '到隔天早上'),
  rooms: phrase('Rooms of the inn', '客棧各處'),
  panels: phrase('Business', '經營'),
  settings: phrase('Settings', '設定'),
  leave: phrase('Street', '回街上'),
  back: phrase('Back', '返回'),
  goTo: phrase('Go to: {{place}}', '前往{{place}}'),

  less: phrase('Less: {{what}}', '減少{{what}}'),
  more: phrase('More: {{what}}', '增加{{what}}'),
  level: phrase('Lv {{level}}', '{{level}} 級'),
  days: { ...phrase('{{count}} days', '{{count}} 天'), enOne: '1 day' },
  needsFame: phrase('Reputation {{fame}}', '聲望 {{fame}}'),
  comma: phrase(', ', '、'),

  popOut: phrase('Pop out', '彈出小視窗'),
  compact: phrase('Compact view', '小視窗模式'),
  expand: phrase('Go inside', '進客棧'),

  profitToday: phrase('Today', '今日'),
  waitsForYou: phrase('Something is waiting for you', '有事等你決定'),

  welcome: phrase(
    'Your aunt went out for vinegar a month ago. She has left you her inn, her manager, and two rules: no blade is drawn under this roof, and nobody leaves hungry.',
    '姑姑一個月前出門買醋，到現在還沒回來。她留給你一間客棧、一位掌櫃，和兩條規矩：屋簷下不動刀，沒有人餓著肚子走。',
  ),
  yourName: phrase('Your name', '你的名字'),
  yourLook: phrase('Your look', '你的模樣'),
  male: phrase('Young man', '少年'),
  female: phrase('Young woman', '姑娘'),
  open: phrase('Open the doors', '開門做生意'),

  elsewhere: phrase('The inn is open in another tab.', '客棧正在另一個分頁營業。'),
  takeOver: phrase('Run it here', '改在這裡經營'),

  away: phrase('While you were away', '你不在的時候'),
  awayDays: phrase('{{days}} d {{hours}} h went by at the inn.', '客棧裡過了 {{days}} 天 {{hours}} 小時。'),
  awayLimit: phrase(
    'It runs without you for up to 24 real hours.',
    '你離開後，客棧最多會自己營業 24 小時（現實時間）。',
  ),
  served: phrase('Guests served', '招待客人'),
  lost: phrase('Guests lost', '流失客人'),
  lodgers: phrase('Lodgers', '住宿客人'),
  income: phrase('Income', '收入'),
  costs: phrase('Running costs', '營運支出'),
  profit: phrase('Profit', '淨利'),
  carryOn: phrase('Back to work', '繼續經營'),
};

export const PANEL_NAMES = {
  today: phrase('Today', '今日'),
  staff: phrase('Staff', '夥伴'),
  menu: phrase('Menu', '菜單'),
  store: phrase('Stock', '庫存'),
  build: phrase('Build', '擴建'),
  yard: phrase('Garden', '菜園'),
  ledger: phrase('Ledger', '帳簿'),
};

export const NOTICES = {
  relief: phrase('A neighbour has left rice at the door.', '鄰居在門口放了一袋米。'),
  unpaid: phrase('Wages are owed, and spirits are low.', '薪水發不出來，大家心情低落。'),
  sprouts: phrase('Your sprout’s harvest is today’s special.', '你種的豆芽送到了，今天加菜。'),
  vipCame: phrase('A VIP has come. Earn four stars!', '貴客上門，要拿到四顆星！'),
  vipPleased: phrase('The VIP is delighted, and leaves a gift.', '貴客吃得開心，留下了賞銀。'),
  banquetOffered: phrase('Someone wants to book a banquet.', '有人想來訂宴席。'),
  banquetWon: phrase('The banquet was a success.', '宴席辦得賓主盡歡。'),
  banquetLost: phrase('The banquet’s host will not pay the fee.', '宴席搞砸了，主人不肯付酬金。'),
  waited: phrase('A guest tired of waiting.', '有客人等不下去，走了。'),
  nothing: phrase('A guest found nothing to order.', '有客人點不到菜，走了。'),
  bilked: phrase('A guest slipped out without paying.', '有客人吃了霸王餐。'),
  dayClosed: phrase('The day’s profit: {{profit}}', '今日結算，淨利 {{profit}}'),
  monthClosed: phrase('The month’s profit: {{profit}}', '本月結算，淨利 {{profit}}'),
  goal: phrase('Done: {{goal}} (+{{reward}})', '達成：{{goal}}（+{{reward}}）'),
  hired: phrase('{{who}} has joined the inn.', '{{who}}加入了客棧。'),
  skilled: phrase('{{who}} is better at {{skill}}.', '{{who}}的{{skill}}進步了。'),
  built: phrase('{{facility}}: the work is done.', '{{facility}}完工了。'),
  researched: phrase('New recipe: {{dish}}. Put it on the menu!', '研發出「{{dish}}」，快加進菜單！'),
};
