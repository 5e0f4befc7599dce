import { phrase } from '../../../phrase';
import { nightScene, say, scene, type Story } from '../../script';
import { talk } from '../outline';

export const CONFIDENCES: Story[] = [
  talk(
    'doorboy',
    4,
    scene(
      'road',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'happy',
        'Boss, I righted a wrong! An old lady’s ducks were getting away, so I caught all twelve and put them back in her cart!',
        '東家，我行俠仗義了！有位婆婆的鴨子跑了，十二隻我全抓回她車上！',
      ),
      say(
        'doorboy',
        'sad',
        'And THEN a man came running up and asked if this hero had seen his ducks!',
        '結果！有個大叔跑過來，問本少俠有沒有看見他的鴨子！',
      ),
    ),
    {
      text: phrase('Which way did she go? Come on!', '她往哪邊去了？追！'),
      effects: { affection: { doorboy: 5 }, personality: { cautious: -2, righteous: 1 } },
      reply: [
        say(
          'doorboy',
          'happy',
          'East! She’s very fast! Boss, this is the best day of my life!',
          '東邊！她跑得飛快！東家，今天是我這輩子最棒的一天！',
        ),
      ],
    },
    {
      text: phrase('You owe that man twelve ducks.', '你欠人家十二隻鴨。'),
      effects: { affection: { doorboy: 3 }, personality: { righteous: 2 } },
      reply: [
        say(
          'doorboy',
          'normal',
          'I swore it on my broom! One a month! “A hero’s word is worth a thousand ducks!”',
          '我對著掃帚發過誓了！一個月還一隻！「大俠做事，一鴨一當！」',
        ),
      ],
    },
    {
      text: phrase('Perhaps leave the wrongs to other people.', '行俠的事，還是留給別人吧。'),
      effects: { affection: { doorboy: -4 }, personality: { cautious: 1 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'But other people were just STANDING there! That’s how villains get started!',
          '可是別人都只站著看啊！魔頭就是這樣養出來的！',
        ),
      ],
    },
  ),
  talk(
    'doorboy',
    5,
    nightScene(
      'yard',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'sad',
        'BOSS! This is me whispering! When that drunk threw the stool, my legs did Retreating Crane behind the door! I never told them to!',
        '東家！我現在是小聲說！那個醉漢砸板凳的時候，我的腿自己使出白鶴退步，躲到門後面去了！我沒叫它們去！',
      ),
      say(
        'doorboy',
        'sad',
        'I did charge out again! But they went. Heroes’ legs don’t go.',
        '後來我有殺出來！可是它們真的躲了。大俠的腿不會躲的。',
      ),
    ),
    {
      text: phrase('I was behind the counter.', '我那時在櫃台底下。'),
      effects: { affection: { doorboy: 5 }, personality: { humble: 2 } },
      reply: [
        say(
          'doorboy',
          'surprised',
          'You? But you came out looking so cross!',
          '你？可是你出來的時候好兇耶！',
        ),
        say(
          'doorboy',
          'happy',
          'Wait! Is that what ALL the heroes are doing? Is that the secret technique?',
          '等等！該不會大俠都是這樣吧？這就是不傳之祕？',
        ),
      ],
    },
    {
      text: phrase('Nonsense, you’re afraid of nothing.', '胡說，你什麼都不怕。'),
      effects: { affection: { doorboy: -3 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'Oh. Right! This hero fears nothing! This hero won’t bring it up again.',
          '喔。對！本少俠什麼都不怕！本少俠以後不說了。',
        ),
      ],
    },
    {
      text: phrase('Sensible legs. Who brought them back?', '腿很聰明。是誰把它們帶回來的？'),
      effects: { affection: { doorboy: 4 }, personality: { cautious: 1 } },
      reply: [
        say(
          'doorboy',
          'normal',
          'Me! I did! I defeated two legs single-handed!',
          '是我！是我耶！我一個人打敗了兩條腿！',
        ),
      ],
    },
  ),
  talk(
    'doorboy',
    6,
    nightScene(
      'yard',
      ['player', 'doorboy'],
      say(
        'doorboy',
        'normal',
        'I used to think I’d been swapped at birth, like in the legends! And some farmer had the real hero, and kept wondering who’d kicked through the wall!',
        '我以前常想，一定是抱錯了，傳奇裡都這樣！真的那個少俠在哪個農家，他爹正納悶牆怎麼又被踢破了！',
      ),
      say(
        'doorboy',
        'sad',
        'I did train, Boss! Everyone thinks if you’re last you didn’t! I was in horse stance an hour before Sister was up!',
        '東家，我真的有練！大家都以為最後一名是沒在練！姊姊還沒起床，我就蹲半個時辰馬步了！',
      ),
    ),
    {
      text: phrase('Keep at it. You’ll be first one day.', '繼續練，總有一天會是第一。'),
      effects: { affection: { doorboy: -3 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'That’s what all the masters said. “Iron bar, grind grind, needle.” It means I don’t count yet.',
          '師叔們也都這樣說。「只要功夫深，鐵杵磨很久。」意思就是，現在的我還不算。',
        ),
      ],
    },
    {
      text: phrase('I know you did. It just didn’t work.', '我知道你練了，只是沒練成。'),
      effects: { affection: { doorboy: 5 }, personality: { righteous: 1 } },
      reply: [
        say('doorboy', 'sad', 'No. It didn’t.', '嗯。沒練成。'),
        say(
          'doorboy',
          'happy',
          'Whoa. Nobody’s ever let me stop there! It’s like putting down the practice stone!',
          '哇，從來沒人讓我把話停在這裡！好像把練功的石鎖放下來了！',
        ),
      ],
    },
    {
      text: phrase('The farmer can keep the other one.', '那一個，就留給農家吧。'),
      effects: { affection: { doorboy: 4 }, personality: { benevolent: 1 } },
      reply: [
        say(
          'doorboy',
          'happy',
          'YES! He’d be murder on your walls, Boss! This hero has hardly dented them!',
          '對！他來了，店裡的牆哪受得了！本少俠連個凹都撞不出來！',
        ),
      ],
    },
  ),
];
