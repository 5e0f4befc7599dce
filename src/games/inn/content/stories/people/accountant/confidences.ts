import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'accountant',
    4,
    scene(
      'yard',
      ['player', 'accountant'],
      say(
        'accountant',
        'normal',
        'That sunset. Cinnabar, gold leaf, some forty acres of it. A painter would want nine thousand.',
        '這片晚霞，朱砂打底，外加金箔，少說兩百畝。請畫師來，要九千兩。',
      ),
      say(
        'accountant',
        'sad',
        'And it is put out every evening, with nobody on the gate. It makes me anxious.',
        '天天這麼擺出來，也沒人收錢。看得我心慌。',
      ),
    ),
    {
      text: phrase('Then we’re nine thousand up. Sit down.', '那我們淨賺九千，坐下看吧。'),
      effects: { affection: { accountant: 5 }, personality: { frugal: 1 } },
      reply: [say('accountant', 'happy', 'Eighteen. There are two of us.', '一萬八。我們有兩個人。')],
    },
    {
      text: phrase('Some things have no price, Qian.', '有些東西是無價的。'),
      effects: { affection: { accountant: -3 } },
      reply: [
        say(
          'accountant',
          'normal',
          'People say that of things they have not troubled to look at closely.',
          '說無價的人，多半是懶得細看。',
        ),
      ],
    },
    {
      text: phrase('We could charge more for the west windows.', '朝西的位子可以加價。'),
      effects: { affection: { accountant: 2 }, personality: { frugal: 2, righteous: -1 } },
      reply: [
        say(
          'accountant',
          'normal',
          'Selling stock we don’t own. I disapprove, and I wish I had thought of it.',
          '賣別人的貨。在下不贊成，只恨沒先想到。',
        ),
      ],
    },
  ),
  talk(
    'accountant',
    5,
    nightScene(
      'lobby',
      ['player', 'accountant'],
      say(
        'accountant',
        'sad',
        'I have to report an error. On the ninth I carried a one that was not there. It stood for two days.',
        '在下要自首。初九那天多進了一位，錯了整整兩天。',
      ),
      say(
        'accountant',
        'sad',
        'No money was lost. I have drawn up my resignation, on the back of something.',
        '銀錢沒有損失。辭呈寫好了，用的是廢紙背面。',
      ),
    ),
    {
      text: phrase('It doesn’t matter in the least.', '這點小事，根本不要緊。'),
      effects: { affection: { accountant: -4 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'accountant',
          'angry',
          'Then what have I been doing with my life?',
          '不要緊？那在下這輩子都在忙什麼？',
        ),
      ],
    },
    {
      text: phrase('You are fined three gold.', '罰你三兩。'),
      effects: { gold: 3, affection: { accountant: 5 }, personality: { righteous: 1 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Three! Severe, but just. And then it’s over? Thank you. May I have a receipt?',
          '三文！重了些，但是公道。罰完就算了？多謝東家。能開收據嗎？',
        ),
      ],
    },
    {
      text: phrase('Refused. Replacing you would cost too much.', '不准，換人太貴。'),
      effects: { affection: { accountant: 4 }, personality: { frugal: 1 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Nobody has ever said anything so warm to me.',
          '從來沒有人對我說過這麼貼心的話。',
        ),
      ],
    },
  ),
  talk(
    'accountant',
    6,
    nightScene(
      'rooms',
      ['player', 'accountant'],
      say(
        'accountant',
        'normal',
        'Jade has been adopted. A cooper and his wife. I went through their accounts twice, and could find nothing against them.',
        '玉兒讓人領養了，是一對箍桶的夫妻。他們的帳我查了兩遍，挑不出毛病。',
      ),
      say(
        'accountant',
        'sad',
        'It is a saving of two taels a month. She did not say goodbye to me. Naturally; I only count the rice.',
        '每個月省下二兩。她沒跟我道別。這是自然，我只是個數米的。',
      ),
    ),
    {
      text: phrase('Three gold is three gold.', '能省三兩也是好的。'),
      effects: { affection: { accountant: -5 }, personality: { frugal: 1, benevolent: -1 } },
      reply: [
        say(
          'accountant',
          'sad',
          'Yes. That is what I would say. How horrible it sounds.',
          '是，這是我會說的話。原來這麼難聽。',
        ),
      ],
    },
    {
      text: phrase('What did she cost, all told?', '她前後一共花了多少？'),
      effects: { affection: { accountant: 5 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Ninety-one taels, six. Four of it was sugar, for when she cried at night. There was a kite, which I opposed.',
          '九十一兩六錢。其中四兩是糖，夜裡哄她的。還有一只風箏，我當時是反對的。',
        ),
        narrate(
          'He goes through it item by item, without opening the book.',
          '他一筆一筆說下去，帳本始終沒有翻開。',
        ),
      ],
    },
    {
      text: phrase('The inn is going to need a great many buckets.', '店裡往後會很缺木桶。'),
      effects: { affection: { accountant: 4 }, personality: { benevolent: 1, frugal: -1 } },
      reply: [
        say(
          'accountant',
          'normal',
          'One at a time, I think. Collected in person.',
          '一次買一個就好。在下親自去取。',
        ),
      ],
    },
  ),
];
