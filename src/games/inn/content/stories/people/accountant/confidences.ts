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
        'That sunset, Proprietor! Item: cinnabar. Item: gold leaf, forty acres. A painter would invoice nine thousand gold!',
        '東翁請看這晚霞！計開：朱砂打底，金箔兩百畝。若請畫師，報價九千兩！',
      ),
      say(
        'accountant',
        'sad',
        'And laid out nightly, with nobody taking money at the gate! Who is bearing the cost? It gives me palpitations!',
        '天天這麼擺出來，門口竟無人收費！這筆開銷到底掛在誰的帳上？在下看得心驚肉跳！',
      ),
    ),
    {
      text: phrase('Then we’re nine thousand up. Sit down.', '那我們淨賺九千，坐下看吧。'),
      effects: { affection: { accountant: 5 }, personality: { frugal: 1 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Eighteen thousand, Proprietor! There are two of us! Oh, what a quarter this will be!',
          '一萬八，東翁！我們有兩個人！哎呀，這一季的帳可好看了！',
        ),
      ],
    },
    {
      text: phrase('Some things have no price, Qian.', '有些東西是無價的。'),
      effects: { affection: { accountant: -3 } },
      reply: [
        say(
          'accountant',
          'normal',
          'No price! That is merely an asset that nobody has troubled to value, and I call it negligence!',
          '無價！那只是沒人肯費心估價，依在下看，實屬失職！',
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
          'Selling stock to which we hold no title! Most irregular! Would ten per cent be too little?',
          '貨非本店所有，逕行發賣！大大不合規矩！加一成，會不會太少？',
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
        'Proprietor, I beg to report an irregularity, to wit, myself. On the ninth inst. I carried a one that was not there. It stood for two days!',
        '東翁，在下有弊案要報，案犯即在下。本月初九，誤進一位，懸帳達兩日之久！',
      ),
      say(
        'accountant',
        'sad',
        'Loss to the house: nil. I enclose my resignation, in duplicate, on the backs of two old bills.',
        '本店損失：零。辭呈一式兩份，隨文附上，用的是廢單背面。',
      ),
    ),
    {
      text: phrase('It doesn’t matter in the least.', '這點小事，根本不要緊。'),
      effects: { affection: { accountant: -4 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'accountant',
          'angry',
          'Not matter! Thirty-one years of double-checking, Proprietor! Am I to write them all off?',
          '不要緊！東翁，在下逐筆覆核了三十一年！難道全數列為呆帳？',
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
          'Three! Steep, but within the scale! And the account is then closed? Oh, thank you! Might I have a receipt?',
          '三兩！罰則從重，尚屬合規！繳清即可銷案？多謝東翁！可否開立收據？',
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
          'Too costly to replace! Oh, Proprietor! Might I have that in writing?',
          '換人太貴！哎呀，東翁！這句話，可否立個字據給在下？',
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
        'Jade has been transferred, Proprietor. That is, adopted. A cooper and wife. I audited them twice, and could find nothing against them.',
        '東翁，玉兒過戶了，在下是說，讓人領養了。一對箍桶的夫妻。他們的帳在下查了兩遍，挑不出毛病。',
      ),
      say(
        'accountant',
        'sad',
        'A saving of three gold monthly. No farewell was received. None was due, of course; I only count the rice.',
        '每月節省三兩。道別一聲，未據收到。本來也不該有，在下只是個數米的。',
      ),
    ),
    {
      text: phrase('Three gold is three gold.', '能省三兩也是好的。'),
      effects: { affection: { accountant: -5 }, personality: { frugal: 1, benevolent: -1 } },
      reply: [
        say(
          'accountant',
          'sad',
          'Quite correct. It is the very entry that I made myself. How horrible it looks in another hand.',
          '核算無誤。在下自己也是這麼入帳的。原來由別人念出來，這麼難聽。',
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
          'Ninety-one gold in all. Of which sugar, for crying at night, four. Of which one kite, passed over my objection.',
          '總計九十一兩。內有糖四兩，夜啼時支用。另風箏一只，在下當時批的是不准。',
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
          'To be purchased singly, I submit. And collected in person, by the accounts department.',
          '在下建議分批採購，每批一個。由帳房親往提貨。',
        ),
      ],
    },
  ),
];
