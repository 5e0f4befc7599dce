import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const SPRING: Story[] = [
  {
    id: 'festival.newYear',
    kind: 'festival',
    title: phrase('New Year’s Day', '元旦'),
    triggerType: 'time',
    triggerCondition: { month: 1, day: 1 },
    againAfterDays: 1,
    scenes: [
      scene(
        'road',
        ['manager'],
        narrate(
          'New Year’s Day. The road is red with firecracker paper, and all along it last year’s peachwood charms are coming down.',
          '大年初一，滿地都是爆竹的紅紙屑，家家戶戶忙著取下去年的桃符。',
        ),
        say(
          'manager',
          'normal',
          'Our door gods have been out in all weathers for a year, unpaid. I always feel I should say a few words.',
          '兩位門神風吹雨打站了一年，半點工錢也沒領。每回換下來，我總覺得該說幾句。',
        ),
      ),
      scene(
        'lobby',
        ['manager'],
        narrate(
          'A bag of herbs has hung in the well all night. Now it goes into warm wine, and the whole house faces east to drink tusu.',
          '藥囊在井裡浸了一夜，這時撈起來投進溫酒。滿屋子的人面朝東方，等著喝屠蘇。',
        ),
        say(
          'manager',
          'normal',
          'The youngest drinks first, for gaining a year. The oldest drinks last, for losing one.',
          '年紀小的先喝，賀他得了一歲；年紀大的後喝，因為少了一歲。',
        ),
        say(phrase('Small Girl', '小丫頭'), 'surprised', 'It tastes like a cupboard!', '好像在喝藥櫃子！'),
        say(
          phrase('Pedlar', '貨郎'),
          'happy',
          'After you, Manager. I’m thirty-nine.',
          '掌櫃先請，我才三十九。',
        ),
        say(
          'manager',
          'normal',
          'That is what I like about the New Year. So much changes, and you are always thirty-nine.',
          '過年就是這點好。萬象更新，只有你年年三十九。',
        ),
        say(
          phrase('Pedlar', '貨郎'),
          'happy',
          'And for three days the law allows gambling! Six coins in a bowl, all tails wins. Anything on my tray!',
          '官府還開放關撲三天呢！六枚錢擲進碗裡，全是背面就算贏，擔子上的東西隨你挑！',
        ),
        say(
          'manager',
          'happy',
          'They say the year goes on as its first morning does. How shall we spend it, Boss?',
          '都說初一早上怎麼過，一整年就怎麼過。東家，今年怎麼開頭？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Tusu for everyone who passes the door.', '路過的，都請一杯屠蘇。'),
        effects: { gold: -60, reputation: 0.6, satisfaction: 6, personality: { frugal: -3, benevolent: 3 } },
        reply: [
          say(
            'manager',
            'normal',
            'Ninety people have now lined up in order of age. No two of them agree on it.',
            '門外九十個人正在照年紀排隊，沒有一個肯排後面。',
          ),
        ],
      },
      {
        text: phrase('Hang the new charms and oil the hinges.', '掛上新桃符，順便給門軸上油。'),
        effects: { repair: 12, mood: 5, personality: { cautious: 3, frugal: 2 } },
        reply: [
          narrate(
            'The new gods glare splendidly. The old ones go under the short leg of a table, where they go on protecting the house.',
            '新門神瞪得很有精神。舊的兩位墊到了桌腳底下，繼續保佑闔家平穩。',
          ),
        ],
      },
      {
        text: phrase('Throw the coins until something is won.', '關撲！擲到贏為止。'),
        effects: { gold: -40, items: ['cheapTrinket', 'pastry'], mood: 8, personality: { cautious: -4 } },
        reply: [
          say(
            phrase('Pedlar', '貨郎'),
            'happy',
            'Two prizes, at half what they’re worth! On New Year’s morning! I shall be ruined all year!',
            '連中兩樣，才花一半的價錢！大年初一就這樣，我今年要賠一整年啦！',
          ),
        ],
      },
      {
        text: phrase('Have Siniang make New Year noodles.', '請四娘下一鍋新年湯餅。'),
        needs: { hired: ['chef'] },
        effects: { affection: { chef: 8 }, boon: { kind: 'dishPrice', times: 1.15, days: 3 } },
        reply: [
          say(
            'chef',
            'angry',
            'No scolding on New Year’s Day. It’s bad luck. So I am smiling. Get out of my lovely kitchen.',
            '初一不能罵人，不吉利。所以我在笑。請你們，吉祥如意地，滾出廚房。',
          ),
        ],
      },
    ],
  },
  {
    id: 'festival.lanterns',
    kind: 'festival',
    title: phrase('The Lantern Festival', '元宵'),
    triggerType: 'time',
    triggerCondition: { month: 1, day: 15 },
    againAfterDays: 1,
    scenes: [
      nightScene(
        'town',
        ['player', 'manager'],
        narrate(
          'Tonight the city gates stay open. From the road, Lin’an looks like a brazier that someone has just blown on.',
          '今夜城門不關。從官道上望過去，臨安像一盆剛吹旺的炭。',
        ),
        narrate(
          'There are lanterns of glass, of horn, of silk. The women wear white for the moon, with paper moths trembling in their hair.',
          '琉璃燈、羊角燈、絹燈，一路掛到天邊。女子都穿白衣襯月色，鬢邊的鬧蛾兒一步一顫。',
        ),
        say(
          'player',
          'happy',
          'That one has horsemen going round and round inside!',
          '那盞燈裡有人騎馬，一直轉！',
        ),
        say(
          'manager',
          'normal',
          'The general has been chasing that bandit since I was a boy. I think they would both be sorry if he gained.',
          '那位將軍從我小時候就在追那個賊。真追上了，兩位大概都會難過。',
        ),
        say(
          'player',
          'normal',
          'Here’s a riddle. “Bows to everyone, eats nothing, and is always in hot water.”',
          '這盞有燈謎：「有嘴不吃飯，有肚不藏私，一天到晚點頭，見人就吐苦水。」',
        ),
        say('manager', 'normal', 'An innkeeper.', '開客棧的。'),
        say('player', 'happy', 'It’s a teapot. You’re holding one.', '是茶壺。你手上就拿著一把。'),
        say(
          'manager',
          'happy',
          'I stand by my answer. They’ll all be walking home past our door, Boss. What shall we show them?',
          '我的答案也沒錯。東家，這些人回家都得經過我們門口，拿什麼招呼？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Build a hill of lanterns at the gate.', '在門口紮一座燈山。'),
        effects: {
          gold: -120,
          boon: { kind: 'traffic', times: 1.25, days: 3 },
          personality: { frugal: -4, humble: -2 },
        },
        reply: [
          narrate(
            'It is meant to be a turtle carrying a mountain. People come from miles around to see the glowing bun.',
            '本來要紮的是巨龜馱仙山。方圓十里的人都趕來看那顆會發光的饅頭。',
          ),
        ],
      },
      {
        text: phrase('Stay late, and sweep the street for lost things.', '等人散了，提燈去掃街。'),
        effects: { items: ['hairpin'], fatigue: 8, personality: { frugal: 4, righteous: -2 } },
        reply: [
          say(
            'manager',
            'normal',
            'One hairpin and eleven shoes, no two alike. It must have been a good night.',
            '簪子一支，鞋十一隻，沒有一雙成對。看來大家玩得很盡興。',
          ),
        ],
      },
      {
        text: phrase('Let Xiaoman run a table for lost children.', '讓小滿擺張桌子，收留走失的孩子。'),
        needs: { hired: ['waiter'] },
        effects: { affection: { waiter: 12 }, reputation: 0.6, personality: { benevolent: 4 } },
        reply: [
          say(
            'waiter',
            'happy',
            'Blue hat, yours is the lady by the bridge. You, big ears, same as your dad, there he is. Hold hands. No, properly. Don’t let go till you’re home.',
            '藍帽子的，你娘在橋頭。你，耳朵跟你爹一個樣，他在那邊。手牽好。牽緊一點，到家才准放。',
          ),
        ],
      },
      {
        text: phrase('Have Liu Sangeng write our riddles.', '請柳三更來出燈謎。'),
        needs: { hired: ['storyteller'] },
        effects: { affection: { storyteller: 10 }, boon: { kind: 'traffic', times: 1.2, days: 4 } },
        reply: [
          say(
            'storyteller',
            'happy',
            'A hundred riddles, each darker than the last! And the answers, honoured guests, will be given... tomorrow, with lunch.',
            '一百道燈謎，一道難過一道！欲知謎底如何，列位，明日午飯時分解。',
          ),
        ],
      },
    ],
  },
  {
    id: 'festival.qingming',
    kind: 'festival',
    title: phrase('Qingming', '清明'),
    triggerType: 'time',
    triggerCondition: { month: 3, day: 5 },
    againAfterDays: 1,
    scenes: [
      scene(
        'kitchen',
        ['player', 'manager'],
        narrate(
          'For the days of Cold Food, no stove in the land may be lit. Willow hangs from the eaves, strung with little dough swallows.',
          '寒食這幾天，家家不得生火。屋簷下插滿柳條，柳條上串著麵捏的小燕子。',
        ),
        say(
          'player',
          'sad',
          'Cold congee, cold eggs, cold cake. Who is this in honour of, again?',
          '冷粥、冷蛋、冷糕。這到底是在紀念誰？',
        ),
        say(
          'manager',
          'normal',
          'A loyal man who would not come out of a burning wood. I have been drinking cold tea, and I begin to see his point.',
          '一位寧可燒死也不肯下山的忠臣。喝了幾天冷茶，我漸漸覺得他至少是暖和的。',
        ),
      ),
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'This morning the palace pages drill new fire from elm wood. It passes from candle to candle, out of the gates and down the road.',
          '清明一早，宮裡的小內侍用榆木鑽出新火。一支蠟燭傳一支，傳出城門，沿著官道過來。',
        ),
        say(
          phrase('Carter', '車夫'),
          'happy',
          'Fresh fire! Had it from a nun, who had it from a minister’s cook!',
          '新火來囉！我跟尼姑借的，尼姑跟相府的廚子借的！',
        ),
        narrate(
          'Behind him comes half the city, with brooms for the graves and hampers for afterwards.',
          '他身後跟著半座城的人，一手掃墓的掃帚，一手野餐的食盒。',
        ),
        say(
          'manager',
          'normal',
          'They go up weeping and come down tipsy. I think it’s the right way round.',
          '哭著上山，醉著下山。我覺得這個順序很對。',
        ),
        say('player', 'normal', 'Stove first. And then?', '先把灶點上。然後呢？'),
      ),
    ],
    choices: [
      {
        text: phrase('Sweep the graves that nobody visits.', '去掃那些沒人掃的墳。'),
        effects: {
          reputation: 0.6,
          fatigue: 6,
          affection: { manager: 8 },
          personality: { benevolent: 4, humble: 2 },
        },
        reply: [
          say(
            'manager',
            'normal',
            'Travellers, mostly, who got this far. I tell them what’s on the menu.',
            '多半是走到這裡就走不動的外鄉客。我每年都把菜單念給他們聽。',
          ),
        ],
      },
      {
        text: phrase('Sell hampers at the foot of the hill.', '到山腳下賣食盒。'),
        effects: { gold: 150, fatigue: 8, personality: { frugal: 4, benevolent: -2 } },
        reply: [
          narrate(
            'The ancestors are offered everything first and, as usual, leave plenty.',
            '每樣菜都先請祖先用過。祖先照例很客氣，剩下不少。',
          ),
        ],
      },
      {
        text: phrase('Buy the first tea, picked before the fire.', '買一簍火前採的新茶。'),
        effects: { gold: -160, items: ['fineTea'], food: { tea: 2 }, personality: { frugal: -3 } },
        reply: [
          say(
            'manager',
            'happy',
            'New fire, new tea. Please don’t speak to me for a quarter of an hour.',
            '且將新火試新茶。這一刻鐘，請誰都別跟我說話。',
          ),
        ],
      },
      {
        text: phrase('Go and tread the green with Bai Zhi.', '跟白芷去踏青。'),
        needs: { hired: ['herbalist'] },
        effects: { affection: { herbalist: 10 }, food: { herbs: 2, bamboo: 2 }, mood: 5 },
        reply: [
          say(
            'herbalist',
            'normal',
            'View: adequate. Under your left foot: a laxative. Trowel.',
            '風景：尚可。你左腳下那棵：通便。鏟子。',
          ),
        ],
      },
    ],
  },
];
