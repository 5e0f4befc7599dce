import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { battle, event, fight, onlyIf } from './form';

const farmer = phrase('Neighbour', '隔壁老農');
const bandit = phrase('Bandit', '山賊');

export const YARD_RAIDS: Story[] = [
  event(
    'boar',
    phrase('The Earth God’s Pig', '土地公的豬'),
    { reputation: 32, levels: { yard: 1 } },
    [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'Something has ploughed the garden in the night, found the wine lees, and gone to sleep in the middle. Its wife is still eating.',
          '夜裡有東西把菜園犁了一遍，又找到酒糟，就地睡倒。牠太太還在吃。',
        ),
        say(
          farmer,
          'normal',
          'That’s the Old Marquis. He’s had my beans six years running. Some say he belongs to the Earth God.',
          '那是老侯爺，連吃了我六年豆子。有人說牠是土地公養的。',
        ),
        say('player', 'normal', 'What do you say?', '那您說呢？'),
        say(farmer, 'angry', 'I say ginger and spring onion.', '我說該配蔥薑。'),
        say(
          'manager',
          'surprised',
          'He is waking up. I know that look from the guests. He will want someone to blame for his head.',
          '醒了。這眼神我在客人臉上見多了：頭很痛，想找個人怪罪。',
        ),
      ),
    ],
    [
      fight('boar', 'Ginger and spring onion it is.', '那就蔥薑吧。', { personality: { cautious: -5 } }),
      choice(
        'Lay a trail of vegetables back to the hills.',
        '拿菜一路鋪回山上。',
        { food: { greens: -5, fruit: -2 }, fatigue: 8, mood: 5, personality: { benevolent: 5 } },
        narrate(
          'They follow it at a stroll, like officials on a tour of inspection.',
          '夫妻倆沿路慢慢吃回去，派頭像官員下鄉巡視。',
        ),
      ),
      choice(
        'Light incense, and charge to see the holy pig.',
        '點上香，參拜神豬要收錢。',
        { gold: 260, repair: -18, cleanliness: -15, personality: { righteous: -4, frugal: 4 } },
        narrate(
          'Two women pray for sons and a student touches him for luck. The student is expected to recover. The wall is not.',
          '兩位婦人來求子，一個書生伸手摸牠求功名。書生養幾天就會好，牆不會。',
        ),
      ),
    ],
  ),
  ...battle('boar', ['boar', 'boar'], {
    before: scene(
      'yard',
      ['player', 'manager'],
      say(farmer, 'happy', 'I’ll be right behind you! Behind that wall!', '我在後面給你們壓陣！牆的後面！'),
    ),
    won: [
      { food: { pork: 6 }, reputation: 0.5, exp: 60 },
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The Marquis and his lady retire through the hedge. The village is so pleased that it kills a pig, an ordinary one, and sends you half.',
          '侯爺夫婦撞破樹籬逃回山上。全村高興得殺了一頭豬慶祝，普通的那種，分你半隻。',
        ),
      ),
    ],
    lost: [
      { repair: -20, food: { greens: -5, rice: -3 } },
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'They leave by way of the storeroom, which did not have a door on that side.',
          '牠們是從倉庫走的。倉庫那一面本來沒有門。',
        ),
        say(farmer, 'sad', 'It’ll be the Earth God’s, then.', '看來真是土地公養的。'),
      ),
    ],
    fled: [
      { food: { greens: -5 }, repair: -8 },
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'You join the neighbour behind his wall. The Marquis finishes the garden at leisure, has another drink, and is helped home by his wife.',
          '你翻過牆，跟老農蹲在一起。老侯爺慢條斯理吃完菜園，又喝了兩口，才讓夫人扶回山上。',
        ),
        say(
          farmer,
          'normal',
          'Good wall, isn’t it? Six years I’ve been coming here.',
          '這堵牆不錯吧？我蹲了六年了。',
        ),
      ),
    ],
  }),
  event(
    'bandits',
    phrase('A Letter by Arrow', '飛箭借糧'),
    { reputation: 42, hired: ['guard'] },
    [
      nightScene(
        'road',
        ['player', 'guard', 'manager'],
        narrate(
          'An arrow thuds into the doorpost, with a letter. A second arrow brings a correction.',
          '一支箭釘上門柱，綁著信。接著又來一支，是勘誤。',
        ),
        say(
          'manager',
          'normal',
          'Black Wind Fort begs to borrow twenty sacks of rice by moonrise. They have eighty men. Formerly eight.',
          '黑風寨拜上，月出之前，借米二十袋。寨中有八十條好漢。第一封寫的是八條。',
        ),
        say('guard', 'normal', 'Three. The rest are lanterns.', '三個。其他是燈籠。'),
        say('player', 'surprised', 'How can you tell?', '你怎麼看得出來？'),
        say('guard', 'sad', 'Old trick. Good bow, though.', '老招了。弓是真的。'),
        say(
          bandit,
          'angry',
          'Is there an answer? And can we have the arrows back?',
          '到底借不借？還有，箭可以還我們嗎？',
        ),
      ),
    ],
    [
      fight('bandits', 'Come and get them.', '要箭，自己來拿。', {
        personality: { cautious: -4, humble: -2 },
      }),
      choice(
        'Lend them rice. Get a receipt.',
        '米借他們，要立借據。',
        { food: { rice: -8 }, reputation: -0.3, affection: { guard: 6 }, personality: { cautious: 5 } },
        say('guard', 'normal', 'Got children. Heard them.', '有娃。聽見哭了。'),
      ),
      onlyIf(
        { personality: { benevolent: 15 } },
        choice(
          'Carry supper out to them. Three bowls.',
          '端飯出去給他們，三碗。',
          {
            food: { rice: -3 },
            reputation: 0.6,
            gear: 'leatherVest',
            affection: { guard: 15 },
            personality: { benevolent: 4, cautious: -3 },
          },
          narrate(
            'They look at the number of bowls, and put the lanterns down. Shi Gan sits with them until late. One leaves his armour behind.',
            '三人看看碗的數目，默默把燈籠放下。石敢陪他們坐到半夜。有一個走的時候，把皮甲留下了。',
          ),
          say('guard', 'happy', 'Docks. Hiring. Told them.', '碼頭。缺人。跟他們說了。'),
        ),
      ),
    ],
  ),
  ...battle('bandits', ['bandit', 'bandit', 'archer'], {
    before: nightScene(
      'road',
      ['player', 'guard'],
      say('guard', 'normal', 'Watch the bow. Stay low.', '小心弓。蹲低點。'),
    ),
    won: [
      { gold: 300, reputation: 0.7, exp: 80 },
      nightScene(
        'road',
        ['player', 'guard'],
        narrate(
          'The yamen pays a bounty on all eighty, having read the letter. You also come into seventy-seven lanterns.',
          '衙門看了信，照八十人發賞。另外還繳獲燈籠七十七盞。',
        ),
        say('guard', 'normal', 'Bandaged them first.', '傷，先包好了。'),
      ),
    ],
    lost: [
      { food: { rice: -8, flour: -4 }, repair: -15, gold: -150 },
      nightScene(
        'road',
        ['player', 'guard'],
        narrate(
          'They take the rice and the cash box, and work both arrows carefully out of the doorpost.',
          '他們扛走了米和錢匣，還把門柱上那兩支箭小心地拔了回去。',
        ),
        say('guard', 'sad', 'You’re not hurt. Good enough.', '人沒事。就好。'),
      ),
    ],
    fled: [
      { food: { rice: -8 }, reputation: -0.3 },
      nightScene(
        'road',
        ['player', 'guard'],
        narrate(
          'Shi Gan tucks you under one arm and withdraws. Black Wind Fort borrows what rice it can carry, and leaves a note of thanks, with a correction.',
          '石敢把你往腋下一夾，撤了。黑風寨扛得動多少米就借了多少，留下一張謝帖，另附勘誤。',
        ),
        say('guard', 'normal', 'Only rice. Grows back. You don’t.', '米而已。會再長。你不會。'),
      ),
    ],
  }),
];
