import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const father = phrase('New Father', '剛當爹的人');
const boy = phrase('Small Boy', '小男孩');
const mapper = phrase('Map Seller', '賣地圖的');

export const GOOD_NAME: Story[] = [
  event(
    'namedChild',
    phrase('A Namesake', '取名'),
    { year: 2, month: 5 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          father,
          'happy',
          'It’s a girl! We met at that table, so we mean to name her after something on your menu.',
          '生了，是個女兒！我們夫妻就是在那張桌子認識的，想從你們菜牌上挑個名字。',
        ),
        say(
          'manager',
          'normal',
          'He is inclining toward Pickled Radish, Boss. I believe that somebody ought to speak for the child.',
          '東家，他中意的是「醃蘿蔔」。沈某以為，總得有人替孩子說句話。',
        ),
      ),
    ],
    [
      choice(
        'Suggest Osmanthus.',
        '不如叫桂花。',
        { satisfaction: 8, personality: { benevolent: 2 } },
        narrate(
          'The mother sends round a dozen red eggs, and a note that says only “Thank you.” It is underlined.',
          '孩子的娘送來一打紅蛋，附了張字條，只寫「多謝」二字，還圈了三圈。',
        ),
      ),
      choice(
        'It is a very good radish.',
        '那蘿蔔是真的不錯。',
        { boon: { kind: 'traffic', times: 1.15, days: 5 }, personality: { humble: -3 } },
        say(
          'manager',
          'sad',
          'She is thriving, Boss. In about fifteen years, I fear, she will call.',
          '東家，孩子長得很好。再過十五年，恐怕她會親自上門。',
        ),
      ),
      choice(
        'Give the first-month feast, and let the guests vote.',
        '請一桌滿月酒，讓客人來選。',
        { gold: -200, mood: 8, exp: 50 },
        narrate(
          'The guests choose “More Wine”. The mother overrules them.',
          '客人一致選了「再來一壺」。孩子的娘沒理他們。',
        ),
      ),
    ],
  ),
  event(
    'smallCritic',
    phrase('The Youngest Critic', '最小的食客'),
    { year: 2, month: 6, hired: ['chef'] },
    [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(boy, 'normal', 'It’s all right. My gran’s is better.', '還可以啦。我阿嬤煮的比較好吃。'),
        say(
          'chef',
          'angry',
          'Better? BETTER? Fetch this gran! Sit, you. Finish it. Then fetch her!',
          '比較好吃？比較好吃？把你阿嬤給我請來！坐下，先吃完，吃完再去請！',
        ),
      ),
    ],
    [
      choice(
        'Hold the contest.',
        '那就比一場。',
        { boon: { kind: 'traffic', times: 1.25, days: 5 }, fatigue: 8 },
        say(
          'chef',
          'happy',
          'Lost! Burns the rice on purpose, the old fox. Ha! Coming back tomorrow to show me.',
          '輸了！那老狐狸故意留一層鍋巴。哈！明天她還要來教老娘。',
        ),
      ),
      choice(
        'Ask him what his gran puts in.',
        '問他阿嬤放了什麼。',
        { exp: 60, affection: { chef: 5 } },
        say(boy, 'happy', 'Nothing. She blows on it for me first.', '沒放什麼啊。她會先幫我吹一吹。'),
      ),
      choice(
        'Nobody beats a gran. Give him a bun.',
        '阿嬤是贏不了的。送他個包子。',
        { satisfaction: 5, personality: { humble: 3 } },
        narrate(
          'He says that his gran’s buns are better too, and takes a second.',
          '他說包子也是阿嬤做的比較好吃，然後又拿了一個。',
        ),
      ),
    ],
  ),
  event(
    'onTheMap',
    phrase('On the Map', '上了地圖'),
    { year: 2, month: 9 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          mapper,
          'happy',
          'Every traveller to Lin’an buys my map. For a small consideration, your inn could be drawn rather large.',
          '進臨安的人，人手一張我的地圖。只要一點心意，貴店可以畫得大一些。',
        ),
        say(
          'manager',
          'normal',
          'I observe that the noodle stall at the bridge is somewhat larger than the palace.',
          '沈某倒是瞧見，橋頭那個麵攤，比皇宮還大上一圈。',
        ),
      ),
    ],
    [
      choice(
        'Be as large as West Lake.',
        '畫得跟西湖一樣大。',
        { gold: -500, boon: { kind: 'lodging', times: 1.4, days: 10 }, personality: { humble: -3 } },
        narrate(
          'The rooms are full for days. One party has brought a boat.',
          '客房一連滿了好幾天。有一夥人還扛了條船來。',
        ),
      ),
      choice(
        'Correct his roads, for nothing.',
        '不收錢，替他把路改對。',
        { fatigue: 8, satisfaction: 8, personality: { righteous: 3 } },
        say(
          'manager',
          'happy',
          'He has drawn us very small, Boss, with a note: “Ask here.”',
          '東家，他把咱們畫得極小，旁邊註了一行：「迷路問此處。」',
        ),
      ),
      choice(
        'Those who are hungry will find us.',
        '肚子餓的自然找得到。',
        { mood: 5, personality: { frugal: 3 } },
        narrate(
          'On the new map your inn is a swamp. Several scholars come to study it, and stay to lunch.',
          '新地圖上，客棧成了一片沼澤。幾位讀書人專程來考察，順便吃了午飯。',
        ),
      ),
    ],
  ),
  event(
    'wornStep',
    phrase('The Worn Threshold', '踏凹的門檻'),
    { year: 2, month: 11 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'The threshold has been trodden into a shallow dish. After rain, a sparrow bathes in it.',
          '大門的門檻被踏出一個淺淺的凹。下過雨，有麻雀在裡頭洗澡。',
        ),
        say(
          'manager',
          'normal',
          'It is only a few years old, Boss. I believe that nobody has ever worn one out so quickly.',
          '東家，這門檻換上去還沒幾年。踏得這麼快的，沈某還是頭一回見。',
        ),
      ),
    ],
    [
      choice(
        'Lay a new one, of stone.',
        '換一道石頭的。',
        { gold: -200, repair: 25 },
        narrate(
          'The mason promises three hundred years. The manager makes a note to hold him to it.',
          '石匠擔保能用三百年。掌櫃記了下來，說到時候要找他對。',
        ),
      ),
      choice(
        'Leave it. It was honestly earned.',
        '留著，那是客人踏出來的。',
        { satisfaction: 8, mood: 5, personality: { humble: 2 } },
        narrate(
          'Shopkeepers start coming to step on it for luck. It wears faster than ever.',
          '街坊的店家都來踩一腳沾喜氣，凹得更快了。',
        ),
      ),
      choice(
        'Turn it over.',
        '翻個面再用。',
        { repair: 10, fatigue: 5, personality: { frugal: 3 } },
        say(
          'manager',
          'surprised',
          'It is worn on that side too, Boss. I fear that it was not so new as we were told.',
          '東家，那一面也是凹的。看來當初說是新的，不大實在。',
        ),
      ),
    ],
  ),
];
