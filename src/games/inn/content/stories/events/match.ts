import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const matchmaker = phrase('Matchmaker Wang', '王媒婆');
const suitor = phrase('Young Dyer', '染坊少東');
const girl = phrase('Miss Tao', '陶姑娘');
const wife = phrase('Tao the Ropemaker', '繩鋪陶娘子');

export const MATCH: Story[] = [
  event(
    'viewing',
    phrase('Hairpin or Silk', '插釵還是壓驚'),
    { hired: ['waiter'], reputation: 9, notFlags: ['taoViewed'] },
    [
      scene(
        'lobby',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'Boss, table three is a viewing! If he likes her he puts a gold pin in her hair, and if he doesn’t she gets two bolts of silk for the shock.',
          '東家，三號桌在相親！看中了就往頭上插金釵，看不中就送兩匹緞子，叫做壓驚！',
        ),
        say(
          matchmaker,
          'happy',
          'She is gentle and embroiders. He is tall, when standing.',
          '姑娘性子柔，會繡花。公子個頭高，站起來就知道了。',
        ),
        say(
          'waiter',
          'surprised',
          'Wait, I know her. She’s been viewed at six teahouses since New Year and she squints at every one. She doesn’t have a squint!',
          '等等，我認得她！過年到現在相了六家茶坊，回回都鬥雞眼。她平常眼睛好好的！',
        ),
        say(
          girl,
          'normal',
          'Twelve bolts so far. At twenty I can buy the rope shop. Please don’t spoil it.',
          '存到十二匹了。滿二十匹，就能頂下那間繩鋪。求你們別說破。',
        ),
        say(
          'waiter',
          'sad',
          'Only he’s got the pin out already, under the table. He thinks she’s wonderful.',
          '可是人家金釵都掏出來了，藏在桌子底下。他是真的看中了。',
        ),
      ),
    ],
    [
      choice(
        'Spill soup on the pin hand. Save her silk.',
        '往他手上灑點湯，保住她的緞子。',
        {
          satisfaction: -4,
          items: ['hairpin'],
          affection: { waiter: 8 },
          personality: { righteous: -4, cautious: -3 },
          flags: ['taoViewed', 'taoSouped'],
        },
        narrate(
          'The matchmaker declares it an omen. Miss Tao leaves with fourteen bolts, and the pin turns up later in the tureen. He won’t have it back.',
          '媒婆說兆頭不好，當場喊停。陶姑娘存到十四匹。金釵後來在湯盆裡撈著了，他不肯收回。',
        ),
      ),
      choice(
        'Take him aside and tell him the truth.',
        '把他請到一旁，照實說。',
        {
          reputation: 0.4,
          affection: { waiter: -5 },
          personality: { righteous: 5 },
          flags: ['taoViewed', 'dyerWarned'],
        },
        say(suitor, 'surprised', 'Twelve bolts? By herself?', '十二匹？她一個人存的？'),
        narrate(
          'He puts the pin away, looks at her as though she had set fire to something, and sends round eight.',
          '他收起金釵，又多看了她好幾眼。隔天，他送去的緞子是八匹。',
        ),
      ),
      choice(
        'Stay out of it, and keep the wine coming.',
        '不插手，只管添酒。',
        { gold: 90, personality: { frugal: 3, benevolent: -3 }, flags: ['taoViewed'] },
        narrate(
          'He raises the pin. She goes out through the window. The matchmaker stays to drink, and is your best customer of the month.',
          '他舉起金釵，她翻窗就走。媒婆留下來喝悶酒，成了這個月最捧場的客人。',
        ),
      ),
    ],
  ),
  event(
    'ropemaker',
    phrase('Four Hundred Feet of Rope', '四十丈繩子'),
    { hired: ['waiter'], flags: ['taoViewed'], after: ['event.viewing'], daysSince: 180, reputation: 26 },
    [
      nightScene(
        'lobby',
        ['player', 'waiter'],
        say(
          wife,
          'normal',
          'You remember me. I got the shop. That dyer has come in every market day since, and bought ten feet of rope.',
          '還記得我吧？繩鋪頂下來了。那個染坊的，每逢趕集就來買一丈繩子。',
        ),
        say(
          'waiter',
          'happy',
          'Four hundred feet! His mother’s had a priest in!',
          '都四十丈了！他娘嚇得請道士來看過！',
        ),
        say(
          wife,
          'sad',
          'He never says anything but “Ten feet, please.” And last market day he didn’t come, and I cut it anyway.',
          '他從頭到尾只會說「勞駕，一丈」。上一集他沒來，我還是把繩子剪好了。',
        ),
        say(
          'waiter',
          'surprised',
          'Oh, he only had a cold. But Matchmaker Wang’s showing him a miller’s daughter the day after tomorrow, no, wait, tomorrow!',
          '喔，他只是傷風。可是王媒婆要帶他去相磨坊的女兒了，就是後天，不對，明天！',
        ),
        say(
          wife,
          'angry',
          'I don’t know how it’s done. I only ever practised being refused.',
          '這種事我不會。我只練過怎麼讓人看不上。',
        ),
      ),
    ],
    [
      onlyIf(
        { flags: ['taoSouped'] },
        choice(
          'Same table, same soup. We owe him an omen.',
          '同一張桌，同一道湯，賠他個好兆頭。',
          { gold: 200, cleanliness: -10, affection: { waiter: 15 }, personality: { cautious: -3 } },
          narrate(
            'Xiaoman trips on cue. Tao catches the tureen one-handed, and he proposes before she can put it down. They book the wedding with you.',
            '小滿準時絆了一跤。陶娘子單手接住湯盆，還沒放下，他就求親了。喜酒訂在你這裡。',
          ),
        ),
      ),
      onlyIf(
        { flags: ['dyerWarned'] },
        choice(
          'Ask her why she thinks he sent eight bolts.',
          '問她，當初那八匹是什麼意思。',
          { reputation: 0.8, repair: 15, affection: { waiter: 10 }, personality: { righteous: 3 } },
          say(
            wife,
            'surprised',
            'I thought I must have been especially ugly that day.',
            '我一直以為，是我那天特別醜。',
          ),
          narrate(
            'She leaves at a run. After the wedding you are sent four hundred feet of rope.',
            '她拔腿就跑。成親之後，客棧收到一份謝媒禮：四十丈繩子。',
          ),
        ),
      ),
      choice(
        'Hold a viewing tonight. She brings the pin.',
        '今晚就相親，這回由她帶金釵。',
        { gold: -120, reputation: 0.5, mood: 10, personality: { frugal: -4, benevolent: 3 } },
        narrate(
          'She sticks it in his topknot so hard that his eyes water. He says it’s the cold.',
          '她一釵插進他的髮髻，力氣大得他眼淚直流。他說是傷風還沒好。',
        ),
      ),
      choice(
        'She has her shop. She needn’t want more.',
        '鋪子有了，不嫁也很好。',
        { repair: 10, affection: { waiter: -6 }, personality: { cautious: 4 } },
        say(wife, 'normal', 'No. That’s true. It’s a good shop.', '也是。那是間好鋪子。'),
        narrate(
          'She leaves you ten feet of rope for the well. It was already cut.',
          '她留下一丈繩子給你們打水用，說反正剪都剪了。',
        ),
      ),
    ],
  ),
];
