import { phrase } from '../../../phrase';
import { say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const SMALL_TALK: Story[] = [
  talk(
    'accountant',
    1,
    scene(
      'lobby',
      ['player', 'accountant'],
      say(
        'accountant',
        'normal',
        'Good morning, Proprietor! I should disclose that I value my conversation at one gold a sentence.',
        '東翁早！在下理當先行報價：跟在下說話，每句估值一兩。',
      ),
      say(
        'accountant',
        'normal',
        'That was two gold. With this, four! For information only; I do not collect.',
        '方才合計二兩。連同這句，四兩！僅供參考，並不實收。',
      ),
    ),
    {
      text: phrase('Nod, and say nothing.', '點點頭，不出聲。'),
      effects: { affection: { accountant: 4 }, personality: { frugal: 2 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Oh, well put, Proprietor! And at no cost whatever!',
          '說得好，東翁！而且分毫未花！',
        ),
      ],
    },
    {
      text: phrase('Never mind the cost. How are you?', '別管錢了，你近來好嗎？'),
      effects: { affection: { accountant: -2 }, personality: { frugal: -1, benevolent: 1 } },
      reply: [
        say(
          'accountant',
          'sad',
          'Never mind the cost! Oh! I was in good standing until you said that!',
          '別管錢！哎喲！聽見這三個字以前，在下的身子都還收支平衡！',
        ),
      ],
    },
    {
      text: phrase('The first was a greeting. I’m not paying for it.', '頭一句是問安，不能算錢。'),
      effects: { affection: { accountant: 5 }, personality: { frugal: 1 } },
      reply: [
        say(
          'accountant',
          'happy',
          'Disputed, and upheld! One gold struck off! Oh, I shall be happy in this establishment!',
          '駁得有理，照准！核減一兩！哎呀，這位東翁，在下跟對了！',
        ),
      ],
    },
  ),
  talk(
    'accountant',
    2,
    scene(
      'town',
      ['player', 'accountant'],
      say(
        'accountant',
        'happy',
        'Item: one trinket, tin and glass, hideous. Asking price twenty gold. Price paid, Proprietor, nine!',
        '計開：珠花一朵，錫底玻璃珠，奇醜。開價二十兩。東翁，成交價，九兩！',
      ),
      say(
        'accountant',
        'normal',
        'Item: one antique vase, visited for the sixth year running. Down four per cent! It is coming along beautifully.',
        '另計：古董花瓶一只，連續第六年前往探視。又降了四釐！很有起色。',
      ),
    ),
    {
      text: phrase('But what do you need a brooch for?', '可是你要珠花做什麼？'),
      effects: { affection: { accountant: -2 } },
      reply: [
        say(
          'accountant',
          'angry',
          'Need! Proprietor, it was fifty-five per cent off! Does one ask an angler whether he is hungry?',
          '做什麼！東翁，這可是四五折！您見人釣到大魚，會問他餓不餓嗎？',
        ),
      ],
    },
    {
      text: phrase('I’d have got it for eight.', '換了我，八兩就夠。'),
      effects: { affection: { accountant: 4 }, personality: { humble: -1, frugal: 1 } },
      reply: [
        say(
          'accountant',
          'surprised',
          'Eight! On what terms? No, I must see it done! Come, I shall return it for a refund first!',
          '八兩！條件怎麼談？不，在下非親眼見識不可！走，先去退貨！',
        ),
      ],
    },
    {
      text: phrase('Tell me how it went, offer by offer.', '怎麼殺的？一回合一回合說。'),
      effects: { affection: { accountant: 5 } },
      reply: [
        say(
          'accountant',
          'happy',
          'With pleasure, and in full! Days one to three: walked past. Outlay, nil!',
          '樂意之至，逐筆呈報！第一至第三日：路過。支出：零！',
        ),
      ],
    },
  ),
  talk(
    'accountant',
    3,
    scene(
      'storage',
      ['player', 'accountant'],
      say(
        'accountant',
        'normal',
        '“Nobody leaves hungry.” Forty-one bowls last month, Proprietor, and not a voucher for any of them! I must have a heading!',
        '「出門的人不挨餓。」東翁，上月共計四十一碗，一張憑證也沒有！總得給在下一個科目！',
      ),
      say(
        'accountant',
        'normal',
        'The headings at present available are, to wit: Spillage, Theft and Mice.',
        '現有科目，計開：打翻、失竊、老鼠。',
      ),
    ),
    {
      text: phrase('Put them under Mice.', '記在老鼠頭上。'),
      effects: { affection: { accountant: -4 }, personality: { righteous: -1 } },
      reply: [
        say(
          'accountant',
          'angry',
          'The mice had three, Proprietor! I will not see any party overcharged!',
          '東翁，老鼠實支三碗！任何一方的帳，在下都不容浮報！',
        ),
      ],
    },
    {
      text: phrase('Rent. It’s what we pay to be this inn.', '記房租，這間店就靠它站著。'),
      effects: { affection: { accountant: 5 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'accountant',
          'surprised',
          'A fixed cost! Then I am not obliged to reduce it! Oh, what a relief; I have been missing the target on purpose.',
          '固定開銷！那在下就沒有撙節之責了！謝天謝地，在下一直是故意省不下來的。',
        ),
      ],
    },
    {
      text: phrase('Could the bowls be a little smaller?', '碗能不能換小一點？'),
      effects: { affection: { accountant: -1 }, personality: { frugal: 2 } },
      reply: [
        say(
          'accountant',
          'normal',
          'That has been costed, Proprietor, and the present size is optimal! The working is not open to inspection.',
          '業經核算，東翁，現行尺寸最為合宜！算式恕不供查閱。',
        ),
      ],
    },
  ),
];
