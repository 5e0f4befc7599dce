import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const carter = phrase('Old Carter', '老車夫');
const north = phrase('North Bucket', '北桶老大');
const south = phrase('South Bucket', '南桶老大');

export const ROADSIDE: Story[] = [
  event(
    'paperMoney',
    phrase('Paper Money', '過期的會子'),
    { reputation: 7 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'An old carter has had the cheapest thing on the menu. He pays from a bundle sewn into his coat.',
          '一個老車夫點了最便宜的菜。付帳時，他拆開棉襖，取出縫在裡頭的一疊會子。',
        ),
        say(
          carter,
          'happy',
          'Never been folded. Six years I’ve put by, and tomorrow I buy my own mule.',
          '一張都沒摺過。存了六年，明天就去買一頭自己的騾子。',
        ),
        say(
          'manager',
          'sad',
          'A word, Boss. These are the old issue. The Treasury called them in last month. It was on a notice in town.',
          '東家，借一步說話。這是上一界的會子，上個月就收兌完了。城裡貼過告示。',
        ),
        say('player', 'surprised', 'So what are they worth?', '那現在值多少？'),
        say('manager', 'normal', 'It is very good paper.', '紙是很好的紙。'),
        say(
          carter,
          'happy',
          'I’ve seen the one I want. She’s got a white ear.',
          '我都看好了，一隻耳朵是白的。',
        ),
      ),
    ],
    [
      choice(
        'Offer to change the lot for silver. Say nothing.',
        '說店裡正缺會子，全跟他換成銀子。',
        { gold: -200, mood: 10, affection: { manager: 10 }, personality: { benevolent: 8, frugal: -4 } },
        say(
          carter,
          'normal',
          'Well, if it helps you out. You want to be careful with silver, mind. Paper’s the coming thing.',
          '好吧，就當幫你們一個忙。不過少用點銀子，往後是紙的天下。',
        ),
      ),
      choice(
        'Tell him, and go and queue at the Treasury.',
        '照實說，再陪他去會子庫求情。',
        {
          fatigue: 15,
          reputation: 0.5,
          boon: { kind: 'traffic', times: 0.85, days: 2 },
          personality: { righteous: 6 },
        },
        narrate(
          'Two days and five windows later, a clerk allows him half. He buys a donkey, and does not discuss its ears.',
          '排了兩天，換了五個窗口，總算兌回一半。他買了頭驢，沒再提耳朵的事。',
        ),
      ),
      choice(
        'Pass them off quickly on the wine merchant.',
        '趁酒商還沒聽說，替他脫手。',
        { gold: 60, items: ['wine'], reputation: -0.5, personality: { righteous: -7, benevolent: 3 } },
        narrate(
          'The carter gets his mule and you get a commission. By the month’s end the notes have paid eleven people, all of them furious.',
          '車夫買到騾子，你還抽了三成。到月底，那疊會子轉了十一手，十一個人都在罵。',
        ),
      ),
    ],
  ),
  event(
    'nightSoil',
    phrase('A Valuable Asset', '肥水之爭'),
    { reputation: 2 },
    [
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'Dawn. Two men with carrying poles are squaring up outside. Nobody is standing near them.',
          '天剛亮，兩個挑擔的漢子在門外對峙。看熱鬧的人都站得很遠。',
        ),
        say(
          north,
          'angry',
          'My father emptied this privy! I was carried here in the other bucket!',
          '這間茅房從我爹那一代就歸我們倒！我小時候就是坐另一個桶來的！',
        ),
        say(
          south,
          'angry',
          'It’s south of the ditch! I’ll take it to the Prefect! I’ll take him a sample!',
          '它明明在水溝南邊！我要告到府衙去！連證物一起挑去！',
        ),
        say('player', 'surprised', 'They’re fighting to take it away?', '他們是搶著要？'),
        say(
          'manager',
          'happy',
          'The farms pay by quality. It is the most sincere review that our cooking has had.',
          '菜農是看成色給價的。本店的伙食，從沒得過這麼實在的好評。',
        ),
      ),
    ],
    [
      choice(
        'Auction it.',
        '價高者得。',
        { gold: 110, cleanliness: -15, personality: { frugal: 5, benevolent: -2 } },
        narrate(
          'South wins, at a price so ruinous that he has to take on six more streets, and gets to you last.',
          '南桶得標。出價太狠，他只好多包六條街，每天最後才輪到你家。',
        ),
      ),
      choice(
        'North keeps it. A family trade is a family trade.',
        '祖傳的生意，還是歸北桶。',
        { food: { greens: 5 }, cleanliness: 5, personality: { righteous: 3 } },
        say(
          north,
          'happy',
          'You’ll have the first cabbages off that field. In a manner of speaking, you’ll be having them back.',
          '那塊田頭一批青菜一定送來。說起來，也算物歸原主。',
        ),
      ),
      choice(
        'Odd days North, even days South.',
        '單日歸北，雙日歸南。',
        { cleanliness: 25, satisfaction: -3, personality: { cautious: 3, humble: 2 } },
        narrate(
          'It has never been so clean. But each of them now waits by the door on his day, urging the guests to have seconds.',
          '茅房從沒這麼乾淨過。只是兩人輪流守在門口，殷勤地勸客人多吃一碗。',
        ),
      ),
    ],
  ),
];
