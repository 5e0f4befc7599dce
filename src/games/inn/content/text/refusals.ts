import { phrase } from '../phrase';

export const REFUSALS = {
  gold: phrase('There is not enough gold.', '銀兩不夠。'),
  fame: phrase('The inn needs more reputation first.', '客棧的聲望還不夠。'),
  kitchen: phrase('That needs a better kitchen.', '得先升級廚房。'),
  limit: phrase('That is as far as it goes.', '不能再調了。'),
  already: phrase('That is already so.', '已經是這樣了。'),
  notHired: phrase('They do not work here yet.', '這個人還沒加入客棧。'),
  notWaiting: phrase('That guest needs nothing more from you.', '這位客人不用你再費心了。'),
  handsFull: phrase('You can see to two guests at a time.', '你一次最多只能招呼兩位客人。'),
  topLevel: phrase('It cannot be bettered.', '已經是最高等級了。'),
  nothingBroken: phrase('Nothing needs mending.', '沒有東西需要修。'),
  noYard: phrase('Build the yard first.', '得先整修庭院。'),
  noOffer: phrase('Nobody has asked for a banquet.', '目前沒有人來訂席。'),
  unknownDish: phrase('Research that recipe first.', '得先研發這道菜。'),
  menuFull: phrase(
    'The menu is full. Take a dish off, or improve the kitchen.',
    '菜單滿了。撤下一道菜，或是升級廚房。',
  ),
  lastDish: phrase('The menu needs at least one dish.', '菜單上至少要留一道菜。'),
  researching: phrase('The kitchen is working on another recipe.', '廚房正在研發別道菜。'),
  notSold: phrase(
    'The market has none. Harvest the sprout down the street.',
    '市集沒有賣，去收成街上那株豆芽吧。',
  ),
  storeFull: phrase('The store is full.', '儲藏室滿了。'),
  noneLeft: phrase('There is none left.', '已經沒有了。'),
  stationFull: phrase('That station is full.', '這個崗位已經滿了。'),
  bonusGiven: phrase('One red envelope a month is the custom.', '照規矩，紅包一個月只發一次。'),
};

export type Refusal = keyof typeof REFUSALS;
