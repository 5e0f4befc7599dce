import { phrase } from '../../phrase';
import { choice, narrate, say, scene, type Story } from '../script';
import { event } from './form';

const painter = phrase('Sign Painter', '寫招牌的');
const diviner = phrase('Geomancer', '風水先生');
const husband = phrase('Old Husband', '老丈');
const wife = phrase('Old Wife', '老婆婆');

export const CALLERS: Story[] = [
  event(
    'signPainter',
    phrase('One Stroke Short', '少了一筆'),
    { year: 1, month: 3 },
    [
      scene(
        'road',
        ['player', 'manager'],
        say(
          painter,
          'sad',
          'Twenty years I’ve walked past your signboard, and I can’t bear it any longer. There is a stroke missing. I painted it.',
          '你們這塊招牌，我路過了二十年，實在忍不下去了。「悅」字少一點。是我寫的。',
        ),
        say('player', 'surprised', 'And nobody has noticed?', '都沒人發現？'),
        say(
          'manager',
          'normal',
          'Scholars notice daily, Boss. They come in to tell us, and it is then generally lunchtime.',
          '東家，天天都有讀書人發現。他們進來指正，指正完，通常也就該吃飯了。',
        ),
        say(
          painter,
          'sad',
          'My daughter was being born. I put down the brush and ran. She has two of her own now, and I still dream about that dot.',
          '那天我女兒要出世，我扔下筆就跑。如今她都生兩個了，我還夢見那一點。',
        ),
      ),
    ],
    [
      choice(
        'Hold the ladder for him.',
        '替他扶梯子。',
        { reputation: 0.3, mood: 5, boon: { kind: 'traffic', times: 0.9, days: 3 } },
        narrate(
          'It takes him one breath. He climbs down, looks at it, and goes home like a man who has put down two buckets.',
          '那一點只花了一口氣的工夫。他下了梯子，看了看，像卸下一副擔子似的回家去了。',
        ),
      ),
      choice(
        'Leave it. Tell him what it has done for trade.',
        '留著吧，告訴他這一點招來多少客人。',
        { boon: { kind: 'traffic', times: 1.15, days: 5 }, personality: { frugal: 3 } },
        say(
          painter,
          'surprised',
          'My best work is the bit I didn’t do? I shall have to go and think about that.',
          '我這輩子最好的一筆，是沒寫的那筆？我得回去想一想。',
        ),
      ),
      choice(
        'Pay his daughter to come and add it.',
        '出潤筆，請他女兒來補。',
        { gold: -40, reputation: 0.5, personality: { benevolent: 3 } },
        narrate(
          'She puts it slightly in the wrong place. He says that it is exactly where he meant it to go.',
          '她點得偏了一些。他說，當年想點的就是那裡。',
        ),
      ),
    ],
  ),
  event(
    'geomancer',
    phrase('A Leak in the Luck', '漏財'),
    { year: 1, month: 6 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          diviner,
          'surprised',
          'Front door in line with the back! Money comes in here and goes straight out there! How are you still standing?',
          '前門直通後門！財從這頭進，從那頭出！你們怎麼還沒倒？',
        ),
        say(
          'manager',
          'normal',
          'It is the first explanation of our accounts that I have found persuasive.',
          '本店的帳，沈某聽過許多解釋，就數這個最有道理。',
        ),
        say(
          diviner,
          'normal',
          'I can supply a screen, blessed on Dragon Tiger Mountain. Ninety gold. My brother-in-law happens to have one outside.',
          '擋一架屏風就好，龍虎山開過光的，九十兩。巧得很，我小舅子正好扛著一架在門外。',
        ),
      ),
    ],
    [
      choice(
        'Buy the screen.',
        '買了。',
        { gold: -90, satisfaction: 8, personality: { cautious: 3 } },
        narrate(
          'Whatever it does for the money, it stops the draught. Table three takes off its hat for the first time in years.',
          '財擋住沒有不知道，穿堂風倒是擋住了。三號桌的客人，多年來頭一回摘了帽子。',
        ),
      ),
      choice(
        'Move Old Han’s table into the gap.',
        '把韓老那桌挪到中間去擋。',
        { mood: 8, personality: { frugal: 3 } },
        say(
          diviner,
          'sad',
          'Remarkable. I have never seen a spot where money stops so completely.',
          '奇了。貧道看了半輩子風水，沒見過錢財斷得這麼乾淨的位置。',
        ),
      ),
      choice(
        'Ask when he and the brother-in-law last ate.',
        '問他跟小舅子吃過飯沒有。',
        { food: { rice: -1 }, reputation: 0.3, personality: { benevolent: 3 } },
        narrate(
          'After the second bowl he consults his compass again, and finds that he had it upside down. It is a very lucky house.',
          '第二碗下肚，他重看了一回羅盤，發現剛才拿反了。此宅大吉。',
        ),
      ),
    ],
  ),
  event(
    'sameTable',
    phrase('The Same Table', '老位子'),
    { year: 1, month: 9 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        say(
          husband,
          'happy',
          'Fifty years ago today we met at this very table. She had the noodles.',
          '五十年前的今天，我們就是在這張桌子認識的。她點的是麵。',
        ),
        say(
          wife,
          'angry',
          'It was congee, it was by the window, and it was raining.',
          '是粥，是靠窗那張，那天還下雨。',
        ),
        say(
          'manager',
          'normal',
          'A word, Boss. Fifty years ago this was a duck pond. The inn they want was across the road, and burned down.',
          '東家，借一步說話。五十年前這裡是個鴨塘。他們要找的那家在對面，早燒掉了。',
        ),
        say(
          husband,
          'happy',
          'Three days we’ve walked. And it hasn’t changed a bit!',
          '我們走了三天才到。真是一點都沒變！',
        ),
      ),
    ],
    [
      choice(
        '“Welcome back. Your usual?”',
        '「兩位好久不見，還是老樣子？」',
        { mood: 8, satisfaction: 4, personality: { benevolent: 3, righteous: -2 } },
        say(
          wife,
          'happy',
          'I know perfectly well it was over the road, dear. But look how pleased he is.',
          '孩子，我當然知道是在對面。可是你看他多高興。',
        ),
      ),
      choice(
        'Tell them, and carry a table across the road.',
        '照實說，再把桌子搬到對面去。',
        { fatigue: 8, reputation: 0.4, personality: { righteous: 3 } },
        narrate(
          'They eat among the nettles, arguing about where the window was. Halfway through, it comes on to rain. She says, “There.”',
          '兩人坐在荒草裡，邊吃邊吵窗戶原先在哪。吃到一半下起雨來。她說：「你看吧。」',
        ),
      ),
      choice(
        'Put up a plaque: Lovers’ Table.',
        '在桌上掛塊牌子：白頭偕老桌。',
        { boon: { kind: 'traffic', times: 1.15, days: 5 }, personality: { humble: -3 } },
        say(
          'manager',
          'normal',
          'Three more couples have now remembered meeting there. One of them only met on the way in.',
          '又有三對想起自己是在那張桌子認識的。其中一對，進門時才剛認識。',
        ),
      ),
    ],
  ),
];
