import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const PORTER = phrase('Porter', '腳夫');

export const ONE_COPPER: Story[] = [
  chapter('accountant', 1, {
    title: phrase('One Coin Over', '多了一兩'),
    scenes: [
      nightScene(
        'lobby',
        ['player', 'accountant', 'manager'],
        say(
          'accountant',
          'angry',
          'Nobody is to go to bed! Proprietor, the books do not balance! I have checked eleven times!',
          '誰都不許睡！東翁，帳不平！在下已經核了十一遍！',
        ),
        say('player', 'surprised', 'How much have we lost?', '少了多少？'),
        say(
          'accountant',
          'sad',
          'Lost! A loss I could enter! We are one gold over, Proprietor! Over!',
          '少！少了倒有科目可記！東翁，是多了一兩！多了！',
        ),
        say(
          'manager',
          'normal',
          'In your aunt’s day we should have called that a good year.',
          '悅娘當家的時候，這叫豐年。',
        ),
        say(
          'accountant',
          'angry',
          'A surplus here is a deficit elsewhere! At this very moment some poor man’s books are out by one, and we are the liable party!',
          '此處溢收，彼處必有短少！此時此刻，天底下有個人的帳差了一兩，責任全在本店！',
        ),
        say(
          'accountant',
          'normal',
          'I have but one claim outstanding upon life. To wit: once, to rule two lines under everything, with nothing carried forward.',
          '在下平生只有一筆應收未收，就是盼著哪天，所有的帳都畫上兩道線，分毫不必結轉。',
        ),
      ),
      scene(
        'town',
        ['player', 'accountant'],
        narrate(
          'Yesterday there were sixty-three customers. He has them in order of address.',
          '昨天共有六十三位客人。他已經照住處遠近排好了。',
        ),
        say(
          'accountant',
          'normal',
          'On the grass, Proprietor, I beg! Paving depreciates a shoe by one part in ninety per mile!',
          '東翁，務請走草地！石板路每行一里，鞋底折舊九十分之一！',
        ),
        narrate(
          'By noon you have woken a magistrate’s clerk, interrupted a wedding and been bitten. He stops once, to price children’s socks.',
          '到晌午，你們吵醒了一位書吏，打斷了一場婚禮，還被狗咬了。他只停過一次，問童襪怎麼賣。',
        ),
        say('player', 'normal', 'Who are those for?', '你問那個做什麼？'),
        say(
          'accountant',
          'surprised',
          'Market research! Purely market research! Number sixty-three is at the docks.',
          '訪價！純屬訪價！第六十三號在碼頭。',
        ),
      ),
      scene(
        'river',
        ['player', 'accountant'],
        say(
          PORTER,
          'normal',
          'That’s mine, yes. No, I counted right. It’s for you.',
          '是我放的。沒數錯啊，那是給你的。',
        ),
        say(
          'accountant',
          'surprised',
          'For me? Against what goods? Under what heading?',
          '給在下？貨品為何？名目為何？',
        ),
        say(
          PORTER,
          'happy',
          'You saw my wage tally on the table and said the foreman couldn’t add. Very nasty about it, you were. I got two years’ back pay.',
          '你瞄到我的工錢條子，說工頭連加法都不會，罵得可難聽了。我拿去一對，討回兩年的工錢。',
        ),
        say(
          'accountant',
          'angry',
          'That was not a service rendered! That was a man in pain at the sight of a sum! Kindly accept a refund!',
          '那不算提供勞務！那是在下見了錯帳，渾身難受！請即領回，全額退還！',
        ),
        narrate(
          'The porter picks up two sacks of rice, so as to have no hands, and walks off.',
          '腳夫扛起兩袋米，表示沒有手可以接，走了。',
        ),
        say(
          'accountant',
          'sad',
          'Not wages. Not sales. Not interest, rent or salvage. Proprietor, there is no column for it!',
          '非薪資，非貨款，非利息，非租金。東翁，這一兩沒有科目可歸啊！',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('It’s a thank-you. Keep it, off the books.', '這叫謝意，收著，別入帳。'),
        effects: {
          affection: { accountant: 15 },
          personality: { benevolent: 4 },
          flags: ['accountantCopperKept'],
        },
        reply: [
          say(
            'accountant',
            'surprised',
            'Off the books! Unentered! Just loose, about my person, like a bandit!',
            '不入帳！不登錄！就這麼沒名沒目地揣在身上，跟山賊一樣！',
          ),
          narrate(
            'All the way home his hand keeps going to his sleeve, as if he had a beetle in it.',
            '回程他的手老往袖子裡摸，好像裡頭養了隻蟋蟀。',
          ),
        ],
      },
      {
        text: phrase('Invoice him. One opinion, one gold.', '補張單子：指點一次，一兩。'),
        effects: { affection: { accountant: 20 }, personality: { frugal: 5, humble: -2 } },
        reply: [
          say(
            'accountant',
            'happy',
            'Backdated! And marked paid! Oh, that is elegant. It balances!',
            '日期填昨天！註明收訖！漂亮，太漂亮了。平了！',
          ),
          say(
            'accountant',
            'sad',
            'A note to the accounts, Proprietor: the coin was still warm when received. I noticed at the time.',
            '附註一條，東翁：該款收進之時，尚有餘溫。在下當時就留意到了。',
          ),
        ],
      },
      {
        text: phrase('Flick it into the river. Solved.', '彈進江裡，不就平了。'),
        effects: { affection: { accountant: -10 }, personality: { frugal: -6, cautious: -2 } },
        reply: [
          say(
            'accountant',
            'angry',
            'That was legal tender! That was an asset!',
            '那是官鑄的銀子！那是資產啊！',
          ),
          narrate(
            'He takes off his shoes, to save them, and wades in. It takes until dusk.',
            '他先脫了鞋，免得泡壞，然後下水。一直撈到天黑。',
          ),
        ],
      },
    ],
  }),
];
