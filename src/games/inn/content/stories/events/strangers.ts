import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event } from './form';

const son = phrase('Traveller', '趕路人');
const beggar = phrase('Old Beggar', '老叫化');
const dealer = phrase('Curio Dealer', '古董販子');

export const STRANGERS: Story[] = [
  event(
    'coffin',
    phrase('A Room for Two', '兩位住店'),
    { weather: 'rain', reputation: 3 },
    [
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          son,
          'normal',
          'Have you room for two? My father’s outside on the cart. He won’t want supper.',
          '還有房嗎？兩位。家父在外頭車上，他不用晚飯。',
        ),
        narrate(
          'You look out. The man has spread his own rain cape over the coffin.',
          '你往外一看。那人把自己的蓑衣，蓋在棺材上。',
        ),
        say(
          son,
          'sad',
          'Four inns have said no. He came south from Kaifeng as a boy, and made me promise to take him back.',
          '問過四家，都不肯。他小時候從汴京逃過來，要我答應送他回去。',
        ),
        say(
          'manager',
          'sad',
          'The border is shut. It has been shut for most of my life.',
          '邊界封著。我這大半輩子，它都封著。',
        ),
        say(
          son,
          'normal',
          'I know. I thought I’d get him as far as the river, and face him the right way.',
          '我知道。我想送到淮河邊，讓他臉朝北，也就是了。',
        ),
        say(
          'manager',
          'normal',
          'The other guests have put down their chopsticks, Boss.',
          '東家，別桌的客人都把筷子放下了。',
        ),
      ),
    ],
    [
      choice(
        'Two guests. Bring him in by the front door.',
        '兩位客官，請走正門。',
        {
          satisfaction: -7,
          boon: { kind: 'lodging', times: 0.7, days: 4 },
          reputation: 0.6,
          affection: { manager: 12 },
          personality: { benevolent: 7 },
        },
        narrate(
          'Three guests leave. A very old woman comes over from the corner, and asks which street.',
          '三位客人當場退房。角落裡一位老太太慢慢走過來，問：汴京哪條街？',
        ),
      ),
      choice(
        'The woodshed is dry. I’ll sit up with him.',
        '柴房是乾的，我陪他守一夜。',
        { fatigue: 15, exp: 30, items: ['poems'], personality: { humble: 5, cautious: 2 } },
        narrate(
          'He talks until dawn about a city he has never seen, shop by shop. He leaves you his father’s book, which he has by heart.',
          '他講了一夜他沒去過的那座城，一間鋪子一間鋪子地講。臨走留下父親的詩集，說都背熟了。',
        ),
      ),
      choice(
        'Hot food and an oilcloth, but not under this roof.',
        '給熱飯，給油布，但不能進門。',
        { food: { rice: -1 }, satisfaction: 6, mood: -6, personality: { benevolent: -5, cautious: 4 } },
        say(
          son,
          'normal',
          'That’s more than the others did. He never minded rain. He said it was wetter down here, that’s all.',
          '已經比前四家好了。他不怕雨，只是總嫌南邊的雨比較濕。',
        ),
      ),
    ],
  ),
  event(
    'chalkMark',
    phrase('The Mark on the Gate', '門上的記號'),
    { personality: { benevolent: 15 }, reputation: 16 },
    [
      scene(
        'road',
        ['player', 'manager'],
        say(
          'manager',
          'normal',
          'Eleven men have fainted at our gate this week, Boss. All at noon, and all on the soft side of the step.',
          '東家，這幾天有十一個人昏倒在門口。都在正午，都挑台階有草的那一邊倒。',
        ),
        narrate(
          'Low on the gatepost someone has chalked a circle with a dent in it. An old beggar is touching it up.',
          '門柱底下，有人用白灰畫了個凹一塊的圓。一個老叫化正在補色。',
        ),
        say(
          beggar,
          'happy',
          'It’s a bun with a thumb in it. Means the owner’s soft. There are only three in the prefecture, you should be proud.',
          '這是按了一指頭的饅頭，意思是這家心軟。全臨安府只有三家，很光榮的。',
        ),
        say(
          'player',
          'angry',
          'The man yesterday told me his mother had died!',
          '昨天那個人跟我說他娘過世了！',
        ),
        say(
          beggar,
          'normal',
          'She has, a good many times. But he was hungry. We never lie about that part.',
          '是過世好幾回了。不過他是真的餓。這一句，我們從不騙人。',
        ),
      ),
    ],
    [
      choice(
        'Leave the mark. Tell them they can skip the fainting.',
        '記號留著，叫他們不用再昏倒了。',
        { food: { rice: -6 }, reputation: 0.7, satisfaction: -3, personality: { benevolent: 5 } },
        say(
          beggar,
          'sad',
          'I’ll tell them. Some will want to anyway. It’s their only skill.',
          '我去說。不過有幾個大概還是會倒，人家就這一門手藝。',
        ),
      ),
      choice(
        'Add a broom to it: a meal for an hour’s work.',
        '旁邊加畫掃把：做工換飯。',
        { food: { rice: -3 }, cleanliness: 25, gear: 'staff', personality: { frugal: 4 } },
        narrate(
          'The number falls to four. One of them sweeps with alarming footwork, and leaves his stick behind as a tip.',
          '人數降到四個。其中一位掃地的步法十分嚇人，走時留下一根棍子當謝禮。',
        ),
      ),
      choice(
        'Rub it out.',
        '擦掉。',
        { satisfaction: 6, mood: -5, personality: { benevolent: -8, cautious: 3 } },
        narrate(
          'Next day the step is clear and there is a new mark, a bun with no dent. You find that you keep looking at it.',
          '隔天門口清靜了，柱子上換了個記號，是一顆沒凹的饅頭。你進進出出，老是看見它。',
        ),
      ),
    ],
  ),
  event(
    'bronze',
    phrase('Three Thousand Years Old', '三代古銅'),
    { gold: 4000, reputation: 36 },
    [
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          dealer,
          'normal',
          'They say you are doing well. A house like this wants an antiquity. Shang dynasty, straight from the tomb. Smell the kings.',
          '聽說貴店發了。這等門面，該擺件古董。商朝的，剛出土，您聞聞這股王氣。',
        ),
        say('player', 'normal', 'It smells of vinegar.', '是醋味。'),
        say(
          'manager',
          'normal',
          'Vinegar, salt, and a month under a hen house. But look at that handle. The Shang never managed anything so good.',
          '醋加鹽，雞窩底下埋一個月。不過您看這只耳，商朝人可做不了這麼好。',
        ),
        say(
          dealer,
          'happy',
          'Do you think so? It took me eleven tries to... to dig it up.',
          '真的嗎？那只耳我足足做了……挖了十一次。',
        ),
        say(
          dealer,
          'sad',
          'I made pots under my own name for twenty years. Nobody wants a living man’s pot.',
          '我用自己的名字鑄了二十年。活人做的東西，沒人要。',
        ),
      ),
    ],
    [
      choice(
        'Buy it, and tell the guests it’s Shang.',
        '買下來，跟客人說是商朝的。',
        {
          gold: -300,
          boon: { kind: 'dishPrice', times: 1.25, days: 8 },
          reputation: -0.3,
          personality: { righteous: -6, humble: -3 },
        },
        narrate(
          'Two professors come to blows over the inscription. It is his shopping list.',
          '兩位太學博士為了銘文大打出手。那其實是他的買菜清單。',
        ),
      ),
      choice(
        'Order a new one, with his name on the bottom.',
        '訂一件新的，底下刻他的名字。',
        {
          gold: -300,
          items: ['antiqueVase'],
          affection: { manager: 10 },
          personality: { benevolent: 4, righteous: 3 },
        },
        say(
          dealer,
          'surprised',
          'Signed? Then have this old vase too, it’s real. I only keep it to copy from.',
          '落我的款？那這只舊瓶也送您，是真的，我留著只是當樣本。',
        ),
      ),
      choice(
        'Mend our pans, and we won’t call the constable.',
        '把店裡的鍋補好，就不報官。',
        { repair: 20, mood: -5, personality: { frugal: 5, benevolent: -4 } },
        narrate(
          'He works until dawn. From habit, the wok now looks two thousand years old.',
          '他補到天亮。積習難改，那口炒鍋現在看起來有兩千年了。',
        ),
      ),
    ],
  ),
];
