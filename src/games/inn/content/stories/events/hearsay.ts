import { phrase } from '../../phrase';
import { choice, narrate, nightScene, say, scene, type Story } from '../script';
import { event } from './form';

const lodger = phrase('Pale Lodger', '臉色發白的房客');
const poet = phrase('Tipsy Poet', '醉詩人');
const soldier = phrase('Old Soldier', '老兵');

export const HEARSAY: Story[] = [
  event(
    'ghost',
    phrase('The Sighing Room', '鬧鬼的客房'),
    { year: 2, month: 6, hired: ['waiter'] },
    [
      nightScene(
        'rooms',
        ['player', 'waiter'],
        say(
          lodger,
          'surprised',
          'There’s something in the wall! It sighs, and then it says “Again”!',
          '牆裡有東西！先嘆一口氣，然後說「再來」！',
        ),
        say(
          'waiter',
          'happy',
          'Ooh, it’s a drowned bride, everybody says so, well, they will by morning, only actually it’s the miller next door learning chess by himself.',
          '哇，是投水的新娘子，大家都這麼說，好啦是明天早上就會這麼說，其實是隔壁磨坊老闆自己跟自己學下棋啦。',
        ),
        say(
          'waiter',
          'normal',
          'He’s ever so lonely since his brother went, and he keeps losing, and I don’t see how, do you?',
          '他弟弟走了以後他好孤單喔，而且一直輸，我都不懂他是怎麼輸的耶。',
        ),
      ),
    ],
    [
      choice(
        'Charge extra for the haunted room.',
        '鬧鬼的房間，加價。',
        {
          boon: { kind: 'lodging', times: 1.4, days: 7 },
          affection: { waiter: 5 },
          personality: { righteous: -3 },
        },
        say(
          'waiter',
          'happy',
          'She’s called Miss Willow now, and she’s got a green comb, and three people have SEEN her, and I only made her up at lunch!',
          '她現在叫柳姑娘，還插一把綠梳子，已經有三個人親眼看到了耶，我中午才編的！',
        ),
      ),
      choice(
        'Go round and give the miller a game.',
        '過去陪磨坊老闆下一盤。',
        { fatigue: 8, food: { flour: 2 }, reputation: 0.3, personality: { benevolent: 3 } },
        narrate(
          'You lose in nine moves. He is so astonished that he gives you two baskets of flour, and the wall sleeps soundly.',
          '你九步就輸了。他驚喜得送了你兩籃麵粉。那面牆從此睡得很安穩。',
        ),
      ),
      choice(
        'Have the wall packed with straw.',
        '請人在牆裡塞稻草。',
        { gold: -80, repair: 15, satisfaction: 5 },
        say(
          'waiter',
          'sad',
          'It’s ever so much quieter, and now I’ll never know if he wins, will I?',
          '是安靜多了啦，可是這樣我就永遠不知道他贏了沒有嘛。',
        ),
      ),
    ],
  ),
  event(
    'wallPoem',
    phrase('Writing on the Wall', '題壁'),
    { year: 2, month: 8 },
    [
      scene(
        'lobby',
        ['player', 'manager'],
        narrate(
          'A guest has gone to sleep under the wall that you have just had whitened. He has covered it with a poem, and the poem is about the government.',
          '有位客人醉倒在剛粉好的牆下。牆上滿滿題了一首詩，罵的是朝廷。',
        ),
        say(
          poet,
          'sad',
          'Did I write that? It’s the best thing I’ve ever done. They’ll send me somewhere with snakes.',
          '這是我寫的？我這輩子沒寫過這麼好的。這下要發配到有蛇的地方去了。',
        ),
        say(
          'manager',
          'normal',
          'It is the fourth line that would do it, Boss. The Prefect’s secretary generally looks in at about eleven.',
          '東家，要命的是第四句。府衙的師爺，通常巳時前後會過來坐坐。',
        ),
      ),
    ],
    [
      choice(
        'Learn it by heart, then whitewash it.',
        '大家背下來，再把牆刷白。',
        { fatigue: 10, exp: 50, personality: { cautious: 3 } },
        narrate(
          'By spring it is being sung on the barges. Nobody knows who wrote it, and he comes in weekly to not be known.',
          '沒多久，運河上的船家都會唱了。沒人知道是誰寫的，他三天兩頭來店裡，享受沒人知道。',
        ),
      ),
      choice(
        'Hang the menu over the fourth line.',
        '把菜牌掛在第四句上頭。',
        { boon: { kind: 'traffic', times: 1.2, days: 6 }, personality: { cautious: -3 } },
        say(
          'manager',
          'normal',
          'It now runs, “The lords of the land feast on, Plain Congee.” It is thought to be very loyal.',
          '如今讀起來是「朱門夜夜宴，白粥」。都說此詩頌揚朝廷節儉。',
        ),
      ),
      choice(
        'He pays for the wall, and leaves by the back.',
        '牆錢照賠，人從後門走。',
        { gold: 60, repair: 5, personality: { frugal: 3 } },
        say(
          poet,
          'sad',
          'It’s the first time that my work has been valued. I had hoped it would go the other way.',
          '我的詩頭一回有人估價。只是沒想到，付錢的是我。',
        ),
      ),
    ],
  ),
  event(
    'reunion',
    phrase('A Table for Ten', '十個人的酒席'),
    { year: 2, month: 12 },
    [
      nightScene(
        'lobby',
        ['player', 'manager'],
        say(
          soldier,
          'normal',
          'Table for ten. We swore at the Huai that whoever got through would meet here in thirty years. I’m a bit early.',
          '十個人的位子。當年在淮河邊說好的，活下來的，三十年後在這裡碰頭。我來早了點。',
        ),
        narrate(
          'That was at noon. The lamps are lit now, and he has straightened the nine other pairs of chopsticks several times.',
          '那是中午的事。現在燈都點上了，另外九雙筷子，他已經擺正了好幾回。',
        ),
        say(
          'manager',
          'sad',
          'There is a party waiting for that table, Boss. I have told them that it is full.',
          '東家，有一撥客人在等那張桌。沈某跟他們說，坐滿了。',
        ),
      ),
    ],
    [
      choice(
        'Call the house together, and fill the seats.',
        '把店裡的人都叫來，坐滿那一桌。',
        { gold: -70, mood: 10, reputation: 0.4, personality: { benevolent: 3 } },
        narrate(
          'He tells each of you whose place you have. You are Big Liu, who could not swim. You are told that you have his appetite.',
          '他一個個告訴你們，坐的是誰的位子。你是不會游泳的大劉。他說，你的飯量跟大劉一樣。',
        ),
      ),
      choice(
        'Leave the door open, and the lamp lit.',
        '門開著，燈留著，陪他等。',
        { fatigue: 15, reputation: 0.5, affection: { manager: 6 } },
        narrate(
          'At the fourth watch there is a crutch on the step. “You said the Yuelai,” it says. “Do you know how many there are?”',
          '四更天，台階上響起拐杖聲。「你只說悅來客棧，」那人罵道，「你知不知道有幾家？」',
        ),
      ),
      choice(
        'Pour ten cups, and let him tell you the names.',
        '斟十杯酒，聽他說說那些名字。',
        { exp: 50, personality: { humble: 3 } },
        say(
          soldier,
          'happy',
          'They were always late, the lot of them. Put me down for next year.',
          '那群傢伙，從前就老是遲到。明年的位子，先替我留著。',
        ),
      ),
    ],
  ),
  event(
    'wrongWine',
    phrase('The Wrong Jar', '送錯的酒'),
    { year: 1, month: 11 },
    [
      scene(
        'storage',
        ['player', 'manager'],
        narrate(
          'The carrier has left you a jar that you did not order. It is sealed with red cloth, and has been eighteen years underground.',
          '腳夫送來一罈你沒訂的酒。罈口封著紅布，看得出在土裡埋了十八年。',
        ),
        say(
          'manager',
          'normal',
          'It is a daughter’s wine, Boss, buried at her birth for her wedding. I fear that somebody is about to toast the bride in our pickling brine.',
          '東家，這是女兒紅，孩子出生埋下，出嫁才開。只怕此刻有戶人家，正要拿本店的醬菜滷敬新娘。',
        ),
      ),
    ],
    [
      choice(
        'Shoulder it, and run.',
        '扛起來，跑。',
        { fatigue: 15, reputation: 0.5, personality: { righteous: 3 } },
        narrate(
          'You are one cup too late. The groom’s father has already called it the finest he ever tasted, and now has to go on drinking it.',
          '你晚了一杯。親家公已經當眾誇那是生平喝過最好的酒，只好繼續喝下去。',
        ),
      ),
      choice(
        'Send it by sedan, with a gift for the trouble.',
        '雇轎子送回去，再添一份賀禮。',
        { gold: -60, reputation: 0.7, personality: { frugal: -3 } },
        say(
          'manager',
          'normal',
          'It was taken for the bride, Boss, and had firecrackers.',
          '東家，那頂轎子被當成了花轎，一路都有人放爆竹。',
        ),
      ),
      choice(
        'A jar delivered is a jar delivered.',
        '送來了，就是我們的。',
        { items: ['wine'], reputation: -0.3, personality: { righteous: -4 } },
        narrate(
          'You put it on a high shelf. Somehow there is never quite the right day to open it.',
          '你把它擱上高架。不知怎麼，總挑不到一個合適的日子開。',
        ),
      ),
    ],
  ),
];
