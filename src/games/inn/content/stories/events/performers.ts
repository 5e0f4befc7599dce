import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event } from './form';

const reader = phrase('Regular', '老聽客');
const child = phrase('Singing Girl', '賣唱丫頭');
const wrestler = phrase('Madam Mountain', '賽泰山');

export const PERFORMERS: Story[] = [
  event(
    'piratedTale',
    phrase('Somebody Else’s Ending', '盜印的結局'),
    { hired: ['storyteller'] },
    [
      scene(
        'lobby',
        ['player', 'storyteller'],
        say(
          'storyteller',
          'happy',
          'The rope frays! The tiger looks up! And whether our hero lives or dies...',
          '說時遲那時快，繩子只剩一股，老虎抬起了頭！欲知好漢性命如何……',
        ),
        say(
          reader,
          'normal',
          'He lives. Marries the tiger’s owner. It’s in this book, they’re selling them at the bridge.',
          '沒死，後來娶了老虎的主人。書上有，橋頭在賣。',
        ),
        say(
          'storyteller',
          'surprised',
          'My own words! My very coughs! Some wretch has sat in this room with a brush up his sleeve!',
          '一字不差！連老朽咳嗽都刻上去了！是哪個賊子袖裡藏筆，坐在台下偷抄！',
        ),
        say('player', 'normal', 'It says “by the late Liu Sangeng”.', '封面寫著「柳三更遺作」。'),
        say(
          'storyteller',
          'angry',
          'Death I can overlook. But the ending, Boss! He marries her in half a page! And nobody feeds the tiger!',
          '說我死了，倒也罷了。可這結局！半頁就成親！那隻老虎到最後都沒人餵！',
        ),
      ),
    ],
    [
      choice(
        'Buy up every copy for the stove.',
        '全數買下，拿來生火。',
        { gold: -500, mood: 5, affection: { storyteller: 15 }, personality: { frugal: -4 } },
        narrate(
          'Seeing how fast it sold, the printer orders a second edition. Liu keeps one copy back, to be angry with in bed.',
          '書坊見銷路這麼好，立刻加印。柳三更偷偷留了一本，睡前拿出來生氣。',
        ),
      ),
      choice(
        'Sell it at the counter, signed by the deceased.',
        '櫃台代售，附死者親筆簽名。',
        {
          gold: 600,
          satisfaction: -4,
          affection: { storyteller: -8 },
          personality: { frugal: 5, righteous: -3 },
        },
        say(
          'storyteller',
          'sad',
          'Forty years among the living, and never a queue! Alas, that I did not perish sooner!',
          '可嘆老朽在世四十年，從沒人排過隊！早知如此，何不早死！',
        ),
      ),
      choice(
        'Then make the book wrong. Cut the rope.',
        '那就讓書變成錯的，把繩子弄斷。',
        {
          boon: { kind: 'traffic', times: 1.25, days: 5 },
          fatigue: 10,
          affection: { storyteller: 8 },
          personality: { cautious: -4 },
        },
        say(
          'storyteller',
          'happy',
          'It snaps! He is eaten! And now, gentle listeners, from within the tiger, there comes... a knock. Tomorrow!',
          '啪！繩子斷了，好漢被一口吞下！列位，就在此時，老虎肚子裡，有人敲門。明日請早！',
        ),
      ),
    ],
  ),
  event(
    'tableSinger',
    phrase('Flat, and Loud', '擦坐的丫頭'),
    { hired: ['musician'] },
    [
      nightScene(
        'lobby',
        ['player', 'musician'],
        narrate(
          'A girl of ten has slipped in, and is singing at the tables uninvited. People pay her quickly, so that she will move on.',
          '一個十歲的丫頭溜進來，挨桌唱曲討賞。客人掏錢都很快，好讓她快點去下一桌。',
        ),
        say('player', 'normal', 'Shall I show her out?', '要我請她出去嗎？'),
        say(
          'musician',
          'normal',
          'Wait... Every note is flat by the very same hair, like a reflection in water. That is not easy.',
          '等等……每個音都低，低得一絲不差，像水裡的倒影。這不容易呀。',
        ),
        say(
          'musician',
          'surprised',
          'Little one... sing it the way you hear it.',
          '孩子……照妳心裡聽見的唱罷。',
        ),
        narrate(
          'She sings one line. A man by the door puts down his cup and misses the table.',
          '她唱了一句。門邊有個客人放下酒杯，沒放到桌上。',
        ),
        say(
          child,
          'sad',
          'Mam says not to. If you’re good, somebody buys you.',
          '娘說不可以。唱得好，會被人買走。',
        ),
        say('musician', 'sad', 'Her mother knows that song... So do I.', '這支曲子，她娘聽過……我也聽過。'),
      ),
    ],
    [
      choice(
        'Lessons in the back room, with the door shut.',
        '讓她到後頭學，關上門教。',
        { gold: -400, affection: { musician: 20 }, personality: { benevolent: 5, frugal: -3 } },
        say(
          'musician',
          'happy',
          'Mornings, then, with the shutters closed... We pay what the tables would. First the scales, and then how to read a contract.',
          '那就早上來罷，關著窗……賞錢由店裡補。先學宮商，再學看契書。',
        ),
      ),
      choice(
        'Let her sing here, behind a screen, for a wage.',
        '讓她在屏風後面唱，照給工錢。',
        {
          boon: { kind: 'traffic', times: 1.3, days: 7 },
          affection: { musician: -8 },
          personality: { cautious: -5, frugal: 3 },
        },
        narrate(
          'The house is packed for a week. Then a steward asks who is behind the screen, and Wanqing says that it is herself, and the girl stays home.',
          '連著七天滿座。第八天，有個管家來問屏風後面是誰。晚晴說是她自己。那丫頭沒再來。',
        ),
      ),
      choice(
        'Tell the room that it was Wanqing they heard.',
        '跟客人說，剛才那句是晚晴唱的。',
        { satisfaction: -5, affection: { musician: 10 }, personality: { cautious: 5, righteous: -2 } },
        narrate(
          'The girl goes on round the tables, worse than ever. Wanqing tunes down, and accompanies her.',
          '丫頭繼續挨桌唱，比剛才更難聽。晚晴把四根弦都調低了，替她伴奏。',
        ),
      ),
    ],
  ),
  event(
    'wrestler',
    phrase('Madam Mountain', '女相撲'),
    { hired: ['guard'] },
    [
      scene(
        'yard',
        ['player', 'guard'],
        say(
          wrestler,
          'happy',
          'That’s him! I’ve thrown every woman in the pleasure grounds, and the men keep having bad backs. I want the big one.',
          '就是他！瓦子裡的女人我全摔過了，男人一見我就閃到腰。我要這個大個子。',
        ),
        say('guard', 'sad', 'Rather not. Might hurt you.', '不好。會傷到妳。'),
        say(
          wrestler,
          'surprised',
          'Oh, that’s sweet. Nobody has worried about that since I was nine.',
          '哎呀，真貼心。我九歲以後就沒人擔心過這個了。',
        ),
        say(
          wrestler,
          'normal',
          'There’s no hitting, you know. You get hold of a person, and put them down somewhere else. Half the gate money to the inn.',
          '相撲不打人的。就是把人抱起來，放到別的地方。賞錢跟客棧對分。',
        ),
        say('guard', 'surprised', 'No hitting? Just moving?', '不打？只是搬？'),
      ),
    ],
    [
      choice(
        'A friendly bout, with the gate shut.',
        '關起門來，切磋就好。',
        { exp: 90, repair: -8, affection: { guard: 15 }, personality: { humble: 3 } },
        narrate(
          'They lean on each other for a quarter of an hour. Then he is lying in the remains of the fence, looking at the sky.',
          '兩人頂在一起，一刻鐘沒動。接著他就躺在籬笆的殘骸裡，望著天。',
        ),
        say('guard', 'happy', 'Been thrown. It’s restful.', '被摔了。很舒服。'),
      ),
      choice(
        'Put up posters, and sell seats.',
        '貼告示，賣座位。',
        { gold: 300, repair: -15, affection: { guard: -8 }, personality: { frugal: 4, benevolent: -3 } },
        narrate(
          'Three hundred people shout at him to break her in half. He steps out of the ring on purpose, and goes to see to the hinges.',
          '三百個人喊著要他下重手。他自己跨出圈外，回去修門軸了。',
        ),
      ),
      choice(
        'He’d rather not. You’ll have to make do with me.',
        '他說了不想。妳將就一下，摔我吧。',
        { fatigue: 15, reputation: 0.3, mood: 8, affection: { guard: 10 }, personality: { cautious: -5 } },
        narrate('You are put down somewhere else.', '你被放到了別的地方。'),
        say('guard', 'normal', 'Stay there. Fetching a ladder.', '別動。俺拿梯子。'),
      ),
    ],
  ),
];
