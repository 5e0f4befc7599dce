import { phrase } from '../../../phrase';
import { say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const SMALL_TALK: Story[] = [
  talk(
    'herbalist',
    1,
    scene(
      'yard',
      ['player', 'herbalist'],
      say('herbalist', 'normal', 'Tongue.', '舌頭。'),
      say(
        'herbalist',
        'normal',
        'Late nights, cold tea, and something fried eaten standing up. Well?',
        '熬夜，喝冷茶，還站著吃了炸的。有什麼話說？',
      ),
    ),
    {
      text: phrase('It was two fried things.', '炸的吃了兩個。'),
      effects: { affection: { herbalist: 4 }, personality: { humble: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'An accurate patient. I had heard that they existed.',
          '肯說實話的病人。我只在書上看過。',
        ),
      ],
    },
    {
      text: phrase('How kind of you to worry about me.', '妳這麼關心我，真好。'),
      effects: { affection: { herbalist: -1 } },
      reply: [
        say('herbalist', 'normal', 'I also look at the mule’s. Put it away.', '騾子的我也看。收回去。'),
      ],
    },
    {
      text: phrase('I’ve never felt better.', '我好得很。'),
      effects: { affection: { herbalist: -3 }, personality: { humble: -1 } },
      reply: [
        say('herbalist', 'normal', 'I have heard that as last words. Twice.', '這句話我聽過兩回，都是遺言。'),
      ],
    },
  ),
  talk(
    'herbalist',
    2,
    scene(
      'lobby',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'normal',
        'A guest has complained of me. I said that he needn’t order the large bowl, as he would not be long with us.',
        '有客人告我的狀。我只是說他不必點大碗，反正他時候不多了。',
      ),
      say(
        'herbalist',
        'normal',
        'I meant that his boat was leaving. Although, also, his kidneys.',
        '我是說船快開了。不過他的腎也是。',
      ),
    ),
    {
      text: phrase('What should he do about the kidneys?', '他的腎該怎麼治？'),
      effects: { affection: { herbalist: 5 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'Less salt. I put the prescription in his hat while he was shouting.',
          '少吃鹽。趁他罵人的時候，我把方子塞進他帽子裡了。',
        ),
      ],
    },
    {
      text: phrase('Next time, try smiling as you say it.', '下回說的時候，帶點笑。'),
      effects: { affection: { herbalist: -2 } },
      reply: [
        say('herbalist', 'sad', 'I tried that once. The man made his will.', '試過。那人當場立了遺囑。'),
      ],
    },
  ),
  talk(
    'herbalist',
    3,
    scene(
      'kitchen',
      ['player', 'herbalist'],
      say(
        'herbalist',
        'angry',
        'Cardamom, from across the southern sea. Three books describe it, and no two agree. And you people put it in stew.',
        '南海來的白豆蔻。三本醫書三種說法，我還沒弄清楚，你們就拿去燉肉。',
      ),
      say('player', 'normal', 'It’s good in stew.', '燉肉很香啊。'),
    ),
    {
      text: phrase('I’ll look out for a fourth book.', '我替妳留意第四本。'),
      effects: { affection: { herbalist: 4 }, personality: { frugal: -1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'Do. A wrong one, if possible. I like to have something to write in the margins.',
          '好。最好是錯得多的，我喜歡在書邊上罵人。',
        ),
      ],
    },
    {
      text: phrase('Forty people had the stew. Go and examine them.', '四十個人吃了，妳去挨個把脈。'),
      effects: { affection: { herbalist: 5 }, personality: { cautious: -1 } },
      reply: [
        say(
          'herbalist',
          'surprised',
          'Forty. And they paid us. Bar the door.',
          '四十個，還是自己付錢來的。快把門閂上。',
        ),
      ],
    },
    {
      text: phrase('Surely the oldest book is right.', '最古的那本總不會錯。'),
      effects: { affection: { herbalist: -4 } },
      reply: [say('herbalist', 'angry', 'The oldest book recommends mercury.', '最古的那本叫人吃水銀。')],
    },
  ),
];
