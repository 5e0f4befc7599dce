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
        'Coating: yellow. Causes: late nights, cold tea, something fried eaten standing up. Does the patient dispute it?',
        '舌苔：黃。病因：熬夜、冷茶、站著吃炸物。病家有無異議？',
      ),
    ),
    {
      text: phrase('It was two fried things.', '炸的吃了兩個。'),
      effects: { affection: { herbalist: 4 }, personality: { humble: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'A patient who reports the full dose. Rare. I had only read of them.',
          '肯照實報劑量的病家。罕見，僅見於古籍。',
        ),
      ],
    },
    {
      text: phrase('How kind of you to worry about me.', '妳這麼關心我，真好。'),
      effects: { affection: { herbalist: -1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          'It is an examination. The mule has the same one. Tongue in.',
          '這是診察。騾子也是同一套。舌頭收回。',
        ),
      ],
    },
    {
      text: phrase('I’ve never felt better.', '我好得很。'),
      effects: { affection: { herbalist: -3 }, personality: { humble: -1 } },
      reply: [
        say(
          'herbalist',
          'normal',
          '“Never felt better.” Recorded twice in my casebook, both times as last words.',
          '「好得很。」此語我的醫案裡有兩例，皆為遺言。',
        ),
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
        'Complaint received, from a guest. My advice to him: not the large bowl, as he would not be long with us.',
        '有客人告我的狀。我的醫囑：不必點大碗，時候不多了。',
      ),
      say(
        'herbalist',
        'normal',
        'Meaning: his boat was leaving. Secondary meaning: his kidneys.',
        '本意：船快開了。兼指：他的腎。',
      ),
    ),
    {
      text: phrase('What should he do about the kidneys?', '他的腎該怎麼治？'),
      effects: { affection: { herbalist: 5 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'herbalist',
          'happy',
          'Avoid: salt. I administered the prescription to his hat while he was shouting.',
          '忌鹽。趁他罵人，方子已投入他的帽子。',
        ),
      ],
    },
    {
      text: phrase('Next time, try smiling as you say it.', '下回說的時候，帶點笑。'),
      effects: { affection: { herbalist: -2 } },
      reply: [
        say(
          'herbalist',
          'sad',
          'Smiling: tried once. Reaction: the patient made his will.',
          '帶笑：試過一例。反應：病家當場立遺囑。',
        ),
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
        'Cardamom. Origin: southern sea. Properties: three books, three opinions. Present use, by you people: stew.',
        '白豆蔻。產地：南海。藥性：三本醫書，三種說法。你們的用法：燉肉。',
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
          'Do. A wrong one, if possible. Correcting margins is good for my circulation.',
          '可。錯得多的尤佳。在書邊罵人，有助我活血。',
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
          'Forty subjects. Same dose. And they paid us. Bar the door.',
          '四十例，同一劑量，還是自費。快閂門。',
        ),
      ],
    },
    {
      text: phrase('Surely the oldest book is right.', '最古的那本總不會錯。'),
      effects: { affection: { herbalist: -4 } },
      reply: [
        say(
          'herbalist',
          'angry',
          'The oldest book prescribes mercury. Author’s age at death: thirty-one.',
          '最古那本開的是水銀。著者享年：三十一。',
        ),
      ],
    },
  ),
];
