import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const SMALL_TALK: Story[] = [
  talk(
    'musician',
    1,
    scene(
      'lobby',
      ['player', 'musician'],
      narrate('She finishes a piece, and lays her palm across the strings.', '一曲終了，她把手掌覆在弦上。'),
      say(
        'musician',
        'normal',
        'You are holding something back... I can hear it, like a string not yet let go.',
        '你有話沒說……我聽得見，像一根按著還沒放的弦。',
      ),
    ),
    {
      text: phrase('You look wonderful when you play.', '妳彈琴的樣子真好看。'),
      effects: { affection: { musician: -4 } },
      reply: [
        say(
          'musician',
          'normal',
          'So does a vase... and it never has to tune.',
          '花瓶也好看呀……它還不必調弦。',
        ),
      ],
    },
    {
      text: phrase('The middle part went on a bit.', '中間那段有點長。'),
      effects: { affection: { musician: 5 }, personality: { righteous: 1 } },
      reply: [
        say(
          'musician',
          'surprised',
          'It does... by eight bars, like a guest lingering at the door. You heard that.',
          '是長了……多出八拍，像客人在門口捨不得走。你竟聽見了。',
        ),
        say(
          'musician',
          'happy',
          'Come again tomorrow, {{name}}... and bring those ears.',
          '{{name}}，明天再來罷……帶著這雙耳朵。',
        ),
      ],
    },
    {
      text: phrase('I don’t know anything about music.', '我不懂音律。'),
      effects: { affection: { musician: 2 }, personality: { humble: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'Nor does the rain... and it keeps better time than any of them.',
          '雨也不懂音律……拍子卻比滿座的人都準。',
        ),
      ],
    },
  ),
  talk(
    'musician',
    2,
    scene(
      'kitchen',
      ['player', 'musician'],
      say('musician', 'normal', 'Hush... the kettle is beginning to sing.', '噓……水要開始唱了。'),
      say(
        'musician',
        'normal',
        'First comes the rain, and then the wind in the pines... For fine tea, one lifts it in the hush between.',
        '先是雨聲，再是松風……好茶，要在兩者之間那一靜裡提壺。',
      ),
    ),
    {
      text: phrase('Listen, and lift it when you think best.', '側耳聽著，自己抓時候提壺。'),
      effects: { affection: { musician: 4 }, personality: { cautious: -1 } },
      reply: [
        say(
          'musician',
          'happy',
          'A breath early... but you were listening, and I shall taste that in it.',
          '早了一息……不過你在聽，這杯茶裡嘗得出來。',
        ),
      ],
    },
    {
      text: phrase('Lift the lid and look for bubbles.', '掀開蓋子看冒泡了沒。'),
      effects: { affection: { musician: -2 }, personality: { cautious: 1 } },
      reply: [
        say(
          'musician',
          'sad',
          'Poor kettle... singing its heart out, and it is only stared at.',
          '可憐的水……唱得那樣用心，人家還是只用看的。',
        ),
      ],
    },
  ),
  talk(
    'musician',
    3,
    scene(
      'rooms',
      ['player', 'musician'],
      say(
        'musician',
        'normal',
        'Four more mirrors have come, and a portrait of me, and one of him... Such mute things, all of them.',
        '又送來四面鏡子，一幅我的像，一幅他自己的像……全是些不會出聲的東西。',
      ),
      say(
        'musician',
        'normal',
        'But listen to this bracelet, against the table... like a drop in a deep well. That I may keep.',
        '可是你聽這只鐲子，碰著桌沿……像深井裡的一滴水。這個，也許留下罷。',
      ),
    ),
    {
      text: phrase('Sell the rest, and buy strings.', '其餘的賣了，買琴弦。'),
      effects: { affection: { musician: 4 }, personality: { frugal: 1, benevolent: -1 } },
      reply: [
        say(
          'musician',
          'happy',
          'Mirrors, turned into music... He will have said something beautiful at last.',
          '鏡子化成琴聲……他總算說了一句好聽的話。',
        ),
      ],
    },
    {
      text: phrase('You might write and thank them.', '好歹回封信道謝吧。'),
      effects: { affection: { musician: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'I sounded one small note of thanks, once... and the echo bought the house opposite.',
          '我回過一次，只輕輕一聲……那回音，把對面的房子買下來了。',
        ),
      ],
    },
    {
      text: phrase('Hang his portrait in the bean patch.', '他那幅，掛到菜園趕鳥。'),
      effects: { affection: { musician: 3 }, personality: { righteous: -1 } },
      reply: [
        say(
          'musician',
          'normal',
          'Oh, the poor sparrows... I shall miss their singing. Hang it facing south.',
          '麻雀多可憐呀……我會想念牠們的歌聲。朝南掛罷。',
        ),
      ],
    },
  ),
];
