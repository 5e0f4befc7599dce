import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const dandy = phrase('Young Lord', '衙內');
const swimmer = phrase('Tide Rider', '弄潮兒');

export const AUTUMN: Story[] = [
  event(
    'crickets',
    phrase('The General in the Stove', '灶下大將軍'),
    { season: 'autumn', hired: ['chef'] },
    [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'angry',
          'There’s a man in brocade on my floor! Shift him, or I’ll season him!',
          '有個穿錦袍的趴在老娘廚房地上！給我弄走，不然連他一起醃！',
        ),
        say(
          dandy,
          'surprised',
          'Hush! Behind the stove. Hear that rasp? Blue head, gold wings. That is a general. That is one cricket in ten thousand.',
          '噓！灶後面，聽見沒有？青頭金翅，這是大將軍，一萬隻裡才出一隻！',
        ),
        say(
          dandy,
          'normal',
          'I have lost a house and a boat this season. With him I could win back the boat. I’ll pay, and I’ll only need to take down one wall.',
          '我這一季輸了一棟宅子一條船，有了牠，船就贏得回來。錢照付，只要拆你們一面牆。',
        ),
        say(
          'chef',
          'normal',
          'That bug pipes up when the fire’s right for rice! Not burnt a pot since he came!',
          '火候剛好能燜飯，那隻蟲就叫！牠來了以後，老娘一鍋都沒焦過！',
        ),
        say(
          'chef',
          'angry',
          'Not that I care! Wouldn’t make a mouthful!',
          '我可不是捨不得！那麼一丁點，塞牙縫都不夠！',
        ),
      ),
    ],
    [
      choice(
        'Sell. Mind the wall.',
        '賣。拆牆小心點。',
        { gold: 280, repair: -15, affection: { chef: -8 }, personality: { frugal: 5 } },
        narrate(
          'The general leaves in an ivory jar. That evening Siniang stands over the rice with her head on one side, waiting.',
          '大將軍住進象牙罐走了。那天晚上，四娘守著飯鍋，側著頭等了很久。',
        ),
      ),
      choice(
        'He is staff, and he’s not for sale.',
        '牠是本店的夥計，不賣。',
        { mood: 6, satisfaction: -3, affection: { chef: 12 }, personality: { benevolent: 3, frugal: -3 } },
        say(
          'chef',
          'happy',
          'Soft as tofu, you are! Mind your great feet, that’s his bit of pear!',
          '你那顆心是豆腐做的啊！腳給我拿開，那塊梨是牠的！',
        ),
      ),
      onlyIf(
        { personality: { cautious: -10 } },
        choice(
          'Bring your champions here. The house takes all bets.',
          '把你們的蟲都帶來，本店做莊。',
          {
            gold: 300,
            cleanliness: -20,
            reputation: -0.3,
            boon: { kind: 'traffic', times: 1.3, days: 3 },
            personality: { cautious: -5, righteous: -3 },
          },
          narrate(
            'Raised on pork fat and shouting, he beats seven aristocrats in a row, and is back behind the stove in time for the rice.',
            '吃豬油、聽罵聲長大的，果然不同。牠一連打敗七位名門子弟，還趕得及回灶下報飯熟。',
          ),
        ),
      ),
    ],
  ),
  event(
    'tidalBore',
    phrase('The Great Tide', '錢塘大潮'),
    { season: 'autumn', reputation: 14 },
    [
      scene(
        'river',
        ['player', 'manager'],
        narrate(
          'All Lin’an is on the sea wall. Far down the bay lies a white thread, and a sound like furniture being moved in heaven.',
          '全臨安都擠在海塘上。海門那頭浮起一條白線，聲音像天上有人在搬家具。',
        ),
        say(
          swimmer,
          'happy',
          'Innkeeper! I ride the bore with a flag in each hand and never wet the silk. Your name on both, for a hundred and fifty gold!',
          '東家！我兩手各舉一面旗迎潮，旗尾不沾一滴水。一百五十兩，兩面都寫你家店名！',
        ),
        say('player', 'normal', 'How old are you?', '你幾歲？'),
        say(
          swimmer,
          'normal',
          'Fifteen. My brother did it for Riverview Tower, three years running. Nearly four.',
          '十五。我哥替望江樓舉過三年。差一點就四年。',
        ),
        say(
          'manager',
          'sad',
          'He will go in whether we pay or not. For someone cheaper, with a heavier flag.',
          '我們不雇，他照樣會下水。替出價更低的人，舉更重的旗。',
        ),
      ),
    ],
    [
      choice(
        'Hire him, and buy the lightest silk there is.',
        '雇他，旗子用最輕的絹。',
        {
          gold: -150,
          boon: { kind: 'traffic', times: 1.4, days: 6 },
          mood: -5,
          personality: { cautious: -5 },
        },
        narrate(
          'The wave goes over him. You count to nineteen. Then your name comes up out of the river, dry, and a hundred thousand people roar it.',
          '浪頭蓋過他。你數到十九。然後店名從江裡冒出來，是乾的，十萬人齊聲叫好。',
        ),
        say('manager', 'sad', 'You may let go of my arm now.', '東家，我的手臂可以還我了。'),
      ),
      choice(
        'Pay him the same to wave them on the bank.',
        '錢照給，站在岸上舉就好。',
        {
          gold: -150,
          reputation: 0.4,
          affection: { manager: 8 },
          personality: { benevolent: 6, cautious: 4 },
        },
        say(swimmer, 'angry', 'On the bank? Like a shop?', '站岸上？那不就是根旗竿？'),
        narrate(
          'He sulks through the whole tide. A woman in the crowd never once looks at the river.',
          '他臭著臉站完整場。人群裡有個婦人，從頭到尾沒看江一眼。',
        ),
      ),
      choice(
        'We came to sell buns. Find a good spot.',
        '我們是來賣炊餅的，找個好位子。',
        { gold: 200, food: { flour: -4 }, fatigue: 10, personality: { frugal: 4, benevolent: -3 } },
        narrate(
          'On tide day a bun fetches five times the menu price, and you sell out. Afterwards you count the flags coming ashore, twice, and it comes out right.',
          '觀潮日的炊餅比菜牌貴上五倍，照樣賣得精光。潮退後，你數了數上岸的旗子，又數一遍，一面也沒少。',
        ),
      ),
      choice(
        'We only came to watch.',
        '我們只是來看潮的。',
        { mood: 6, personality: { cautious: 2 } },
        narrate(
          'He goes in for a pawnshop, under a flag like a wet quilt. You see nothing of the famous tide, only one small head, until it is safe ashore.',
          '他替一家當鋪下了水，那面旗重得像濕棉被。名滿天下的大潮你一眼也沒看，只盯著一顆小腦袋，盯到它上岸。',
        ),
      ),
    ],
  ),
];
