import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { battle, event, fight, onlyIf } from './form';

const master = phrase('Grandmaster Yin', '殷掌門');

export const CHALLENGE: Story[] = [
  event(
    'signboard',
    phrase('Come for the Signboard', '踢館'),
    { reputation: 82, hired: ['doorboy'] },
    [
      scene(
        'road',
        ['player', 'doorboy', 'manager'],
        say(
          'doorboy',
          'happy',
          'Boss! Boss! We’re being challenged! A real grandmaster, with a cart for the signboards! I’ve already accepted!',
          '東家！東家！有人來踢館！真的掌門，還帶了車來載招牌！我已經答應了！',
        ),
        say(
          master,
          'normal',
          'I have taken the boards of ninety-nine schools. Everywhere I hear of the Yuelai style, whose depths no one has sounded.',
          '老夫摘了九十九家的招牌。江湖上都說，悅來一派，深不可測。',
        ),
        say(
          'manager',
          'normal',
          'We are an inn. I wonder who can have been saying that.',
          '我們是客棧。不知道這話是誰傳出去的。',
        ),
        say(
          'doorboy',
          'surprised',
          'I only said it to a few hundred people! The manual says, “Know your enemy and tell him about yourself”!',
          '我才跟幾百個人說過而已！兵書有云：知己知彼，不如先自我介紹！',
        ),
        say(
          master,
          'sad',
          'One more, and I can go home. I said a hundred, you see. I was nineteen, and people were listening.',
          '再一塊，老夫就能回家了。當年誇口說一百塊。那年十九歲，旁邊又有人在聽。',
        ),
      ),
    ],
    [
      fight('signboard', 'The Yuelai style accepts.', '悅來一派，領教了。', {
        affection: { doorboy: 10 },
        personality: { humble: -5, cautious: -4 },
      }),
      choice(
        'A-Dou, tell him the truth. All of it.',
        '阿豆，自己去跟人家說清楚。',
        {
          reputation: -0.4,
          exp: 60,
          affection: { doorboy: -8, manager: 8 },
          personality: { righteous: 5 },
        },
        say(
          'doorboy',
          'sad',
          'There’s no Yuelai style, Grandmaster, sir! The Eighteen Sweeps is just how I do the step!',
          '報告前輩！根本沒有悅來派！掃葉十八式，就只是我在掃地！',
        ),
        narrate(
          'The old man nods, picks up the shafts of his cart, and asks the way to Fujian.',
          '老人點點頭，拉起車，問了往福建的路。',
        ),
      ),
      onlyIf(
        { personality: { humble: 15 } },
        choice(
          'Bow, concede, and hand him the menu board.',
          '抱拳認輸，把菜牌摘給他。',
          {
            reputation: 0.6,
            items: ['warBook'],
            mood: 8,
            affection: { doorboy: 6 },
            personality: { humble: 4, benevolent: 3 },
          },
          say(
            master,
            'happy',
            '“Congee, Five Gold.” A formidable school. Here is my manual, boy. I shan’t be needing it.',
            '「白粥五兩」。好厲害的門派。小兄弟，這本書給你，老夫用不著了。',
          ),
        ),
      ),
    ],
  ),
  ...battle('signboard', ['soldier', 'master', 'soldier'], {
    before: scene(
      'yard',
      ['player', 'doorboy'],
      narrate(
        'His two disciples put down the cart. He takes off his outer robe, and the sparrows leave.',
        '兩個徒弟放下車。老人脫了外袍，滿院的麻雀都飛走了。',
      ),
      say(
        'doorboy',
        'angry',
        'Enemy stays still, I stay still! Enemy moves, I... what’s the rest?',
        '敵不動，我不動！敵一動，我……下一句是什麼？',
      ),
    ),
    won: [
      { reputation: 1, exp: 150, gear: 'sword', affection: { doorboy: 10 } },
      scene(
        'yard',
        ['player', 'doorboy'],
        say(
          master,
          'happy',
          'Beaten! Then the vow is off. Keep the sword. Why did nobody do this forty years ago?',
          '輸了！那誓言就不算數了。劍送你們。四十年前怎麼就沒人肯打贏我？',
        ),
        say(
          'doorboy',
          'surprised',
          'BOSS! Was I telling the truth the WHOLE TIME?',
          '東家！原來本少俠一直都沒在吹牛？',
        ),
      ),
    ],
    lost: [
      { repair: -25, gold: -800, mood: -8 },
      scene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'The signboard goes on the cart, along with some of the porch. A new one is not cheap.',
          '招牌上了車，連帶半截門廊。重做一塊可不便宜。',
        ),
        say(
          'doorboy',
          'sad',
          'He counted them twice, Boss! It’s only ninety-nine, with ours! Even a hero couldn’t watch!',
          '東家！他數了兩遍，加上我們的才九十九塊！連本少俠都不忍心看！',
        ),
      ),
    ],
    fled: [
      { gold: -800, reputation: -0.5 },
      scene(
        'road',
        ['player', 'doorboy'],
        narrate(
          'The Yuelai style leaves by the back gate. The old man waits politely until dusk, then unhooks the signboard himself. A new one is not cheap.',
          '悅來一派從後門撤了。老人客客氣氣等到天黑，才自己動手摘下招牌。重做一塊可不便宜。',
        ),
        say(
          'doorboy',
          'happy',
          '“Of the thirty-six stratagems, the best is running a way!” Boss, he never even SAW our last move!',
          '「三十六計，走了再說！」東家，我們最後那一招，他連看都沒看清楚！',
        ),
      ),
    ],
  }),
];
