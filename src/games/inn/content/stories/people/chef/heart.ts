import { phrase } from '../../../phrase';
import { narrate, nightScene, say, scene, type Story } from '../../script';
import { heart } from '../hearts';

export const HEART: Story[] = heart('chef', {
  title: phrase('Two Bowls', '兩副碗筷'),
  scene: nightScene(
    'kitchen',
    ['player', 'chef'],
    narrate(
      'The shutters are up and the fire is banked. On the chopping block, where nobody is allowed to eat, she has laid two bowls.',
      '門板上了，灶火也封了。那塊從來不准人靠著吃飯的砧板上，擺了兩副碗筷。',
    ),
    say(
      'chef',
      'angry',
      'Sit! Don’t gawp, it’s only noodles. Thirty years old, and I’ve never once eaten off a stool. Thought I’d see what the fuss is.',
      '坐！看什麼看，不過是碗麵。老娘活到三十歲，沒坐著吃過一頓飯，今天試試有什麼了不起。',
    ),
    say(
      'chef',
      'normal',
      'Everything on my shelves has a label, turnip. Salt, sugar, lard. Then there’s you, in here every night, and nothing on the jar.',
      '蘿蔔，我架上每個罐子都貼了籤，鹽是鹽，糖是糖。就你，天天晚上杵在這兒，罐子上一個字也沒有。',
    ),
    say(
      'chef',
      'sad',
      'And I can’t taste it to find out, can I? So you tell me what it is. Either’s good. Quick, before the noodles swell.',
      '我又嘗不出來。你給我說清楚，是哪一味。哪一味我都收。快點，麵要糊了。',
    ),
  ),
  love: {
    text: phrase('Sweet, Siniang. I’m in love with you.', '是甜的。四娘，我喜歡妳。'),
    reply: [
      narrate(
        'She drops the ladle. In all your time together she has never dropped so much as a pea.',
        '湯勺掉在地上。相處這麼久，她連一顆豆子都沒掉過。',
      ),
      say(
        'chef',
        'surprised',
        'Who says a thing like that to a woman with her mouth full? Look at me! Red as a boiled crab!',
        '哪有人趁人家滿嘴是麵講這個！你看看我，臉跟下了鍋的螃蟹一樣！',
      ),
      say(
        'chef',
        'happy',
        'It’s Yunniang, when the door’s shut. Give me that hand. You can eat with the other one.',
        '關了門，叫我雲娘。手拿來。吃麵用一隻就夠了。',
      ),
    ],
    later: [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'angry',
          'Three tables sent the soup back! Too sweet! I counted the spoons same as ever, and then you walked past the hatch!',
          '三桌客人退湯！說太甜！老娘明明照數放的，誰叫你從出菜口前面晃過去！',
        ),
        say(
          'chef',
          'happy',
          'Walk past again at two. I’m doing the candied lotus.',
          '未時再來晃一趟。我要做糖藕。',
        ),
      ),
      nightScene(
        'yard',
        ['player', 'chef'],
        say(
          'chef',
          'normal',
          'Know your step on the gravel now. Same as rice, just before it’s done. Sort of a small, pleased noise.',
          '你踩在石子路上的聲音，我認得了。跟飯快燜好的時候一樣，小小聲，挺得意的。',
        ),
        say(
          'chef',
          'happy',
          'Shove up. I’ve been on my feet since dawn, and your shoulder’s the only thing in this house I don’t have to stir.',
          '挪過去點。站了一整天，全店上下就你這個肩膀不用我顧火。',
        ),
      ),
      nightScene(
        'kitchen',
        ['player', 'chef'],
        narrate(
          'She cuts a pear in two, looks at it, swears, and presses the halves together again.',
          '她把一顆梨切成兩半，看了看，罵了一聲，又把兩半按回去。',
        ),
        say(
          'chef',
          'sad',
          'Never share a pear, Mother said, or you’ll be parted. Eat the lot, turnip. Slowly. I’ll have it off your face.',
          '我娘說梨不能分，分梨就是分離。蘿蔔，整顆給我吃下去，慢慢吃。我看你的臉就嘗得到。',
        ),
      ),
    ],
  },
  friendship: {
    text: phrase('Salt. You’re the friend I can’t do without.', '是鹽。妳是我少不了的朋友。'),
    reply: [
      say(
        'chef',
        'happy',
        'Salt! Ha! Goes in everything, and never goes off. That’s the best jar in the kitchen, you know that?',
        '鹽！哈！樣樣菜都要它，擱一百年也不壞。整間廚房就數這罐最要緊，你知不知道？',
      ),
      narrate(
        'She gets down the wine that is for the pot, and pours two bowls before the Kitchen God.',
        '她搬下那罈「做菜用的」酒，在灶王爺跟前斟了兩碗。',
      ),
      say(
        'chef',
        'happy',
        'Four girls under one quilt, and I always wanted somebody smaller to shout at. Drink up! You’re Fifth now.',
        '我家四個丫頭，我排最小，老早就想有個更小的給我罵。乾了！從今天起你是老五。',
      ),
    ],
    later: [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'happy',
          'Fifth! Wrote to my sisters about you. Second’s sending a quilt, and says if I bite you, bite back.',
          '老五！我寫信跟姊姊們說了。二姊要寄棉被來，還說我要是咬你，你就咬回去。',
        ),
        narrate(
          'There is a new stool beside the stove. Anyone else who sits on it is given onions to peel.',
          '灶邊多了一張小凳。別人敢坐，就得剝一下午的蔥。',
        ),
      ),
    ],
  },
  notYet: say(
    'chef',
    'normal',
    'Not done yet? Then leave the lid on. Good stock won’t be hurried. Eat!',
    '火候還沒到？那就蓋著，好湯急不得。吃麵！',
  ),
  askAgain: [
    say(
      'chef',
      'normal',
      'Noodles again, turnip. Sit! That jar’s still got no label, and it’s had long enough to pickle. Sweet or salt?',
      '蘿蔔，又下了兩碗麵，坐！你那個罐子還沒貼籤，醃也該醃透了。是甜的還是鹹的？',
    ),
  ],
});
