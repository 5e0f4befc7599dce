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
          'Nobody is to go to bed. There has been an irregularity.',
          '誰都不許睡。帳出事了。',
        ),
        say('player', 'surprised', 'How much have we lost?', '少了多少？'),
        say(
          'accountant',
          'sad',
          'Lost? A loss I could bear. We are one copper over.',
          '少？少了倒好辦。是多了一文。',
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
          'A copper over is a copper short in someone else’s book. Somewhere a man is wrong, and it is our fault.',
          '這裡多一文，別人那裡就少一文。此刻天底下有個人的帳不平，是我們害的。',
        ),
        say(
          'accountant',
          'normal',
          'I ask very little of life. Once, before I die, I should like to rule two lines under everything and have nothing left over.',
          '在下平生別無所求，只盼有一天，所有的帳都能結清，誰也不欠誰。',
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
          'Walk on the grass, Boss. Paving costs a copper a mile in shoe.',
          '東家，請走草地。石板路費鞋，一里一文。',
        ),
        narrate(
          'By noon you have woken a magistrate’s clerk, interrupted a wedding and been bitten. He stops once, to price children’s socks.',
          '到晌午，你們吵醒了一位書吏，打斷了一場婚禮，還被狗咬了。他只停過一次，問童襪怎麼賣。',
        ),
        say('player', 'normal', 'Who are those for?', '你問那個做什麼？'),
        say(
          'accountant',
          'surprised',
          'I follow the market. Number sixty-three is at the docks.',
          '關心行情。第六十三位在碼頭。',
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
        say('accountant', 'surprised', 'For what goods?', '買什麼？'),
        say(
          PORTER,
          'happy',
          'You saw my wage tally on the table and said the foreman couldn’t add. Very nasty about it, you were. I got two years’ back pay.',
          '你瞄到我的工錢條子，說工頭連加法都不會，罵得可難聽了。我拿去一對，討回兩年的工錢。',
        ),
        say(
          'accountant',
          'angry',
          'That was not a service. I was annoyed. Take it back.',
          '那不是幫你，是我看了難受。拿回去。',
        ),
        narrate(
          'The porter picks up two sacks of rice, so as to have no hands, and walks off.',
          '腳夫扛起兩袋米，表示沒有手可以接，走了。',
        ),
        say(
          'accountant',
          'sad',
          'It isn’t wages. It isn’t a sale. I gave no value and incurred no cost. Boss, there is no column for it.',
          '不是工錢，不是貨款。我沒出本，也沒出力。東家，這一文沒有地方記。',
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
            'Off the books. Just loose, about my person.',
            '不入帳。就這麼沒名沒分地放在身上。',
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
            'It was warm when he left it, you know. I noticed at the time.',
            '其實他擱下的時候，那文錢還是溫的。我當時就留意到了。',
          ),
        ],
      },
      {
        text: phrase('Flick it into the river. Solved.', '彈進江裡，不就平了。'),
        effects: { affection: { accountant: -10 }, personality: { frugal: -6, cautious: -2 } },
        reply: [
          say('accountant', 'angry', 'That was legal tender!', '那是朝廷的錢！'),
          narrate(
            'He takes off his shoes, to save them, and wades in. It takes until dusk.',
            '他先脫了鞋，免得泡壞，然後下水。一直撈到天黑。',
          ),
        ],
      },
    ],
  }),
];
