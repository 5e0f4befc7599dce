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
        'Good morning. At my salary, this conversation costs you a copper a sentence.',
        '東家早。照在下的工錢折算，跟我說話，一句一文。',
      ),
      say('accountant', 'normal', 'That was two. This is four.', '剛才是兩文。現在四文了。'),
    ),
    {
      text: phrase('Nod, and say nothing.', '點點頭，不出聲。'),
      effects: { affection: { accountant: 4 }, personality: { frugal: 2 } },
      reply: [say('accountant', 'happy', 'Oh, well put.', '說得好。')],
    },
    {
      text: phrase('Never mind the cost. How are you?', '別管錢了，你近來好嗎？'),
      effects: { affection: { accountant: -2 }, personality: { frugal: -1, benevolent: 1 } },
      reply: [
        say(
          'accountant',
          'sad',
          'Never mind the cost. I was quite well until then.',
          '別管錢。聽見這三個字以前，都還好。',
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
          'Disputed, and rightly! I think I shall be happy here.',
          '駁得有理！這個東家，跟對了。',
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
        'Look at this brooch. Tin, glass, and hideous. He wanted nine coppers, and I got it for two.',
        '請看這朵珠花。錫的底，玻璃的珠，奇醜無比。開價九文，在下兩文拿下。',
      ),
      say(
        'accountant',
        'normal',
        'I also visited a vase, which I have been going to see for six years. It is coming down nicely.',
        '順道探望了一只古董花瓶。看了六年，價錢降得很有起色。',
      ),
    ),
    {
      text: phrase('But what do you need a brooch for?', '可是你要珠花做什麼？'),
      effects: { affection: { accountant: -2 } },
      reply: [
        say(
          'accountant',
          'angry',
          'Need? One does not ask an angler whether he is hungry.',
          '做什麼？您見人釣到大魚，會問他餓不餓嗎？',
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
          'How? No. Show me. We’ll go back, and I shall return it first.',
          '怎麼殺？不，您做給我看。走，我先去退貨。',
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
          'I opened by walking past. For three days.',
          '起手式是路過。連續路過三天。',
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
        '“Nobody leaves hungry.” Last month that rule ate forty-one bowls. I must put them under something.',
        '「出門的人不挨餓。」這條規矩上個月吃掉四十一碗，總得有個名目。',
      ),
      say('accountant', 'normal', 'I have Spillage, Theft and Mice.', '現有的是：打翻、失竊、老鼠。'),
    ),
    {
      text: phrase('Put them under Mice.', '記在老鼠頭上。'),
      effects: { affection: { accountant: -4 }, personality: { righteous: -1 } },
      reply: [
        say(
          'accountant',
          'angry',
          'The mice had three. I will not have anyone overcharged.',
          '老鼠只吃了三碗。誰的帳都不能浮報。',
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
          'A fixed cost. Then I need not try to reduce it. What a relief; I had been failing on purpose.',
          '固定開銷，那就不必設法省了。太好了，我一直故意省不下來。',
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
          'I costed that. They are the right size. Do not ask to see the working.',
          '算過了，現在的大小剛好。算式恕不奉告。',
        ),
      ],
    },
  ),
];
