import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const CHILD = phrase('Small Girl', '小丫頭');
const MATRON = phrase('Mother Fang', '方嬤嬤');

export const SECOND_BOOK: Story[] = [
  chapter('accountant', 2, {
    title: phrase('Twenty-three Ladies', '金屋二十三嬌'),
    scenes: [
      scene(
        'lobby',
        ['player', 'rival'],
        say(
          'rival',
          'happy',
          'It grieves me to bring this, neighbour. I ran all the way. Your accountant dropped it in the market. He keeps a second book!',
          '好鄰居，這事我真不忍心說，所以一路跑來。你家帳房在市集掉了這個。他有兩本帳！',
        ),
        say(
          'rival',
          'happy',
          'Listen! “Little Peach, shoes. Little Peach, shoes again. Jade, in tears, sweets.” Twenty-three of them! I can’t afford one!',
          '你聽！「小桃，鞋。小桃，又是鞋。玉兒，夜裡哭，買糖。」一共二十三個！我連一個都養不起！',
        ),
        say('player', 'surprised', 'Qian? He re-uses tea.', '錢守一？他的茶葉要泡三天。'),
        say(
          'rival',
          'happy',
          'And now we know why! “Plum Blossom bit me.” He’s there this minute. I have the address.',
          '這不就對上了！「梅香咬我。」他這會兒就在那邊，地址我都抄好了。',
        ),
      ),
      scene(
        'town',
        ['player', 'rival'],
        narrate(
          'The gilded mansion is behind the dye works. It has a patched roof and a very low washing line.',
          '那座金屋在染坊後頭，屋頂打著補釘，曬衣繩拉得特別低。',
        ),
        say(
          CHILD,
          'normal',
          'I’m Little Peach. I’m six. Are you with Mr Stingy?',
          '我是小桃，六歲。你們跟小氣鬼是一夥的嗎？',
        ),
        say('rival', 'surprised', 'Who is in charge of this establishment?', '這、這裡是誰當家？'),
        say(
          CHILD,
          'happy',
          'Grandpa Gold! He’s fat and kind and lives in the sky. He sends the rice. Mr Stingy only comes to count it.',
          '金爺爺！他胖胖的，人很好，住在天上，米都是他送的。小氣鬼只會來數。',
        ),
      ),
      scene(
        'town',
        ['player', 'accountant', 'rival'],
        say(
          'accountant',
          'angry',
          'Who has been leaving crusts? That is four per cent of a bun, per head, per... Proprietor!',
          '是誰又剩了餅邊？每人每頓虛耗百分之四，累計……東翁！',
        ),
        say(
          'accountant',
          'normal',
          'No funds of the inn’s are involved! Source: my salary, plus one meal a day forgone. Master Gao, I demand the return of that document!',
          '其中絕無本店公款！來源：在下的薪資，外加每日省下一頓。高老闆，該帳冊請即歸還！',
        ),
        narrate(
          'Gao is looking at the row of small bowls. He hands over the book, says that the dye has got in his eyes, and goes.',
          '高萬貫盯著那一排小碗看了半天，還了帳本，說染坊的氣味熏眼睛，走了。',
        ),
      ),
      scene(
        'town',
        ['player', 'accountant'],
        say(
          MATRON,
          'normal',
          'Nine years he’s kept us. He made up Grandpa Gold himself, and then got jealous of him.',
          '他養了我們九年。金爺爺是他自己編的，編完又吃人家的醋。',
        ),
        say('player', 'normal', 'Why not tell them?', '為什麼不告訴孩子們？'),
        say(
          'accountant',
          'normal',
          'A child who knows who paid for the rice chews differently, Proprietor. It looks up between mouthfuls, to see if it is giving value.',
          '東翁，孩子一旦知道這筆飯錢是誰付的，吃相就變了。吃一口，抬頭看一眼，看自己值不值這個價。',
        ),
        say(
          'accountant',
          'sad',
          'No debt can be owed to a party in the sky. And they may abuse me free of charge. It increases consumption.',
          '債主住在天上，這筆帳便無從還起。至於在下，任憑他們罵，不另收費，罵了還能多吃半碗。',
        ),
        say('player', 'normal', 'You seem to know a lot about the chewing.', '那種吃相，你倒很清楚。'),
        say(
          'accountant',
          'normal',
          'See page one. Page one is not open to inspection!',
          '詳見第一頁。第一頁不供查閱！',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Grandpa Gold has a cousin, who does roofs.', '金爺爺有個表親，專修屋頂。'),
        effects: {
          affection: { accountant: 20 },
          personality: { benevolent: 6, frugal: -4 },
          gold: -800,
          flags: ['accountantRoof'],
        },
        reply: [
          say(
            'accountant',
            'surprised',
            'Eight hundred gold! Extortion! I shall beat them down by a quarter, and take the difference in socks!',
            '八百兩！簡直是搶！在下去殺掉兩成半，差額全數改購襪子！',
          ),
          say(
            'accountant',
            'sad',
            'As to the other thing that one says, Proprietor, I have no form for it. Kindly consider it received.',
            '至於另外那句該說的話，東翁，在下沒有那種格式。就當收訖了罷。',
          ),
        ],
      },
      {
        text: phrase('Tell the children you’ve come to help count.', '告訴孩子們，你也是來數米的。'),
        effects: { affection: { accountant: 15 }, personality: { humble: 4, frugal: 2 } },
        reply: [
          say(CHILD, 'angry', 'Mother Fang! There’s two of them now!', '方嬤嬤！小氣鬼變兩個了！'),
          say(
            'accountant',
            'happy',
            'You will audit the chopsticks, Proprietor. A little more scowl. Beware of Plum Blossom, she is a liability.',
            '筷子請東翁盤點。臉再臭三分。當心梅香，那是一筆風險。',
          ),
        ],
      },
      {
        text: phrase('They should know. Tell them who Grandpa Gold is.', '孩子該知道，說出金爺爺是誰。'),
        effects: { affection: { accountant: -10 }, personality: { righteous: 5 } },
        reply: [
          narrate(
            'There is a long silence. Then twenty-three children laugh until one of them is sick.',
            '院子裡靜了好一會兒。接著二十三個孩子笑成一團，有一個笑到吐了。',
          ),
          say(
            'accountant',
            'angry',
            'Saved by my bad name! Nine years’ accumulated capital, Proprietor! Kindly do not draw on it again!',
            '幸虧在下名聲夠壞！那是九年累積的本錢，東翁，請勿再行動支！',
          ),
        ],
      },
    ],
  }),
];
