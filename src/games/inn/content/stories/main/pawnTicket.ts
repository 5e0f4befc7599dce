import { phrase } from '../../phrase';
import { narrate, say, scene, type Story } from '../script';

export const PAWN_TICKET: Story[] = [
  {
    id: 'main.4',
    kind: 'main',
    title: phrase('Nine Days', '九天'),
    triggerType: 'time',
    triggerCondition: { year: 2, month: 2, day: 8, after: ['main.3'], daysSince: 20 },
    scenes: [
      scene(
        'lobby',
        ['player', 'manager', 'swordsman'],
        narrate(
          'Old Han has left half a bowl. The manager has come out from behind the counter to look at it.',
          '韓老剩了半碗飯。掌櫃特地從櫃台後面走出來看。',
        ),
        say(
          'swordsman',
          'sad',
          'Cao’s men are going round the pawnshops. They want a sword with a notch in it, and the name on the ticket.',
          '姓曹的派人一家家查當鋪，要找一把缺了口的劍，還有當票上的名字。',
        ),
        say(
          'player',
          'angry',
          'I’ve minded that book for a year, and a man has died of it. Somebody is going to tell me what it is.',
          '那本帳我守了一年，還有人為它送了命。今天總得有人告訴我，它到底是什麼。',
        ),
        say(
          'manager',
          'normal',
          'It’s an hour’s walk to the pawnshop. That is about the length of it.',
          '走到當鋪要半個時辰，差不多夠講。',
        ),
      ),
      scene(
        'road',
        ['player', 'swordsman'],
        say(
          'swordsman',
          'normal',
          'The year you were born, it didn’t rain. See those elms? No bark below the height of a man’s reach. We ate it.',
          '你出生那年，一滴雨也沒下。看見那排榆樹沒有？手搆得到的地方都是疤。樹皮是我們吃的。',
        ),
        say(
          'swordsman',
          'normal',
          'There was a state granary, kept for just such a year. The keeper was waiting for instructions. His name was Cao.',
          '官府有座常平倉，本來就是為荒年備的。管倉的說要等公文。那個管倉的，姓曹。',
        ),
        say(
          'swordsman',
          'normal',
          'Your aunt came and asked me to cut the lock. I told her that my sword was not a tool for burglars.',
          '你姑姑來找我，要我去把鎖劈了。我說，我這把劍不是拿來撬門的。',
        ),
        say(
          'swordsman',
          'sad',
          'She came every day. It was a very famous sword, you understand. I held out for nine days.',
          '她天天來。你要知道，那是一把很有名的劍。我撐了九天。',
        ),
        say('player', 'sad', 'And in those nine days...', '那九天裡……'),
        say(
          'swordsman',
          'sad',
          'Sixty-three. I went round afterwards and asked.',
          '六十三個。事後我挨家挨戶問過。',
        ),
        narrate(
          'He walks on for a while. A cart goes by, and he watches it out of sight.',
          '他悶頭走了一段。一輛牛車經過，他一直望到看不見為止。',
        ),
        say(
          'swordsman',
          'normal',
          'On the tenth night a hundred and eight of us went in. Some old widow led the way; she knew every door. Your aunt cooked until the rains came.',
          '第十天夜裡，我們一百零八個人進了倉。帶路的是個老寡婦，哪道門她都熟。你姑姑那鍋粥，一直煮到下雨。',
        ),
        say(
          'swordsman',
          'normal',
          'Cao reported the place stripped bare by a mob, and was promoted for his sufferings.',
          '姓曹的上報說滿倉的糧都讓亂民搶光了。朝廷念他受了驚，還升了他的官。',
        ),
        say(
          'player',
          'surprised',
          '“Owes one bowl.” It’s a list of the people who robbed the granary. And the little numbers?',
          '「欠粥一碗」……原來是劫倉的名冊。那旁邊的小字呢？',
        ),
        say(
          'swordsman',
          'normal',
          'Sacks carried. She counts everything. It’s a beheading matter, and she wrote it down like laundry.',
          '各人扛了幾袋。她什麼都要記。殺頭的事，她記得跟洗衣單一樣。',
        ),
      ),
      scene(
        'town',
        ['player', 'manager', 'swordsman'],
        say(
          phrase('Pawnbroker', '朝奉'),
          'normal',
          'One blade, notched, no hilt. Pledged for salt and firewood, twenty-one years ago. I should have sold it. I never cared to.',
          '劍身一條，缺口，無柄。二十一年前當的，換了鹽和柴。早該流當了，我一直沒捨得賣。',
        ),
        say(
          phrase('Pawnbroker', '朝奉'),
          'sad',
          'They did the shop next door yesterday. It’s three hundred with the interest, and I have a master to answer to.',
          '昨天已經查到隔壁了。連本帶利三百兩，我上頭還有東家，少不了。',
        ),
        say(
          'swordsman',
          'normal',
          'It’s the page in his register that matters. Never mind the sword. I don’t think about it.',
          '要緊的是他簿子上那一頁。劍就算了，我早就不想它了。',
        ),
        narrate(
          'He has not taken his eyes off the third shelf since he came in. Nobody told him which shelf.',
          '打從進門，他的眼睛就沒離開過第三層架子。沒有人告訴他劍放在哪一層。',
        ),
        say(
          'manager',
          'normal',
          'Three men across the street have been choosing one turnip for some time. I should decide, Boss.',
          '對街有三個人，一根蘿蔔挑了很久了。東家，拿個主意吧。',
        ),
        say('player', 'normal', 'Give me a moment.', '讓我想想。'),
        say(
          'swordsman',
          'sad',
          'Not too long. That’s all I have to teach anybody.',
          '別想太久。老夫能教人的，也就這一句。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Redeem the sword, and the page with it.', '連劍帶那一頁，一起贖。'),
        effects: { gold: -300, personality: { benevolent: 5, frugal: -5 }, flags: ['swordRedeemed'] },
        reply: [
          say(
            'swordsman',
            'sad',
            'Put it in your woodshed. I’m not fit to be introduced to it yet.',
            '先擱在你家柴房吧。我還沒臉見它。',
          ),
        ],
        nextStoryId: 'main.4.road',
      },
      {
        text: phrase('Use the wages I put by for his firewood.', '用他劈柴存下的工錢贖。'),
        needs: { flags: ['hanWorks'] },
        effects: {
          personality: { frugal: 4, righteous: 3 },
          affection: { manager: 10 },
          flags: ['swordRedeemed'],
        },
        reply: [
          say(
            'swordsman',
            'surprised',
            'You really saved it? Then I’ve earned something. What an odd feeling. Keep the thing in the woodshed for me.',
            '你還真存了？這麼說，是我自己掙的？怪彆扭的。先替我收在柴房吧。',
          ),
        ],
        nextStoryId: 'main.4.road',
      },
      {
        text: phrase('Spill tea on the page. Sink the blade in the canal.', '打翻茶毀了那頁，劍沉進河裡。'),
        effects: { personality: { cautious: 6, righteous: -3, benevolent: -3 }, exp: 40 },
        reply: [
          narrate(
            'The pawnbroker moves the register nearer to your elbow. Han drops the blade off the back step himself. It hardly makes a splash.',
            '朝奉默默把簿子往你手肘邊推了推。劍是韓老自己從後門放下水的，幾乎沒濺起水花。',
          ),
        ],
        nextStoryId: 'main.4.road',
      },
    ],
    rewards: { flags: ['granaryKnown'] },
  },
];
