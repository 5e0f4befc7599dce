import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const monk = phrase('Tea Monk', '茶僧');
const judge = phrase('Retired Judge', '告老的推官');
const captain = phrase('Cuju Captain', '毬頭');

export const SPRING: Story[] = [
  event(
    'teaContest',
    phrase('The Tea Contest', '鬥茶'),
    { season: 'spring', reputation: 2 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'The new tea is in. A monk sets two black bowls on your best table and waits to be asked why.',
          '新茶上市。一個和尚在最好的桌上擺了兩只黑盞，坐著等人來問。',
        ),
        say(
          monk,
          'normal',
          'We each whisk a bowl. Whose froth first shows water, loses. I have renounced all desire, and am unbeaten in forty inns.',
          '各點一盞，誰的湯花先散、先露水痕，誰輸。貧僧早已斷了勝負心，連贏四十家。',
        ),
        say('player', 'normal', 'What are the stakes?', '賭什麼？'),
        say(
          monk,
          'happy',
          'My tea against your rice. And the loser says aloud, in the road, that he lost.',
          '貧僧的茶，賭貴店的米。輸的人還要站到路上，大聲說自己輸了。',
        ),
        say(
          'manager',
          'normal',
          'I could do it, Boss. Or you could, and learn something. There is also a thing people do with rice flour, which I mention as history.',
          '東家，我上也行，您上也能長點見識。另外有人會往茶裡摻米粉，這我只當掌故說說。',
        ),
      ),
    ],
    [
      choice(
        'Take up the whisk yourself.',
        '自己拿起茶刷。',
        { food: { rice: -3 }, exp: 60, reputation: 0.2, personality: { humble: 5, cautious: -2 } },
        narrate(
          'Your froth lasts about as long as a sneeze. You announce it so handsomely in the road that he stays to correct your wrist.',
          '你的湯花只撐了一個噴嚏的工夫。你到路上認輸認得太爽快，他反倒留下來教你用腕。',
        ),
      ),
      choice(
        'Mr Shen, if you would.',
        '掌櫃的，請。',
        {
          food: { tea: 3 },
          affection: { manager: 8 },
          boon: { kind: 'traffic', times: 0.85, days: 2 },
          personality: { humble: -3 },
        },
        narrate(
          'Both froths hold. They hold through lunch, with the whole room forbidden to move. At dusk the monk’s gives way.',
          '兩盞都不散。滿堂客人不准走動，午市就這麼過去了。到了黃昏，和尚那盞先露了底。',
        ),
        say('manager', 'happy', 'A pity. It will be cold now.', '可惜，茶都涼了。'),
      ),
      choice(
        'Take an interest in history.',
        '那個掌故，說來聽聽。',
        { items: ['fineTea'], reputation: -0.3, affection: { manager: -5 }, personality: { righteous: -6 } },
        narrate(
          'You win. Your froth is still standing next morning, when a customer tries to lift it out by the edge.',
          '你贏了。那盞湯花到隔天早上還沒散，有個客人把它整片掀了起來。',
        ),
      ),
    ],
  ),
  event(
    'pufferfish',
    phrase('Worth Dying For', '拚死吃河豚'),
    { season: 'spring', hired: ['chef', 'herbalist'] },
    [
      scene(
        'kitchen',
        ['chef', 'player', 'herbalist'],
        say(
          judge,
          'happy',
          'I have brought my own pufferfish. Su Dongpo said it was worth dying for, and at eighty-one I am getting it cheap.',
          '河豚老夫自己帶來了。東坡說值得一死，老夫八十一了，算起來很划算。',
        ),
        say(
          'herbalist',
          'normal',
          'First the lips go numb, then the limbs. The mind stays clear throughout. I should like to take notes.',
          '先麻嘴唇，再麻四肢，神智從頭到尾都清醒。到時候請您口述，我做筆記。',
        ),
        say(
          'chef',
          'angry',
          'Notes, my ladle! Gutted two hundred of these!',
          '記個頭！這東西老娘殺過兩百條！',
        ),
        say('herbalist', 'normal', 'Of those two hundred, survivors?', '兩百例之中，存活幾例？'),
        say(
          judge,
          'sad',
          'My wife forbade it for fifty-six years. This is the first spring there has been nobody to stop me.',
          '內人攔了我五十六年。今年開春，頭一回沒人攔了。',
        ),
      ),
    ],
    [
      choice(
        'Siniang knows her knife. Cook it.',
        '信四娘的刀，下鍋。',
        { gold: 300, fatigue: 10, affection: { chef: 12, herbalist: -8 }, personality: { cautious: -7 } },
        narrate(
          'Everyone watches him chew, and goes on watching until midnight.',
          '全店盯著他嚼，一直盯到半夜。',
        ),
        say(
          judge,
          'normal',
          'It’s a bit like chicken. She would have laughed.',
          '有點像雞肉。她要是知道，一定笑死。',
        ),
      ),
      choice(
        'Serve carp, and let him think what he likes.',
        '偷偷換成草魚，讓他以為是河豚。',
        {
          gold: 200,
          food: { fish: -2 },
          affection: { herbalist: 8, chef: -8 },
          personality: { righteous: -4, cautious: 4 },
        },
        say(judge, 'happy', 'I can feel my lips tingling! Magnificent!', '麻了麻了，嘴唇麻了！妙極！'),
        say('herbalist', 'happy', 'Sichuan pepper, one pinch. My prescription.', '花椒，一撮。我開的方。'),
      ),
      choice(
        'Forbid it.',
        '不准吃。',
        { reputation: 0.5, mood: 6, food: { rice: -1 }, personality: { benevolent: 6, humble: -2 } },
        say(
          'chef',
          'angry',
          'You heard! Sit down, you old dried prune, you’re having congee!',
          '聽見沒有！你這顆老梅乾，給我坐下，喝粥！',
        ),
        narrate(
          'He argues for an hour, with precedents, and has two bowls. He asks if he may bring another fish next spring.',
          '他引經據典吵了半個時辰，喝了兩碗。臨走問，明年開春能不能再帶一條來。',
        ),
      ),
    ],
  ),
  event(
    'cuju',
    phrase('One Player Short', '蹴鞠缺一人'),
    { weather: 'sunny', reputation: 20, hired: ['waiter'] },
    [
      scene(
        'road',
        ['player', 'waiter', 'manager'],
        narrate(
          'A leather ball comes in at the upstairs window, down the stairs and out of the front door. Eleven people are waiting for it.',
          '一顆皮毬從二樓窗戶飛進去，滾下樓梯，又從大門出來。門外有十一個人在等它。',
        ),
        say(
          captain,
          'normal',
          'Cloud-Level Cuju Club. We play the Palace Grooms at noon, and the man who just kicked that has gone home in shame.',
          '我們是齊雲社的，正午要跟御馬院比賽。剛才踢那一腳的，已經羞得回家了。',
        ),
        say(
          'waiter',
          'happy',
          'Boss, that’s Zhang the Ankle! He once kept a ball up all through his own wedding! Half the city’s coming!',
          '東家，是神腳張！他拜堂的時候毬都沒落地！今天半個臨安都會來看！',
        ),
        say(
          captain,
          'sad',
          'We need a twelfth. The goal is a hole a foot wide and thirty feet up. The losing captain gets his face floured, and it’s always me.',
          '還缺一個人。毬門三丈高，洞口一尺寬。輸的那隊，毬頭要被抹一臉白粉，每回都是我。',
        ),
        say(
          'manager',
          'normal',
          'I note that nobody has mentioned the window.',
          '窗戶的事，好像還沒有人提。',
        ),
      ),
    ],
    [
      choice(
        'Tuck up your hem and play.',
        '衣襬一紮，上場。',
        { fatigue: 15, repair: -5, reputation: 0.5, affection: { waiter: 6 }, personality: { cautious: -4 } },
        narrate(
          'You touch the ball with your ear, while looking elsewhere. It goes through. The move now has a name.',
          '整場你只碰到一次毬，用的是耳朵，當時還在看別處。毬進了。這一招現在有名字了。',
        ),
      ),
      onlyIf(
        { hired: ['runner'] },
        choice(
          'Lend them Yan Qi.',
          '把燕七借給他們。',
          { gold: 250, repair: -5, affection: { runner: 10 }, personality: { humble: -3 } },
          say(
            'runner',
            'happy',
            'Is there a rule that says I can’t be up the pole when the ball gets there? Since when? Since just now?',
            '有規定毬到的時候，人不能已經在竿子上嗎？什麼時候定的？剛剛？',
          ),
        ),
      ),
      choice(
        'Sell snacks to the crowd, and flour to the Grooms.',
        '賣點心給觀眾，賣麵粉給對手。',
        { gold: 180, food: { flour: -4 }, mood: -5, personality: { frugal: 5, benevolent: -3 } },
        say(captain, 'sad', 'It’s a finer grade than last year’s. Thank you.', '這粉比去年的細，多謝了。'),
      ),
      choice(
        'The ball stays here until the window is mended.',
        '窗戶修好，毬才還你們。',
        {
          repair: 20,
          satisfaction: -4,
          affection: { manager: 6, waiter: -5 },
          personality: { righteous: 3 },
        },
        narrate(
          'Eleven athletes mend it, and the gutter too, passing the tiles up by foot. The match starts late, and people know why.',
          '十一條好漢修了窗，連屋簷也補了，瓦片全是用腳傳上去的。比賽誤了點，觀眾都知道該怪誰。',
        ),
      ),
    ],
  ),
];
