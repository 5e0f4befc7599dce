import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { heartOf } from '../hearts';
import { chapter } from '../outline';

const MONK = phrase('Monk', '知客僧');
const PEI = phrase('Old Man', '老人');

export const SECOND_HALF: Story[] = [
  chapter('musician', 3, {
    title: phrase('The Second Half', '下半首'),
    scenes: [
      scene(
        'mountain',
        ['player', 'musician'],
        narrate(
          'One morning she is waiting at the gate in her walking shoes. It is eight hundred steps up to the temple. She will not let you carry the pipa.',
          '一天清早，她換了走遠路的鞋，在門口等你。上山八百級石階，她不肯讓你背琵琶。',
        ),
        say(
          'musician',
          'normal',
          'I have ten words for him... Year upon year I have tuned them, tighter and tighter.',
          '我有幾個字要對他說……一年一年地調，弦已經緊得不能再緊了。',
        ),
      ),
      scene(
        'temple',
        ['player', 'musician'],
        say(
          MONK,
          'happy',
          'Visitors, for Old Pei! You’re the first. He won’t know you, I’m afraid. He doesn’t know his spoon.',
          '來看老裴的？這可是頭一回。只怕他認不得兩位，他連自己的湯匙都不認得了。',
        ),
        narrate(
          'An old man has been tied into a chair with a soft sash, so that he won’t slide out. Someone has put him in the sun.',
          '一個老人坐在椅上，腰間繫著軟布，免得滑下去。有人把他搬到了太陽底下。',
        ),
        say(
          'musician',
          'angry',
          'Pei Zhong. I am Su He’s daughter. I was there.',
          '裴仲。我是蘇鶴的女兒。那晚我在。',
        ),
        say(PEI, 'happy', 'Is it egg today?', '今天有蛋嗎？'),
        narrate(
          'The sword is out. He pats the flat of it, as one might a visitor’s dog.',
          '劍已出鞘。他伸手拍拍劍身，像拍客人帶來的狗。',
        ),
        say(
          'musician',
          'angry',
          'Where has he gone? There is nobody in the voice... He had no right. I was coming.',
          '他去哪裡了？這聲音裡沒有人……他憑什麼。我還沒到呀。',
        ),
        narrate(
          'The old man has lost interest. He rocks, and hums through his gums. The point of the sword sinks to the ground.',
          '老人已經不理她了，搖著身子，癟著嘴哼起來。劍尖一寸一寸垂到地上。',
        ),
        say(
          MONK,
          'normal',
          'Oh, that. All day long, and he cries at the end. We’ve never found out what it is.',
          '又是這首。從早哼到晚，哼完就哭。我們問遍了，沒人知道是什麼曲子。',
        ),
        say(
          'musician',
          'surprised',
          'Hush... That is where I stopped my ears. And he is going on...',
          '別出聲……我就是在這裡摀住耳朵的。他還在往下哼……',
        ),
        say(
          'musician',
          'sad',
          'Once, he heard it... once, and not a note has fallen. The best listener my father ever had.',
          '他只聽過一遍……一遍，一個音都沒掉。我爹一輩子的知音，竟是他。',
        ),
        say(
          'musician',
          'sad',
          'If I sit and learn it, I am his pupil... The steel or the song, {{name}}. I cannot hold both.',
          '我若坐下來學，就是拜他為師……{{name}}，一邊是劍，一邊是曲，我只有兩隻手。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Hold out your hand for the sword.', '伸出手，把劍接過來。'),
        effects: { affection: { musician: 25 }, personality: { benevolent: 4 } },
        reply: [
          say(
            'musician',
            'normal',
            'Only hold it, softly... This is a rest, not a forgiving.',
            '只是請你輕輕拿著……這是歇拍，不是原諒。',
          ),
        ],
        nextStoryId: 'musician.3.lesson',
      },
      {
        text: phrase('It’s stolen goods. Take it back, and owe him nothing.', '那是贓物，拿回來，不欠他。'),
        effects: { affection: { musician: 25 }, personality: { benevolent: -4, humble: -3 } },
        reply: [
          say(
            'musician',
            'angry',
            'Yes... every note, down to the last echo. And he shall have no thanks.',
            '是了……一個音也不留給他，連餘音也不留。也不道謝。',
          ),
        ],
        nextStoryId: 'musician.3.lesson',
      },
      {
        text: phrase('Hum the first half, to bring him round to it again.', '哼起上半首，引他從頭再來。'),
        needs: { flags: ['musicianHalfHeard'] },
        effects: { affection: { musician: 30 }, personality: { humble: 3 } },
        reply: [
          say(
            'musician',
            'surprised',
            'You kept it... A little flat, like a flute left out in the dew. But you kept it.',
            '你記住了……音低了些，像沾了露水的笛。可是你記住了。',
          ),
        ],
        nextStoryId: 'musician.3.lesson',
      },
      {
        text: phrase('Borrow a screen, so that she need not see him.', '借一架屏風來，讓她不必看他。'),
        needs: { flags: ['musicianScreen'] },
        effects: { affection: { musician: 30 }, personality: { benevolent: 3, cautious: 2 } },
        reply: [
          say(
            'musician',
            'sad',
            'As at home... Yes. If it is only a voice in the air, I can listen.',
            '跟家裡一樣……好。只是風裡的一個聲音，我便聽得下去。',
          ),
        ],
        nextStoryId: 'musician.3.lesson',
      },
    ],
  }),
  branch('musician.3.lesson', {
    scenes: [
      nightScene(
        'temple',
        ['player', 'musician'],
        narrate(
          'It takes until dark. When she goes wrong he frets, and when she has it right he falls asleep.',
          '一直學到天黑。她彈錯，老人就鬧；等她全彈對，他睡著了。',
        ),
        say(
          'musician',
          'sad',
          'All these years I listened for a lament... and it is a skipping song. My own. I used to sing it in the yard.',
          '這麼多年，我一直等著一首哀歌……原來是跳格子的歌。我小時候在院子裡亂編的。',
        ),
        say(
          'musician',
          'sad',
          'He knew that I was in the chest... How loudly he must have played it.',
          '爹知道我在箱子裡……這一段，他該彈得多響呀。',
        ),
      ),
      nightScene(
        'road',
        ['player', 'musician'],
        narrate(
          'She leaves the sword with the monks, who need something to cut bean curd, and carries the pipa down under one arm.',
          '劍留給了寺裡，他們正缺一把切豆腐的。下山時，她單手就把琵琶挾著走了。',
        ),
        say(
          'musician',
          'happy',
          'The low string has thawed... I shall have to learn every tune anew. How he will cough, beyond the wall.',
          '粗弦的寒氣化了……每一首都得從頭練起。牆外那位，有得咳了呢。',
        ),
      ),
    ],
    rewards: { exp: 100, mood: 10 },
    nextStoryId: heartOf('musician'),
  }),
];
