import { phrase } from '../../phrase';
import { narrate, say, scene, type Story } from '../script';

export const LONGEST_TAB: Story[] = [
  {
    id: 'main.1',
    kind: 'main',
    title: phrase('The Longest Tab', '最長的一筆帳'),
    triggerType: 'time',
    triggerCondition: { year: 1, month: 1, day: 5, after: ['opening'], daysSince: 3 },
    scenes: [
      scene(
        'lobby',
        ['player', 'swordsman'],
        narrate(
          'An old man in a straw hat has finished three bowls at the corner table. He lays down his chopsticks like someone ending a duel.',
          '角落那桌，戴斗笠的老人吃完了第三碗。他擱下筷子的架勢，像剛打贏一場決鬥。',
        ),
        say(
          'swordsman',
          'happy',
          'Thin. But honestly thin. Put it on the tab.',
          '稀是稀了點，稀得還算老實。記帳。',
        ),
        say('player', 'normal', 'Of course. Which page?', '好的，記在哪一頁？'),
      ),
      scene(
        'lobby',
        ['player', 'manager', 'swordsman'],
        say(
          'manager',
          'normal',
          'Old Han doesn’t have a page, Boss. He has crates.',
          '東家，韓老的帳不論頁，論箱。',
        ),
        say(
          'manager',
          'normal',
          'He was once the first sword south of the river. Men came from Sichuan to lose to him.',
          '他當年是江南第一劍，有人專程從四川趕來輸給他。',
        ),
        say('player', 'surprised', 'With that sword? On your back?', '就是背上這一把？'),
        say(
          'swordsman',
          'normal',
          'The hilt and the scabbard, yes. The part in between is bamboo. It’s lighter on hills.',
          '劍柄是，劍鞘也是，中間那一截是竹片。爬坡省力。',
        ),
        narrate(
          'You have seen his name somewhere. You unwrap the old ledger, and there it is at the very top.',
          '這名字有點眼熟。你解開舊帳簿的油布，果然，頭一條就是他。',
        ),
        say(
          'player',
          'normal',
          '“Han, one bowl,” and a tiny forty. They all have numbers. Tofu Zhou, twelve. Widow Qiu, one. The last has a circle, and no name.',
          '「韓，欠粥一碗」，旁邊還有個小小的四十。豆腐周十二，邱婆婆一……最後一條沒名字，只畫了個圈。',
        ),
        say('swordsman', 'angry', 'Shut that.', '合上。'),
        narrate(
          'You did not see him get up. The book is closed, with one finger on it, and across the room his stool is still rocking.',
          '你沒看見他起身。帳簿已經合上，上頭按著一根手指；屋子那一頭，他的板凳還在晃。',
        ),
      ),
      scene(
        'lobby',
        ['constable', 'manager', 'swordsman'],
        say(
          'constable',
          'normal',
          'Constable Lu, county yamen. Routine enquiries. Is that lunch? I hadn’t noticed the time.',
          '縣衙捕頭，姓陸，例行查訪。咦，開飯了？真巧。',
        ),
        say('manager', 'normal', 'You never do. Your usual seat is free.', '天天都這麼巧。老位子空著。'),
        say(
          'constable',
          'sad',
          'Somebody high up wants to know where Yue-niang went. I wrote “vinegar”. It came back with a red line through it.',
          '上頭有人在問悅娘的下落。我回報「打醋」，公文退回來，上面一道紅槓。',
        ),
        say(
          'constable',
          'normal',
          'So now I’m to ask whether she left any papers. I’ll ask when I’ve eaten. It’ll take me about as long as tidying a counter.',
          '這回要我問她有沒有留下什麼文書。我吃完再問。我吃一頓飯，差不多夠人收拾一張櫃台。',
        ),
        narrate(
          'By the time the bowl is empty there is nothing on the counter but a teapot. She asks the teapot, writes something down, and goes.',
          '碗見底的時候，櫃台上只剩一把茶壺。陸捕頭對著茶壺問完話，記了兩筆，走了。',
        ),
      ),
      scene(
        'lobby',
        ['player', 'manager', 'swordsman'],
        say(
          'player',
          'surprised',
          'Why would the yamen care who owes us congee?',
          '誰欠我們粥，關衙門什麼事？',
        ),
        say('manager', 'normal', 'It was very good congee.', '那鍋粥煮得很好。'),
        say(
          'player',
          'normal',
          'Then pay for that one bowl, Master Han, and I’ll cross you out. It’s the cheapest thing you owe.',
          '韓老，不如您先把這一碗還了，我把名字劃掉。您欠的帳裡就數它最便宜。',
        ),
        say(
          'swordsman',
          'sad',
          'Any of the others, child. Not that one.',
          '孩子，別的哪一碗都好說。那一碗不行。',
        ),
        say(
          'swordsman',
          'happy',
          'Not the others either, as it happens. I haven’t any money.',
          '別的其實也不行，我沒錢。',
        ),
        say(
          'manager',
          'normal',
          'They’re your crates now, Boss. What is to be done with him?',
          '東家，那幾箱帳如今是您的了。這位客人怎麼處置？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('The tab stays open. Fourth bowl?', '帳照記。再來一碗？'),
        effects: { personality: { benevolent: 6, frugal: -4 }, affection: { manager: 10 }, items: ['salve'] },
        reply: [
          say(
            'swordsman',
            'happy',
            'You have her ears, and her head for business. Take this salve. I’ve given up being cut.',
            '耳朵像你姑姑，做生意的本事也像。這罐金創藥拿去，我早就不挨刀了。',
          ),
        ],
      },
      {
        text: phrase('He can split firewood. I’ll put his wages by.', '請他劈柴，工錢我替他存著。'),
        effects: { personality: { frugal: 5, benevolent: -2 }, repair: 10, flags: ['hanWorks'] },
        reply: [
          say(
            'swordsman',
            'surprised',
            'Firewood! I once cut the wick off a candle at the Prince of Pu’an’s... Where’s the axe?',
            '劈柴！老夫當年在王府一劍削斷燭芯，那火苗還……斧頭在哪？',
          ),
          narrate(
            'By dusk the woodpile is done. Every piece weighs the same.',
            '天黑前柴就劈完了，每一根都一樣重。',
          ),
        ],
      },
      {
        text: phrase('Teach me how you crossed the room.', '剛才那一步，教我。'),
        effects: { personality: { cautious: -5, humble: 2 }, exp: 50, fatigue: 10 },
        reply: [
          say(
            'swordsman',
            'normal',
            'Carry two full bowls from here to the well until you stop spilling. No, there isn’t a second lesson.',
            '端兩碗滿的，從這裡走到井邊，走到不灑為止。沒有第二課。',
          ),
        ],
      },
      {
        text: phrase('Let Siniang explain the prices.', '請四娘出來跟他算。'),
        needs: { hired: ['chef'] },
        effects: { personality: { humble: -2 }, affection: { chef: 12 }, satisfaction: 5 },
        reply: [
          say(
            'chef',
            'angry',
            'Thin? Who said thin? Sit, you old dried shrimp! Eat this! Now say it again!',
            '稀？誰說稀？你這條老蝦乾，給我坐下！把這碗吃了！再說一次！',
          ),
          say(
            'swordsman',
            'happy',
            'I have yielded twice in my life, madam. This is the pleasanter.',
            '老夫這輩子認輸過兩回，這一回比較香。',
          ),
        ],
      },
    ],
  },
];
