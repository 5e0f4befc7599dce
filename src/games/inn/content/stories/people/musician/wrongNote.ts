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
        say(
          'musician',
          'normal',
          'And the music... which piece did you hear?',
          '那麼曲子呢……公子聽見的，是哪一首？',
        ),
        say(POET, 'happy', 'The one in the purple dress!', '穿紫衣裳的那首！'),
        narrate(
          'He is helped to his carriage. Su Wanqing wipes down her strings, one at a time.',
          '公子讓人扶上了車。蘇晚晴一根一根擦著弦。',
        ),
        say(
          'musician',
          'normal',
          'Every night I let fall one wrong note, like a pebble down a well... Seven years, nine cities, and never a splash.',
          '每晚我都故意落下一個錯音，像往井裡投一顆石子……七年，九座城，沒聽見過一聲水響。',
        ),
        say('player', 'sad', 'I didn’t notice either.', '我也沒聽出來。'),
        say(
          'musician',
          'normal',
          'No... But of late there is a cough, beyond the yard wall. It follows the note like an echo.',
          '我知道……可是近來，後院牆外有一聲咳嗽，總跟在那個音後頭，像回聲。',
        ),
        say(
          'musician',
          'normal',
          'Last night I moved the note, and the echo moved too... Go and listen in the lane for me, {{name}}.',
          '昨夜我把錯音挪了地方，回聲也跟著挪了……{{name}}，替我到巷子裡聽聽罷。',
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
        say(
          'musician',
          'normal',
          'Give me his words as he sang them... every note.',
          '把他的話照原調說給我聽……一個音也別漏。',
        ),
        say('player', 'normal', 'He thinks you’re a bad-tempered old man.', '他以為妳是個壞脾氣的老頭。'),
        say('musician', 'happy', 'An old man... So that is how I sound.', '老頭……原來我聽起來，是這樣的呀。'),
        narrate(
          'You have never seen her smile before. When you come to the part about the low string, she stops.',
          '你從沒見她笑過。等你說到粗弦那一句，她收了笑。',
        ),
        say(
          'musician',
          'normal',
          'It is only the damp... I should like a screen, {{name}}, so that there is nothing but the sound. The tips will halve.',
          '受潮罷了……{{name}}，我想在台前擺一架屏風，只留下聲音。賞錢會少一半。',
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
          say(
            'musician',
            'happy',
            'Six people, all listening... The room has never sounded so full.',
            '六個人，都在聽……這屋子從沒這麼滿過。',
          ),
        ],
      },
      {
        text: phrase('No screen. But there’ll be a bench outside the wall.', '屏風不擺，牆外擺張凳子。'),
        effects: { affection: { musician: 12 }, personality: { benevolent: 3, frugal: 2 } },
        reply: [
          say(
            'musician',
            'normal',
            'Then I shall play to the wall, as one plays to the moon... Never ask him in. He would be so disappointed.',
            '那我便朝著牆彈，像對著月亮……千萬別請他進來，他會失望的。',
          ),
        ],
      },
      {
        text: phrase('The lashes pay your wages. Let them look.', '工錢是睫毛掙的，讓他們看吧。'),
        effects: { affection: { musician: -10 }, personality: { frugal: 5, benevolent: -3 }, gold: 300 },
        reply: [
          say('musician', 'normal', 'A true note... and a cold one.', '這個音很準……也很冷。'),
          narrate(
            'Next night she plays twenty wrong notes, to great applause. Outside, someone coughs until he has to sit down.',
            '隔晚她彈錯二十個音，滿堂喝采。牆外有人咳得直不起腰。',
          ),
        ],
      },
    ],
  }),
];
