import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const girl = phrase('Small Customer', '小客人');
const north = phrase('Northerner', '北方客');
const south = phrase('Southerner', '南方客');
const farmer = phrase('Melon Farmer', '瓜農');

export const SMALL_MATTERS: Story[] = [
  event(
    'smallCustomer',
    phrase('A Table for One', '一位'),
    { year: 2, month: 3, day: 15 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'A person of five has come in alone, climbed onto a stool, and put down a button.',
          '一位五歲的客人獨自進門，爬上板凳，在桌上放下一顆鈕釦。',
        ),
        say(
          girl,
          'angry',
          'I have left home. They’ve got a new baby and it doesn’t even do anything. I want a room until I’m big.',
          '我離家出走了。他們有了新的弟弟，他明明什麼都不會。我要住店，住到長大。',
        ),
        say(
          'manager',
          'normal',
          'The lady’s father is behind the gatepost, Boss, and has asked us not to notice him.',
          '東家，這位姑娘的父親就在門柱後頭，請我們務必別看見他。',
        ),
      ),
    ],
    [
      choice(
        'Show madam to the best room.',
        '請這位姑娘住上房。',
        { mood: 8, satisfaction: 4, personality: { benevolent: 3 } },
        narrate(
          'She lasts until the lamps are lit. Then she comes down to say that the baby will be wondering where she is.',
          '她撐到掌燈，下樓來說，弟弟找不到她會哭，她只好回去。',
        ),
      ),
      choice(
        'A button won’t cover it. She’ll have to work.',
        '一顆鈕釦不夠，得做工。',
        { cleanliness: 8, reputation: 0.3, personality: { frugal: 3 } },
        say(
          girl,
          'happy',
          'I dried four spoons. He can’t dry ANY spoons. I’m going home to tell him.',
          '我擦了四支湯匙。他一支都不會擦。我要回去跟他說。',
        ),
      ),
      choice(
        'Invite the gatepost in to supper.',
        '請門柱進來一起吃飯。',
        { gold: -10, reputation: 0.4, personality: { righteous: 3 } },
        narrate(
          'They have a bowl of congee each, like two people of business, and he agrees to her terms. You keep the button.',
          '父女倆一人一碗粥，像兩個談生意的。她開的條件，他全答應了。鈕釦歸你。',
        ),
      ),
    ],
  ),
  event(
    'sweetOrSalt',
    phrase('Sweet or Salt', '甜鹹之爭'),
    { year: 2, month: 6 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          north,
          'angry',
          'Sugar! He put sugar in his congee! In front of children!',
          '糖！他往粥裡放糖！還當著孩子的面！',
        ),
        say(
          south,
          'angry',
          'And he put in pickles! Is it breakfast, or a punishment?',
          '他還放醬菜呢！這是吃早飯，還是受刑？',
        ),
        say(
          'manager',
          'normal',
          'The room has divided, Boss, and the benches are being drawn up. Both sides wish to know the view of the house.',
          '東家，大堂已經分成兩派，正在搬板凳布陣。雙方都想知道本店的立場。',
        ),
      ),
    ],
    [
      choice(
        'Chalk a line down the middle of the floor.',
        '在地上畫條線，一邊一國。',
        { boon: { kind: 'traffic', times: 1.2, days: 5 }, cleanliness: -10 },
        narrate(
          'Both sides send for reinforcements, who all have to order something.',
          '兩邊都回去搬救兵，而救兵來了，總得點些東西。',
        ),
      ),
      choice(
        'Put in both, and eat it in front of them.',
        '兩樣都放，當眾吃下去。',
        { reputation: 0.4, mood: 5, personality: { cautious: -3 } },
        say(
          'manager',
          'normal',
          'North and south are united at last, Boss. I am sorry that it had to be against you.',
          '東家，南北總算一統了。只可惜，是聯手對付您。',
        ),
      ),
      choice(
        'Blindfold them, and change the bowls over.',
        '蒙上他們的眼，把碗對調。',
        { exp: 40, satisfaction: 4, personality: { righteous: -2 } },
        narrate(
          'Each declares that this is how his mother made it. You decide never to tell them.',
          '兩人都說，這才是娘親煮的味道。你決定一輩子不說破。',
        ),
      ),
    ],
  ),
  event(
    'melon',
    phrase('The Melon on the Wall', '越界的瓜'),
    { year: 2, month: 6, day: 15 },
    [
      scene(
        'yard',
        ['player', 'manager'],
        narrate(
          'The neighbour’s vine has come over your wall, and produced there the only great melon of its career.',
          '隔壁的瓜藤爬過了牆，在你這一邊，結出它這輩子唯一一顆像樣的瓜。',
        ),
        say(
          farmer,
          'angry',
          'My root, my water, my dung! I’ve sung to that plant! And it goes and does it at yours!',
          '根是我的，水是我的，肥也是我的！我還唱歌給它聽！結果它跑到你家去生！',
        ),
        say(
          'manager',
          'normal',
          'The law is clear, Boss, in both directions. A suit would take about three years, and the melon has ten days.',
          '東家，律法寫得很明白，兩邊都有理。打官司大約要三年，這顆瓜只等得了十天。',
        ),
      ),
    ],
    [
      choice(
        'Hand it back over the wall.',
        '隔著牆，抱還給他。',
        { reputation: 0.4, food: { greens: 2 }, personality: { righteous: 3 } },
        narrate(
          'He carries it round the village all day, like a grandson. That evening two baskets of greens come over the wall.',
          '他像抱孫子似的，抱著它在村裡走了一整天。傍晚，牆那頭遞過來兩籃青菜。',
        ),
      ),
      choice(
        'Cut it on top of the wall, and eat it there.',
        '就在牆頭切開，一起吃。',
        { mood: 8, fatigue: -8, personality: { benevolent: 3 } },
        say(farmer, 'happy', 'Bit watery. I’m glad it’s yours.', '有點淡。幸好算你們家的。'),
      ),
      choice(
        'Charge it for board and lodging.',
        '跟它算房錢。',
        { food: { fruit: 2 }, reputation: -0.2, personality: { frugal: 3 } },
        say(
          'manager',
          'normal',
          'Forty nights, Boss, with a view. It comes to exactly one melon.',
          '東家，住了四十晚，還是有景的房。算下來，正好是一顆瓜。',
        ),
      ),
    ],
  ),
];
