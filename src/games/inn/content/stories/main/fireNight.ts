import { phrase } from '../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../script';

export const FIRE_NIGHT: Story[] = [
  {
    id: 'main.9',
    kind: 'main',
    title: phrase('A Dry Night', '天乾物燥'),
    triggerType: 'time',
    triggerCondition: { year: 4, month: 3, day: 18, after: ['main.8'], daysSince: 20 },
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'A present comes from the Commissioner: six new fire buckets, beautifully made, without bottoms.',
          '曹提舉差人送來一份禮：六只救火用的新水桶，做工精細，都沒有底。',
        ),
        say(
          'manager',
          'normal',
          'There’s a card. “I find I no longer need to read it.”',
          '還附了帖子：「那本書，我想不讀也罷。」',
        ),
        say('player', 'normal', 'He’s giving up?', '他死心了？'),
        say(
          'manager',
          'normal',
          'The censor comes in autumn. If he can’t be handed the book, he’ll settle for knowing which building it was in.',
          '御史秋天就到。書拿不到手，那麼知道它在哪間屋子裡，也就夠了。',
        ),
      ),
      nightScene(
        'lobby',
        ['player', 'manager', 'rival'],
        say(
          'rival',
          'surprised',
          'Tonight! They had the private room! A cartload of lamp oil, and a man in white who cut a moth in half for being near his soup!',
          '就是今晚！他們在樓上雅座商量的！一整車燈油，還有個穿白衣的，一隻蛾飛近他的湯，他就把蛾劈成兩半！',
        ),
        say('player', 'surprised', 'Did you run here? On your legs?', '你是跑來的？用自己的腿？'),
        say(
          'rival',
          'sad',
          'Down the high street. With no gong. Everybody saw.',
          '從大街上跑來的，沒敲鑼，全讓人看見了。',
        ),
        say(
          'manager',
          'normal',
          'The fire watch has been sent to a drill across the river, and Lu with it. We have seven lodgers upstairs, one of them teething.',
          '潛火隊被調到江對岸操練，陸捕頭也在內。樓上住著七位客人，有一位還在長牙。',
        ),
        say(
          'player',
          'normal',
          'Get them out through the vegetable patch. We need a quarter of an hour.',
          '帶他們從菜園走。我們需要一刻鐘。',
        ),
        say(
          'manager',
          'sad',
          'I can see the torches, Boss. I don’t think they mean to be late.',
          '東家，火把已經看得見了。人家恐怕不肯等。',
        ),
        say(
          'player',
          'normal',
          'Master Han, I know it’s a lot to ask, but...',
          '韓老，我知道這很為難，可是……',
        ),
        narrate('The corner table is empty. The stool is still rocking.', '角落那桌沒有人。板凳還在晃。'),
      ),
      nightScene(
        'road',
        ['swordsman'],
        narrate(
          'He is in the middle of the road, with a grain of rice still on his chin.',
          '他站在官道正中央，嘴角還黏著一粒飯。',
        ),
        say(
          phrase('Man in White', '白衣人'),
          'happy',
          'Han of the South! I learnt your forms from a woodcut. They told me you had died of shame.',
          '江南第一劍！我小時候照著圖譜練你的劍法。聽說你早就羞死了。',
        ),
        say(
          'swordsman',
          'normal',
          'I’m working on it. It’s slower than you’d think.',
          '那種死法，比你想的慢。',
        ),
        say(
          phrase('Man in White', '白衣人'),
          'normal',
          'That’s bamboo in your scabbard. You would throw away such a name, guarding a cookshop? Take a day to consider.',
          '你鞘裡是竹片。一世英名，就為了替一間飯鋪看門？我給你一天，好好想想。',
        ),
        say('swordsman', 'normal', 'No, thank you. I’ve tried considering.', '不必。想，我從前想過了。'),
        narrate(
          'He draws the bamboo. It lasts for thirty strokes and gets shorter with each, and behind him the lodgers go out one by one through the cabbages.',
          '他拔出竹片，接了三十招，每接一招就短一截。在他身後，客人一個接一個穿過了菜園。',
        ),
      ),
      nightScene(
        'road',
        ['player', 'manager', 'swordsman'],
        say('player', 'normal', 'That’s everyone! Even the baby!', '都出去了！娃娃也出去了！'),
        say('swordsman', 'surprised', 'How many lost?', '死了幾個？'),
        say('player', 'normal', 'None.', '一個也沒有。'),
        say(
          'swordsman',
          'happy',
          'None. Say it again later, would you? I’m bleeding a little and I want to enjoy it properly.',
          '一個也沒有。待會兒再跟我說一遍。我現在在流血，聽不仔細。',
        ),
        say(
          'manager',
          'normal',
          'There remains the building. The man in white has two friends, and they’ve got the lids off the oil.',
          '還剩下房子。白衣人帶了兩個幫手，油罈的封泥已經拍開了。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Fetch his own blade from the woodshed.', '去柴房，把他的劍拿來。'),
        needs: { flags: ['swordRedeemed'] },
        effects: { personality: { righteous: 4, humble: 3 }, exp: 120, reputation: 1 },
        reply: [
          say(
            'swordsman',
            'happy',
            'Hello, old thing. You’ve rusted. So have I.',
            '老夥計，你鏽了。我也是。',
          ),
          narrate(
            'You miss the stroke itself. The man in white looks at his sword, now the length of a spoon, bows to the ground and walks home.',
            '那一劍你沒看清。白衣人望著手裡只剩湯匙長的劍，一揖到地，轉身走了。',
          ),
        ],
        nextStoryId: 'main.9.hirelings',
      },
      {
        text: phrase('Gao, be as loud as you have ever been.', '高老闆，把你的嗓門全拿出來。'),
        needs: { flags: ['gaoAlly'] },
        effects: { personality: { cautious: -3, benevolent: 3 }, reputation: 1.5, mood: 10 },
        reply: [
          say(
            'rival',
            'angry',
            'FREE DRINKS AT THE YUELAI! ON GAO WANGUAN! BRING A BUCKET!',
            '悅來客棧喝酒不要錢！高萬貫請客！自己帶水桶！',
          ),
          narrate(
            'Three villages turn out. The man in white does not work before an audience, and leaves it to his friends.',
            '三個村子的人全來了。白衣人不在人前動手，把差事丟給了兩個幫手。',
          ),
        ],
        nextStoryId: 'main.9.hirelings',
      },
      {
        text: phrase('Wanqing has brought her pipa outside.', '晚晴抱著琵琶出來了。'),
        needs: { hired: ['musician'] },
        effects: { personality: { cautious: 3 }, affection: { musician: 15 }, exp: 60 },
        reply: [
          say(
            'musician',
            'normal',
            'He moves in fours, like a dripping eave... Listen. I shall play in fives.',
            '他的步子是四拍，像簷前滴水……你聽，我彈五拍。',
          ),
          narrate(
            'The man in white treads on his own hem and goes into the ditch. He cannot bear to be seen in brown.',
            '白衣人一腳踩上自己的衣襬，栽進了水溝。衣服不白了，他便不肯再打。',
          ),
        ],
        nextStoryId: 'main.9.hirelings',
      },
      {
        text: phrase('Sit down, Master Han. It’s our turn.', '韓老，您歇著，換我們。'),
        effects: { personality: { cautious: -6, righteous: 4 }, affection: { manager: 15 }, exp: 80 },
        nextStoryId: 'main.9.master',
      },
    ],
  },
];
