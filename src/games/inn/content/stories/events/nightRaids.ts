import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, type Story } from '../script';
import { battle, event, fight } from './form';

const captain = phrase('Pirate Captain', '海寇頭子');
const cook = phrase('Ship’s Cook', '船上伙夫');
const shadow = phrase('Voice on the Roof', '屋頂上的人');

export const NIGHT_RAIDS: Story[] = [
  event(
    'pirates',
    phrase('Man Overboard', '海寇討人'),
    { reputation: 58, hired: ['herbalist'] },
    [
      nightScene(
        'storage',
        ['player', 'herbalist'],
        say(
          'herbalist',
          'normal',
          'Behind the flour: one man. Teeth: loose. Gums: bad. Six years without a vegetable. Treatment so far: a radish.',
          '麵粉後面：男子一名。齒：鬆。齦：爛。六年未進菜蔬。已投藥：蘿蔔一根。',
        ),
        say(
          cook,
          'sad',
          'I only went aboard to deliver a lunch. They liked it, and cast off.',
          '我當年只是上船送個飯。他們吃了說好，就起錨了。',
        ),
        say(
          captain,
          'angry',
          'Ahoy, the inn! We came up on the tide for our cook! Send him out, or we burn you to the waterline!',
          '店裡的聽著！老子趁潮水上來找伙夫！把人交出來，不然把你們燒到吃水線！',
        ),
        say(
          'herbalist',
          'normal',
          'Note the lisp. Same disease. Likely cases: the whole ship.',
          '注意，講話漏風。同一病症。染病者：全船。',
        ),
        say(cook, 'sad', 'I told my wife I’d be back for the dishes.', '我跟我娘子說，收了碗就回來。'),
      ),
    ],
    [
      fight('pirates', 'He is a guest. Bar the door behind me.', '他是本店的客人。我出去後把門閂上。', {
        affection: { herbalist: 6 },
        personality: { righteous: 5, cautious: -3 },
      }),
      choice(
        'Trade them a cure for their teeth instead.',
        '拿治牙的方子跟他們換人。',
        {
          gold: -500,
          food: { greens: -6, fruit: -4 },
          items: ['rareSpice'],
          affection: { herbalist: 15 },
          personality: { benevolent: 4, cautious: 3 },
        },
        narrate(
          'The terrors of the Eastern Sea queue up in the yard with their mouths open. They sail with a hold full of cabbage, at your expense.',
          '橫行東海的好漢們在院子裡排隊張嘴。臨走載了一船白菜，是你付的錢。',
        ),
        say(
          'herbalist',
          'happy',
          'Prognosis: twenty more years of piracy each. That may count as a side effect.',
          '預後：每人可多當二十年海寇。這大概算副作用。',
        ),
      ),
      choice(
        'Open the door, and point at the flour.',
        '開門，指一指麵粉袋。',
        {
          gold: 600,
          reputation: -0.7,
          mood: -12,
          affection: { herbalist: -15 },
          personality: { benevolent: -8, cautious: 5 },
        },
        narrate(
          'The captain tips you in foreign silver. The cook asks if he may keep the radish.',
          '頭子賞了你一把番銀。伙夫問，那根蘿蔔他能不能帶走。',
        ),
      ),
    ],
  ),
  ...battle('pirates', ['pirate', 'chief', 'pirate'], {
    before: nightScene(
      'yard',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'Weak point: the knees. Cause: ground that keeps still. Apply there.',
        '弱處：膝。病因：站不慣不晃的地。往那裡下手。',
      ),
    ),
    won: [
      { reputation: 0.9, gold: 400, gear: 'cleaver', exp: 100 },
      nightScene(
        'yard',
        ['player', 'herbalist'],
        narrate(
          'They run for the tide, dropping things. The cook gives you his cleaver, and asks to borrow a few empty bowls.',
          '海寇趕著潮水逃了，銀子掉了一路。伙夫把菜刀送給你，又問能不能借幾個空碗。',
        ),
        say(cook, 'happy', 'I can’t go home without the dishes.', '碗沒收回去，我不敢進門。'),
      ),
    ],
    lost: [
      { repair: -25, gold: -500, food: { rice: -5 } },
      nightScene(
        'yard',
        ['player', 'herbalist'],
        narrate(
          'They turn the inn inside out, and take whatever will lift. They do not find him.',
          '海寇把客棧翻了個底朝天，搬得動的都搬了，就是沒找到人。',
        ),
        say(
          'herbalist',
          'normal',
          'The patient left by the back while you were being hit. Duration of beating: just sufficient.',
          '你挨打期間，病家已從後門離去。挨打時間：剛好足量。',
        ),
      ),
    ],
    fled: [
      { gold: -500, repair: -10 },
      nightScene(
        'forest',
        ['player', 'herbalist'],
        narrate(
          'You run for the hills, and take the cook with you. The pirates follow for fifty paces, are landsick, and go back to rob the till instead.',
          '你拉著伙夫往山上跑。海寇追了五十步就暈起陸地來，只好回頭去搬錢匣。',
        ),
        say(
          'herbalist',
          'normal',
          'Running: uphill, one mile, no injuries. The first sensible treatment you have ever chosen.',
          '上坡，疾走三里，無人受傷。你選過的療法，以此方最對症。',
        ),
      ),
    ],
  }),
  event(
    'assassins',
    phrase('Two on the Roof', '瓦上有人'),
    { reputation: 74, hired: ['musician'], levels: { roomA: 2 } },
    [
      nightScene(
        'rooms',
        ['player', 'musician'],
        say(
          'musician',
          'normal',
          'Do not look up... The gutter is singing half a tone sharp. Two of them, light as sleet, over the best room.',
          '別抬頭……簷溝的聲音高了半音。兩個人，輕得像霰，在上房頂上。',
        ),
        say(
          'player',
          'surprised',
          'That’s the young inspector. He’s been up all night writing a report about river dykes.',
          '上房住的是那個年輕的巡河官，熬夜在寫河堤的奏章。',
        ),
        say(
          'musician',
          'normal',
          'Then he has struck a true note... and somebody has heard.',
          '那便是他彈準了一個音……而且有人聽見了。',
        ),
        say(
          shadow,
          'normal',
          'Good evening. We know the rule about blades under this roof, which is why we are on it. Kindly send him out for some air.',
          '深夜打擾。貴店屋簷底下不動刀，我們懂規矩，所以待在上面。勞駕請他出來透透氣。',
        ),
        say(
          shadow,
          'happy',
          'Or just the report. We’re paid the same, and we do tip.',
          '只交奏章也行。我們拿的錢一樣，還會給賞。',
        ),
      ),
    ],
    [
      fight('assassins', 'Come down. You’re loosening the tiles.', '下來，瓦都被你們踩鬆了。', {
        affection: { musician: 6 },
        personality: { righteous: 6, cautious: -4 },
      }),
      choice(
        'Steal the report. At least he’ll live.',
        '把奏章偷給他們，至少人活著。',
        {
          gold: 800,
          reputation: -0.6,
          affection: { musician: -10 },
          personality: { righteous: -7, cautious: 5 },
        },
        narrate(
          'In the morning he searches the room twice, and apologises for the trouble. Then he asks if you have any paper.',
          '早上他把房間找了兩遍，還為添了麻煩道歉。然後他問，店裡有沒有紙。',
        ),
      ),
      choice(
        'Wake the house. Nobody sleeps, nobody is alone.',
        '把全店叫醒，點燈熱鬧到天亮。',
        {
          fatigue: 25,
          satisfaction: -6,
          reputation: 0.4,
          affection: { musician: 12 },
          personality: { cautious: 3 },
        },
        narrate(
          'Wanqing plays until dawn, and the inspector leaves in the middle of forty yawning guests. From the roof, someone requests the slow one again.',
          '晚晴彈到天亮，巡河官夾在四十個打呵欠的客人中間進了城。屋頂上有人小聲問，那首慢的能不能再彈一次。',
        ),
      ),
    ],
  ),
  ...battle('assassins', ['assassin', 'assassin'], {
    before: nightScene(
      'yard',
      ['player', 'musician'],
      say(
        'musician',
        'angry',
        'The left one draws breath before he strikes, like a singer... Listen for it.',
        '左邊那個，出手前會換氣，像唱曲的……仔細聽。',
      ),
    ),
    won: [
      { reputation: 1, exp: 130, items: ['smokeBomb', 'elixir'] },
      nightScene(
        'yard',
        ['player', 'musician'],
        narrate(
          'They withdraw, leaving a good deal out of their sleeves. Upstairs a shutter opens.',
          '兩人負傷退走，袖子裡的東西掉了一地。樓上推開一扇窗。',
        ),
        say(
          phrase('Inspector', '巡河官'),
          'angry',
          'Could you keep it down? Some of us are doing dangerous work.',
          '小聲一點行不行？本官在辦很危險的事。',
        ),
      ),
    ],
    lost: [
      { repair: -30, gold: -600, fatigue: 15 },
      nightScene(
        'rooms',
        ['player', 'musician'],
        narrate(
          'They go in through the roof and cut the bed to ribbons. You have to refund the whole floor.',
          '兩人破瓦而入，把床砍得稀爛。整層樓的房錢都得退。',
        ),
        say(
          'musician',
          'normal',
          'I can hear his brush still whispering... from the privy. He never left off revising.',
          '我還聽得見他的筆，沙沙的……在茅房裡。他一直在改稿呢。',
        ),
      ),
    ],
    fled: [
      { gold: -600, reputation: -0.3 },
      nightScene(
        'road',
        ['player', 'musician'],
        narrate(
          'You bolt through the house shouting, and every lodger bolts with you, the inspector in his quilt. The whole floor has to be refunded.',
          '你一路喊著穿堂而逃，滿樓房客跟著跑，巡河官還裹著棉被。整層樓的房錢都得退。',
        ),
        say(
          'musician',
          'normal',
          'Forty pairs of bare feet, like a summer shower... Those two will never pick out his. Listen, they are going home.',
          '四十雙赤腳，像一陣夏天的急雨……那兩位聽不出哪一雙是他的了。你聽，他們回去了。',
        ),
      ),
    ],
  }),
];
