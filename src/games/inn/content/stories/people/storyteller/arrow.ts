import { phrase } from '../../../phrase';
import { narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const GRANNY = phrase('Granny Ge', '葛婆婆');
const GRANDSON = phrase('Grandson', '葛家孫子');

export const ARROW: Story[] = [
  chapter('storyteller', 1, {
    title: phrase('Three Inches to Go', '還差三寸'),
    scenes: [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'There is a coffin at table four, Boss. The occupant would like some melon seeds.',
          '東家，四號桌來了一口棺材。裡頭那位要一碟瓜子。',
        ),
        say(
          GRANDSON,
          'sad',
          'Sorry about this. It’s my gran. The doctor gave her three days, so we bought the box, and she says she may as well travel in it.',
          '對不住，是我奶奶。大夫說只剩三天，我們就把壽材買了。她說買都買了，正好當轎子坐。',
        ),
        say('player', 'surprised', 'When did he say three days?', '大夫什麼時候說的？'),
        say(GRANDSON, 'sad', 'Six years ago.', '六年前。'),
      ),
      scene(
        'lobby',
        ['player', 'storyteller'],
        say(
          'storyteller',
          'happy',
          'Friends! The night was black, the wind was high, and who should be sitting up in her coffin but... oh, no.',
          '列位！話說那夜月黑風高，棺材裡直挺挺坐起一個人來，你道是誰……糟了。',
        ),
        say(
          GRANNY,
          'angry',
          'Liu Sangeng! Red Thirteen is on the bridge. The arrow is three inches from her throat. “Come back tomorrow,” you said.',
          '柳三更！紅十三娘站在橋上，那枝箭離她喉嚨還有三寸。你說明日請早！',
        ),
        say(
          GRANNY,
          'angry',
          'I have followed you through five towns. I’m ninety-one and I want to lie down. Does it hit her?',
          '我追了你五個縣。我九十一了，想躺下了。到底射中沒有？',
        ),
        say(
          'storyteller',
          'normal',
          'Madam, you shall have it this instant. The arrow flew! Three inches! Two and a half!',
          '老人家，這就給您說。只見那箭，颼！三寸！兩寸半！',
        ),
        say(
          'storyteller',
          'happy',
          'Now, the feathers of that arrow came from a goose. And this was no ordinary goose.',
          '且說這箭尾的翎毛，出自一隻大雁。這隻雁，可大有來歷。',
        ),
        narrate(
          'An hour later the goose has a sworn brother and a claim to the throne. The arrow has not moved.',
          '半個時辰後，那隻雁有了結義兄弟，還捲進了奪位之爭。箭一動也沒動。',
        ),
        say(
          'storyteller',
          'surprised',
          'But hark! What voice is this, that calls an old man to the storeroom?',
          '且慢！是何人在庫房之中，聲聲呼喚老朽？',
        ),
      ),
      scene(
        'storage',
        ['player', 'storyteller'],
        say('player', 'normal', 'Just tell her. Hit or miss.', '你就告訴她嘛，中，還是不中。'),
        say(
          'storyteller',
          'sad',
          'Alas, I meant to! There loomed the end of the sentence, like the brink of a precipice, and lo, there was the goose!',
          '唉，老朽是真想說！眼看話到盡頭，好比馬臨懸崖，說時遲那時快，雁就來了！',
        ),
        say(
          'storyteller',
          'sad',
          'Four hundred tales, Boss, all standing with one foot in the air. I should like to see one of them sit down before I do.',
          '四百個故事啊，東家，個個抬著一隻腳。老朽入土以前，總想看見有一個把腳放下。',
        ),
        say('player', 'normal', 'But you used to finish them?', '你以前不是說得完嗎？'),
        say(
          'storyteller',
          'normal',
          'Ah! Thereby hangs a tale. Which we shall come to.',
          '啊，這裡頭另有一段緣故。按下不表。',
        ),
        say(
          GRANNY,
          'angry',
          'I can hear you in there! Boy, carry me closer!',
          '我聽見你們了！乖孫，把我抬過去！',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('Go out and finish it yourself: she ducks.', '自己出去替他收尾：她蹲下了。'),
        effects: { affection: { storyteller: -5 }, personality: { humble: -4 }, satisfaction: 5 },
        reply: [
          say(
            GRANNY,
            'angry',
            'Ducks? Six years, and she ducks? I’m not dying for that. I’ll wait for the real one.',
            '蹲下？我等六年，她蹲下？這種結局我不死。我等真的。',
          ),
          say(
            'storyteller',
            'sad',
            'With one stroke, and never a tremor! A wretched ending, gentle listener, and yet you reached the farther shore!',
            '好個手起刀落，面不改色！爛是爛透了，可看官您，居然說到了對岸！',
          ),
        ],
      },
      {
        text: phrase('Give her a free table until the arrow lands.', '給她留個座，免費聽到箭落地。'),
        effects: {
          affection: { storyteller: 15 },
          personality: { benevolent: 5 },
          gold: -200,
          flags: ['storytellerGrannyTable'],
        },
        reply: [
          say(
            GRANNY,
            'normal',
            'With melon seeds? Then I’ll see about lasting. But no more goose.',
            '瓜子管夠？那我再撐撐。不准再提那隻雁。',
          ),
          say(
            'storyteller',
            'happy',
            'A reprieve! And yet, madam, that very night, the goose...',
            '刀下留人哪！不過老人家，就在當晚，那隻雁……',
          ),
        ],
      },
      {
        text: phrase('Help him out of the window.', '托他一把，讓他翻窗。'),
        effects: { affection: { storyteller: 10 }, personality: { righteous: -3, cautious: -3 } },
        reply: [
          narrate(
            'He goes over the sill with the ease of long practice. Granny Ge climbs out of the coffin and chases him as far as the bridge.',
            '他翻窗的身手十分熟練。葛婆婆跨出棺材，一路追到橋頭。',
          ),
          say(GRANDSON, 'surprised', 'She hasn’t walked since New Year!', '她從過年就沒下過地啊！'),
        ],
      },
    ],
  }),
];
