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
        'Then a man came and asked if I’d seen his ducks.',
        '後來有個大叔跑來，問我有沒有看見他的鴨子。',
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
          'I told him that. One a month. A hero pays for his ducks.',
          '我跟他說了，一個月還一隻。大俠做事，一鴨一當。',
        ),
      ],
    },
    {
      text: phrase('Perhaps leave the wrongs to other people.', '行俠的事，還是留給別人吧。'),
      effects: { affection: { doorboy: -4 }, personality: { cautious: 1 } },
      reply: [say('doorboy', 'sad', 'But other people were just standing there.', '可是別人都只站著看啊。')],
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
        'Boss. This is me whispering. When that drunk threw the stool, my legs went behind the door. I didn’t tell them to.',
        '東家，我現在是小聲說。那個醉漢砸板凳的時候，我的腿自己躲到門後面去了，我沒叫它們去。',
      ),
      say('doorboy', 'sad', 'I did come out again. But they went.', '後來我有出來。可是它們真的躲了。'),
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
        say('doorboy', 'happy', 'Is that what everyone’s doing?', '該不會大家都是這樣吧？'),
      ],
    },
    {
      text: phrase('Nonsense, you’re afraid of nothing.', '胡說，你什麼都不怕。'),
      effects: { affection: { doorboy: -3 } },
      reply: [say('doorboy', 'sad', 'Oh. Right. I won’t mention it again.', '喔。對。那我以後不說了。')],
    },
    {
      text: phrase('Sensible legs. Who brought them back?', '腿很聰明。是誰把它們帶回來的？'),
      effects: { affection: { doorboy: 4 }, personality: { cautious: 1 } },
      reply: [say('doorboy', 'normal', 'Me, I suppose. They weren’t keen.', '是我吧。它們很不情願。')],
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
        'I used to think there’d been a mix-up, and some farmer had the real me, and couldn’t work out why he kept kicking through walls.',
        '我以前常想，一定是抱錯了。真的那個我在哪個農家，他爹正納悶，這孩子怎麼老把牆踢破。',
      ),
      say(
        'doorboy',
        'sad',
        'I did try, you know. Everyone thinks if you’re last you didn’t. I got up an hour before Sister.',
        '我真的有練。大家都以為最後一名是沒在練。我比姊姊還早起半個時辰。',
      ),
    ),
    {
      text: phrase('Keep at it. You’ll be first one day.', '繼續練，總有一天會是第一。'),
      effects: { affection: { doorboy: -3 } },
      reply: [
        say(
          'doorboy',
          'sad',
          'That’s what they all said. It means I don’t count yet.',
          '他們也都這樣說。意思就是，現在的我還不算。',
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
          'Huh. Nobody’s ever let me finish there. It’s quite restful.',
          '咦，從來沒人讓我把話停在這裡。還滿舒服的。',
        ),
      ],
    },
    {
      text: phrase('The farmer can keep the other one.', '那一個，就留給農家吧。'),
      effects: { affection: { doorboy: 4 }, personality: { benevolent: 1 } },
      reply: [
        say('doorboy', 'happy', 'He’d be murder on your walls, Boss.', '也對，他來了，店裡的牆可受不了。'),
      ],
    },
  ),
];
