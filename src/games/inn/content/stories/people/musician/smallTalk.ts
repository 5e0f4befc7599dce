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
        'You have an opinion. I can hear you holding it.',
        '你有話要說。我聽見你憋著。',
      ),
    ),
    {
      text: phrase('You look wonderful when you play.', '妳彈琴的樣子真好看。'),
      effects: { affection: { musician: -4 } },
      reply: [say('musician', 'normal', 'So does a vase.', '花瓶也好看。')],
    },
    {
      text: phrase('The middle part went on a bit.', '中間那段有點長。'),
      effects: { affection: { musician: 5 }, personality: { righteous: 1 } },
      reply: [
        say('musician', 'surprised', 'It does. By eight bars.', '是長。多了八拍。'),
        say('musician', 'happy', 'Come tomorrow.', '明天再來。'),
      ],
    },
    {
      text: phrase('I don’t know anything about music.', '我不懂音律。'),
      effects: { affection: { musician: 2 }, personality: { humble: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'Nor do they. You are the first to know it.',
          '他們也不懂。只有你知道自己不懂。',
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
      say('musician', 'normal', 'Wait. The kettle.', '等等。水。'),
      say(
        'musician',
        'normal',
        'First it is rain. Then wind in pines. For good tea, one lifts it between the two.',
        '先是雨聲，再是松風。好茶，要在兩者之間提壺。',
      ),
    ),
    {
      text: phrase('Listen, and lift it when you think best.', '側耳聽著，自己抓時候提壺。'),
      effects: { affection: { musician: 4 }, personality: { cautious: -1 } },
      reply: [
        say(
          'musician',
          'happy',
          'Early. But you were listening. I shall drink it.',
          '早了。不過你在聽。這杯我喝。',
        ),
      ],
    },
    {
      text: phrase('Lift the lid and look for bubbles.', '掀開蓋子看冒泡了沒。'),
      effects: { affection: { musician: -2 }, personality: { cautious: 1 } },
      reply: [say('musician', 'sad', 'Even the kettle gets stared at.', '連水都要被人看。')],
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
        'This week’s presents. Four mirrors. A portrait of me. A portrait of him.',
        '這幾天收的禮。四面鏡子。一幅我的像。一幅他自己的像。',
      ),
      say(
        'musician',
        'normal',
        'And a bracelet. I may keep that. It rings a true note against the table.',
        '還有一只鐲子。這個也許留下，碰到桌沿，音很正。',
      ),
    ),
    {
      text: phrase('Sell the rest, and buy strings.', '其餘的賣了，買琴弦。'),
      effects: { affection: { musician: 4 }, personality: { frugal: 1, benevolent: -1 } },
      reply: [
        say('musician', 'happy', 'Then he will have contributed to music.', '那他總算對音樂有了貢獻。'),
      ],
    },
    {
      text: phrase('You might write and thank them.', '好歹回封信道謝吧。'),
      effects: { affection: { musician: -3 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'musician',
          'normal',
          'I did, once. He bought the house opposite.',
          '回過一次。那人把對面的房子買了。',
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
          'Unkind. I like the sparrows. Do it anyway.',
          '太狠了，麻雀又沒做錯事。掛吧。',
        ),
      ],
    },
  ),
];
