import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event, onlyIf } from './form';

const widow = phrase('Widow Zhu', '朱寡婦');
const steward = phrase('Steward', '相府管事');

export const CAT: Story[] = [
  event(
    'rats',
    phrase('A Cat Is Engaged', '聘貓'),
    { reputation: 1, notFlags: ['catInResidence'] },
    [
      scene(
        'storage',
        ['player', 'manager'],
        say(
          'player',
          'surprised',
          'This sack was full last night. And it was over there.',
          '這袋米昨晚還是滿的，而且昨晚不在這個位置。',
        ),
        say(
          'manager',
          'normal',
          'Rats. They were here before I was, and I have never felt senior enough to raise it.',
          '老鼠。牠們來得比我早，論資歷，我一直不便開口。',
        ),
        narrate(
          'Widow Zhu down the road has a white cat with hair like a lion’s. You ask the price.',
          '路口朱寡婦家有隻白貓，毛長得像獅子。你上門問價。',
        ),
        say(
          widow,
          'angry',
          'Price! She is not for sale, she is for betrothal. Salt, fish on a willow twig, and a contract with a lucky date.',
          '問價？我家的貓不賣，只能聘！要鹽，要柳條穿的魚，還要挑日子立契。',
        ),
        say(
          'manager',
          'normal',
          'That is the custom. It is more than my father did for my mother.',
          '規矩確實如此。家父當年娶家母，都沒這麼周到。',
        ),
      ),
    ],
    [
      choice(
        'Do it properly: salt, fish and contract.',
        '照規矩下聘，一樣不少。',
        {
          gold: -60,
          food: { salt: -2 },
          mood: 8,
          personality: { frugal: -4 },
          flags: ['catInResidence', 'catBetrothed'],
        },
        narrate(
          'The contract binds her to guard the grain and not to wander. She signs by walking across it on her way out.',
          '契上寫明：看守米糧，不得亂跑。她踩過契紙算是畫押，順路就跑出去了。',
        ),
        say(
          'manager',
          'happy',
          'She will be back. I have shown her the warm shelf.',
          '會回來的。灶邊那個暖和位子，我帶她看過了。',
        ),
      ),
      choice(
        'Leave the window open, and an egg on the sill.',
        '窗戶留條縫，窗台放顆蛋。',
        {
          food: { egg: -1 },
          reputation: -0.2,
          cleanliness: 10,
          personality: { righteous: -5, frugal: 4 },
          flags: ['catInResidence', 'catEloped'],
        },
        narrate(
          'In three nights she has moved in and the rats have moved out. Widow Zhu tells the whole road that it was an elopement.',
          '三個晚上，貓搬進來，老鼠搬出去。朱寡婦逢人就說，那是私奔。',
        ),
      ),
      choice(
        'No cat. We’ll stop up every hole ourselves.',
        '不養貓，自己把洞堵上。',
        { repair: 10, fatigue: 12, cleanliness: -10, personality: { cautious: 3, humble: 2 } },
        say(
          'manager',
          'normal',
          'Nineteen holes, all sealed. I only wish we had checked which side the rats were on.',
          '十九個洞，全堵死了。只可惜動手之前，忘了問老鼠在裡頭還是外頭。',
        ),
      ),
    ],
  ),
  event(
    'lostCat',
    phrase('The Minister’s Cat', '相府尋貓'),
    { flags: ['catInResidence'], after: ['event.rats'], daysSince: 120, reputation: 18 },
    [
      scene(
        'lobby',
        ['player', 'constable', 'manager'],
        say(
          'constable',
          'sad',
          'The Chief Minister’s granddaughter has lost a white lion cat. I have arrested a hundred and twelve cats. I used to do murders.',
          '相爺的孫女丟了一隻白獅貓。我已經拘了一百一十二隻貓。我從前是辦命案的。',
        ),
        say(
          steward,
          'happy',
          'There! On the counter! That is her to the whisker.',
          '就是牠！櫃台上那隻！連鬍子都一模一樣！',
        ),
        say(
          'player',
          'angry',
          'That is our cat. She has been sitting on that same bill since breakfast.',
          '那是我們的貓。她從早上就壓著那張帳單，動都沒動過。',
        ),
        say(
          steward,
          'normal',
          'The young lady is six, and has not eaten for three days. Any white cat will do. I am authorised to be generous.',
          '小娘子才六歲，三天不肯吃飯了。是白貓就行，價錢好說。',
        ),
        say(
          'constable',
          'normal',
          'If you can show whose she is, I can go and have my lunch.',
          '你們要是拿得出憑據，我就能去吃午飯了。',
        ),
      ),
    ],
    [
      onlyIf(
        { flags: ['catBetrothed'] },
        choice(
          'Produce the contract, paw print and all.',
          '拿出聘書，上頭還有爪印。',
          { reputation: 0.8, mood: 8, personality: { righteous: 3 } },
          say(
            'constable',
            'happy',
            'Salt, fish, two witnesses. This is a married woman, Steward. I can’t touch her.',
            '有鹽有魚有證人。管事的，這是明媒正娶，官府動不得。',
          ),
        ),
      ),
      onlyIf(
        { flags: ['catEloped'] },
        choice(
          'Open the window. She knows how it’s done.',
          '把窗戶推開，這條路她熟。',
          {
            mood: 10,
            food: { egg: -1 },
            items: ['cheapTrinket'],
            personality: { righteous: -3, cautious: -3 },
          },
          narrate(
            'She is gone until the steward is. At dusk she comes back for her egg, leading a second white cat in a gilt collar.',
            '管事前腳走，她後腳回來討蛋吃，身後還跟著另一隻白貓，戴著鍍金項圈。',
          ),
          say(
            'constable',
            'surprised',
            'I’ll take that one. Keep the collar, it would only mean a form.',
            '這隻我帶走。項圈你們留著，不然我還得多填一張單子。',
          ),
        ),
      ),
      choice(
        'Lend her, until the child is eating again.',
        '借給孩子，等她肯吃飯再說。',
        { gold: 250, mood: -10, food: { rice: -4, flour: -3 }, personality: { benevolent: 5 } },
        narrate(
          'The rats have a wonderful fortnight. She comes home by sedan chair, and never again looks at a fish with bones in it.',
          '老鼠過了半個月的好日子。她是坐轎子回來的，從此魚刺沒挑乾淨，看都不看。',
        ),
      ),
      choice(
        'She stays. Tell the Chief Minister I said so.',
        '不給。就跟相爺說是我講的。',
        {
          mood: 6,
          boon: { kind: 'traffic', times: 0.8, days: 4 },
          affection: { manager: 8 },
          personality: { humble: -6 },
        },
        narrate(
          'For four days a guard stands at your door and searches the customers for cats.',
          '接下來四天，門口站了個兵，客人進出都要搜身，看有沒有夾帶貓。',
        ),
      ),
    ],
  ),
];
