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
          'I have ten words for him. I have been cutting them down for years.',
          '我有幾個字要對他說。改了很多年，改到不能再短。',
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
          'Where has he gone? He had no right. I was coming.',
          '他去哪裡了？他憑什麼。我還沒到。',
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
          'Be quiet. That is where I stopped my ears. He is going on.',
          '別出聲。我就是在這裡摀住耳朵的。他還在往下哼。',
        ),
        say(
          'musician',
          'sad',
          'He heard it once. Once, and he has every note. The best listener my father ever had.',
          '他只聽過一遍。一遍，一個音都沒掉。我爹一輩子的知音，是他。',
        ),
        say(
          'musician',
          'sad',
          'If I sit down and learn it, I am his pupil. Boss, I can’t hold both of these.',
          '我若坐下來學，就是拜他為師。東家，我只有兩隻手。',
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
            'Only hold it. I have not forgiven anyone.',
            '只是請你拿著。我誰也沒原諒。',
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
            'Yes. Every note. And I shall not say thank you.',
            '對。一個音也不留給他。也不道謝。',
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
            'You kept it. You are flat, but you kept it.',
            '你記住了。音不準，可是你記住了。',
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
            'As at home. Yes. I can listen, if it is only a voice.',
            '跟家裡一樣。好。只有聲音的話，我聽得下去。',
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
          'I always thought the second half would be a lament. It is a skipping song. One of mine. I used to sing it in the yard.',
          '我一直以為下半首是哀歌。是跳格子的歌。我小時候在院子裡亂編的。',
        ),
        say(
          'musician',
          'sad',
          'He knew that I was in the chest. He must have played it very loud.',
          '爹知道我在箱子裡。這一段，他一定彈得很響。',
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
          'The low string is different. I shall have to learn everything again. Someone is going to cough.',
          '粗弦的聲音變了，每首都得重練。牆外那位，有得咳了。',
        ),
      ),
    ],
    rewards: { exp: 100, mood: 10 },
    nextStoryId: heartOf('musician'),
  }),
];
