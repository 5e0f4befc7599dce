import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const monk = phrase('Travelling Monk', '遊方和尚');
const groom = phrase('Nervous Young Man', '緊張的年輕人');
const sleeper = phrase('Sleepless Guest', '睡不著的客人');

export const ODD_ORDERS: Story[] = [
  event(
    'emptyBowl',
    phrase('One Empty Bowl', '一只空碗'),
    { year: 3, month: 1 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          monk,
          'normal',
          'An empty bowl, please, and the seat nearest the kitchen. I am fasting, but my nose is not.',
          '請給貧僧一只空碗，位子要靠廚房。貧僧在持齋，鼻子沒有。',
        ),
        say(
          'manager',
          'normal',
          'He has had three courses already, Boss, and has just sent back the steam from the fish.',
          '東家，這位師父已經聞了三道菜，方才還把魚的熱氣退了回來。',
        ),
      ),
    ],
    [
      choice(
        'Charge him the sound of a coin.',
        '那就收他銀子的響聲。',
        { mood: 8, personality: { cautious: -2 } },
        narrate(
          'He rattles his purse by your ear, and then once more for the tip.',
          '他把錢袋在你耳邊搖了搖，又多搖一下，算是賞錢。',
        ),
      ),
      choice(
        'Ask what was wrong with the fish.',
        '問他魚哪裡不對。',
        { exp: 60, personality: { humble: 3 } },
        say(
          monk,
          'happy',
          'The ginger went in late. I was a cook for thirty years. It is what I am atoning for.',
          '薑下晚了。貧僧當過三十年廚子，如今修的就是這一樁。',
        ),
      ),
    ],
  ),
  event(
    'rehearsal',
    phrase('The Rehearsal', '先練一回'),
    { year: 3, month: 1 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          groom,
          'sad',
          'Her father dines with me here tomorrow. Could I have the whole dinner today, with somebody frowning at me?',
          '明天她爹要來這兒跟我吃飯。今天能不能先照樣吃一回，找個人瞪著我？',
        ),
        say(
          'manager',
          'normal',
          'I could be disappointed in him, Boss. I have had some practice.',
          '東家，對人失望這件事，沈某倒還熟練。',
        ),
      ),
    ],
    [
      choice(
        'Let the manager do his worst.',
        '讓掌櫃放手去瞪。',
        { affection: { manager: 5 }, exp: 40 },
        narrate(
          'After that, the real father seems a lamb. The young man pats him on the head.',
          '經過這一場，真的岳父簡直像隻綿羊。年輕人還拍了拍他的頭。',
        ),
      ),
      choice(
        'Tell him to stop practising.',
        '勸他別練了。',
        { satisfaction: 8, personality: { righteous: 2 } },
        narrate(
          'He spills the soup, and so does the father, who came last month to practise.',
          '他打翻了湯，岳父也打翻了湯。岳父上個月就來練過了。',
        ),
      ),
    ],
  ),
  event(
    'tooQuiet',
    phrase('Too Quiet to Sleep', '靜得睡不著'),
    { year: 3, month: 1 },
    [
      scene(
        'rooms',
        ['player', 'manager'],
        say(
          sleeper,
          'angry',
          'I have lived over a smithy for forty years. How is a man to sleep in all this silence?',
          '我在打鐵鋪樓上住了四十年。這麼安靜，叫人怎麼睡？',
        ),
        say(
          'manager',
          'normal',
          'It is the first time that we have had that complaint, Boss. I should like to have it framed.',
          '東家，這種抱怨還是頭一回。沈某想拿去裱起來。',
        ),
      ),
    ],
    [
      choice(
        'Mend the stairs outside his door.',
        '到他門口修樓梯。',
        { repair: 15, fatigue: 10 },
        narrate(
          'He is snoring by the third nail. Whenever you stop, he bangs on the wall.',
          '釘到第三根，他就打起呼來。你一停手，他就敲牆抗議。',
        ),
      ),
      choice(
        'Make him up a bed in the kitchen.',
        '在廚房給他鋪張床。',
        { satisfaction: 8, personality: { benevolent: 2 } },
        say(
          'manager',
          'happy',
          'He slept through the whole of breakfast, Boss, and asks to book the same shelf next year.',
          '東家，他一覺睡過了整頓早飯，還說明年要訂同一層架子。',
        ),
      ),
    ],
  ),
];
