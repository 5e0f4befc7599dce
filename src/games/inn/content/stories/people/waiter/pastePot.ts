import { phrase } from '../../../phrase';
import { choice, narrate, say, scene, type Story } from '../../script';
import { chapter } from '../outline';

const POT = phrase('Paste-pot', '漿糊桶');

export const PASTE_POT: Story[] = [
  chapter('waiter', 1, {
    title: phrase('The War of the Bridge', '橋頭之爭'),
    scenes: [
      scene(
        'road',
        ['player', 'waiter'],
        say(
          'waiter',
          'happy',
          'It’s only a small errand, Boss, you just hold the bucket. That’s Mrs Fan, she isn’t speaking to her sister. That’s the sister. That’s why.',
          '小事一件啦東家，你提著桶子就好。那是范大娘，跟她妹妹不講話了。那個是她妹妹。後面那個男的就是原因。',
        ),
        say('player', 'surprised', 'Do you know everyone in Lin’an?', '臨安城的人妳全認得？'),
        say(
          'waiter',
          'normal',
          'Only eleven thousand or so. I do a new street every rest day. Quick, there’s the post, and oh, he’s done it AGAIN.',
          '哪有，才一萬一千多個，我一放假就去認一條新的街。快，就是那根橋柱，啊，他又來了！',
        ),
      ),
      scene(
        'town',
        ['player', 'waiter'],
        narrate(
          'One post of the bridge is twice as fat as the others, all of it paper. She has slapped a fresh sheet on top before you can put the bucket down.',
          '橋頭有根柱子比別的粗上一倍，全是紙糊出來的。你桶子還沒放下，她已經啪地貼上一張新的。',
        ),
        say(POT, 'angry', 'Oi! Magpie! That was still wet!', '喂！麻雀精！我那張還沒乾！'),
        say(
          'waiter',
          'angry',
          'Then it’ll stick better, won’t it? That’s Paste-pot, he sells tofu, he’s got ears like a wok and he NEVER stops talking.',
          '沒乾才好黏啊！東家，這是漿糊桶，賣豆腐的，一對招風耳，而且話多得不得了。',
        ),
        say(
          POT,
          'angry',
          'There’s forty posts on this bridge, forty, I’ve counted, and a perfectly good wall, and my uncle says, well, he’s not really my uncle...',
          '這橋有四十根柱子，四十根，我數過，那邊還有一整面牆，我叔就說了，他其實也不是我親叔……',
        ),
        say('waiter', 'angry', 'It has to be THIS one!', '我就是要這一根！'),
        narrate(
          'A customer calls, and he goes off with his carrying pole, still explaining. Her notice says: Brother sought. Ask for Xiaoman.',
          '有人喊買豆腐，他挑起擔子，一路念著走了。小滿的告示上寫著：尋兄。請找小滿。',
        ),
        say('player', 'normal', 'I didn’t know you had a brother.', '我不知道妳還有個哥哥。'),
        say(
          'waiter',
          'normal',
          'Lantern fair. I was six. He said hold on to this post and don’t move, I’ll get you a rabbit lantern.',
          '元宵燈會，我六歲。他說，抱著這根柱子不要動，哥去給妳買兔子燈。',
        ),
        say(
          'waiter',
          'sad',
          'And then a dragon went by. It was a really good dragon, Boss. I only followed it a little way.',
          '後來有一條龍舞過去。東家，那條龍真的很好看。我只跟了一小段。',
        ),
        narrate(
          'For the first time since you met her, you can hear the river.',
          '認識她以來，你頭一回聽見了河水的聲音。',
        ),
        say(
          'waiter',
          'happy',
          'Anyway! Everyone’s got to eat, and if I learn every face that isn’t him, he’ll be the one left over. It’s only arithmetic.',
          '總之呢！人都要吃飯嘛，我把不是他的臉全記起來，剩下那個就是他啦，很好算的。',
        ),
        say('player', 'normal', 'What does Paste-pot’s notice say?', '漿糊桶那張寫的是什麼？'),
        say(
          'waiter',
          'normal',
          'Oh, tofu, I expect, I wouldn’t give him the satisfaction. Mine’s nice, though, isn’t it? The letter-writer does it for two gold a sheet.',
          '豆腐吧，我才懶得看咧，看了他還得意。我這張不錯吧？代書先生寫的喔，一張二兩。',
        ),
        say(
          'waiter',
          'happy',
          'And he’s ever so kind, he always says, don’t give up, dear, come again next week, and he’s got the sweetest little wart.',
          '而且先生人超好的，每次都說別灰心，過幾天再來寫一張，他下巴還有一顆很親切的痣喔。',
        ),
      ),
    ],
    choices: [
      choice(
        'We’ll offer a reward, and have it cried in the streets.',
        '我出賞錢，請人滿城去喊。',
        { gold: -100, affection: { waiter: 20 }, personality: { frugal: -5, cautious: -3 } },
        say(
          'waiter',
          'surprised',
          'A reward! For my brother! He’s never been worth anything before! Oh, I’m going to cry on your sleeve, is that your good sleeve?',
          '賞錢！我哥耶！他從來沒這麼值錢過！糟糕我要哭了，東家你這件衣服貴不貴？',
        ),
      ),
      choice(
        'Give me the brush. I’ll stick it higher than he can reach.',
        '刷子給我，貼到他搆不著的地方。',
        { affection: { waiter: 15 }, personality: { righteous: -3, frugal: 3 } },
        say(
          'waiter',
          'happy',
          'Boss, you’re wicked! Stand on the bucket. No, he’s got a stool, stand on me.',
          '東家你好壞！踩桶子上去。不行，他有板凳，你踩我。',
        ),
      ),
      choice(
        'It’s been years. Keep some rest days for yourself.',
        '這麼多年了，假日也留幾天給自己吧。',
        { affection: { waiter: -5 }, personality: { cautious: 4, benevolent: 2 } },
        say(
          'waiter',
          'sad',
          'I did go off and look at something nice, once.',
          '我就是跑去看了一次好看的東西啊。',
        ),
      ),
    ],
  }),
];
