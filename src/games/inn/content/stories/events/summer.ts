import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const vendor = phrase('Ice Seller', '賣冰婆婆');
const servant = phrase('Boat Servant', '畫舫小廝');

export const SUMMER: Story[] = [
  event(
    'melting',
    phrase('A Cartload of Winter', '一車冬天'),
    { season: 'summer', hired: ['chef'] },
    [
      scene(
        'road',
        ['player', 'chef'],
        narrate(
          'The hottest noon of the year. A cart has broken its axle at your gate, and is dripping.',
          '一年裡最熱的正午。一輛車在門口斷了軸，正滴滴答答地漏水。',
        ),
        say(
          vendor,
          'sad',
          'I cut it in the twelfth month. I buried it under straw. I’ve been up every night since to see that it was comfortable.',
          '臘月裡鑿的冰，拿稻草埋著，半年來我每晚都起來看它睡得好不好。',
        ),
        say(vendor, 'normal', 'Two hundred gold for the load.', '整車兩百兩。'),
        say(
          'chef',
          'angry',
          'For water? Give it an hour and I’ll have it with a dishcloth!',
          '兩百兩買一灘水？再等半個時辰，老娘拿抹布就能收！',
        ),
        say(vendor, 'sad', 'A hundred and eighty. Please talk faster.', '一百八。拜託你們講快一點。'),
      ),
    ],
    [
      choice(
        'Pay her what she first asked.',
        '照她頭一個價給。',
        { gold: -200, recipe: 'icedBalls', satisfaction: 5, personality: { benevolent: 5, frugal: -4 } },
        say(
          vendor,
          'happy',
          'Then I’ll show you what it’s for. Bean flour, honey, roll them small. Smaller. Have you no little finger?',
          '那老身教你們怎麼用。豆粉拌蜜，搓成小丸子。再小。妳沒有小指頭嗎？',
        ),
        say(
          'chef',
          'surprised',
          'Ha! Nobody’s roasted me like that in years! Go on!',
          '哈！好多年沒人敢這樣嗆老娘了！繼續！',
        ),
      ),
      choice(
        'Think it over. Slowly.',
        '容我慢慢考慮。',
        {
          gold: -40,
          boon: { kind: 'dishPrice', times: 1.25, days: 4 },
          reputation: -0.3,
          personality: { benevolent: -6, frugal: 6 },
        },
        narrate(
          'You get half of it for a fifth of the price, and chill everything on the menu. She wrings out the straw before she goes.',
          '最後用兩成價買下剩的一半，樣樣菜都冰鎮了賣。她走之前，把稻草擰了一擰。',
        ),
      ),
      choice(
        'Everyone grab a block. We’ll run it into town.',
        '一人抱一塊，替她跑進城。',
        { fatigue: 18, reputation: 0.4, mood: 5, affection: { chef: 6 }, personality: { benevolent: 4 } },
        say(
          'chef',
          'happy',
          'Give me the big one! Been steamed like a bun since spring!',
          '大塊的給我！入夏以來，老娘都快蒸成包子了！',
        ),
      ),
    ],
  ),
  event(
    'lakeOrder',
    phrase('Delivery to the Lake', '湖上叫菜'),
    { season: 'summer', hired: ['runner'] },
    [
      scene(
        'lobby',
        ['player', 'runner'],
        say(
          servant,
          'normal',
          'Twelve dishes, hot, to my master’s boat on West Lake. He pays triple if the soup is still too hot to drink.',
          '十二道菜，送到西湖上我家主人的船。湯要是還燙嘴，賞三倍。',
        ),
        say('player', 'normal', 'Which boat?', '哪一條船？'),
        say(
          servant,
          'normal',
          'The one with the lanterns. It will be near some lotuses.',
          '掛燈籠的那條，停在荷花旁邊。',
        ),
        say(
          'runner',
          'happy',
          'That’s only four hundred boats. Has it a blue awning, and a strongbox under the second bench?',
          '那也不過四百條。是不是藍篷子，第二張凳子底下有個錢箱？',
        ),
        say(servant, 'surprised', 'How do you know that?', '你怎麼知道？'),
        say(
          'runner',
          'normal',
          'Don’t they all? Now, Chief, would you like it sent by the road, or quickly?',
          '不都是這樣嗎？當家的，您要我走路送，還是要快？',
        ),
      ),
    ],
    [
      choice(
        'Quickly. I won’t ask.',
        '要快。怎麼走我不問。',
        { gold: 300, reputation: -0.3, affection: { runner: 8 }, personality: { cautious: -6 } },
        narrate(
          'The master scalds his tongue and is delighted. Nine households complain of a smell of soup passing overhead.',
          '主人燙了舌頭，大喜。沿路九戶人家去報官，說屋頂上有一陣湯味飛過去。',
        ),
      ),
      choice(
        'By the road, in our apron, in plain sight.',
        '走大路，穿店裡的圍裙，讓人看見。',
        { gold: 100, reputation: 0.4, affection: { runner: 12 }, personality: { righteous: 4 } },
        say(
          'runner',
          'surprised',
          'Lukewarm, wasn’t it? But did you know, Chief, that if you go in by the gangplank, they say thank you?',
          '湯是溫了點吧？不過當家的知道嗎？從跳板上船，人家居然會說謝謝？',
        ),
      ),
      onlyIf(
        { personality: { frugal: -10 } },
        choice(
          'Hire a boat, load the stove, and cook alongside.',
          '租條船，連灶一起搬去現煮。',
          {
            gold: -300,
            reputation: 0.8,
            boon: { kind: 'traffic', times: 1.35, days: 6 },
            personality: { frugal: -5 },
          },
          narrate(
            'By moonrise thirty boats are following yours round the lake like ducklings. You lose money on every one, and they all ask the address.',
            '月亮升起時，三十條船跟在你後頭繞湖，像一串小鴨。每一單都賠錢，每一船都問了店在哪裡。',
          ),
        ),
      ),
    ],
  ),
];
