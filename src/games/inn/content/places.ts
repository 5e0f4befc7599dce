import type { Phrase } from '../../../kernel/text';
import type { Background, FoeId, GoodsId, PlaceId } from './ids';
import { phrase } from './phrase';
import type { Condition, Effects } from './stories/script';

export const ESCORT_PAY = 300;
export const TRADE_PAY = 200;
export const ROAD = {
  /** Days after a success before a place has work again. */
  restDays: 12,
  /** Days for which an ambushed party waits for the player, before it fights by itself. */
  holdsOutDays: 2,
  cargo: 6,
  expADay: 12,
  fatigue: 30,
  /** Rain and snow on the day of leaving multiply the risk. */
  foulWeather: 1.25,
};

export interface Place {
  name: Phrase;
  about: Phrase;
  kind: 'escort' | 'trade' | 'explore';

  days: number;
  pay: number;
  /** The chance of an ambush, who lies in wait, and where. */
  risk: number;
  foes: FoeId[];
  ground: Background;
  opens: Condition;
  /** What a trading trip sells there. */
  wants?: GoodsId[];
  /** An exploration turns up one of these. */
  finds?: Effects[];
}

export const PLACES: Record<PlaceId, Place> = {
  westLake: {
    name: phrase('West Lake', '西湖'),
    about: phrase('Pleasure boats drop all sorts of things.', '畫舫上的人，什麼東西都會掉。'),
    kind: 'explore',
    days: 1,
    pay: 0,
    risk: 0.3,
    foes: ['thug'],
    ground: 'river',
    opens: {},
    finds: [
      { items: ['hairpin'] },
      { items: ['poems'] },
      { items: ['wine', 'pastry'] },
      { food: { fish: 3 }, gold: 40 },
    ],
  },
  dragonWell: {
    name: phrase('Dragon Well', '龍井'),
    about: phrase(
      'The tea growers need paper to wrap it and incense to pray for it.',
      '茶農要紙包茶，也要香求個好天氣。',
    ),
    kind: 'trade',
    days: 2,
    pay: TRADE_PAY,
    risk: 0.3,
    foes: ['wolf', 'wolf'],
    ground: 'forest',
    opens: {},
    wants: ['incense', 'paper'],
  },
  ferry: {
    name: phrase('The Ferry', '錢塘渡口'),
    about: phrase(
      'A nervous draper, and a chest that he will not discuss.',
      '一位緊張的布商，和一口他不肯多談的箱子。',
    ),
    kind: 'escort',
    days: 2,
    pay: ESCORT_PAY,
    risk: 0.6,
    foes: ['thug', 'thug'],
    ground: 'road',
    opens: {},
  },
  lingyin: {
    name: phrase('Lingyin Temple', '靈隱寺'),
    about: phrase('Herbs on the hill, and monks who pay in medicine.', '後山有藥草，寺裡的師父拿藥當謝禮。'),
    kind: 'explore',
    days: 2,
    pay: 0,
    risk: 0.35,
    foes: ['boar'],
    ground: 'temple',
    opens: { reputation: 8 },
    finds: [
      { items: ['salve', 'salve', 'elixir'] },
      { items: ['fineTea', 'salve'] },
      { items: ['medicalBook'] },
      { gear: 'staff', food: { herbs: 2 } },
    ],
  },
  fuyang: {
    name: phrase('Fuyang', '富陽'),
    about: phrase('A town of paper makers, cold and thirsty.', '滿城都是造紙的人，又冷又渴。'),
    kind: 'trade',
    days: 4,
    pay: 2 * TRADE_PAY,
    risk: 0.4,
    foes: ['bandit', 'wolf'],
    ground: 'forest',
    opens: { reputation: 25 },
    wants: ['furs', 'teaBrick'],
  },
  shaoxing: {
    name: phrase('Shaoxing', '紹興'),
    about: phrase(
      'Forty jars of wine. Everyone on the road can smell them.',
      '四十罈好酒，整條路上的人都聞得到。',
    ),
    kind: 'escort',
    days: 4,
    pay: 3 * ESCORT_PAY,
    risk: 0.65,
    foes: ['bandit', 'bandit', 'archer'],
    ground: 'road',
    opens: { reputation: 35 },
  },
  oldGranary: {
    name: phrase('Old Granary', '舊常平倉'),
    about: phrase('Shut for twenty years, and not as empty as it should be.', '封了二十年，裡頭卻不太安靜。'),
    kind: 'explore',
    days: 2,
    pay: 0,
    risk: 0.5,
    foes: ['bandit', 'thug'],
    ground: 'town',
    opens: { flags: ['granaryKnown'] },
    finds: [
      { gold: 250, items: ['smokeBomb'] },
      { items: ['antiqueVase'] },
      { gear: 'paddedCoat', items: ['warBook'] },
    ],
  },
  suzhou: {
    name: phrase('Pingjiang', '平江府'),
    about: phrase(
      'A dowry, up the canal. The chief has been waiting for it.',
      '一船嫁妝走運河，寨主已經等很久了。',
    ),
    kind: 'escort',
    days: 6,
    pay: 7 * ESCORT_PAY,
    risk: 0.7,
    foes: ['chief', 'pirate', 'archer'],
    ground: 'river',
    opens: { reputation: 55 },
  },
  mingzhou: {
    name: phrase('Mingzhou', '明州'),
    about: phrase(
      'Sea captains buy all the silk and celadon that they can stow.',
      '海船的綱首，有多少絲綢青瓷就收多少。',
    ),
    kind: 'trade',
    days: 6,
    pay: 3 * TRADE_PAY,
    risk: 0.5,
    foes: ['pirate', 'pirate'],
    ground: 'river',
    opens: { reputation: 50 },
    wants: ['silk', 'porcelain'],
  },
  tianmu: {
    name: phrase('Mount Tianmu', '天目山'),
    about: phrase('Old trees, deep mist, and large paw prints.', '古木參天，雲霧很深，腳印很大。'),
    kind: 'explore',
    days: 6,
    pay: 0,
    risk: 0.55,
    foes: ['tiger'],
    ground: 'mountain',
    opens: { flags: ['auntTraced'] },
    finds: [
      { gear: 'sabre', items: ['rareSpice'] },
      { gear: 'jadeCharm' },
      { gold: 900, items: ['pendant'] },
    ],
  },
};
