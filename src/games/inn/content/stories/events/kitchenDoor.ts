import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const boy = phrase('Hungry Boy', '半大小子');
const nun = phrase('Old Nun', '老尼姑');
const goose = phrase('Goose Seller', '賣鵝的');

export const KITCHEN_DOOR: Story[] = [
  event(
    'bigEater',
    phrase('Nobody Leaves', '吃不飽的人'),
    { year: 2, month: 4, hired: ['chef'] },
    [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          'chef',
          'angry',
          'Eleven bowls! Eleven! And he’s looking at the pot! Where’s he putting it, he’s built like a chopstick!',
          '十一碗！十一碗了！他還在看鍋！瘦得跟筷子一樣，到底都裝到哪裡去了！',
        ),
        say(
          boy,
          'sad',
          'I’d go, honest. Only they said nobody’s allowed to leave hungry, and I don’t want to get you in trouble.',
          '我也想走啊。可是聽說你們這裡不准人餓著出門，我怕害你們壞了規矩。',
        ),
        say(
          'chef',
          'angry',
          'Never been beaten by a stomach yet, turnip! Say the word!',
          '蘿蔔，老娘這輩子還沒輸給哪個肚子過！你一句話！',
        ),
      ),
    ],
    [
      choice(
        'Fill him, whatever it takes.',
        '餵，餵到他飽為止。',
        { food: { rice: -3 }, reputation: 0.4, affection: { chef: 10 }, personality: { benevolent: 3 } },
        narrate(
          'At the nineteenth bowl he stops, alarmed, and asks what this feeling is. Siniang has to go and shout at some onions.',
          '吃到第十九碗，他嚇得停下來，問肚子這樣是不是生病了。四娘轉過身去，對著一把蔥罵了半天。',
        ),
      ),
      choice(
        'Take bets on the next bowl.',
        '開賭，猜他還能吃幾碗。',
        { gold: 120, food: { rice: -2 }, affection: { chef: -5 }, personality: { frugal: 3 } },
        say(
          'chef',
          'angry',
          'That’s a child, not a cricket! Chew, you! Never mind them, chew!',
          '那是個孩子，不是蟋蟀！你，給我嚼！別理他們，嚼！',
        ),
      ),
      choice(
        'Find him a place at the baker’s.',
        '替他在餅鋪找份差事。',
        { fatigue: 8, reputation: 0.3, personality: { cautious: 3 } },
        narrate(
          'The baker agrees to pay him in broken cakes. A month later the baker comes to ask what he ever did to you.',
          '餅鋪答應拿碎餅抵工錢。一個月後，老闆來問你，他到底哪裡得罪過你。',
        ),
      ),
    ],
  ),
  event(
    'mockGoose',
    phrase('The Abbess Dines', '師太用齋'),
    { year: 2, month: 8, hired: ['chef'] },
    [
      scene(
        'kitchen',
        ['player', 'chef'],
        say(
          nun,
          'normal',
          'Sixty years ago, on the night before I took my vows, I had roast goose. I do not ask for it again. I only wonder whether I remember it rightly.',
          '六十年前，剃度的前一晚，貧尼吃過一回燒鵝。不是想再吃，只是不曉得自己記得對不對。',
        ),
        say(
          'chef',
          'surprised',
          'Goose with no goose in it! No lard, no garlic, no onion! Want me to do it with no pan as well?',
          '要燒鵝，又不能有鵝！不能放豬油，不能放蔥蒜！要不要老娘連鍋也別用？',
        ),
        narrate('She has already tied her sleeves back.', '話沒罵完，她的袖子已經紮起來了。'),
      ),
    ],
    [
      choice(
        'Bean curd skin and mushrooms. Take all night.',
        '豆皮、香菇儘管買，做一整夜也行。',
        { gold: -60, fatigue: 10, reputation: 0.5, affection: { chef: 10 } },
        say(
          nun,
          'happy',
          'Ah. So it was only this. What a relief; I have been giving up something much better.',
          '啊，原來不過如此。這下放心了。貧尼這六十年戒的，比這個好吃多了。',
        ),
      ),
      choice(
        'One drop of goose fat. Who would know?',
        '偷偷加一滴鵝油，誰會知道？',
        { satisfaction: 5, affection: { chef: -8 }, personality: { righteous: -4 } },
        say(
          'chef',
          'angry',
          'I’d know! Sixty years she’s kept that pot clean, and you’d spit in it? Out!',
          '老娘知道！人家一口鍋乾淨了六十年，你要往裡頭吐口水？出去！',
        ),
      ),
      choice(
        'Have her describe it to Siniang instead.',
        '請她把那一味說給四娘聽。',
        { exp: 50, affection: { chef: 6 }, personality: { humble: 3 } },
        narrate(
          'It takes an hour, and she has not forgotten a thing. Siniang listens with her eyes shut. They both say that they are full.',
          '她說了半個時辰，一樣也沒忘。四娘閉著眼聽完。兩個人都說，飽了。',
        ),
      ),
    ],
  ),
  event(
    'watchGoose',
    phrase('A Goose with Views', '看門鵝'),
    { year: 2, month: 11 },
    [
      scene(
        'yard',
        ['player', 'manager'],
        say(
          goose,
          'sad',
          'She was ordered for a banquet, but they sent her back. She’s been sent back from three.',
          '這隻本來是酒席訂的，給退回來了。已經退了三家。',
        ),
        narrate(
          'The goose has taken the top step. Two porters and a man with a sword are waiting to be allowed past.',
          '那隻鵝占住了最上面一階。兩個腳夫和一位佩劍的，正在等牠放行。',
        ),
        say(
          'manager',
          'normal',
          'She has already turned away a man who never pays, Boss. I am bound to say that I have seen worse references.',
          '東家，牠方才擋下了一位從不付帳的客人。平心而論，比這差的履歷，沈某也見過。',
        ),
      ),
    ],
    [
      choice(
        'Buy her, and put her on nights.',
        '買下來，讓牠值夜。',
        { gold: -40, mood: 8, repair: 8 },
        narrate(
          'Nothing is stolen from the yard ever again. Nor, without a pole, is anything fetched from it.',
          '從此後院再沒丟過東西。要去後院拿東西，也得先帶根竹竿。',
        ),
      ),
      choice(
        'Send her to Riverview Tower, with our compliments.',
        '送去望江樓，就說是本店一點心意。',
        { gold: -40, boon: { kind: 'traffic', times: 1.2, days: 4 }, personality: { benevolent: -3 } },
        say(
          'manager',
          'normal',
          'I hear that she has taken the private room. Their guests have been asking the way here.',
          '聽說牠包下了樓上的雅座。那邊的客人，都在打聽本店怎麼走。',
        ),
      ),
      choice(
        'Walk her down to the river, and lose her.',
        '把牠趕到江邊，假裝弄丟。',
        { fatigue: 10, reputation: 0.3, personality: { benevolent: 3 } },
        narrate(
          'She sails off without a backward look. That week the river pirates are reported to have moved downstream.',
          '牠頭也不回地游走了。沒過幾天，聽說江上的水賊都搬到下游去了。',
        ),
      ),
    ],
  ),
];
