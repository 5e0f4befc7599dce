import { phrase } from '../../../phrase';
import { branch, narrate, nightScene, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const SISTER = phrase('Dou Qingshuang', '竇青霜');
const FATHER = phrase('Master Dou', '竇掌門');
const UNCLE = phrase('Great-uncle', '太師叔');

export const HEAD_OF_SCHOOL: Story[] = [
  chapter('doorboy', 3, {
    title: phrase('The Eighth Master', '第八代掌門'),
    scenes: [
      scene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'Forty-six pupils in white are standing in the yard, in order of merit. At the end of the line they have left a gap.',
          '四十六名白衣弟子照名次站在院裡。隊伍最末，空著一個位子。',
        ),
        say(
          FATHER,
          'normal',
          'Chengyue. My hand has begun to shake, and the rule is the rule. Take the seal.',
          '承嶽。爹的手開始抖了，祖宗的規矩不能改。接印。',
        ),
        say(
          'doorboy',
          'normal',
          'Boss. I’ve been thinking about Rule One. It’s the only one I ever got by heart, because it’s short. “The Master’s word is the rule.”',
          '東家，我一直在想門規第一條。我只背得出這條，因為最短：「掌門之言，即是門規。」',
        ),
        say(
          SISTER,
          'surprised',
          'That’s correct. He has quoted something correctly.',
          '對了。他居然背對了。',
        ),
        narrate(
          'A-Dou wipes his hands on his waistcoat, and takes the seal.',
          '阿豆在背心上擦了擦手，接過掌門印。',
        ),
        say(
          'doorboy',
          'angry',
          'I AM THE EIGHTH MASTER OF YANDANG! New rule! It goes to whoever’s best! Sister, catch!',
          '我是雁蕩派第八代掌門！新規矩！誰最厲害就傳誰！姊，接著！',
        ),
        say(
          UNCLE,
          'angry',
          'Not until she has burnt one stick of incense to the founder. And I shall put it out, if I have to go through that door to do it.',
          '沒給祖師爺上完一炷香，就不算數。這炷香，老夫拆了那扇門也要掐掉。',
        ),
        narrate(
          'His sister takes the founder’s tablet indoors, and lights the stick. A-Dou plants himself on the step with his broom.',
          '竇青霜捧著祖師牌位進了大堂，點上香。阿豆拎著掃帚，往門前一站。',
        ),
        say(
          'doorboy',
          'sad',
          'Boss, that’s Great-uncle. He once slapped a waterfall and it stopped. Have you got any advice?',
          '東家，那是太師叔，他一掌打停過瀑布。你有沒有什麼要交代的？',
        ),
      ),
    ],
    choices: [
      {
        text: phrase('You mind the door. We’ll mind him.', '你顧門，他交給我們。'),
        effects: { affection: { doorboy: 20 }, personality: { cautious: -4, benevolent: 3 } },
        reply: [
          say(
            'doorboy',
            'happy',
            '“All men within the four seas are bothered!” Thanks, Boss!',
            '「四海之內皆兄台！」謝了，東家！',
          ),
        ],
        nextStoryId: 'doorboy.3.door',
      },
      {
        text: phrase('Tell him we’re full.', '跟他說，客滿了。'),
        effects: { affection: { doorboy: 20 }, personality: { humble: -4 } },
        reply: [say('doorboy', 'angry', 'SORRY, SIR! HAVE YOU BOOKED?', '這位客官！請問有訂位嗎！')],
        nextStoryId: 'doorboy.3.door',
      },
      {
        text: phrase('You needn’t win. Just do what comes after.', '不必贏，做摔完以後那件事就好。'),
        needs: { flags: ['doorboyGetsUp'] },
        effects: { affection: { doorboy: 30 }, personality: { righteous: 3 } },
        reply: [
          say(
            'doorboy',
            'surprised',
            'Get up? For one stick of incense? I used to do that before breakfast!',
            '爬起來？只要一炷香？那是我以前早飯前的分量！',
          ),
        ],
        nextStoryId: 'doorboy.3.door',
      },
      {
        text: phrase(
          'You’ve been thrown by better. She’s just behind you.',
          '更厲害的都摔過你，她就在你背後。',
        ),
        needs: { flags: ['doorboyFacedSister'] },
        effects: { affection: { doorboy: 30 }, personality: { cautious: -3 } },
        reply: [
          say(
            SISTER,
            'happy',
            'He drops his left shoulder first. Land as you do for me.',
            '他出手前左肩會沉。照我摔你的時候那樣落地。',
          ),
        ],
        nextStoryId: 'doorboy.3.door',
      },
    ],
  }),
  branch('doorboy.3.door', {
    scenes: [
      scene(
        'yard',
        ['player', 'doorboy'],
        say(
          UNCLE,
          'angry',
          'Forty-seventh, and some waiters. Stand aside.',
          '一個第四十七，加幾個跑堂的。讓開。',
        ),
      ),
    ],
    battle: { foes: ['master'], won: 'doorboy.3.won', lost: 'doorboy.3.lost', fled: 'doorboy.3.fled' },
  }),
  branch('doorboy.3.won', {
    scenes: [
      scene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'Nine times the old man breaks past you, and nine times there is a door boy in the way. The tenth time he sits down on the well, to get his breath.',
          '老人九次闖過你們，九次門口都擋著一個門童。第十次，他在井欄上坐下來喘氣。',
        ),
      ),
    ],
    rewards: { exp: 120, reputation: 1 },
    nextStoryId: 'doorboy.3.gate',
  }),
  branch('doorboy.3.lost', {
    scenes: [
      scene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'You see the rest from the bean patch. He throws A-Dou aside, turns to the door, and A-Dou is in it. He is still doing this when the incense goes out.',
          '後半場你是躺在菜園裡看的。他摔開阿豆，一回頭，阿豆又在門口。香燒完的時候，他還在摔。',
        ),
      ),
    ],
    rewards: { exp: 60, repair: -10 },
    nextStoryId: 'doorboy.3.gate',
  }),
  branch('doorboy.3.fled', {
    scenes: [
      scene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'You call the retreat, and everyone hears it but A-Dou. From behind the well you count forty throws. He is getting up from the last when the incense goes out.',
          '你喊了撤，人人都聽見了，只有阿豆沒有。你躲在井後數了四十摔。香燒完的時候，他正在爬起來。',
        ),
        say(
          'doorboy',
          'happy',
          'I heard you, Boss! But somebody has to see the guests out!',
          '東家，我有聽到啦！可是客人還沒走，門童怎麼可以先走！',
        ),
      ),
    ],
    rewards: { repair: -15, affection: { doorboy: -5 } },
    nextStoryId: 'doorboy.3.gate',
  }),
  branch('doorboy.3.gate', {
    scenes: [
      nightScene(
        'yard',
        ['player', 'doorboy'],
        narrate(
          'The Ninth Master leads her school in to supper. Her father stays behind, by the gate.',
          '第九代掌門領著眾弟子進去吃飯。她父親落在後頭，站在院門邊。',
        ),
        say(
          FATHER,
          'sad',
          'After you left, goats got into the training hall. Nobody knew that the gate had to be shut. You were always last in, you see.',
          '你走以後，羊跑進了練武廳。沒人知道山門是要關的。從前，總是你最後一個進來。',
        ),
        say(
          FATHER,
          'sad',
          'And the lamps, and the little ones who cried at night. It was none of it on the list. I read that list so carefully.',
          '還有燈，還有夜裡想家的小師弟。這些榜上都沒有。那張榜，爹看得那麼仔細。',
        ),
        say(
          'doorboy',
          'sad',
          'There’s a secret technique, Dad! You lift it a bit and THEN push! I’ll come at New Year and pass it on!',
          '爹，那扇門有獨門心法！要先往上提一點，再推！過年我回去傳授給你們！',
        ),
        say(FATHER, 'normal', 'Is there a table? I have not booked.', '還有位子嗎？爹沒有訂。'),
        say('doorboy', 'happy', 'ONE MORE, COMING IN! IT’S MY DAD!', '客官一位——是我爹！'),
      ),
    ],
  }),
];
