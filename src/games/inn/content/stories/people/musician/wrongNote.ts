import { phrase } from '../../../phrase';
import { narrate, nightScene, say, type Story } from '../../script';
import { chapter } from '../outline';

const POET = phrase('Admirer', '捧場的公子');
const CARTER = phrase('Night-soil Man', '挑糞老漢');

export const WRONG_NOTE: Story[] = [
  chapter('musician', 1, {
    title: phrase('Someone Outside the Wall', '牆外有人'),
    scenes: [
      nightScene(
        'lobby',
        ['player', 'musician'],
        say(
          POET,
          'happy',
          'Divine, Miss Su! The wrist! The lowered lashes! I have written forty lines on the lashes alone.',
          '蘇姑娘，妙啊！那手腕！那低垂的睫毛！光是睫毛，小生就寫了四十句。',
        ),
        say('musician', 'normal', 'Which piece did I play?', '我彈了什麼？'),
        say(POET, 'happy', 'The one in the purple dress!', '穿紫衣裳的那首！'),
        narrate(
          'He is helped to his carriage. Su Wanqing wipes down her strings, one at a time.',
          '公子讓人扶上了車。蘇晚晴一根一根擦著弦。',
        ),
        say(
          'musician',
          'normal',
          'I play one wrong note every night. On purpose. Seven years, nine cities. Nobody has winced.',
          '我每晚故意彈錯一個音。七年，九座城。沒有人皺過眉。',
        ),
        say('player', 'sad', 'I didn’t notice either.', '我也沒聽出來。'),
        say(
          'musician',
          'normal',
          'No. But lately there is a cough. Beyond the yard wall. Always just after.',
          '我知道。可是最近，後院牆外有人咳嗽。每回都在那個音之後。',
        ),
        say(
          'musician',
          'normal',
          'Yesterday I moved the note. The cough moved. Go and stand outside.',
          '昨天我換了地方錯。咳嗽也換了。你去外頭等。',
        ),
      ),
      nightScene(
        'road',
        ['player'],
        narrate(
          'You wait in the lane. The tune comes over the wall, and without her to look at, it is much sadder than you had thought.',
          '你守在巷子裡。曲子越牆而來。看不見她的人，你才發覺這首曲子這麼傷心。',
        ),
        say(CARTER, 'angry', 'Hrrm! There he goes again.', '咳！又來了。'),
        say('player', 'surprised', 'He?', '您說誰？'),
        say(
          CARTER,
          'normal',
          'The old fellow with the pipa. I put my buckets down here every night for him. Seventy, I’d say. Lost somebody. Filthy temper.',
          '彈琵琶那老頭啊。我每晚都在這兒歇擔子聽。少說七十了，家裡死過人，脾氣很壞。',
        ),
        say(
          CARTER,
          'normal',
          'Tell him he’s too good to be playing silly games. And there’s something stuck in his instrument. The low string’s got a cold edge.',
          '你跟他說，有這本事，別老鬧著玩。還有，他那琵琶肚裡卡了東西，粗弦聽著發冷。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'musician'],
        say('musician', 'normal', 'Exactly what he said. Leave nothing out.', '他的原話。一個字也別少。'),
        say('player', 'normal', 'He thinks you’re a bad-tempered old man.', '他以為妳是個壞脾氣的老頭。'),
        say('musician', 'happy', 'Does he.', '是嗎。'),
        narrate(
          'You have never seen her smile before. When you come to the part about the low string, she stops.',
          '你從沒見她笑過。等你說到粗弦那一句，她收了笑。',
        ),
        say(
          'musician',
          'normal',
          'It is damp. Boss, I should like a screen in front of me. The tips will halve.',
          '受潮罷了。東家，我想在台前擺一架屏風。賞錢會少一半。',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Have your screen.', '擺吧。'),
        effects: {
          affection: { musician: 20 },
          personality: { frugal: -3 },
          boon: { kind: 'traffic', times: 0.85, days: 5 },
          flags: ['musicianScreen'],
        },
        reply: [
          narrate(
            'The admirers drift off. Those who stay don’t know where to look, and some of them shut their eyes.',
            '捧場的公子漸漸散了。留下的人不知該看哪裡，有幾個索性閉上眼。',
          ),
          say('musician', 'happy', 'Six people. It has never been so crowded.', '六個人。從沒這麼滿過。'),
        ],
      },
      {
        text: phrase('No screen. But there’ll be a bench outside the wall.', '屏風不擺，牆外擺張凳子。'),
        effects: { affection: { musician: 12 }, personality: { benevolent: 3, frugal: 2 } },
        reply: [
          say(
            'musician',
            'normal',
            'Then I shall sit facing the wall. Never let him in. He would be so disappointed.',
            '那我朝著牆彈。千萬別請他進來，他會失望。',
          ),
        ],
      },
      {
        text: phrase('The lashes pay your wages. Let them look.', '工錢是睫毛掙的，讓他們看吧。'),
        effects: { affection: { musician: -10 }, personality: { frugal: 5, benevolent: -3 }, gold: 300 },
        reply: [
          say('musician', 'normal', 'That is accurate.', '說得沒錯。'),
          narrate(
            'Next night she plays twenty wrong notes, to great applause. Outside, someone coughs until he has to sit down.',
            '隔晚她彈錯二十個音，滿堂喝采。牆外有人咳得直不起腰。',
          ),
        ],
      },
    ],
  }),
];
