import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const teacher = phrase('Schoolmaster', '村塾先生');
const digger = phrase('Well Digger', '淘井的');
const copier = phrase('Other Innkeeper', '另一位東家');

export const NEIGHBOURS: Story[] = [
  event(
    'school',
    phrase('A School with No Roof', '借屋開館'),
    { year: 2, month: 1 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          teacher,
          'sad',
          'The schoolhouse has fallen down. It was during the Analects, and nobody woke. Might I borrow a corner until it is mended?',
          '學堂塌了。當時正在講《論語》，一個也沒驚醒。修好之前，可否借貴店一角？',
        ),
        say('player', 'normal', 'How many of them are there?', '有幾個學生？'),
        say(teacher, 'normal', 'Fourteen, when they are all on the ground.', '都不在樹上的時候，十四個。'),
        say(
          'manager',
          'normal',
          'We are quiet between lunch and supper, Boss. I have always been rather fond of that.',
          '東家，午後到傍晚，店裡是清靜的。沈某一向很珍惜這一點。',
        ),
      ),
    ],
    [
      choice(
        'Give them the long table.',
        '長桌讓給他們。',
        { reputation: 0.5, cleanliness: -15, exp: 40, personality: { benevolent: 3 } },
        narrate(
          'Within a week the carters have the Thousand Characters by heart, and are prompting.',
          '不出七天，車夫們都會背《千字文》了，還搶著提詞。',
        ),
      ),
      choice(
        'Pay for their roof instead.',
        '出錢替他們修屋頂。',
        { gold: -200, reputation: 0.8, personality: { frugal: -3 } },
        narrate(
          'The schoolmaster makes them all write to thank you. It is clear from the letters that they do not.',
          '先生叫每個學生寫信道謝。從信上看得出來，他們一點也不感謝。',
        ),
      ),
      choice(
        'They may stay if they copy out our menus.',
        '借可以，習字就抄本店的菜單。',
        { boon: { kind: 'traffic', times: 1.2, days: 5 }, personality: { frugal: 3 } },
        say(
          'manager',
          'normal',
          'They have gone up all over the district. There is great curiosity about our Steamed Beard.',
          '菜單貼得滿鄉都是。「炊餅」寫成了「吹餅」，許多人特地來看怎麼吹。',
        ),
      ),
    ],
  ),
  event(
    'well',
    phrase('What Was Down the Well', '井底'),
    { year: 2, month: 3 },
    [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The water has begun to taste of bucket, so you have had a man down the well. He lays out his finds on the grass.',
          '井水喝起來有股桶味，你請了人下去淘。他把撈上來的東西一樣樣擺在草地上。',
        ),
        say(
          digger,
          'normal',
          'Nine buckets, a flute, and thirty-one swords. Good ones, some of them. What sort of inn did you say this was?',
          '水桶九個，笛子一支，刀劍三十一把，有幾把還是好貨。你們說這是什麼店來著？',
        ),
        say(
          'manager',
          'normal',
          'No blade is drawn under this roof. Your aunt used to look after them for people, Boss. I did wonder where.',
          '屋簷底下不動刀。東家，從前客人的兵器都由您姑姑代為保管。沈某一直納悶她收在哪裡。',
        ),
      ),
    ],
    [
      choice(
        'Sell them for old iron.',
        '當廢鐵賣了。',
        { gold: 180, personality: { frugal: 3 } },
        narrate(
          'The Terror of Three Rivers, forged in a thunderstorm, is now a very good hoe.',
          '那把雷雨夜裡鑄成的「鎮三江」，如今是一把很好用的鋤頭。',
        ),
      ),
      choice(
        'Hang them in the porch until called for.',
        '掛在門廊上，等人來認領。',
        { reputation: 0.5, personality: { righteous: 3 } },
        narrate(
          'One stout grandfather stands a long time before the third from the left. Then he says it isn’t his, and buys the child a bun.',
          '有位發福的老爺爺，在左邊第三把前面站了很久，最後說不是他的，替孫子買了個炊餅。',
        ),
      ),
      choice(
        'Have them beaten into nails and hinges.',
        '打成釘子和門軸。',
        { repair: 25, fatigue: 8 },
        say(
          'manager',
          'normal',
          'The privy door now closes with a sound that once emptied taverns.',
          '如今茅房的門一關，便是一聲龍吟。',
        ),
      ),
    ],
  ),
  event(
    'otherYuelai',
    phrase('The Other Yuelai', '另一家悅來'),
    { year: 2, month: 5, reputation: 12 },
    [
      scene(
        'road',
        ['player', 'manager'],
        narrate(
          'A guest complains of a meal that you never served. You follow his directions, and find a shed with your name on it.',
          '有位客人來抱怨一頓你沒賣過的飯。你照他說的路找去，看見一間草棚，掛著你家的店名。',
        ),
        say(
          copier,
          'sad',
          'I didn’t think you’d mind. I’ve got a broken stair and everything. I broke it myself.',
          '我想說你們不會介意。我連壞掉的樓梯都有，自己踩的。',
        ),
        say(
          'manager',
          'surprised',
          'He has an old man in the corner, Boss. I believe it is stuffed.',
          '東家，他角落裡還擺了個老頭。好像是稻草紮的。',
        ),
        say(
          copier,
          'sad',
          'I copied all I could see, and they still don’t come back. What have I left out?',
          '看得見的我全學了，客人還是不回頭。到底還少了什麼？',
        ),
      ),
    ],
    [
      choice(
        'Stay a day, and teach him to make congee.',
        '留下來一天，教他煮粥。',
        { fatigue: 12, reputation: 0.6, exp: 40, personality: { benevolent: 3 } },
        narrate(
          'What he had left out was most of the rice. They say there is a Yuelai Inn in every town now, and this may be how it started.',
          '少的是米。據說如今每個鎮上都有一家悅來客棧，大概就是這麼開始的。',
        ),
      ),
      choice(
        'Charge him for the name.',
        '店名可以用，要收錢。',
        { gold: 200, reputation: -0.3, personality: { frugal: 3 } },
        say(
          'manager',
          'normal',
          'We now have a branch. I shall try not to think about it at mealtimes.',
          '本店從此有了分號。吃飯的時候，沈某盡量不去想它。',
        ),
      ),
      choice(
        'Have him put up his own name.',
        '叫他掛自己的名字。',
        { reputation: 0.3, satisfaction: 4, personality: { righteous: 3 } },
        narrate(
          'Scabby Wang’s Shed does surprisingly well. People feel that they have been warned.',
          '「王癩子草棚」的生意出奇地好。客人都覺得，至少店家沒騙人。',
        ),
      ),
    ],
  ),
];
