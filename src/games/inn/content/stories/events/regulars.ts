import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const carter = phrase('Carter', '車夫');
const widow = phrase('Old Lady', '老太太');
const twin = phrase('Silk Merchant', '綢緞商');

export const REGULARS: Story[] = [
  event(
    'windowSeat',
    phrase('The Window Seat', '靠窗的位子'),
    { year: 1, month: 12 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'Two regulars have reached the window seat at the same moment. Each has sat on half of it.',
          '兩位常客同時走到靠窗的位子，一人坐了半張板凳。',
        ),
        say(
          widow,
          'angry',
          'I have had this seat every morning since before he could shave.',
          '他還沒長鬍子的時候，我就天天早上坐這兒了。',
        ),
        say(
          'manager',
          'normal',
          'And he every afternoon, Boss. I fear that today one of them is late and the other early.',
          '他則是天天下午。東家，今日想必是一位來晚了，一位來早了。',
        ),
      ),
    ],
    [
      choice(
        'The elder keeps the seat.',
        '位子讓給長輩。',
        { satisfaction: 8, personality: { righteous: 3 } },
        narrate(
          'He gives way with bad grace. She then finds that it is draughty, and moves.',
          '他不情不願地讓了。她坐了一會兒，嫌風大，換了位子。',
        ),
      ),
      choice(
        'Lay the table for two.',
        '擺兩副碗筷。',
        { satisfaction: 5, personality: { benevolent: 3 } },
        say(
          'manager',
          'happy',
          'They have disagreed about everything for a week now. I believe that neither has been so happy in years.',
          '兩位已經抬了七天的槓。依沈某看，都好些年沒這麼快活了。',
        ),
      ),
      choice(
        'Have a second window cut.',
        '再開一扇窗。',
        { gold: -300, boon: { kind: 'traffic', times: 1.2, days: 10 } },
        narrate(
          'The lobby is much the brighter for it. They both want the new one.',
          '大堂亮多了。兩位都要坐新的那扇。',
        ),
      ),
    ],
  ),
  event(
    'stubbornMule',
    phrase('The Mule in the Door', '擋門的騾子'),
    { year: 1, month: 12, hired: ['chef'] },
    [
      scene(
        'lobby',
        ['player', 'chef'],
        narrate(
          'A mule has come halfway in at the front door, and has stopped to think. Nobody can get in or out.',
          '一頭騾子走進大門一半，停下來想事情。裡頭的人出不去，外頭的人進不來。',
        ),
        say(
          carter,
          'sad',
          'Last time it was on a bridge. We were there for two days.',
          '上回是在橋上。我們在那兒住了兩天。',
        ),
        say(
          'chef',
          'angry',
          'Look at those ribs! Who feeds it? Nobody! Shift, turnip, and let me at it!',
          '瞧那一排肋骨！誰在餵？沒人餵！蘿蔔讓開，老娘來！',
        ),
      ),
    ],
    [
      choice(
        'Let her cook for the mule.',
        '讓她給騾子開伙。',
        { affection: { chef: 5 }, cleanliness: -10, personality: { benevolent: 3 } },
        say(
          'chef',
          'happy',
          'Three bowls! Ha! Best guest all year. Never asked for less salt.',
          '三大碗！哈！今年最像樣的客人，從頭到尾沒嫌過鹹。',
        ),
      ),
      choice(
        'Everybody push.',
        '大家一起推。',
        { fatigue: 12, exp: 50 },
        narrate(
          'It goes out backward, an inch at a time. Then it walks round to the kitchen door and comes halfway in.',
          '騾子一寸一寸退了出去，繞到廚房後門，又走進來一半。',
        ),
      ),
      choice(
        'Serve through the window.',
        '改從窗口出菜。',
        { boon: { kind: 'traffic', times: 1.15, days: 5 }, personality: { cautious: -3 } },
        narrate(
          'People come from the next street to see. When the mule leaves, several ask when it will be back.',
          '隔壁街的人都跑來看。騾子走後，好幾位問牠哪天再來。',
        ),
      ),
    ],
  ),
  event(
    'twoSupper',
    phrase('The Man Who Ate Twice', '吃兩頓的人'),
    { year: 2, month: 1 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(twin, 'angry', 'Pay for my supper? I have only just come in!', '要我付飯錢？我才剛進門！'),
        say(
          'manager',
          'normal',
          'He came in an hour ago as well, Boss, in a different hat, and said that he would settle next time.',
          '東家，這位一個時辰前也剛進門，戴的是另一頂帽子，說下回一起算。',
        ),
        say(
          twin,
          'sad',
          'A blue hat? That is my brother. He has been eating on my face since we were six.',
          '是頂藍帽子吧？那是我雙胞胎弟弟。他從六歲起就拿我這張臉到處吃。',
        ),
      ),
    ],
    [
      choice(
        'Let it go. He has suffered enough.',
        '算了，他也夠苦了。',
        { satisfaction: 8, personality: { benevolent: 3 } },
        narrate(
          'He tells the whole silk market. So, unfortunately, does his brother.',
          '他在綢緞市逢人就誇。不巧，他弟弟也是。',
        ),
      ),
      choice(
        'Agree on a password with him.',
        '跟他約個暗號。',
        { exp: 50, personality: { cautious: 3 } },
        say(
          'manager',
          'normal',
          'The brother gave it perfectly, Boss. It appears that they think alike as well.',
          '東家，弟弟一字不差地對上了。看來兩位連心思都長得一樣。',
        ),
      ),
      choice(
        'One face, one bill.',
        '一張臉，一本帳。',
        { gold: 60, personality: { frugal: 3 } },
        narrate(
          'He pays, borrows a hat, and sets off for his brother’s favourite wine shop.',
          '他付了帳，借了頂帽子，往弟弟常去的酒樓去了。',
        ),
      ),
    ],
  ),
  event(
    'oldBowl',
    phrase('The Chipped Bowl', '缺口的碗'),
    { year: 2, month: 3, hired: ['chef'] },
    [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          widow,
          'sad',
          'There was a bowl with a chip in it, shaped like a duck. My husband always had that one.',
          '以前有個碗，缺口像隻鴨子。我家老頭子每回都用那個。',
        ),
        say(
          'chef',
          'surprised',
          'That one? Went out with the broken crocks this morning. Said it was a disgrace. Me and my mouth!',
          '那個？今早跟破罈子一起扔了，老娘還嫌它丟人。我這張嘴！',
        ),
      ),
    ],
    [
      choice(
        'Search the rubbish heap.',
        '去垃圾堆裡翻。',
        { fatigue: 10, satisfaction: 8, affection: { chef: 5 } },
        say(
          'chef',
          'happy',
          'Found it! Own shelf from now on. Touch it and you’re soup.',
          '找著了！往後單獨供一格。誰敢碰，老娘拿誰熬湯。',
        ),
      ),
      choice(
        'Chip another, very carefully.',
        '小心地再敲一個。',
        { exp: 40, personality: { righteous: -3 } },
        say(
          widow,
          'happy',
          'That is a goose, dear. But how kind of you. He never liked ducks.',
          '孩子，這是鵝。不過你有心了，他本來也不怎麼喜歡鴨子。',
        ),
      ),
      choice(
        'Tell her the truth.',
        '照實告訴她。',
        { mood: 5, personality: { righteous: 3 } },
        narrate(
          'She says that he chipped it himself, and never owned up. She stays until closing, telling you the rest.',
          '她說那缺口就是他磕的，一輩子沒敢認。她一直坐到打烊，把其餘的也都說了。',
        ),
      ),
    ],
  ),
];
